package room

import (
	"slices"
	"strings"
	"time"

	"grille/game"
	"grille/ui/internal/club"
	"grille/ui/internal/match"
	"grille/ui/internal/store"
)

// lobbyLull gathers changes, so that a busy hall redraws its lobbies only a few times a second.
const lobbyLull = 250 * time.Millisecond

// A Listing is what the lobby shows. It is shared, and must not be changed.
type Listing struct {
	// People are in the order of their arrival.
	People []Person
	// Open are the public tables that wait for players, and Playing the others.
	Open, Playing []Entry
	// Seeks are the oldest first. Tournaments are the latest first, and those that are over last.
	Seeks       []club.Challenge
	Tournaments []club.Tournament
}

// A Person is someone in the hall.
type Person struct {
	// ID is for challenging, muting and blocking. It is not to be shown.
	ID, Name   string
	Guest, Bot bool
	// Game is what they are at a table of, if any, and Code that table's if it is public.
	Game, Code string
}

// An Entry is a table as the lobby shows it.
type Entry struct {
	Game, Code string
	Options    match.Options
	Clock      time.Duration
	Increment  time.Duration
	Names      []string
	Capacity   int
	Mode       string
	Rated      bool
	// Tournament is the id of the one that the game counts for, if any.
	Tournament string
}

// Correspondence reports whether each move has days.
func (e Entry) Correspondence() bool {
	return match.TimeControl{Base: e.Clock, Increment: e.Increment}.Correspondence()
}

type lobby struct {
	// listing is nil after a change, until someone asks for it.
	listing *Listing
	// changes counts them.
	changes int
	// due is set while a signal to the visitors is on its way.
	due  bool
	chat []match.Message
}

// Changed yields after the listing, the chat, or a seat held for the visitor, has changed.
func (v *Visitor) Changed() <-chan struct{} { return v.changed }

// announce notes that the listing has changed.
func (h *Hall) announce() {
	h.lobby.listing = nil
	h.lobby.changes++
	h.nudge()
}

// nudge signals every visitor, after a lull.
func (h *Hall) nudge() {
	if h.lobby.due {
		return
	}
	h.lobby.due = true
	time.AfterFunc(lobbyLull, func() {
		defer h.lock()()
		h.lobby.due = false
		for _, v := range h.visitors {
			signal(v.changed)
		}
	})
}

// Listing returns who is here and what is being played.
func (h *Hall) Listing() *Listing {
	defer h.lock()()
	if h.lobby.listing != nil {
		return h.lobby.listing
	}
	l := &Listing{}
	places := map[string]int{} // a player may be connected twice
	for _, v := range h.visitors {
		id := v.ID()
		if _, listed := places[id]; !listed {
			places[id] = len(l.People)
			l.People = append(l.People, Person{ID: id, Name: v.name, Guest: store.IsGuest(id), Bot: v.bot})
		}
		if t := v.table(); t != nil {
			p := &l.People[places[id]]
			if p.Game, p.Code = t.game.ID, t.code; t.private {
				p.Code = ""
			}
		}
	}
	for _, t := range h.tables {
		switch {
		case t.private, t.clock.Correspondence() && len(t.seats) == 0, t.tournament != "" && !t.round.running():
		case !t.full() && !t.round.running():
			l.Open = append(l.Open, t.entry())
		default:
			l.Playing = append(l.Playing, t.entry())
		}
	}
	slices.Reverse(l.Playing)
	for _, c := range h.challenges {
		if c.Seek() {
			l.Seeks = append(l.Seeks, c)
		}
	}
	for _, over := range []bool{false, true} {
		for _, c := range slices.Backward(h.tournaments) {
			if c.Over == over {
				l.Tournaments = append(l.Tournaments, c.Tournament)
			}
		}
	}
	h.lobby.listing = l
	return l
}

// Person returns whoever is here under a name, in any letter case.
func (h *Hall) Person(name string) (person Person, here bool) {
	for _, p := range h.Listing().People {
		if strings.EqualFold(p.Name, name) {
			return p, true
		}
	}
	return person, false
}

// Position returns what the visitor would see on sitting down at a table, if it
// is public or theirs, or nil. A move signals only its own table, so the lobby asks again when it likes.
func (v *Visitor) Position(gameID, code string) game.State {
	defer v.hall.lock()()
	t := v.hall.find(gameID, code)
	switch {
	case t == nil, t.private && t.find(v.is) == nil:
	case t.duel && t.round != nil:
		return t.round.seats[0].View().State
	case t.duel && t.next != nil:
		start, _ := t.game.Open(t.next.Puzzle) // nil if it cannot be
		return start
	case t.round != nil && !t.round.halted:
		// A puzzle is seen by nobody before its players.
		if view := t.round.seats[0].View(); view.Elapsed >= 0 {
			return view.History[0]
		}
	}
	return nil
}

// Near returns the code of a table that a code may be a slip for, or "". Of the
// private ones it names only those that wait for a friend under a name that
// their player chose. A made-up code is a secret, and stays one.
func (v *Visitor) Near(gameID, code string) string {
	defer v.hall.lock()()
	var codes []string
	for _, t := range v.hall.tables {
		if (!t.private || t.named && t.round == nil && t.welcomes(v)) && (gameID == "" || gameID == t.game.ID) {
			codes = append(codes, t.code)
		}
	}
	return club.Nearest(code, codes)
}

func (t *table) entry() Entry {
	e := Entry{
		Game: t.game.ID, Code: t.code, Options: t.options, Clock: t.clock.Base, Increment: t.clock.Increment,
		Capacity: t.capacity(), Mode: t.mode, Rated: t.rated, Tournament: t.tournament,
	}
	for _, m := range t.members {
		e.Names = append(e.Names, m.name)
	}
	return e
}
