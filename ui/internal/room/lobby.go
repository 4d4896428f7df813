package room

import (
	"slices"
	"time"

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
}

// A Person is someone in the hall.
type Person struct {
	Name  string
	Guest bool
	// Game is what they are at a table of, if any.
	Game string
}

// An Entry is a table as the lobby shows it.
type Entry struct {
	Game, Code string
	Options    match.Options
	Clock      time.Duration
	Increment  time.Duration
	Names      []string
	Capacity   int
}

type lobby struct {
	// listing is nil after a change, until someone asks for it.
	listing *Listing
	// due is set while a signal to the visitors is on its way.
	due bool
}

// Changed yields after the listing, or a seat held for the visitor, has changed.
func (v *Visitor) Changed() <-chan struct{} { return v.changed }

// announce notes that the listing has changed.
func (h *Hall) announce() {
	if h.lobby.listing = nil; h.lobby.due {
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
		id := v.player.ID()
		if _, listed := places[id]; !listed {
			places[id] = len(l.People)
			l.People = append(l.People, Person{Name: v.name, Guest: store.IsGuest(id)})
		}
		if len(v.seats) > 0 {
			l.People[places[id]].Game = v.seats[0].table.game.ID
		}
	}
	for _, t := range h.tables {
		switch {
		case t.private:
		case !t.full() && !t.round.running():
			l.Open = append(l.Open, t.entry())
		default:
			l.Playing = append(l.Playing, t.entry())
		}
	}
	slices.Reverse(l.Playing)
	h.lobby.listing = l
	return l
}

func (t *table) entry() Entry {
	e := Entry{Game: t.game.ID, Code: t.code, Options: t.options, Clock: t.clock.Base, Increment: t.clock.Increment, Capacity: t.capacity()}
	for _, m := range t.members {
		e.Names = append(e.Names, m.name)
	}
	return e
}
