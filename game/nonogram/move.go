package nonogram

import (
	"strconv"
	"strings"

	"grille/game"
)

const (
	markLetters = "efxFX" // the letter of each mark in a move
	tickLetters = "RCrc"  // untick a row's number or a column's, then tick them
)

// MoveAt returns the move that writes a mark in a cell: a letter, the row, a
// comma and the column, counted from 0, as in "f3,12". The letters are f to
// fill, x to cross, e to erase, and F and X for the tentative marks.
func MoveAt(c game.Cell, m Mark) game.Move {
	return game.Move(markLetters[m:m+1] + itoa(c.Row) + "," + itoa(c.Col))
}

// PaintAt is [MoveAt] with a colour, which only [Filled] and [MaybeFilled] use.
// A colour beyond the first follows another comma, as in "f3,12,2".
func PaintAt(c game.Cell, m Mark, colour int) game.Move {
	if !m.takesColour() || colour == 1 {
		return MoveAt(c, m)
	}
	return MoveAt(c, m) + game.Move(","+itoa(colour))
}

// TickAt returns the move that ticks off one number of a clue, or takes the
// tick back: "r3,0" ticks the first of row 3, "c3,0" that of column 3, and a
// capital unticks. A tick is a note, which clues and hints ignore.
func TickAt(l Line, block int, ticked bool) game.Move {
	letter := 2*count(ticked) + count(l.Column)
	return game.Move(tickLetters[letter:letter+1] + itoa(l.Index) + "," + itoa(block))
}

// parseMove splits a move into its letter and its two or three numbers.
func parseMove(move game.Move) (letter byte, numbers []int, ok bool) {
	if move == "" {
		return 0, nil, false
	}
	for _, text := range strings.SplitN(string(move[1:]), ",", 3) {
		n, err := strconv.ParseUint(text, 10, 16)
		if err != nil {
			return 0, nil, false
		}
		numbers = append(numbers, int(n))
	}
	return move[0], numbers, len(numbers) >= 2
}
