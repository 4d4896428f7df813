package sudoku

import (
	"slices"
	"strings"

	"grille/game"
	"grille/game/sudoku/internal/grid"
)

// The codes of a [State]'s errors, beside those of package game.
const (
	// GivenCell is a move on a cell that the puzzle fills. Cells: that cell.
	GivenCell = "given-cell"
	// FilledCell is a note or an elimination in a cell that holds a digit. Cells: that cell.
	FilledCell = "filled-cell"
	// ClashingGivens is a puzzle that repeats a digit in a unit. Cells: the first such pair. Detail: digit.
	ClashingGivens = "clashing-givens"
	// BreachingGivens is a puzzle whose givens break a rule of its own. Cells: those givens. Detail: rule.
	BreachingGivens = "breaching-givens"
)

// A Status is how a candidate stands.
type Status uint8

// The statuses of a candidate.
const (
	// Possible is any candidate that nothing rules out, whether noted or not.
	Possible Status = iota
	// Eliminated is struck out or removed from automatic notes, or else ruled
	// out by a digit in its cell, row, column or box.
	Eliminated
	// Placed is the digit that the cell holds.
	Placed
)

// A State is a game in progress: the givens, the player's digits, and the
// candidates noted or struck out. It accepts digits that break the rules.
//
// A digit clears the notes of its cell, and its own notes in its row, column
// and box. They come back if it is erased, so a slip of the finger loses nothing.
type State struct {
	givens, position grid.Grid
	// open are the digits that no peer holds, or a filled cell's own digit.
	open                   []grid.Digits
	noted, struck, corners []grid.Digits
	// rubbed are the notes that were taken out again, one at a time.
	rubbed []grid.Digits
	// colours is nil until one is used, and so is a cell's palette.
	colours      []*palette
	auto, solved bool
}

var _ game.Measured = (*State)(nil)

// NewState returns the start of a game. It fails with [ClashingGivens] or
// [BreachingGivens], or with [NotAPuzzle] for the zero Puzzle.
func NewState(p Puzzle) (*State, error) {
	if p.Size() == 0 {
		return nil, &game.Error{Code: NotAPuzzle}
	}
	if pairs := p.Conflicts(); pairs != nil {
		digit := string(grid.Symbol(p.Digit(pairs[0][0])))
		return nil, &game.Error{Code: ClashingGivens, Cells: pairs[0][:], Details: map[string]string{"digit": digit}}
	}
	if breaches := p.Breaches(); breaches != nil {
		return nil, &game.Error{Code: BreachingGivens, Cells: breaches[0].Cells, Details: map[string]string{"rule": string(breaches[0].Rule.Kind)}}
	}
	none := make([]grid.Digits, p.grid.Shape.Cells)
	return &State{
		givens: p.grid, position: p.grid, open: p.grid.Candidates(),
		noted: none, struck: none, corners: none, rubbed: none, solved: p.Solved(),
	}, nil
}

// Apply makes one of the moves of a [Candidate], [Erase],
// [WipeColours], [AutoNotes] or [HandNotes].
func (s *State) Apply(m game.Move) (game.State, error) {
	if s.solved {
		return nil, &game.Error{Code: game.GameOver}
	}
	next := *s
	if m == AutoNotes || m == HandNotes {
		next.auto = m == AutoNotes
		return &next, nil
	}
	if m == WipeColours {
		next.colours = nil
		return &next, nil
	}
	if target, colour, ok := strings.Cut(string(m), string(colourSign)); ok {
		if err := next.paint(target, colour); err != nil {
			return nil, err
		}
		return &next, nil
	}
	c, sign, ok := parseMove(m, s.givens.Shape)
	if !ok || sign == paintSign {
		return nil, &game.Error{Code: game.BadMove}
	}
	cell := s.givens.Shape.Index(c.Cell)
	filled := s.position.Cells[cell] != 0
	switch {
	case s.givens.Cells[cell] != 0:
		return nil, &game.Error{Code: GivenCell, Cells: []game.Cell{c.Cell}}
	case sign == placeSign && (filled || c.Digit != 0):
		next.position = s.position.Clone()
		next.position.Cells[cell] = uint8(c.Digit)
		next.open, next.solved = next.position.Candidates(), next.Position().Solved()
	case filled:
		return nil, &game.Error{Code: FilledCell, Cells: []game.Cell{c.Cell}}
	case sign == placeSign:
		next.mark(cell, s.givens.Shape.All, forgetSign)
		next.markCorner(cell, s.givens.Shape.All, uncornerSign)
	case sign == cornerSign || sign == uncornerSign:
		next.markCorner(cell, grid.Only(c.Digit), sign)
	default:
		next.mark(cell, grid.Only(c.Digit), sign)
	}
	return &next, nil
}

