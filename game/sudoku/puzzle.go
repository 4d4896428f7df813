package sudoku

import (
	"context"

	"grille/game"
	"grille/game/sudoku/internal/grid"
	"grille/game/sudoku/internal/search"
)

// A Puzzle is an immutable grid of digits: givens, a position or a solution.
// It may break the rules. The zero value has size 0 and no cells.
type Puzzle struct{ grid grid.Grid }

// Sizes returns the sizes that a classic puzzle can have, in order. A variant
// may have any from 4 to 16.
func Sizes() []int { return grid.Sizes() }

// Parse reads the one-line notation: the cells row by row, with '.' or '0'
// for an empty one and 'A' to 'G' for 10 to 16. [ReadAll] reads every
// other format, and says more about what is wrong.
func Parse(line string) (Puzzle, error) {
	g, ok := grid.Parse(line)
	if !ok {
		return Puzzle{}, &game.Error{Code: NotAPuzzle}
	}
	return Puzzle{g}, nil
}

// String returns the one-line notation.
func (p Puzzle) String() string { return p.grid.String() }

// Size returns the number of rows, which is that of columns and of digits.
func (p Puzzle) Size() int {
	rows, cols := p.Box()
	return rows * cols
}

// Box returns the height and the width of a box. Where the boxes are no
// rectangles they are 1 and the size: see [Puzzle.Region].
func (p Puzzle) Box() (rows, cols int) {
	if p.grid.Shape == nil {
		return 0, 0
	}
	return p.grid.Shape.BoxRows, p.grid.Shape.BoxCols
}

// Digit returns the digit in a cell, or 0 when it is empty or off the grid.
func (p Puzzle) Digit(c game.Cell) int {
	if p.grid.Shape == nil || !p.grid.Shape.Contains(c) {
		return 0
	}
	return int(p.grid.Cells[p.grid.Shape.Index(c)])
}

// Filled returns the number of cells that hold a digit.
func (p Puzzle) Filled() int { return p.grid.Filled() }

// Conflicts returns the pairs of cells that hold the same digit in one row,
// column or box, or where a variant's rule forbids it, in reading order.
func (p Puzzle) Conflicts() [][2]game.Cell {
	var pairs [][2]game.Cell
	for _, pair := range p.grid.Conflicts() {
		pairs = append(pairs, [2]game.Cell{p.grid.Shape.Cell(pair[0]), p.grid.Shape.Cell(pair[1])})
	}
	return pairs
}

// Solved reports whether the grid is full and keeps the rules.
func (p Puzzle) Solved() bool {
	return p.Size() > 0 && p.Filled() == len(p.grid.Cells) && p.grid.Conflicts() == nil && p.grid.Broken() == nil
}

// Solve says whether a puzzle has no solution, one or several, and returns
// one if there is any. The verdict is [game.Unknown] if ctx ends first.
func Solve(ctx context.Context, p Puzzle) (game.Verdict, Puzzle) {
	if p.grid.Shape == nil {
		return game.None, Puzzle{}
	}
	result := search.Solve(ctx, p.grid, search.Options{})
	return result.Verdict, Puzzle{result.Solution}
}
