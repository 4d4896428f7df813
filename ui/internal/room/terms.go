package room

import (
	"strconv"

	"grille/game"
	"grille/ui/internal/club"
	"grille/ui/internal/match"
)

// termsOf returns what a setup proposes, and whether that is a duel.
func (h *Hall) termsOf(setup Setup) (terms club.Terms, duel bool, err error) {
	first := setup.First
	terms = club.Terms{Game: first.Game, Options: first.Options, Wish: setup.Wish, Mode: first.Mode, Puzzle: first.Puzzle, Lang: setup.Lang, Rated: setup.Rated}
	g, err := h.game(first.Game)
	if err != nil {
		return terms, false, err
	}
	start, err := g.Open(first.Puzzle)
	if _, duel = start.(game.Alternating); duel {
		terms.Clock = match.TimeControl{Base: setup.Clock, Increment: setup.Increment}
	}
	return terms, duel, err
}

func firstOf(terms club.Terms) *match.Record {
	return &match.Record{Game: terms.Game, Options: terms.Options, Mode: terms.Mode, Puzzle: terms.Puzzle}
}

// offerFirst gives a table its first puzzle. Where the result counts, the
// table deals its own instead, since whoever proposed this one may know it.
func (t *table) offerFirst(first *match.Record) {
	if t.duel || !t.rated && t.tournament == "" {
		t.next = first
	}
}

// terms lack the puzzle.
func (t *table) terms() club.Terms {
	return club.Terms{Game: t.game.ID, Options: t.options, Wish: t.wish, Mode: t.mode, Lang: t.lang, Clock: t.clock, Rated: t.rated}
}

// needsKey reports whether a game counts on knowing its players again.
func needsKey(terms club.Terms) bool { return terms.Rated || terms.Clock.Correspondence() }

// mayPlay returns why the visitor cannot begin a game on some terms, or nil.
func (v *Visitor) mayPlay(terms club.Terms) error {
	switch {
	case v.hall.closed():
		return &game.Error{Code: Stopping}
	case v.Guest() && needsKey(terms):
		return &game.Error{Code: NeedsKey}
	case terms.Clock.Correspondence() && v.correspondences() >= MaxCorrespondence:
		return refusal(TooMany, "limit", strconv.Itoa(MaxCorrespondence))
	}
	return nil
}

// roomFor refuses a table too many. Correspondence games, which mostly lie idle, have a larger allowance of their own.
func (h *Hall) roomFor(terms club.Terms) error {
	if h.draining {
		return errDraining
	}
	limit, open := h.config.Rooms, 0
	if terms.Clock.Correspondence() {
		limit *= MaxCorrespondence
	}
	for _, t := range h.tables {
		if t.clock.Correspondence() == terms.Clock.Correspondence() {
			open++
		}
	}
	if open >= limit {
		return refusal(TooManyRooms, "limit", strconv.Itoa(limit))
	}
	return nil
}

// welcomes reports whether a table has a new place for the visitor.
func (t *table) welcomes(v *Visitor) bool {
	if t.full() || t.tournament != "" || v.mayPlay(t.terms()) != nil {
		return false
	}
	for _, m := range t.members {
		if needsKey(t.terms()) && v.is(m) || t.hall.apart(m.id, v.ID()) {
			return false
		}
	}
	return true
}
