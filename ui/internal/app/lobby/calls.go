package lobby

import (
	"cmp"
	"slices"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/ui/internal/app/menu"
	"grille/ui/internal/board"
	"grille/ui/internal/chat"
	"grille/ui/internal/club"
	"grille/ui/internal/match"
	"grille/ui/internal/room"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// goIfCalled takes the player to a game that was made for them, if there is one.
func (v visit) goIfCalled() tea.Cmd {
	if calls := v.visitor.Calls(); len(calls) > 0 {
		return v.join(calls[0].Game, calls[0].Code)
	}
	return nil
}

// A summons is what the lobby has to tell a player who is on another page.
type summons struct {
	// id tells one from the next.
	id string
	// game is set for one that waits, and challenge otherwise.
	game      *room.Held
	challenge club.Challenge
}

func (v visit) summons() summons {
	if calls := v.visitor.Calls(); len(calls) > 0 {
		return summons{id: calls[0].Code, game: &calls[0]}
	}
	if received, _ := v.visitor.Challenges(); len(received) > 0 {
		return summons{id: received[0].ID, challenge: received[0]}
	}
	return summons{}
}

func (v visit) call(s summons) screen.Call {
	switch {
	case s.game != nil:
		return screen.Call{Text: v.env.T("lobby.call.game"), Answer: v.join(s.game.Game, s.game.Code)}
	case s.id != "":
		name := widget.Fit(s.challenge.From.Name, v.env.Width/5)
		return screen.Call{Text: v.env.T("lobby.call.challenge", "name", name), Answer: screen.Tell(reading{s.challenge})}
	}
	return screen.Call{}
}

func (v visit) terms(t club.Terms) string { return v.describe(t.Game, t.Options, t.Rated) }

// termsItem shows a duel's empty board. Another game's puzzle is a secret, so it shows a sample.
func (v visit) termsItem(t club.Terms, label string, choose tea.Cmd) widget.Item {
	g := v.games.Find(t.Game)
	return widget.Item{Label: label, Loose: true, Choose: choose, About: v.terms(t), Preview: func(width, height int) string {
		var position game.State
		if g.Duel {
			position, _ = g.Open(t.Puzzle) // the hall has opened it
		}
		return menu.Preview(v.env, g, t.Options, position)(width, height)
	}}
}

// showTerms puts a game's picture beside each item of a page whose header names it.
func (v visit) showTerms(l listed, t club.Terms) listed {
	for i := range l.items {
		item := &l.items[i]
		item.Preview, item.About = v.termsItem(t, "", nil).Preview, cmp.Or(item.About, v.env.T(company(v.games.Find(t.Game))))
	}
	return l
}

func (v visit) accept(c club.Challenge) tea.Cmd {
	return v.seat(func() (match.Seat, error) { return v.visitor.Accept(c.ID) })
}

func (v visit) decline(c club.Challenge) tea.Cmd { return does(func() { v.visitor.Decline(c.ID) }) }

// openChallenge returns the command that shows a challenge, to be answered.
func (v visit) openChallenge(c club.Challenge) tea.Cmd {
	return screen.Open(func() screen.Page {
		return v.newLive("lobby.challenge", c.From.Name, func() (header string, l listed) {
			env := v.env
			if received, _ := v.visitor.Challenges(); !slices.ContainsFunc(received, func(other club.Challenge) bool { return other.ID == c.ID }) {
				return env.T("lobby.challenge.gone"), l
			}
			block := v.try(func() error { return v.visitor.Regard(c.From.ID, room.Blocked) }, tea.Batch(v.decline(c), screen.Pop))
			l.add(v.item("lobby.accept", v.accept(c)))
			l.add(v.item("lobby.decline", tea.Batch(v.decline(c), screen.Pop)))
			l.add(v.item("lobby.decline-and-block", block))
			return env.T("lobby.call.challenge", "name", chat.Name(c.From.Name, c.From.Bot)) + "\n" + v.terms(c.Terms), v.showTerms(l, c.Terms)
		})
	})
}

// proposing returns the command that deals a first game, has the hall look for a player for it, and waits.
func (v visit) proposing(g *board.Game, options match.Options, rated bool, propose func(room.Setup) error) tea.Cmd {
	return screen.Push(v.dealing(g, options, room.Setup{Rated: rated}, func(setup room.Setup) (tea.Cmd, error) {
		return tea.Batch(screen.Home, screen.Open(func() screen.Page { return v.waitingPage(g) })), propose(setup)
	}))
}

// waitingPage has something to do until another player comes.
func (v visit) waitingPage(g *board.Game) screen.Page {
	p := v.newLive("lobby.waiting", "", func() (header string, l listed) {
		env := v.env
		_, sent := v.visitor.Challenges()
		if len(sent) == 0 {
			return env.T("lobby.waiting.over"), l
		}
		c := sent[len(sent)-1]
		if c.Declined {
			return v.sentLabel(c), l
		}
		if g.Duel {
			l.add(v.item("lobby.waiting.computer", board.DealNew(g.ID, v.againstComputer(g, c.Options))))
		}
		l.add(v.item("lobby.waiting.alone", screen.Open(v.soloMenu)))
		l.add(v.item("lobby.waiting.lobby", screen.Pop))
		l.add(v.item("lobby.waiting.cancel", tea.Batch(v.decline(c), screen.Pop)))
		return v.sentLabel(c) + "\n" + v.terms(c.Terms), v.showTerms(l, c.Terms)
	})
	p.waits = true
	return p
}

// againstComputer keeps a table's board and rule, and leaves the opponent to the game's default.
func (v visit) againstComputer(g *board.Game, table match.Options) match.Options {
	options, usual := g.Read(TableForm(g, v.env.Lang, table)).Choices(), g.Read(g.Form(v.env.Lang, nil)).Choices()
	options["opponent"], options["clock"] = usual["opponent"], usual["clock"]
	return options
}

func (v visit) sentLabel(c club.Challenge) string {
	switch {
	case c.Seek():
		return v.env.T("lobby.seeking")
	case c.Declined:
		return v.env.T("lobby.declined", "name", c.To.Name)
	}
	return v.env.T("table.awaiting", "name", c.To.Name)
}

func (v visit) soloMenu() screen.Page { return menu.New(v.env, v.games, v.player) }
