package search_test

import (
	"slices"

	"grille/game/sudoku/internal/grid"
)

// countSolutions is the oracle: a solver plain enough to be believed, in the
// manner of Peter Norvig's. It counts up to two.
func countSolutions(g grid.Grid, allowed []grid.Digits) int {
	p := position{g.Shape, slices.Repeat([]grid.Digits{g.Shape.All}, g.Shape.Cells)}
	for cell, digit := range g.Cells {
		keep := g.Shape.All
		if digit != 0 {
			keep = grid.Only(int(digit))
		} else if allowed != nil {
			keep = allowed[cell]
		}
		if !p.keep(cell, keep) {
			return 0
		}
	}
	return p.count()
}

type position struct {
	shape      *grid.Shape
	candidates []grid.Digits
}

func (p position) count() int {
	best := -1
	for cell, digits := range p.candidates {
		if digits.Count() > 1 && (best < 0 || digits.Count() < p.candidates[best].Count()) {
			best = cell
		}
	}
	if best < 0 {
		return 1
	}
	found := 0
	for digit := range p.candidates[best].All() {
		if guess := (position{p.shape, slices.Clone(p.candidates)}); found < 2 && guess.keep(best, grid.Only(digit)) {
			found += guess.count()
		}
	}
	return min(found, 2)
}

func (p position) keep(cell int, digits grid.Digits) bool {
	for other := range (p.candidates[cell] &^ digits).All() {
		if !p.eliminate(cell, other) {
			return false
		}
	}
	return true
}

func (p position) eliminate(cell, digit int) bool {
	if !p.candidates[cell].Has(digit) {
		return true
	}
	p.candidates[cell] &^= grid.Only(digit)
	left := p.candidates[cell]
	if left == 0 {
		return false
	}
	if left.Count() == 1 {
		for _, peer := range p.shape.Peers[cell] {
			if !p.eliminate(peer, left.First()) {
				return false
			}
		}
	}
	for _, unit := range p.shape.UnitsOf[cell] {
		places, place := 0, 0
		for _, other := range p.shape.Units[unit] {
			if p.candidates[other].Has(digit) {
				places, place = places+1, other
			}
		}
		if places == 0 || places == 1 && !p.keep(place, grid.Only(digit)) {
			return false
		}
	}
	return true
}
