package app

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/command"
	"grille/ui/internal/screen"
	"grille/ui/internal/theme"
	"grille/ui/internal/widget"
)

// caller returns the nearest covered page that has news. A call never takes the keys from the page in view.
func (m *Model) caller() (*layer, screen.Call) {
	for _, l := range slices.Backward(m.stack[:max(slices.Index(m.stack, m.shown), 0)]) {
		if caller, ok := l.page.(screen.Caller); ok {
			if call := caller.Call(); call.Text != "" {
				return l, call
			}
		}
	}
	return nil, screen.Call{}
}

// Call words the news of a covered page, if there is any.
func (m *Model) Call() string {
	_, call := m.caller()
	return call.Text
}

func (m *Model) answer() tea.Cmd {
	from, call := m.caller()
	m.ask(from, call.Answer)
	return nil
}

// callButton leaves the help line room for its last command.
func (m *Model) callButton(bound []command.Command) string {
	at := slices.IndexFunc(bound, func(c command.Command) bool { return c.ID == "ui.answer" })
	if at < 0 {
		return ""
	}
	text := widget.Fit(widget.KeyOf(m.env, bound[at])+" "+m.Call(), m.env.Width-14)
	return screen.Button(command.Msg{ID: "ui.answer"}, m.env.Theme.Accent.Plus(theme.Reverse|theme.Bold).Render(" "+text+" ")) + " "
}
