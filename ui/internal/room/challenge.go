package room

import (
	"math/rand/v2"
	"slices"
	"time"

	"grille/game"
	"grille/ui/internal/club"
	"grille/ui/internal/match"
	"grille/ui/internal/store"
)

// How long a challenge and a seek wait for an answer.
const (
	challengeLife = 2 * time.Minute
	seekLife      = time.Hour
)

// Called yields after the visitor's challenges or calls have changed.
func (v *Visitor) Called() <-chan struct{} { return v.called }

// ring tells a player, on each connection, that something concerns them.
func (h *Hall) ring(id string) {
	for _, v := range h.connections(id) {
		v.ring()
	}
}

func (v *Visitor) ring() {
	v.rings++
	v.touch()
	signal(v.called)
	signal(v.changed)
}

// Challenge proposes a game to a player who is here, in place of any other made to them.
func (v *Visitor) Challenge(id string, setup Setup) error {
	return v.edit(func() error { return v.challenge(id, setup) })
}

func (v *Visitor) challenge(id string, setup Setup) error {
	h := v.hall
	terms, err := v.propose(setup)
	if err != nil {
		return err
	}
	rivals := h.connections(id)
	if len(rivals) == 0 || id == v.ID() {
		return &game.Error{Code: NotHere}
	}
	if needsKey(terms) && store.IsGuest(id) {
		return refusal(RivalNeedsKey, "name", rivals[0].name)
	}
	// To be blocked looks the same as to be declined.
	h.post(club.Challenge{From: v.who(), To: rivals[0].who(), Terms: terms, Private: setup.Private, Declined: h.apart(id, v.ID())}, challengeLife)
	return nil
}

// Seek asks for a game on a setup's terms with anyone, in place of the visitor's
// last seek. They hold no seat meanwhile, and are called when there is one.
func (v *Visitor) Seek(setup Setup) error {
	return v.edit(func() error { return v.seek(setup) })
}

func (v *Visitor) seek(setup Setup) error {
	h := v.hall
	terms, err := v.propose(setup)
	if err != nil {
		return err
	}
	h.dropChallenges(func(c club.Challenge) bool { return c.Seek() && c.From.ID == v.ID() })
	if t := v.pair(terms); t != nil {
		t.update(nil)
	} else {
		h.post(club.Challenge{From: v.who(), Terms: terms}, seekLife)
	}
	return nil
}

func (v *Visitor) propose(setup Setup) (club.Terms, error) {
	terms, _, err := v.hall.termsOf(setup)
	if err == nil {
		err = v.mayPlay(terms)
	}
	if err == nil {
		err = v.pace()
	}
	return terms, err
}

func (h *Hall) post(c club.Challenge, life time.Duration) {
	c.ID, c.Expires = match.NewID(), h.now.Add(life)
	h.dropChallenges(func(old club.Challenge) bool { return old.From.ID == c.From.ID && old.To.ID == c.To.ID })
	h.challenges = append(h.challenges, c)
	h.tell(c)
	h.after(life, h.expireChallenges)
}

func (h *Hall) expireChallenges() {
	h.dropChallenges(func(c club.Challenge) bool { return !h.now.Before(c.Expires) })
}

func (h *Hall) tell(c club.Challenge) {
	h.touch(pageName{kind: challengesPage})
	if h.ring(c.From.ID); c.Seek() {
		h.announce()
	} else {
		h.ring(c.To.ID)
	}
}

func (h *Hall) dropChallenges(unwanted func(club.Challenge) bool) {
	h.challenges = slices.DeleteFunc(h.challenges, func(c club.Challenge) bool {
		if !unwanted(c) {
			return false
		}
		h.tell(c)
		return true
	})
}

// Challenges returns those that wait for the visitor's answer, and the visitor's own, the oldest first.
func (v *Visitor) Challenges() (received, sent []club.Challenge) {
	defer v.hall.lock()()
	for _, c := range v.hall.challenges {
		switch {
		case c.From.ID == v.ID():
			sent = append(sent, c)
		case c.To.ID == v.ID() && !c.Declined && v.regards[c.From.ID] != Blocked:
			received = append(received, c)
		}
	}
	return received, sent
}

// Decline refuses a challenge made to the visitor, or withdraws one of their own.
func (v *Visitor) Decline(id string) {
	h := v.hall
	h.insist(func() {
		h.dropChallenges(func(c club.Challenge) bool { return c.ID == id && c.From.ID == v.ID() })
		for i, c := range h.challenges {
			if c.ID == id && c.To.ID == v.ID() {
				h.challenges[i].Declined = true
				h.tell(c)
			}
		}
	})
}

// Accept takes a challenge or a seek, sits the visitor at its table, and calls the other player.
func (v *Visitor) Accept(id string) (match.Seat, error) {
	h := v.hall
	return v.sit(func() (*seat, error) {
		i := slices.IndexFunc(h.challenges, func(c club.Challenge) bool { return c.ID == id && v.mayTake(c) })
		if i < 0 {
			return nil, &game.Error{Code: ChallengeGone}
		}
		t, err := v.take(h.challenges[i])
		if err != nil {
			return nil, err
		}
		return t.admit(v, t.find(v.is)), nil
	})
}

func (v *Visitor) mayTake(c club.Challenge) bool {
	return (c.Seek() || c.To.ID == v.ID()) && c.From.ID != v.ID() && !c.Declined && !v.hall.apart(c.From.ID, v.ID())
}

// take makes a challenge's table, which the caller must update.
func (v *Visitor) take(c club.Challenge) (*table, error) {
	h := v.hall
	if err := v.mayPlay(c.Terms); err != nil {
		return nil, err
	}
	if err := h.roomFor(c.Terms); err != nil {
		return nil, err
	}
	players := []club.Who{c.From, v.who()}
	if rand.IntN(2) == 0 {
		slices.Reverse(players)
	}
	t, err := h.arrange(c.Terms, players)
	if err != nil {
		return nil, err
	}
	t.private = c.Private
	t.offerFirst(firstOf(c.Terms))
	h.dropChallenges(func(other club.Challenge) bool { return other.ID == c.ID })
	return t, nil
}

// pair gives the visitor a place at the public table that has waited longest,
// or else with a seeker. It returns the table, which the caller must update, or nil.
func (v *Visitor) pair(wanted club.Terms) *table {
	h := v.hall
	for _, t := range h.tables {
		if !t.private && t.round == nil && wanted.Meet(t.terms()) && t.find(v.is) == nil && t.welcomes(v) {
			t.call(v.who())
			return t
		}
	}
	for _, c := range h.challenges {
		if c.Seek() && wanted.Meet(c.Terms) && v.mayTake(c) {
			t, _ := v.take(c) // with no table to be had, both go on waiting
			return t
		}
	}
	return nil
}
