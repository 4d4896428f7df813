package frame

import (
	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/board"
	"grille/ui/internal/command"
	"grille/ui/internal/screen"
)

// A page is a board that holds its own position, with no match behind it.
type page struct {
	Model
	title screen.Title
}

// NewPage returns the page of such a board.
func NewPage(env *screen.Env, b board.Board, title screen.Title) screen.Page {
	return page{New(env, b), title}
}

func (p page) Init() tea.Cmd               { return p.Board.Init() }
func (p page) Title() screen.Title         { return p.title }
func (p page) Commands() []command.Command { return p.Board.Commands() }

func (p page) Update(msg tea.Msg) (_ screen.Page, cmd tea.Cmd) {
	p.Model, cmd = p.Model.Update(msg)
	cmd = tea.Batch(cmd, p.Show(Content{}))
	return p, cmd
}

func (p page) Types(key string) bool {
	typist, ok := p.Board.(screen.Typist)
	return ok && typist.Types(key)
}
