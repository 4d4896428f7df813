package play

import (
	"slices"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"grille/ui/internal/chat"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// A Listener is the player as one who hears the others.
type Listener interface {
	ID() string
	Mute(id string) error
}

// HeardBy returns the page with a way to mute whoever talks at the table.
func (m Table) HeardBy(listener Listener) Table {
	m.listener = listener
	return m
}

// lastHeard returns the latest message of someone else.
func (m *Table) lastHeard() (last match.Message, found bool) {
	for _, message := range slices.Backward(m.view.Table.Chat) {
		if m.listener != nil && message.From != m.listener.ID() {
			return message, true
		}
	}
	return last, false
}

func (m *Table) mute() tea.Cmd {
	last, _ := m.lastHeard()
	if err := m.listener.Mute(last.From); err != nil {
		return screen.Tell(widget.Fault(m.env, "lobby", err))
	}
	return widget.Say(m.env.T("chat.muted", "name", last.Name))
}

// showNews puts a new message where a notice goes, when the talk has no place of its own.
func (m *Table) showNews(before []match.Message) {
	last, fresh := chat.News(before, m.view.Table.Chat)
	if fresh && !m.env.Plain && (m.env.Narrow() || m.view.Table.Waiting || m.view.Over() && m.env.Height < 30) {
		m.frame.Notice = widget.Notice{Text: widget.Fit(chat.Line(m.env.Lang, last), min(m.env.Width-6, 72))}
	}
}

// gauge draws how the rivals stand, and the talk in what that leaves.
func (m *Table) gauge() func(width, height int) string {
	env, messages := m.env, m.view.Table.Chat
	var rivals func(width, height int) string
	switch {
	case m.race() && !m.view.Over():
		rivals = race{env, m.view}.bars
	case m.game.Party != nil && m.view.Table.Running:
		rivals = party{env, m.view}.counts
	}
	if len(messages) == 0 || env.Narrow() || m.view.Table.Waiting {
		return rivals
	}
	return func(width, height int) string {
		var above string
		if rivals != nil {
			above = rivals(width, max(height*2/3, 1))
		}
		left := height - widget.Height(above)
		gap := min(widget.Height(above), left/3, 1)
		return widget.Column(lipgloss.Left, gap, above, chat.Log(env, messages, width, left-gap))
	}
}
