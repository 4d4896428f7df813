package coach

import (
	"math/bits"

	"grille/game/sudoku/internal/grid"
)

func placement(cell, digit int, base ...int) *Step {
	return &Step{Place: []Candidate{{cell, digit}}, Digits: grid.Only(digit), Base: base}
}

// fullHouse fills the last empty cell of a unit.
func fullHouse(b *Board, found func(*Step) bool) {
	for _, unit := range b.boxesFirst {
		var open uint16
		for _, slots := range b.slots[unit][:b.Size+1] {
			open |= slots
		}
		if !single(open) {
			continue
		}
		cell := b.Units[unit][bits.TrailingZeros16(open)]
		if !found(placement(cell, b.candidates[cell].First(), unit)) {
			return
		}
	}
}

// hiddenSingle places a digit that has one home left in a unit.
func hiddenSingle(b *Board, found func(*Step) bool) {
	for _, unit := range b.boxesFirst {
		for digit, slots := range b.slots[unit][:b.Size+1] {
			if single(slots) && !found(placement(b.Units[unit][bits.TrailingZeros16(slots)], digit, unit)) {
				return
			}
		}
	}
}

// nakedSingle fills a cell that has one candidate left.
func nakedSingle(b *Board, found func(*Step) bool) {
	for cell, candidates := range b.candidates[:b.Cells] {
		if single(uint16(candidates)) && !found(placement(cell, candidates.First())) {
			return
		}
	}
}

// Witnesses returns the placed digits that a single rests on: those that shut
// a hidden single's digit out of the rest of its unit, or one of each digit
// that a naked single sees. The step must not have been applied yet.
func (b *Board) Witnesses(s *Step) (witnesses []Candidate) {
	if len(s.Place) != 1 || len(s.Pattern) > 0 {
		return nil
	}
	target := s.Place[0]
	if len(s.Base) == 0 {
		var seen grid.Digits
		for _, peer := range b.Peers[target.Cell] {
			if digit := int(b.digits[peer]); digit != 0 && !seen.Has(digit) {
				seen |= grid.Only(digit)
				witnesses = append(witnesses, Candidate{peer, digit})
			}
		}
		return witnesses
	}
	var shut, twins cellSet
	for cell, digit := range b.digits[:b.Cells] {
		switch {
		case int(digit) == target.Digit:
			twins.add(cell)
		case digit == 0 && cell != target.Cell && b.unitCells[s.Base[0]].has(cell):
			shut.add(cell)
		}
	}
	for {
		best, most := 0, 0
		for twin := range twins.all {
			if n := b.peers[twin].and(shut).count(); n > most {
				best, most = twin, n
			}
		}
		if most == 0 {
			return witnesses
		}
		witnesses = append(witnesses, Candidate{best, target.Digit})
		shut = shut.minus(b.peers[best])
	}
}
