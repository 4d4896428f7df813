package lobby

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/command"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// A noticePage has something to read, and to pass on.
type noticePage struct{ widget.TextPage }

func (v visit) showNotice(titleKey, text string) tea.Cmd {
	return screen.Open(func() screen.Page { return v.newNotice(titleKey, text) })
}

func (v visit) newNotice(titleKey, text string) noticePage {
	return noticePage{widget.NewTextPage(v.env, screen.Title{Name: v.env.T(titleKey)}, func(width int) string {
		var lines []string
		for line := range strings.SplitSeq(text, "\n") {
			style := v.env.Theme.Text
			if strings.HasPrefix(line, " ") {
				style = v.env.Theme.Title // what is indented is to be passed on
			}
			lines = append(lines, widget.Paragraph(style, line, width))
		}
		return strings.Join(lines, "\n")
	})}
}

func noticeCommands() command.Table[noticePage] {
	return command.Table[noticePage]{
		{ID: "notice.close", Keys: "enter esc", Family: "enter", Label: "lobby.key.close", In: command.HelpLine, Run: command.Does[noticePage](screen.Pop)},
	}
}

func (p noticePage) Update(msg tea.Msg) (screen.Page, tea.Cmd) {
	cmd, _ := noticeCommands().Run(&p, msg)
	page, _ := p.TextPage.Update(msg)
	return noticePage{page.(widget.TextPage)}, cmd
}

func (p noticePage) Commands() []command.Command {
	return append(p.TextPage.Commands(), noticeCommands().Open(&p)...)
}
