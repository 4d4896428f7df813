package rule

import (
	"slices"

	"grille/game/sudoku/internal/grid"
)

// Arrow is a line that leaves a circle, the Others. The digits after the line's
// first cell add up to the number in the circle, which may have several digits.
const Arrow grid.Kind = "arrow"

var arrow = declaration{
	kind: Arrow,
	wellFormed: func(r grid.Rule, size int) bool {
		return len(r.Cells) >= 2 && len(r.Cells)+len(r.Others) <= maxTerms && !repeats(r.Others) &&
			(len(r.Others) == 1 || len(r.Others) > 1 && len(r.Others) <= 3 && size <= 9)
	},
	constrain: func(b *builder) {
		list, weight := terms(b.cells[1:], 1), -1
		for _, cell := range slices.Backward(b.others) {
			list, weight = append(list, term{cell, weight}), 10*weight
		}
		b.add(newSum(b.Shape, list, 0))
	},
}
