package rule

import "grille/game/sudoku/internal/grid"

// LittleKiller is a diagonal whose digits, which may repeat, add up to the
// Value. Its clue stands outside the grid, at the one cell of the Others.
const LittleKiller grid.Kind = "little-killer"

var littleKiller = declaration{
	kind: LittleKiller, margin: true,
	wellFormed: func(r grid.Rule, size int) bool {
		return inSight(r, size) && r.Others[0].Row != r.Cells[0].Row && r.Others[0].Col != r.Cells[0].Col
	},
	constrain: func(b *builder) { b.add(newSum(b.Shape, terms(b.cells, 1), b.Value)) },
}
