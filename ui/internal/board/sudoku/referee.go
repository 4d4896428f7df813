package sudoku

import (
	"slices"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/board/sudoku/picture"
	"grille/ui/internal/i18n"
)

// A mode is what a digit's key does.
type mode int

const (
	placing mode = iota
	noting
	striking
)

func (m mode) String() string {
	return [...]string{placing: "digit", noting: "note", striking: "strike"}[m]
}

// moveFor returns the move that a digit's key makes in a mode. Notes and
// strikes are toggled.
func moveFor(s *sudoku.State, m mode, c sudoku.Candidate) game.Move {
	notes := s.Notes(c.Cell)
	noted, struck := slices.Contains(notes, c.Digit), slices.Contains(s.Struck(c.Cell), c.Digit)
	switch {
	case m == placing:
		return c.Place()
	case s.Automatic() && struck:
		return c.Forget()
	case s.Automatic(), m == striking && !struck:
		return c.Eliminate()
	case m == noting && noted, m == striking && len(notes) == 0:
		return c.Forget()
	}
	return c.Note()
}

// after returns the state after some moves, stopping at any that is refused.
func after(s *sudoku.State, moves ...game.Move) *sudoku.State {
	for _, move := range moves {
		next, err := s.Apply(move)
		if err != nil {
			break
		}
		s = next.(*sudoku.State)
	}
	return s
}

// lastCandidates places each cell's last candidate, then those that this leaves.
// It makes nothing follow from a position that breaks the rules.
func lastCandidates(s *sudoku.State) (moves []game.Move) {
	for again := s.Position().Conflicts() == nil; again; {
		again = false
		for cell := range picture.Cells(s.Position().Size()) {
			if left := s.Candidates(cell); len(left) == 1 {
				move := sudoku.Candidate{Cell: cell, Digit: left[0]}.Place()
				s, moves, again = after(s, move), append(moves, move), true
			}
		}
	}
	return moves
}

// heldIn returns those of a candidate's units in which another cell holds its digit.
func heldIn(p sudoku.Puzzle, c sudoku.Candidate) (kinds []sudoku.UnitKind) {
	for i, unit := range picture.UnitsOf(p, c.Cell) {
		for cell := range picture.Cells(p.Size()) {
			if cell != c.Cell && p.Digit(cell) == c.Digit && picture.UnitsOf(p, cell)[i] == unit {
				kinds = append(kinds, unit.Kind)
				break
			}
		}
	}
	return kinds
}

// clash says where a candidate's digit already is, or returns "".
func clash(l i18n.Lang, p sudoku.Puzzle, c sudoku.Candidate) string {
	var units []string
	for _, kind := range heldIn(p, c) {
		units = append(units, l.T("sudoku-board.this-"+string(kind)))
	}
	if units == nil {
		return ""
	}
	return l.T("sudoku-board.already", "digit", picture.Symbol(c.Digit), "units", l.And(units))
}
