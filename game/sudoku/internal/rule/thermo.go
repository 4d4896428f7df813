package rule

import "grille/game/sudoku/internal/grid"

// Thermo is a line whose digits rise from its first cell, the bulb.
const Thermo grid.Kind = "thermo"

var thermo = declaration{kind: Thermo, wellFormed: distinctCells, keepApart: keepDistinct, constrain: func(b *builder) {
	b.add(b.cells, rising(b.cells))
}}

type rising []int

func (r rising) Narrow(candidates []grid.Digits) (grid.Digits, bool) {
	floor := 0
	for _, cell := range r {
		if candidates[cell] &= above(floor); candidates[cell] == 0 {
			return 0, false
		}
		floor = candidates[cell].First()
	}
	for i := len(r) - 1; i > 0; i-- {
		candidates[r[i-1]] &= below(last(candidates[r[i]]))
	}
	return 0, true
}
