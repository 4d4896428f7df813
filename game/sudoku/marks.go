package sudoku

import (
	"fmt"
	"slices"

	"grille/game"
	"grille/game/sudoku/internal/grid"
)

// WipeColours is the move that takes the colour off every cell and candidate.
const WipeColours game.Move = "wipe"

// NoteCorner returns the move that writes the candidate as a corner mark, such
// as "r4c2^7". It takes back an elimination. Corner marks are apart from notes,
// and the coach does not read them.
func (c Candidate) NoteCorner() game.Move { return c.move(cornerSign) }

// ForgetCorner returns the move that rubs out a corner mark, such as "r4c2_7".
func (c Candidate) ForgetCorner() game.Move { return c.move(uncornerSign) }

// Paint returns the move that colours a candidate, such as "r4c2:7#3". With
// no digit it colours the cell, even a given. Colours go from 1 to 9, and 0 is
// none; what each looks like is the interface's choice.
func (c Candidate) Paint(colour int) game.Move {
	return game.Move(fmt.Sprintf("%s%c%d", c.move(paintSign), colourSign, colour))
}

// A palette holds the colour of a cell, then those of its candidates.
type palette [grid.MaxSize + 1]uint8

// paint makes a move that ends in a colour.
func (s *State) paint(target, colour string) error {
	c, sign, ok := parseMove(game.Move(target), s.givens.Shape)
	if !ok || sign != paintSign || len(colour) != 1 || colour[0] < '0' || colour[0] > '9' {
		return &game.Error{Code: game.BadMove}
	}
	cell := s.givens.Shape.Index(c.Cell)
	if c.Digit != 0 && s.position.Cells[cell] != 0 {
		return &game.Error{Code: FilledCell, Cells: []game.Cell{c.Cell}}
	}
	colours := make([]*palette, len(s.givens.Cells))
	copy(colours, s.colours)
	var changed palette
	if colours[cell] != nil {
		changed = *colours[cell]
	}
	changed[c.Digit] = colour[0] - '0'
	colours[cell], s.colours = &changed, colours
	return nil
}

// Corners returns the possible digits that an empty cell has as corner marks.
func (s *State) Corners(c game.Cell) []int {
	return s.among(c, func(cell int) grid.Digits { return s.corners[cell] &^ s.struck[cell] })
}

// CellColour returns the colour of a cell, or 0.
func (s *State) CellColour(c game.Cell) int { return s.colour(Candidate{Cell: c}) }

// CandidateColour returns the colour of a possible candidate, or 0.
func (s *State) CandidateColour(c Candidate) int {
	if s.colours == nil || !slices.Contains(s.Candidates(c.Cell), c.Digit) {
		return 0
	}
	return s.colour(c)
}

func (s *State) colour(c Candidate) int {
	shape := s.givens.Shape
	if s.colours == nil || !shape.Contains(c.Cell) || s.colours[shape.Index(c.Cell)] == nil {
		return 0
	}
	return int(s.colours[shape.Index(c.Cell)][c.Digit])
}
