package play

import (
	"slices"
	"strconv"
	"strings"

	"grille/game"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
	"grille/ui/internal/store"
)

// maxRemoteMoves bounds what one player's game can make a server hold.
const maxRemoteMoves = 20_000

func (p *page) moves() (count int) {
	for _, entry := range p.view.Entries[:p.view.Cursor] {
		count += len(entry.Moves)
	}
	return count
}

// followTable keeps up with a remote table, given the view before this one.
// Each of its games has a board of its own, and so has the wait between them.
func (p *page) followTable(before match.View) {
	v := p.view
	fresh := p.board == nil || v.ID != before.ID
	if fresh {
		p.seen, p.question, p.message = -1, nil, message{}
		if p.board = (waitingRoom{p}); !v.Table.Waiting {
			p.board = p.game.NewBoard(p)
		}
	}
	if fresh || v.Over() != before.Over() {
		p.rivalry = p.headToHead()
		p.s.Uncover(p) // a game must not start or end behind a menu
	}
	// A message is about a moment that has passed, and would hide the table's notices.
	if v.Version != before.Version && p.duel() || v.Paused != before.Paused || v.Over() != before.Over() || away(v) != away(before) {
		p.message = message{}
	}
	if p.started && len(v.Mine) > 0 && (fresh || p.duel() && v.Can(match.Play) && !before.Can(match.Play)) {
		p.s.Bell()
	}
}

// away returns the first seat whose player is cut off, or -1.
func away(v match.View) int {
	return slices.IndexFunc(v.Table.Seats, func(seat match.Presence) bool { return seat.Away })
}

func (p *page) duel() bool {
	_, turns := p.view.State.(game.Alternating)
	return turns
}

func (p *page) race() bool {
	return p.view.Table != nil && !p.view.Table.Waiting && !p.duel() && p.game.Party == nil
}

// halted reports whether a race or a party waits for its players after a
// restart, when a look at the puzzle would be time for free.
func (p *page) halted() bool {
	return p.view.Table != nil && p.view.Table.Running && p.view.Paused && !p.duel()
}

// headToHead words the record of two players who both have keys.
func (p *page) headToHead() string {
	v := p.view
	if len(v.Mine) != 1 || len(v.Table.Seats) != 2 || v.Table.Seats[0].ID == "" || v.Table.Seats[1].ID == "" {
		return ""
	}
	t := p.s.Player.Against(p.game.ID, v.Table.Seats[1-v.Mine[0]].ID)
	if t == (store.Tally{}) {
		return ""
	}
	return p.s.T("table.head-to-head", "won", strconv.Itoa(t.Won), "drawn", strconv.Itoa(t.Drawn), "lost", strconv.Itoa(t.Lost))
}

// clockless reports whether time plays no part: at a table that waits, and in
// a duel with no clocks. Such a table sends nothing between moves.
func (p *page) clockless() bool {
	t := p.view.Table
	return t != nil && (t.Waiting || p.duel() && t.Clock == 0)
}

// tableCounts reports whether a table shows a time that runs even when the game's does not.
func (p *page) tableCounts() bool {
	t := p.view.Table
	return t != nil && (t.StartsIn > 0 || slices.ContainsFunc(t.Seats, func(seat match.Presence) bool { return seat.Grace > 0 }))
}

func (p *page) ready() bool {
	return slices.ContainsFunc(p.view.Table.Company, func(c match.Companion) bool { return c.Me && c.Ready })
}

// tableCommands lists first the one that a card offers.
func (p *page) tableCommands() []command {
	s, v, letters := p.s, p.view, !p.game.Typed
	var all []command
	add := func(offered, main bool, keys, label, action string, run func()) {
		if offered {
			all = append(all, command{s.Key(keys, label, action), run, main})
		}
	}
	do := func(verb match.Verb) func() { return func() { p.Do(match.Action{Verb: verb}) } }
	playing, asks := v.Can(match.Resign), v.Can(match.Rematch) && !p.ready()
	add(asks && v.Table.Waiting, true, "enter", "enter", "table.key.ready", do(match.Rematch))
	add(asks && !v.Table.Waiting, true, "enter R", "enter", "key.rematch", do(match.Rematch))
	add(playing && p.race() && p.game.Undo, true, "u ctrl+z", "u", "key.undo", do(match.Undo))
	add(playing && p.race() && p.game.Undo, false, "ctrl+r ctrl+y", "ctrl+r", "key.redo", do(match.Redo))
	add(playing && letters, true, "R", "R", "table.key.resign", p.askToResign)
	// Leaving starts the grace time, so in mid-game Esc only offers it.
	add(playing, true, "esc", "esc", "key.menu", p.pause)
	add(v.Table.Waiting, true, "c", "c", "table.key.copy", func() {
		s.Copy(v.Table.Invite)
		p.Say(s.T("table.copied"))
	})
	add(!playing, true, "esc", "esc", "table.key.lobby", p.Leave)
	add(letters || !playing, false, "q", "q", "key.quit", s.Quit)
	return all
}

