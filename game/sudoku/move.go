package sudoku

import (
	"fmt"
	"strconv"
	"strings"

	"grille/game"
	"grille/game/sudoku/internal/grid"
)

// The moves that switch a game's notes over.
const (
	// AutoNotes makes every possible candidate a note, from now on.
	AutoNotes game.Move = "auto"
	// HandNotes goes back to the notes that the player wrote.
	HandNotes game.Move = "hand"
)

// The signs between a move's cell and its digit.
const (
	placeSign     = '='
	noteSign      = '+'
	eliminateSign = '-'
	forgetSign    = '~'
	cornerSign    = '^'
	uncornerSign  = '_'
	paintSign     = ':'
	// colourSign follows a move of paintSign, and leads its colour.
	colourSign = '#'
)

// Place returns the move that puts the digit in its cell, such as "r4c2=7".
// In a move, rows and columns count from 1, and the digits 10 to 16 are A to G.
func (c Candidate) Place() game.Move { return c.move(placeSign) }

// Note returns the move that pencils the candidate in, such as "r4c2+7".
// It takes back an elimination.
func (c Candidate) Note() game.Move { return c.move(noteSign) }

// Eliminate returns the move that strikes the candidate out, or removes it
// from automatic notes, such as "r4c2-7".
func (c Candidate) Eliminate() game.Move { return c.move(eliminateSign) }

// Forget returns the move that rubs out the candidate's note or its
// elimination, such as "r4c2~7". The candidate is then possible.
func (c Candidate) Forget() game.Move { return c.move(forgetSign) }

// Erase returns the move that takes the player's digit out of a cell, or
// forgets all its candidates and corner marks if it has no digit, such as "r4c2=.".
func Erase(c game.Cell) game.Move { return Candidate{Cell: c}.Place() }

func (c Candidate) move(sign byte) game.Move {
	symbol := byte('?')
	if c.Digit >= 0 && c.Digit <= grid.MaxSize {
		symbol = grid.Symbol(c.Digit)
	}
	return game.Move(fmt.Sprintf("r%dc%d%c%c", c.Row+1, c.Col+1, sign, symbol))
}

// parseMove reads a move on a cell, in the one spelling that move writes.
func parseMove(m game.Move, shape *grid.Shape) (c Candidate, sign byte, ok bool) {
	if len(m) < len("r1c1=1") {
		return Candidate{}, 0, false
	}
	sign = m[len(m)-2]
	row, col, _ := strings.Cut(string(m[1:len(m)-2]), "c")
	// Whatever these fail to read is caught by writing the move again.
	c.Row, _ = strconv.Atoi(row)
	c.Col, _ = strconv.Atoi(col)
	c.Digit, _ = grid.DigitOf(m[len(m)-1])
	c.Row, c.Col = c.Row-1, c.Col-1
	marks := sign == noteSign || sign == eliminateSign || sign == forgetSign || sign == cornerSign || sign == uncornerSign
	known := sign == placeSign || sign == paintSign || marks && c.Digit > 0
	return c, sign, known && shape.Contains(c.Cell) && c.Digit <= shape.Size && c.move(sign) == m
}
