package room

import (
	"cmp"
	"slices"
	"time"

	"grille/ui/internal/club"
)

// MaxCorrespondence is how many correspondence games a player may have at once.
const MaxCorrespondence = 20

// arrange opens a table for players who are elsewhere, in their order. The caller must update it.
func (h *Hall) arrange(terms club.Terms, players []club.Who) (*table, error) {
	t, err := h.newTable(Setup{
		First: *firstOf(terms), Wish: terms.Wish, Lang: terms.Lang, Code: h.freeCode(),
		Clock: terms.Clock.Base, Increment: terms.Clock.Increment, Rated: terms.Rated,
	})
	if err != nil {
		return nil, err
	}
	h.add(t)
	for _, who := range players {
		t.call(who)
	}
	return t, nil
}

// call keeps a place for a player, who has the grace time to come. The clocks wait for them.
func (t *table) call(who club.Who) {
	h := t.hall
	m := t.newMember(who)
	m.id, m.zone, m.ready, m.called, m.deadline = who.ID, time.Local, true, true, h.now.Add(h.config.Grace)
	for _, v := range h.connections(who.ID) {
		m.adopt(v, t.kind())
	}
	t.members = append(t.members, m)
	h.ring(who.ID)
	h.announce()
}

func (h *Hall) freeCode() string {
	for {
		if code := randomCode(6); h.find("", code) == nil && h.tournament(code) == nil {
			return code
		}
	}
}

// A Held is a visitor's seat in a game under way.
type Held struct {
	Entry
	// Away is false while another of the player's connections is at the table.
	Away bool
	// Command takes the player back to it.
	Command string
	// Turn is set when it is their move in a duel, and Left is the time on their clock, if they have one.
	Turn bool
	Left time.Duration
	// Rival is the other player's name in a duel.
	Rival string
}

func (t *table) held(m *member) Held {
	held := Held{Entry: t.entry(), Away: m.seat == nil, Command: t.command(cmp.Or(m.ticket, t.code))}
	if t.duel && t.round.awaits(m) {
		seat := slices.Index(t.round.players, m)
		v := t.round.seats[seat].View()
		held.Rival = t.round.players[1-seat].name
		if held.Turn = v.Turn() == seat; t.clock.Timed() {
			held.Left = v.TimeLeft(seat)
		}
	}
	return held
}

// Held lists the games that wait for the visitor.
func (v *Visitor) Held() (held []Held) {
	defer v.hall.lock()()
	for _, t := range v.hall.tables {
		if m := t.awaited(v.ID()); m != nil {
			held = append(held, t.held(m))
		}
	}
	return held
}

// Calls lists the games that were made for the visitor, and that they have not yet joined.
func (v *Visitor) Calls() (calls []Held) {
	defer v.hall.lock()()
	for _, t := range v.hall.tables {
		for _, m := range t.members {
			if m.called && v.is(m) && !t.preparing() {
				calls = append(calls, t.held(m))
			}
		}
	}
	return calls
}

// preparing reports whether a tournament's table is waiting for its puzzle. Nobody may sit, or leave, until it has one.
func (t *table) preparing() bool { return t.tournament != "" && t.round == nil }

// awaited returns a player's place in a game that they have yet to finish, or nil.
func (t *table) awaited(id string) *member {
	if t.round.running() {
		for _, m := range t.round.players {
			if m.id == id && t.round.awaits(m) {
				return m
			}
		}
	}
	return nil
}

func (v *Visitor) correspondences() (count int) {
	for _, t := range v.hall.tables {
		if t.clock.Correspondence() && t.awaited(v.ID()) != nil {
			count++
		}
	}
	return count
}
