package coach

import (
	"context"
	"math/bits"

	"grille/game/sudoku/internal/grid"
)

// marks holds the candidates twice over, so that both "what can this cell
// hold?" and "where can this digit go?" are one word to read.
type marks struct {
	candidates [grid.MaxCells]grid.Digits
	slots      [grid.MaxUnits][grid.MaxSize + 1]uint16
}

// A Board is a position being worked on. It belongs to one goroutine.
type Board struct {
	*layout
	marks
	// homes are the cells where each digit is a candidate.
	homes  [grid.MaxSize + 1]cellSet
	digits [grid.MaxCells]uint8
	open   int
	// givens are the filled cells that the solver had no say in.
	givens cellSet
	changes

	// unique allows the techniques that rely on there being one solution. They
	// swap digits about, which the rules of a variant may forbid.
	unique bool
	// settled says that the position has one solution, even if the puzzle has more.
	settled bool
	// solution, when known, spares the forcing chains from supposing what
	// cannot be refuted. No proof rests on it.
	solution []uint8
	// focus, unless nil, are the only candidates that they suppose.
	focus   []Candidate
	ctx     context.Context
	catcher *catcher
}

// NewBoard returns the position of a grid that keeps the rules. Long searches
// for a step give up when ctx ends.
func NewBoard(ctx context.Context, g grid.Grid) *Board {
	b := &Board{layout: layoutOf(g.Shape), ctx: ctx, catcher: newCatcher()}
	copy(b.digits[:], g.Cells)
	for cell, candidates := range g.Candidates() {
		if g.Cells[cell] != 0 {
			b.givens.add(cell)
			continue
		}
		b.open++
		b.candidates[cell] = candidates
		for digit := range candidates.All() {
			b.homes[digit].add(cell)
			for _, seat := range b.seats[cell] {
				b.slots[seat.unit][digit] |= seat.slot
			}
		}
	}
	return b
}

// Copy returns a board of its own in the same position, under another context.
func (b *Board) Copy(ctx context.Context) *Board {
	copied := *b
	copied.ctx, copied.catcher = ctx, newCatcher()
	return &copied
}

// Trust tells the board of one solution, and whether it is proved the only one.
func (b *Board) Trust(solution grid.Grid, unique bool) {
	b.solution, b.unique, b.settled = solution.Cells, unique && b.Classic(), unique
}

// Settle tells the board that its position has only the trusted solution left.
func (b *Board) Settle() { b.settled = true }

// Solution returns the digit of a cell in the trusted solution.
func (b *Board) Solution(cell int) int { return int(b.solution[cell]) }

// Solved reports whether every cell holds a digit.
func (b *Board) Solved() bool { return b.open == 0 }

// Candidates returns the candidates of a cell, which are none once it is filled.
func (b *Board) Candidates(cell int) grid.Digits { return b.candidates[cell] }

// Grid returns the digits placed so far.
func (b *Board) Grid() grid.Grid {
	return grid.Grid{Shape: b.Shape, Cells: b.digits[:b.Cells]}.Clone()
}

// Remove eliminates a candidate.
func (b *Board) Remove(cell, digit int) {
	b.candidates[cell] &^= grid.Only(digit)
	b.homes[digit].drop(cell)
	b.now++
	b.digitChanged[digit] = b.now
	for _, seat := range b.seats[cell] {
		b.slots[seat.unit][digit] &^= seat.slot
		b.unitChanged[seat.unit] = b.now
	}
}

// Restore brings back a candidate that no placed digit rules out.
func (b *Board) Restore(c Candidate) {
	b.candidates[c.Cell] |= grid.Only(c.Digit)
	b.homes[c.Digit].add(c.Cell)
	for _, seat := range b.seats[c.Cell] {
		b.slots[seat.unit][c.Digit] |= seat.slot
	}
}

func (b *Board) place(cell, digit int) {
	b.digits[cell] = uint8(digit)
	b.open--
	for other := range b.candidates[cell].All() {
		b.Remove(cell, other)
	}
	for peer := range b.homes[digit].and(b.peers[cell]).all {
		b.Remove(peer, digit)
	}
}

// Apply makes a step's placements and eliminations.
func (b *Board) Apply(s *Step) {
	for _, c := range s.Place {
		b.place(c.Cell, c.Digit)
	}
	for _, c := range s.Remove {
		b.Remove(c.Cell, c.Digit)
	}
}

// fillSingles places singles until none is left, without wording any proof.
func (b *Board) fillSingles() {
	for before := -1; b.open != before && b.open > 0; {
		before = b.open
		for cell, candidates := range b.candidates[:b.Cells] {
			if single(uint16(candidates)) {
				b.place(cell, candidates.First())
			}
		}
		b.sweepHiddenSingles()
	}
}

// sweepHiddenSingles makes one pass over the units, and reports any progress.
func (b *Board) sweepHiddenSingles() bool {
	before := b.open
	for unit, cells := range b.Units {
		for digit := 1; digit <= b.Size; digit++ {
			if slots := b.slots[unit][digit]; single(slots) {
				b.place(cells[bits.TrailingZeros16(slots)], digit)
			}
		}
	}
	return b.open < before
}

// cellsAt returns the cells at some slots of a unit.
func (b *Board) cellsAt(unit int, slots uint16) (cells cellSet) {
	for slot := range ones(slots) {
		cells.add(b.Units[unit][slot])
	}
	return cells
}

// homesIn returns the cells of a unit where a digit is a candidate.
func (b *Board) homesIn(unit, digit int) cellSet { return b.homes[digit].and(b.unitCells[unit]) }

// conjugates returns the two cells of a unit that can hold a digit, if there
// are just two.
func (b *Board) conjugates(unit, digit int) (first, second int, ok bool) {
	slots := b.slots[unit][digit]
	if count(slots) != 2 {
		return 0, 0, false
	}
	return b.Units[unit][bits.TrailingZeros16(slots)], b.Units[unit][bits.Len16(slots)-1], true
}

// cellsWith returns the cells that have exactly n candidates.
func (b *Board) cellsWith(n int) (cells cellSet) {
	for cell, candidates := range b.candidates[:b.Cells] {
		if candidates.Count() == n {
			cells.add(cell)
		}
	}
	return cells
}

// homesOfAny returns the cells that have any of some digits as a candidate.
func (b *Board) homesOfAny(digits grid.Digits) (cells cellSet) {
	for digit := range digits.All() {
		cells = cells.or(b.homes[digit])
	}
	return cells
}

// among lists the candidates that some cells have among some digits.
func (b *Board) among(cells cellSet, digits grid.Digits) (list []Candidate) {
	for cell := range cells.all {
		for digit := range (b.candidates[cell] & digits).All() {
			list = append(list, Candidate{cell, digit})
		}
	}
	return list
}

// seeingAll lists the candidates for a digit that see every one of some cells.
func (b *Board) seeingAll(cells cellSet, digit int) []Candidate {
	return b.among(b.commonPeers(cells).and(b.homes[digit]), grid.Only(digit))
}
