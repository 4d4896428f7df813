package play

import (
	"context"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"grille/ui/internal/command"
	"grille/ui/internal/daily"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// sharing is a text to give to friends, and the key of the words that explain it.
type sharing struct{ about, text string }

// share offers a daily's result, or else the puzzle's code.
func (m *Local) share() tea.Cmd {
	code := sharing{"play.shared", "grille open " + match.ShareCode(m.game.Letter, m.view.Puzzle)}
	series, date, isDaily := daily.FromTag(m.game, m.view.Tag)
	if !isDaily || !m.view.Over() {
		return code.show(m.env)
	}
	lang, saves := m.env.Lang, m.store
	return screen.Load("share", func(context.Context) (sharing, error) {
		if text, found := series.Shareable(lang, date, saves); found {
			return sharing{"daily.shared", text}, nil
		}
		return code, nil
	})
}

func (s sharing) show(env *screen.Env) tea.Cmd { return Share(env, s.about, s.text) }

// sharePage shows what has been copied, for a terminal that cannot copy.
type sharePage struct {
	widget.TextPage
	text string
}

// Share copies a text, and shows it under a message that explains it.
func Share(env *screen.Env, about, text string) tea.Cmd {
	page := widget.NewTextPage(env, screen.Title{Name: env.Sentence(env.T("play.share"))}, func(width int) string {
		return widget.Column(lipgloss.Left, 1, widget.Paragraph(env.Theme.Muted, env.T(about), width), widget.Paragraph(env.Theme.Strong, text, width))
	})
	return tea.Batch(screen.Copy(text), screen.Push(sharePage{page, text}))
}

func shareCommands() command.Table[sharePage] {
	return command.Table[sharePage]{
		{ID: "share.copy", Keys: "c", Label: "key.copy", In: line | command.ScreenOnly, Run: func(p *sharePage) tea.Cmd { return screen.Copy(p.text) }},
	}
}

func (p sharePage) Update(msg tea.Msg) (screen.Page, tea.Cmd) {
	cmd, _ := shareCommands().Run(&p, msg)
	page, _ := p.TextPage.Update(msg)
	p.TextPage = page.(widget.TextPage)
	return p, cmd
}

func (p sharePage) Commands() []command.Command {
	return append(p.TextPage.Commands(), shareCommands().Open(&p)...)
}
