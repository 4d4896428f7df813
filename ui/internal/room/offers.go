package room

import (
	"grille/game"
	"grille/ui/internal/match"
)

// begun is how many entries make a duel a game: it can no longer be aborted, and may be rated.
const begun = 2

// An offer waits for another player's answer.
type offer struct {
	verb match.Verb
	// seat is the player's who made it, or the one that a claimant asks for.
	seat     int
	claimant *seat
	// cursor is how many entries stood in a duel.
	cursor int
}

func (o offer) from(s *seat) bool {
	return o.claimant == s || o.claimant == nil && o.seat == s.number()
}

// bargains returns the offers and answers that are open to a player of a round under way.
func (s *seat) bargains() (open match.Verb) {
	t, r, number := s.table, s.table.round, s.number()
	answering := r.offer != nil && r.offer.seat != number
	if answering {
		open = match.Accept | match.Decline
	}
	if !t.duel {
		return open
	}
	v := r.seats[number].View()
	// An offer is made once in a position, so that nobody is pestered.
	may := func(verb match.Verb) bool { return r.offer == nil && !r.made[offer{verb, number, nil, v.Cursor}] }
	if v.Cursor < begun && t.tournament == "" {
		open |= match.Abort
	}
	if v.Cursor >= begun && (may(match.Draw) || answering && r.offer.verb == match.Draw) {
		open |= match.Draw
	}
	if !t.rated && t.tournament == "" && v.LastBy(number) >= 0 && may(match.Takeback) {
		open |= match.Takeback
	}
	return open
}

func (s *seat) propose(verb match.Verb) {
	r := s.table.round
	if r.offer != nil {
		s.table.accept() // both want the draw
		return
	}
	r.offer, r.declined = &offer{verb, s.number(), nil, r.seats[0].View().Cursor}, nil
	r.made[*r.offer] = true
}

func (t *table) accept() {
	r := t.round
	o := *r.offer
	r.offer = nil
	switch o.verb {
	case match.Draw:
		r.matches[0].Stop(match.Agreed, game.NoSeat)
	case match.Takeback:
		r.matches[0].TakeBack(o.seat)
		clear(r.made)
		t.save()
	default:
		t.place(o.claimant, r.players[o.seat])
	}
}

// moved lets lapse the offers that a move in a duel answers. A draw may be offered before one's own move.
func (r *round) moved(seat int) {
	r.declined = nil
	if o := r.offer; o != nil && (o.verb == match.Takeback || o.verb == match.Draw && o.seat != seat) {
		r.offer = nil
	}
}

func (s *seat) showOffers(view *match.Table) {
	r := s.table.round
	if !r.running() {
		return
	}
	if o := r.offer; o != nil {
		view.Offer = &match.Offer{Verb: o.verb, Name: r.players[o.seat].name, Mine: o.from(s)}
	}
	if o := r.declined; o != nil && o.from(s) {
		view.Declined = o.verb
	}
}
