// Package app is the root model and the pages outside a game.
package app

import (
	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/screen"
)

// model is the one Bubble Tea model. Its session routes each event to the top page.
type model struct{ s *screen.Session }

// New returns the root model of a session whose first pages are open.
func New(s *screen.Session) tea.Model { return model{s} }

// Init asks for the background colour without waiting for it: a terminal that
// never answers keeps the first guess.
func (m model) Init() tea.Cmd {
	return tea.Batch(tea.RequestBackgroundColor, m.s.Update(nil))
}

func (m model) Update(msg tea.Msg) (tea.Model, tea.Cmd) { return m, m.s.Update(msg) }

func (m model) View() tea.View {
	view := tea.NewView(m.s.Render())
	view.AltScreen = true
	view.MouseMode = tea.MouseModeCellMotion
	return view
}
