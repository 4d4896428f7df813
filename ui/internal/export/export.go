// Package export is the page that copies a game in one of its formats, or writes it to a new file.
package export

import (
	"context"
	"errors"
	"io/fs"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"grille/game"
	"grille/ui/internal/command"
	"grille/ui/internal/disk"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// A Format is the game as the text of one kind of file.
type Format struct {
	// Label is a message's key, and Label.about that of its explanation.
	Label string
	// File is the name that is suggested for it.
	Text, File string
}

type page struct {
	env     *screen.Env
	game    string
	formats []Format
	chosen  int
	scroll  widget.Scroll
	notice  widget.Notice
}

// New returns the page for a game's formats.
func New(env *screen.Env, gameID string, formats []Format) screen.Page {
	return page{env: env, game: gameID, formats: formats, scroll: widget.NewScroll(env)}
}

func (p *page) choose(key string) tea.Cmd {
	p.chosen, p.scroll = widget.Tab(key, p.chosen, len(p.formats)), widget.NewScroll(p.env)
	return nil
}

func commands() command.Table[page] {
	return command.Table[page]{
		{ID: "export.format", Keys: widget.TabKeys, Family: "←→", Label: "export.key.format", In: command.HelpLine, With: (*page).choose},
		{ID: "export.next", Label: "export.key.format", In: command.LinesOnly, With: (*page).choose},
		{ID: "export.copy", Keys: "enter c", Label: "export.key.copy", In: command.HelpLine | command.ScreenOnly, Run: func(p *page) tea.Cmd {
			return tea.Batch(screen.Copy(p.formats[p.chosen].Text), widget.Praise(p.env.T("table.copied")))
		}},
		{ID: "export.save", Keys: "w", Label: "export.key.save", In: command.HelpLine, Run: (*page).save,
			When: func(p *page) bool { return !p.env.Remote }},
	}
}

func (p *page) save() tea.Cmd {
	format, lang := p.formats[p.chosen], p.env.Lang
	return screen.Push(widget.NewPrompt(p.env, widget.Question{
		Title: "export.title", Label: "export.name", Action: "export.key.save", Area: "export", Width: 70, Limit: disk.MaxPath, Initial: format.File,
		Accept: func(_ context.Context, path string) (tea.Cmd, error) {
			err := disk.Create(disk.Expand(path), []byte(format.Text))
			if errors.Is(err, fs.ErrExist) {
				err = &game.Error{Code: "exists"}
			}
			return widget.Praise(lang.T("export.saved", "file", widget.Fit(path, 40))), err
		},
	}))
}

func (page) Init() tea.Cmd { return nil }

func (p page) width() int { return min(p.env.Width-2, 120) }

func (p page) Update(msg tea.Msg) (screen.Page, tea.Cmd) {
	p.notice, p.scroll = p.notice.Update(msg), p.scroll.Update(msg)
	cmd, _ := commands().Run(&p, msg)
	text := lipgloss.Wrap(strings.TrimSuffix(p.formats[p.chosen].Text, "\n"), p.width(), "")
	p.scroll.Fill(text, p.env.Height-lipgloss.Height(p.header())-3)
	return p, cmd
}

func (p page) header() string {
	labels := make([]string, len(p.formats))
	for i, format := range p.formats {
		labels[i] = p.env.T(format.Label)
	}
	return widget.Tabs(p.env, "export.format", labels, p.chosen, p.width()) + "\n" +
		widget.Paragraph(p.env.Theme.Muted, p.env.T(p.formats[p.chosen].Label+".about"), p.width())
}

func (p page) View() string {
	top := widget.Column(lipgloss.Left, 1, p.header(), p.scroll.View())
	return lipgloss.JoinVertical(lipgloss.Left, lipgloss.Place(p.width(), p.env.Height-2, lipgloss.Left, lipgloss.Top, top),
		lipgloss.NewStyle().Height(2).Render(p.notice.View(p.env, p.width())))
}

func (p page) Title() screen.Title {
	return screen.Title{Name: p.env.T(p.game + ".name"), Detail: p.env.T("export.title")}
}

func (p page) Commands() []command.Command {
	return slices.Concat(commands().Open(&p), p.scroll.Commands())
}

func (p page) Speak() screen.Speech {
	format := p.formats[p.chosen]
	return screen.Speech{Topic: format.Label, Intro: p.env.T(format.Label) + "\n" + format.Text, Answer: p.notice.Text}
}
