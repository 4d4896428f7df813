package nonogram

import (
	"strconv"

	"grille/game"
)

// The codes of puzzles that cannot be built, with their details.
const (
	codeBadSize       = "nonogram-bad-size"        // width, height, limit
	codeBadClue       = "nonogram-bad-clue"        // text
	codeRowTooLong    = "nonogram-row-too-long"    // number, need, have
	codeColumnTooLong = "nonogram-column-too-long" // number, need, have
	codeTotalsDiffer  = "nonogram-totals-differ"   // rows, columns
	codeBadCell       = "nonogram-bad-cell"        // text
	codeRaggedPicture = "nonogram-ragged-picture"  // got, want
)

const (
	maxFaults = 10        // reported at once
	maxNumber = 1_000_000 // in a clue, so that no sum overflows
)

// fault returns a coded error. Its details come as name, value, name, value.
func fault(code string, line int, details ...string) *game.Error {
	err := &game.Error{Code: code, Line: line, Details: map[string]string{}}
	for i := 0; i < len(details); i += 2 {
		err.Details[details[i]] = details[i+1]
	}
	return err
}

func itoa(n int) string { return strconv.Itoa(n) }
