package nonogram

import (
	"strconv"

	"grille/game"
	"grille/game/nonogram/internal/format"
)

// The codes of puzzles that cannot be built, with their details.
const (
	codeBadSize       = "bad-size"        // width, height, limit
	codeRowTooLong    = "row-too-long"    // number, need, have
	codeColumnTooLong = "column-too-long" // number, need, have
	codeTotalsDiffer  = "totals-differ"   // rows, columns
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
