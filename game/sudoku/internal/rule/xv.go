package rule

import "grille/game/sudoku/internal/grid"

// The letters between two cells, and the rule for neighbours that have none.
const (
	// XV joins digits that add up to the Value: 10 for X, 5 for V.
	XV grid.Kind = "xv"
	// NegativeXV forbids both sums where there is no letter.
	NegativeXV grid.Kind = "negative-xv"
)

var (
	xv = declaration{
		kind:       XV,
		wellFormed: func(r grid.Rule, size int) bool { return twoCells(r, size) && (r.Value == 5 || r.Value == 10) },
		constrain: func(b *builder) {
			b.relate(b.cells[0], b.cells[1], func(x, y int) bool { return x+y == b.Value })
		},
	}
	negativeXV = declaration{kind: NegativeXV, wellFormed: everywhere, constrain: func(b *builder) {
		b.relateUnmarked(func(x, y int) bool { return x+y != 5 && x+y != 10 }, XV)
	}}
)
