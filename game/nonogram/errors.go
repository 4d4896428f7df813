package nonogram

import (
	"strconv"

	"grille/game"
	"grille/game/nonogram/internal/format"
)

// The codes of puzzles that cannot be built, beside those of package game.
const (
	BadSize        = "bad-size"        // details: width, height, limit
	RowTooLong     = "row-too-long"    // details: number, need, have
	ColumnTooLong  = "column-too-long" // details: number, need, have
	TotalsDiffer   = "totals-differ"   // details: rows, columns
	CannotGenerate = "cannot-generate" // details: width, height, min, max
	CannotColour   = "cannot-colour"   // details: width, height, limit
)

const (
	maxFaults = 10        // reported at once
	maxNumber = 1_000_000 // in a clue, so that no sum overflows
)

// fault returns a coded error. Its details come as name, value, name, value.
func fault(code string, line int, details ...string) *game.Error {
	return format.Fault(code, line, details...)
}

func itoa(n int) string { return strconv.Itoa(n) }
