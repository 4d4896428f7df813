package play

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/command"
	"grille/ui/internal/frame"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// offerNames are the last parts of the keys of an offer's messages.
var offerNames = map[match.Verb]string{match.Draw: "draw", match.Takeback: "takeback", match.Reclaim: "reclaim"}

// offerCommands ask something of the other player, and answer them. Their keys
// are no letter that a board takes, so that a move typed late agrees to nothing.
func offerCommands() command.Table[Table] {
	offer := func(id, keys, label string, in command.Place, verb match.Verb) command.Of[Table] {
		return command.Of[Table]{ID: id, Keys: keys, Label: label, In: in, Run: command.Does[Table](act(verb)),
			When: func(m *Table) bool { return m.view.Can(verb) }}
	}
	return command.Table[Table]{
		offer("table.accept", "Y ctrl+y", "table.key.accept", line|panel, match.Accept),
		offer("table.decline", "N ctrl+n", "table.key.decline", line|panel, match.Decline),
		offer("table.reclaim", "enter", "table.key.reclaim", line|panel, match.Reclaim),
		offer("table.draw", "=", "table.key.draw", menu, match.Draw),
		offer("table.takeback", "u ctrl+z", "table.key.takeback", menu, match.Takeback),
		offer("table.abort", "ctrl+x", "table.key.abort", menu, match.Abort),
	}
}

// offered words what waits for the player's answer, if anything does.
func (m *Table) offered() string {
	if offer := m.view.Table.Offer; offer != nil && m.view.Can(match.Accept) {
		return m.env.T("table.offers."+offerNames[offer.Verb], "name", offer.Name)
	}
	return ""
}

func (m *Table) offerPanel() frame.Panel {
	p := frame.Panel{Title: m.env.T("table.offer"), Text: m.offered(), Card: true, Commands: m.buttons(offerCommands().Open(m))}
	answer := "table.say.answer"
	switch {
	case m.view.Can(match.Reclaim):
		p.Title, p.Text, answer = m.env.T("table.your-seat"), m.env.T("table.your-seat.about"), "table.say.reclaim"
	case p.Text == "":
		return frame.Panel{}
	}
	if m.env.Plain {
		p.Text += "\n" + m.env.T(answer)
	}
	return p
}

// offerNews words what has become of the player's own offer.
func (m *Table) offerNews() string {
	switch t := m.view.Table; {
	case t.Offer != nil && t.Offer.Mine:
		return m.env.T("table.offered." + offerNames[t.Offer.Verb])
	case t.Declined != 0:
		return m.env.T("table.declined." + offerNames[t.Declined])
	}
	return ""
}

// Call implements [screen.Caller], for a player who is in the review or a menu.
func (m Table) Call() screen.Call {
	keen := slices.IndexFunc(m.view.Table.Company, func(c match.Companion) bool { return c.Ready && !c.Me })
	if keen >= 0 && m.view.Over() && m.view.Can(match.Rematch) && !ready(m.view) {
		name := widget.Fit(m.view.Table.Company[keen].Name, m.env.Width/5)
		return screen.Call{Text: m.env.T("table.call.rematch", "name", name), Answer: tea.Batch(screen.Raise, act(match.Rematch))}
	}
	if offer := m.view.Table.Offer; m.offered() != "" {
		return screen.Call{Text: m.env.T("table.call.offer", "name", widget.Fit(offer.Name, m.env.Width/5)), Answer: screen.Raise}
	}
	return screen.Call{}
}
