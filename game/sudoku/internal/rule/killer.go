package rule

import (
	"slices"

	"grille/game/sudoku/internal/grid"
)

// Killer is a cage: its digits differ, and add up to the Value unless that is 0.
const Killer grid.Kind = "killer"

var killer = declaration{kind: Killer, wellFormed: distinctCells, keepApart: keepDistinct, constrain: func(b *builder) {
	if b.Value > 0 {
		b.add(b.cells, newCage(b.Shape, b.cells, b.Value))
	}
}}

// A cage is cells that all see each other, and their sum.
type cage struct {
	cells []int
	sum   int
	table *combinations
}

func newCage(shape *grid.Shape, cells []int, sum int) *cage {
	return &cage{cells, sum, combinationsOf(shape.Size)}
}

func (c *cage) Narrow(candidates []grid.Digits) (grid.Digits, bool) {
	var list [grid.MaxSize]int
	var placed grid.Digits
	open := list[:0]
	for _, cell := range c.cells {
		if digits := candidates[cell]; !single(digits) {
			open = append(open, cell)
		} else {
			placed |= digits
		}
	}
	if placed.Count()+len(open) != len(c.cells) {
		return 0, false
	}
	for _, cell := range open {
		candidates[cell] &^= placed
	}
	return fitSets(candidates, open, c.table.of(len(open), c.sum-SumOf(placed)))
}

// Combinations returns the sets of digits that can fill some cells and make a
// sum, in the order of a dictionary.
func Combinations(size int, cells []int, sum int, candidates []grid.Digits) (sets []grid.Digits) {
	for _, set := range combinationsOf(size).of(len(cells), sum) {
		if fills(set, cells, candidates) {
			sets = append(sets, set)
		}
	}
	// Of two sets, the first has the lowest digit that they do not share.
	slices.SortFunc(sets, func(a, b grid.Digits) int { return (a &^ b).First() - (b &^ a).First() })
	return sets
}

// CombinedDigits returns the digits of all the [Combinations], without listing them.
func CombinedDigits(size int, cells []int, sum int, candidates []grid.Digits) (digits grid.Digits) {
	for _, set := range combinationsOf(size).of(len(cells), sum) {
		if set&^digits != 0 && fills(set, cells, candidates) {
			digits |= set
		}
	}
	return digits
}

// fills reports whether some cells can share out a set of as many digits.
func fills(set grid.Digits, cells []int, candidates []grid.Digits) bool {
	var options [grid.MaxSize]grid.Digits
	var reached grid.Digits
	for i, cell := range cells {
		if options[i] = candidates[cell] & set; options[i] == 0 {
			return false
		}
		reached |= options[i]
	}
	return reached == set && (len(cells) <= 2 || seatable(options[:len(cells)]))
}
