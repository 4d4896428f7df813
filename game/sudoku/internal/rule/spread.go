package rule

import (
	"slices"

	"grille/game/sudoku/internal/grid"
)

// A Spread is some cells, in groups whose digits must differ.
type Spread [][]int

// NewSpread groups some different cells.
func NewSpread(shape *grid.Shape, cells []int) (s Spread) {
	for left := terms(cells, 1); len(left) > 0; {
		group := largestGroup(shape, left).cells
		s, left = append(s, group), slices.DeleteFunc(left, func(t term) bool { return slices.Contains(group, t.cell) })
	}
	return s
}

// Bounds returns the least and the greatest sum of the cells, leaving one out.
func (s Spread) Bounds(candidates []grid.Digits, without int) (least, most int) {
	for _, group := range s {
		var lowest, highest grid.Digits
		for _, cell := range group {
			if cell == without {
				continue
			}
			digits := candidates[cell]
			up := ^lowest & above(digits.First()-1)
			if lowest |= up & -up; ^highest&below(last(digits)+1) != 0 {
				highest |= grid.Only(last(^highest & below(last(digits)+1)))
			}
		}
		least, most = least+SumOf(lowest), most+SumOf(highest)
	}
	return least, most
}

// Within returns the digits from one number to another.
func Within(least, most int) grid.Digits { return above(least-1) & below(most+1) }

// Range returns the lowest and the highest digit of a set that is not empty.
func Range(s grid.Digits) (lowest, highest int) { return s.First(), last(s) }
