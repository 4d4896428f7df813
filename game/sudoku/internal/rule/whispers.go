package rule

import "grille/game/sudoku/internal/grid"

// Whispers is a line along which neighbours differ by the Value or more.
const Whispers grid.Kind = "whispers"

var whispers = declaration{kind: Whispers, wellFormed: someCells, constrain: func(b *builder) {
	for i := 1; i < len(b.cells); i++ {
		b.relate(b.cells[i-1], b.cells[i], func(x, y int) bool { return gap(x, y) >= b.Value })
	}
}}
