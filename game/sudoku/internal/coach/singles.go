package coach

import (
	"math/bits"
	"slices"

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

// A Block is a placed digit that shuts a single's rivals out of some cells.
type Block struct {
	By Candidate
	// Unit holds both the digit and the cells. It is -1 for a variant's rule peers.
	Unit  int
	Cells []int
}

// Blocks returns why a single has no rival: the placed digits that shut a
// hidden single out of the rest of its unit, or one of each digit that a naked
// single sees; then the rivals that only an earlier deduction rules out. The
// step must not have been applied yet.
func (b *Board) Blocks(s *Step) (blocks []Block, deduced []Candidate) {
	if len(s.Place) != 1 || len(s.Pattern) > 0 {
		return nil, nil
	}
	target := s.Place[0]
	if len(s.Base) > 0 {
		var rest cellSet
		for _, cell := range b.Units[s.Base[0]] {
			if b.digits[cell] == 0 && cell != target.Cell {
				rest.add(cell)
			}
		}
		return b.shutOut(target.Digit, rest)
	}
	for digit := range (b.All &^ grid.Only(target.Digit)).All() {
		block, rest := b.shutOut(digit, setOf(target.Cell))
		blocks, deduced = append(blocks, block...), append(deduced, rest...)
	}
	return blocks, deduced
}

// Blocker returns a placed digit that rules a candidate out, if there is one.
func (b *Board) Blocker(c Candidate) (Block, bool) {
	if blocks, _ := b.shutOut(c.Digit, setOf(c.Cell)); blocks != nil {
		return blocks[0], true
	}
	return Block{}, false
}

// shutOut covers some cells with few lines of sight from a placed digit, and
// returns its candidates in those that none reaches.
func (b *Board) shutOut(digit int, cells cellSet) (blocks []Block, rest []Candidate) {
	for !cells.empty() {
		best, most := Block{}, cellSet{}
		consider := func(twin, unit int, sight cellSet) {
			if sight = sight.and(cells); sight.count() > most.count() || sight == most && unit >= 0 && b.plainer(unit, best.Unit) {
				best, most = Block{By: Candidate{twin, digit}, Unit: unit}, sight
			}
		}
		for twin, placed := range b.digits[:b.Cells] {
			if int(placed) != digit {
				continue
			}
			for _, seat := range b.seats[twin] {
				consider(twin, int(seat.unit), b.unitCells[seat.unit])
			}
			if b.RulePeers != nil {
				consider(twin, -1, setOf(b.RulePeers[twin]...))
			}
		}
		if most.empty() {
			break
		}
		best.Cells = slices.Collect(most.all)
		blocks, cells = append(blocks, best), cells.minus(most)
	}
	for cell := range cells.all {
		rest = append(rest, Candidate{cell, digit})
	}
	return blocks, rest
}

// plainer prefers rows to columns, those to boxes, and any unit to none.
func (l *layout) plainer(unit, other int) bool { return other < 0 || l.kind(unit) < l.kind(other) }
