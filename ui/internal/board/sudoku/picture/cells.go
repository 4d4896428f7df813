package picture

import (
	"iter"

	"grille/game"
	"grille/game/sudoku"
)

// Cells yields the cells of a grid in reading order.
func Cells(size int) iter.Seq[game.Cell] {
	return func(yield func(game.Cell) bool) {
		for i := 0; i < size*size && yield(game.Cell{Row: i / size, Col: i % size}); {
			i++
		}
	}
}

// UnitsOf returns a cell's row, column and box.
func UnitsOf(p sudoku.Puzzle, c game.Cell) [3]sudoku.Unit {
	rows, cols := p.Box()
	return [3]sudoku.Unit{
		{Kind: sudoku.RowUnit, Index: c.Row},
		{Kind: sudoku.ColumnUnit, Index: c.Col},
		{Kind: sudoku.BoxUnit, Index: c.Row/rows*rows + c.Col/cols},
	}
}
