package nonogram

import (
	"strconv"
	"strings"

	"grille/game"
)

// markLetters holds the letter of each mark in a move.
const markLetters = "efxFX"

// MoveAt returns the move that writes a mark in a cell: a letter, the row, a
// comma and the column, counted from 0, as in "f3,12". The letters are f to
// fill, x to cross, e to erase, and F and X for the tentative marks.
func MoveAt(c game.Cell, m Mark) game.Move {
	return game.Move(markLetters[m:m+1] + itoa(c.Row) + "," + itoa(c.Col))
}

func parseMove(move game.Move) (c game.Cell, m Mark, ok bool) {
	if move == "" {
		return c, m, false
	}
	letter := strings.IndexByte(markLetters, move[0])
	rowText, colText, _ := strings.Cut(string(move[1:]), ",")
	row, rowErr := strconv.ParseUint(rowText, 10, 16)
	col, colErr := strconv.ParseUint(colText, 10, 16)
	return game.Cell{Row: int(row), Col: int(col)}, Mark(letter), letter >= 0 && rowErr == nil && colErr == nil
}
