package levels

import (
	_ "embed"
	"strings"

	"grille/game/sudoku"
)

//go:generate go run ./internal/drills -o sudoku/drills.txt

// sudokuDrills has a technique's code and a puzzle on each line.
//
//go:embed sudoku/drills.txt
var sudokuDrills string

// SudokuDrills returns puzzles whose hardest step is by a technique, for
// [sudoku.NewDrill] or as a [sudoku.Recipe]'s models. The first is the
// plainest, and suits a lesson. They are 9×9, but for the subsets that only
// fit a larger grid. An unknown technique has none.
func SudokuDrills(technique string) (puzzles []sudoku.Puzzle) {
	for line := range strings.Lines(sudokuDrills) {
		if cells, ok := strings.CutPrefix(line, technique+" "); ok {
			if p, err := sudoku.Parse(strings.TrimSpace(cells)); err == nil {
				puzzles = append(puzzles, p)
			}
		}
	}
	return puzzles
}
