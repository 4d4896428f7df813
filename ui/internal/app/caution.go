package app

import (
	"grille/ui/internal/store"
	"grille/ui/internal/theme"
	"grille/ui/internal/widget"
)

// paused reports whether play waits for the database. Every page is then hidden, which stops its clock.
func (m *Model) paused() bool { return m.config.Cautious && !m.config.Plain && m.trouble != "" }

// PausedView is the screen while play waits for the database.
func (m *Model) PausedView() string {
	t := m.terminal
	text := centre(widget.Centred(m.env.Theme.Text, m.env.T("ui.trouble."+string(store.Unreachable)), min(t.width, 60)), t.width, t.height)
	if m.env.Theme.ASCII {
		return theme.ToASCII(text)
	}
	return text
}