// refuseAtTable answers the keys of local play that a table does without.
func (p *page) refuseAtTable(name string) bool {
	if !p.view.Can(match.Resign) {
		return false
	}
	switch name {
	case "i", "!", "S":
		p.Refuse(p.s.T("table.no-hints"))
	case "u", "ctrl+z":
		p.Refuse(p.s.T("table.no-undo"))
	case "p":
		p.pause()
	default:
		return false
	}
	return true
}

func (p *page) askToResign() {
	p.ask("play.ask-resign", func() { p.Do(match.Action{Verb: match.Resign}) })
}

// notice words what the player most needs to know of the table.
func (p *page) notice() message {
	s, v, t := p.s, p.view, p.view.Table
	switch {
	case t == nil:
		return message{}
	case t.Displaced:
		return message{s.T("table.displaced"), true}
	case t.Fault != nil && v.Can(match.Rematch):
		return message{s.Sentence(s.Error(p.game.ID, t.Fault)), true}
	case t.Waiting:
		return message{}
	case !t.Running:
		return message{text: p.rematchNotice()}
	}
	if seat, key := away(v), "table.away"; seat >= 0 {
		if v.Paused {
			key = "table.halted"
		}
		return message{text: s.T(key, "name", v.Players[seat].Name, "time", i18n.Countdown(t.Seats[seat].Grace))}
	}
	switch {
	case len(v.Mine) == 0 && slices.ContainsFunc(t.Company, func(c match.Companion) bool { return c.Me }):
		return message{text: s.T("table.next-game")}
	case len(v.Mine) == 0:
		return message{text: s.T("table.watching")}
	case !v.Can(match.Resign) && !v.Over():
		return message{text: s.T("table.others-play")}
	case p.duel() && v.Cursor < 2:
		return message{text: p.rivalry}
	}
	return message{}
}

func (p *page) rematchNotice() string {
	s, t := p.s, p.view.Table
	var keen, slow []string
	for _, c := range t.Company {
		switch {
		case c.Me:
		case c.Ready:
			keen = append(keen, c.Name)
		default:
			slow = append(slow, c.Name)
		}
	}
	gone := slices.IndexFunc(t.Seats, func(seat match.Presence) bool { return seat.Gone })
	switch {
	case t.StartsIn > 0:
		return s.T("table.starts-in", "time", i18n.Countdown(t.StartsIn))
	case len(t.Company) == 0:
		return s.T("table.empty")
	case p.ready() && len(slow) == 0:
		return s.T("play.dealing")
	case p.ready():
		return s.T("table.awaiting", "name", someOf(slow))
	case len(keen) > 0:
		return s.T("table.wants-rematch", "name", keen[0])
	case len(t.Company) == 1 && gone >= 0:
		return s.T("table.gone", "name", p.view.Players[gone].Name)
	}
	return ""
}

func someOf(names []string) string {
	if len(names) > 1 {
		return names[0] + " +" + strconv.Itoa(len(names)-1)
	}
	return names[0]
}

// tableVerdict is the card's title where a game's own words do not cover a table.
func (p *page) tableVerdict() string {
	s, v := p.s, p.view
	switch winner := v.End.Winner; {
	case v.Holds(winner):
		return s.T("play.won")
	case winner != game.NoSeat:
		return s.T("table.wins", "name", v.Players[winner].Name)
	case v.End.Reason == match.Played || v.End.Reason == match.TimeUp:
		return s.T("play.drawn")
	}
	return s.T("table.no-winner")
}

// tableLines are the card's words on how the game ended, and on the players' history.
func (p *page) tableLines() []string {
	v := p.view
	var lines []string
	switch {
	case p.race():
		lines = p.standings()
	case p.duel() && v.End.Reason != match.Played && v.End.Winner != game.NoSeat:
		lines = append(lines, p.s.T("table.lost-by."+string(v.End.Reason), "name", v.Players[1-v.End.Winner].Name))
	}
	if p.rivalry != "" && p.game.Party == nil {
		lines = append(lines, p.rivalry)
	}
	return lines
}

// drawTableMarks puts the spectators and a guest's way back beside the clock,
// where they stay on show if the connection drops. It returns the room to their left.
func (p *page) drawTableMarks(c screen.Canvas) screen.Canvas {
	const clockWidth = 9
	t := p.view.Table
	var marks []string
	if t.Spectators > 0 {
		marks = append(marks, p.s.N("table.spectators", t.Spectators))
	}
	if t.Ticket != "" && p.view.Can(match.Resign) {
		marks = append(marks, p.s.T("table.ticket", "code", t.Ticket))
	}
	end := c.W - clockWidth
	if p.clockless() {
		end = c.W - 1
	}
	x := c.Sub(0, 0, end, 1).Right(0, strings.Join(marks, " · "), p.s.Theme.Muted)
	return c.Sub(0, 0, min(x+clockWidth-1, c.W), 1)
}
