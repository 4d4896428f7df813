package room

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"grille/ui/internal/match"
)

// sit is edit for a change that gives the visitor a seat.
func (v *Visitor) sit(change func() (*seat, error)) (match.Seat, error) {
	var s *seat
	if err := v.edit(func() (err error) { s, err = change(); return err }); err != nil {
		return nil, err
	}
	return s, nil
}

// Join sits the visitor at the table that has a code, as a player if there is
// room and as a spectator if not. A guest's ticket is a code too. With gameID
// empty, a table of any game will do.
func (v *Visitor) Join(gameID, code string) (match.Seat, error) {
	return v.sit(func() (*seat, error) { return v.join(gameID, code) })
}

func (v *Visitor) join(gameID, code string) (*seat, error) {
	if v.hall.closed() {
		return nil, refusal(Stopping, "code", code)
	}
	for _, t := range v.hall.tables {
		if m := t.find(func(m *member) bool { return sameTicket(m.ticket, code) }); m != nil {
			return t.admit(v, m), nil
		}
	}
	if t := v.hall.find(gameID, code); t != nil {
		return t.admit(v, t.placeOf(v)), nil
	}
	if isTicket(code) {
		return nil, refusal(SeatLost, "code", code)
	}
	return nil, refusal(NoSuchRoom, "code", code)
}

// Watch makes the visitor a spectator at a table.
func (v *Visitor) Watch(gameID, code string) (match.Seat, error) {
	return v.sit(func() (*seat, error) {
		if t := v.hall.find(gameID, code); t != nil {
			return t.admit(v, nil), nil
		}
		return nil, refusal(NoSuchRoom, "code", code)
	})
}

// A Setup is a table to open.
type Setup struct {
	// First is the table's first game, which gives it its game and options.
	First match.Record
	// Wish is the options that it was dealt with, which a quick match must share.
	Wish match.Options
	// Lang is the language that later games are dealt in.
	Lang string
	// Code is made up if it is empty.
	Code string
	// Private keeps the table out of the lobby.
	Private bool
	// Clock is each player's time for a whole duel, or 0, and Increment what each move adds.
	Clock, Increment time.Duration
	// Rated games move the players' ratings, and allow no takeback. They need keys.
	Rated bool
}

// Open opens a table and sits the visitor at it. If someone else opened the
// one asked for while its game was being dealt, the visitor joins that.
func (v *Visitor) Open(setup Setup) (match.Seat, error) {
	return v.sit(func() (*seat, error) { return v.open(setup) })
}

func (v *Visitor) open(setup Setup) (*seat, error) {
	h := v.hall
	named := setup.Code != ""
	setup.Code = cmp.Or(setup.Code, h.freeCode())
	switch t := h.find(setup.First.Game, setup.Code); {
	case h.closed():
		return nil, refusal(Stopping, "code", setup.Code)
	case !validCode(setup.Code):
		return nil, refusal(BadRoom, "limit", strconv.Itoa(MaxCode))
	case t != nil:
		return t.admit(v, t.placeOf(v)), nil
	}
	t, err := h.newTable(setup)
	if err == nil {
		err = v.mayPlay(t.terms())
	}
	if err != nil {
		return nil, err
	}
	if err := h.roomFor(t.terms()); err != nil {
		return nil, err
	}
	t.named = named
	t.offerFirst(&setup.First)
	h.add(t)
	return t.admit(v, t.newMember(v.who())), nil
}

func (v *Visitor) is(m *member) bool { return m.id == v.id }

// find returns the latest table that has a code.
func (h *Hall) find(gameID, code string) *table {
	for _, t := range slices.Backward(h.tables) {
		if strings.EqualFold(t.code, code) && (gameID == "" || gameID == t.game.ID) {
			return t
		}
	}
	return nil
}
