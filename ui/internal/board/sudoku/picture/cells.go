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

// UnitsOf returns a cell's row, its column, and its box if the grid has boxes. A jigsaw's region counts as one.
func UnitsOf(p sudoku.Puzzle, c game.Cell) []sudoku.Unit {
	units := []sudoku.Unit{{Kind: sudoku.RowUnit, Index: c.Row}, {Kind: sudoku.ColumnUnit, Index: c.Col}, {Kind: sudoku.BoxUnit, Index: p.Region(c)}}
	if p.Region(c) < 0 {
		return units[:2]
	}
	return units
}

// Faults returns the cells whose digits break a rule.
func Faults(p sudoku.Puzzle) (cells []game.Cell) {
	for _, pair := range p.Conflicts() {
		cells = append(cells, pair[:]...)
	}
	for _, breach := range p.Breaches() {
		cells = append(cells, breach.Cells...)
	}
	return cells
}
