package coach

import (
	"slices"

	"grille/game/sudoku/internal/grid"
)

// deathBlossoms finds a cell, the stem, each of whose digits would take that
// digit from an almost locked set, a petal, of up to so many cells. If all the
// petals have another digit in common, one of them holds it.
type deathBlossoms int

// mostPetals is the most candidates of a stem.
const mostPetals = 4

// A petal is a set with, for each of its digits, the candidates that see all
// of that digit's homes in it.
type petal struct {
	almostLocked
	sees [grid.MaxSize + 1]cellSet
}

func (largest deathBlossoms) find(b *Board, found func(*Step) bool) {
	sets := b.smallSets(1, int(largest))
	petals := make([]petal, len(sets))
	for i := range sets {
		petals[i].almostLocked = sets[i]
		for digit := range sets[i].digits.All() {
			petals[i].sees[digit] = b.seeingSet(&sets[i], digit)
		}
	}
	// A stem of two candidates makes an ALS-XY-wing, so it comes last.
	for _, n := range [...]int{3, mostPetals, 2} {
		for stem := range b.cellsWith(n).all {
			if b.ctx.Err() != nil || !b.bloom(stem, petals, found) {
				return
			}
		}
	}
}

// A blossom is a stem with the petals chosen so far.
type blossom struct {
	*Board
	stem, key int
	digits    []int
	// choices are the petals on offer for each of the stem's digits.
	choices [mostPetals][]*petal
	chosen  [mostPetals]*petal
	// offered are the victims of the blossoms found with this stem and key.
	offered []cellSet
	found   func(*Step) bool
}

func (b *Board) bloom(stem int, petals []petal, found func(*Step) bool) bool {
	bl := blossom{Board: b, stem: stem, digits: slices.Collect(b.candidates[stem].All()), found: found}
	keys := b.All &^ b.candidates[stem]
	for i, digit := range bl.digits {
		var reached grid.Digits
		for j := range petals {
			if p := &petals[j]; p.sees[digit].has(stem) {
				bl.choices[i] = append(bl.choices[i], p)
				reached |= p.digits
			}
		}
		keys &= reached
	}
	for key := range keys.All() {
		if bl.key, bl.offered = key, nil; !bl.grow(0, b.homes[key]) {
			return false
		}
	}
	return true
}

// grow chooses the petal for the stem's next digit, given the victims so far.
func (bl *blossom) grow(next int, victims cellSet) bool {
	if next == len(bl.digits) {
		if slices.Contains(bl.offered, victims) {
			return true
		}
		bl.offered = append(bl.offered, victims)
		return bl.found(bl.step(victims))
	}
	tried := make([]cellSet, 0, 8)
	for _, p := range bl.choices[next] {
		left := victims.and(p.sees[bl.key])
		if left.empty() || slices.Contains(tried, left) {
			continue
		}
		tried, bl.chosen[next] = append(tried, left), p
		if !bl.grow(next+1, left) {
			return false
		}
	}
	return true
}

func (bl *blossom) step(victims cellSet) *Step {
	key := grid.Only(bl.key)
	s := &Step{Digits: bl.candidates[bl.stem], Key: key}
	var ends []int
	for i, digit := range bl.digits {
		p, at := bl.chosen[i], len(s.Chain)
		lost, kept := node{digit, p.cells.and(bl.homes[digit])}, node{bl.key, p.cells.and(bl.homes[bl.key])}
		held := Link{Cells: slices.Collect(kept.cells.all), Digit: bl.key, Holds: true, Reason: LastInCell, From: []int{at + 1}}
		if p.cells.count() > 1 {
			held.restOn(p.almostLocked)
		}
		s.Chain = append(s.Chain, Link{Cells: []int{bl.stem}, Digit: digit, Holds: true, Reason: Case},
			bl.link(nodeAt(bl.stem, digit), lost, false, at), held)
		ends = append(ends, at+2)
	}
	s.conclude(bl.among(victims, key), ends...)
	s.markChain()
	return s
}