func (s *State) mark(cell int, digits grid.Digits, sign byte) {
	s.noted, s.struck = slices.Clone(s.noted), slices.Clone(s.struck)
	s.rubbed = slices.Clone(s.rubbed)
	if s.rubbed[cell] &^= digits; sign == forgetSign && digits.Count() == 1 {
		s.rubbed[cell] |= s.noted[cell] & digits
	}
	s.noted[cell] &^= digits
	s.struck[cell] &^= digits
	switch sign {
	case noteSign:
		s.noted[cell] |= digits
	case eliminateSign:
		s.struck[cell] |= digits
	}
}

func (s *State) markCorner(cell int, digits grid.Digits, sign byte) {
	s.corners = slices.Clone(s.corners)
	if s.corners[cell] &^= digits; sign == cornerSign {
		s.struck = slices.Clone(s.struck)
		s.corners[cell] |= digits
		s.struck[cell] &^= digits
	}
}

// Outcome is a win once the grid is full and keeps the rules.
func (s *State) Outcome() game.Outcome { return game.Outcome{Over: s.solved} }

// Progress counts the cells that the player has filled, rightly or not.
func (s *State) Progress() (done, total int) {
	given := s.givens.Filled()
	return s.position.Filled() - given, len(s.givens.Cells) - given
}

// Givens returns the puzzle.
func (s *State) Givens() Puzzle { return Puzzle{s.givens} }

// Position returns the givens and the player's digits.
func (s *State) Position() Puzzle { return Puzzle{s.position} }

// Automatic reports whether the notes are automatic.
func (s *State) Automatic() bool { return s.auto }

// Status says how a candidate stands. One that is off the grid is eliminated.
func (s *State) Status(c Candidate) Status {
	switch {
	case c.Digit > 0 && s.Position().Digit(c.Cell) == c.Digit:
		return Placed
	case slices.Contains(s.Candidates(c.Cell), c.Digit):
		return Possible
	}
	return Eliminated
}

// Candidates returns the possible digits of an empty cell, in order.
func (s *State) Candidates(c game.Cell) []int { return s.among(c, s.allowed) }

// Notes returns the possible digits that the player has written in an empty
// cell, or all its possible digits when the notes are automatic.
func (s *State) Notes(c game.Cell) []int {
	if s.auto {
		return s.Candidates(c)
	}
	return s.among(c, func(cell int) grid.Digits { return s.noted[cell] })
}

// Struck returns the digits that the player has eliminated from an empty
// cell, leaving out those that a placed digit rules out anyway.
func (s *State) Struck(c game.Cell) []int {
	return s.among(c, func(cell int) grid.Digits { return s.struck[cell] })
}

// allowed returns the digits that the player has not eliminated from a cell.
func (s *State) allowed(cell int) grid.Digits { return s.givens.Shape.All &^ s.struck[cell] }

// among lists those of an empty cell's digits that no peer holds.
func (s *State) among(c game.Cell, digits func(cell int) grid.Digits) []int {
	shape := s.givens.Shape
	if !shape.Contains(c) || s.position.Cells[shape.Index(c)] != 0 {
		return nil
	}
	cell := shape.Index(c)
	return slices.Collect((digits(cell) & s.open[cell]).All())
}
