package coach

// A setter's intended path often takes an insight that no technique here has.
// Suppositions keep the coach going through such a puzzle.

import "grille/game/sudoku/internal/grid"

// sweepForcingChains removes every candidate that leads to a contradiction.
func sweepForcingChains(b *Board, _ *sweeper) bool {
	t := newTrial(b, dynamic)
	var refuted []Candidate
	for _, c := range b.refutable(b.among(b.homesOfAny(b.All), b.All)) {
		if t.suppose(c) {
			refuted = append(refuted, c)
		}
		t.undo(0)
	}
	b.Apply(&Step{Remove: refuted})
	return refuted != nil
}

// Limits that keep a nested chain within a reader's patience, and the wait for it short.
const (
	nestedSuspects     = 80
	longestNestedChain = 150
)

// shortNestedChains nests suppositions once, among the likeliest suspects.
func shortNestedChains(b *Board, found func(*Step) bool) {
	t := newTrial(b, dynamic)
	t.suspects = b.suspects()
	t.suspects = t.suspects[:min(len(t.suspects), nestedSuspects)]
	for _, r := range t.refuteAll(b.ctx, b.refutable(t.suspects), 1, nestedChoices) {
		if r.length > longestNestedChain || !found(r.step()) {
			return
		}
	}
}

// exhaustiveSearch takes the solver's word for the cell that settles the most.
// It is the one step whose proof is not shown.
func exhaustiveSearch(b *Board, found func(*Step) bool) {
	if !b.settled {
		return
	}
	t := newTrial(b, dynamic)
	best, most := Candidate{}, 0
	for cell := range b.homesOfAny(b.All).all {
		c := Candidate{cell, int(b.solution[cell])}
		if t.suppose(c); len(t.trail) > most {
			best, most = c, len(t.trail)
		}
		t.undo(0)
	}
	if most > 0 {
		place := []Candidate{best}
		found(&Step{Place: place, Pattern: place, Digits: grid.Only(best.Digit), Grounds: &Grounds{}})
	}
}
