package sudoku

import (
	"slices"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/board/sudoku/explain"
	"grille/ui/internal/board/sudoku/picture"
	"grille/ui/internal/i18n"
)

// A mode is what a digit's key does.
type mode int

const (
	placing mode = iota
	noting
	striking
	cornering
	colouring
	modes
)

func (m mode) String() string { return [modes]string{"digit", "note", "strike", "corner", "colour"}[m] }

// moveFor returns the move that a digit's key makes in a mode. Notes and
// strikes are toggled.
func moveFor(s *sudoku.State, m mode, c sudoku.Candidate) game.Move {
	notes := s.Notes(c.Cell)
	noted, struck := slices.Contains(notes, c.Digit), slices.Contains(s.Struck(c.Cell), c.Digit)
	switch {
	case m == placing:
		return c.Place()
	case m == cornering && slices.Contains(s.Corners(c.Cell), c.Digit):
		return c.ForgetCorner()
	case m == cornering:
		return c.NoteCorner()
	case s.Automatic() && struck:
		return c.Forget()
	case s.Automatic(), m == striking && !struck:
		return c.Eliminate()
	case m == noting && noted, m == striking && len(notes) == 0:
		return c.Forget()
	}
	return c.Note()
}

// movesFor is moveFor in several cells. The mark goes on wherever it lacks, and comes off only if all have it.
func movesFor(s *sudoku.State, m mode, candidates []sudoku.Candidate) (moves []game.Move) {
	marks := map[mode]func(game.Cell) []int{noting: s.Notes, striking: s.Struck, cornering: s.Corners}[m]
	if m == noting && s.Automatic() { // a note's key then takes it away
		marks = s.Struck
	}
	lacks := func(c sudoku.Candidate) bool { return marks == nil || !slices.Contains(marks(c.Cell), c.Digit) }
	for _, c := range candidates {
		if lacks(c) || !slices.ContainsFunc(candidates, lacks) {
			moves = append(moves, moveFor(s, m, c))
		}
	}
	return moves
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
	for again := picture.Faults(s.Position()) == nil; again; {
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

// rivals returns the placed digits that rule a candidate out, each with a unit that holds both, if one of the cell's own does.
func rivals(p sudoku.Puzzle, c sudoku.Candidate) (blocks []sudoku.Block) {
	for cell := range picture.Cells(p.Size()) {
		if p.Digit(cell) != c.Digit || !p.Sees(cell, c.Cell) {
			continue
		}
		by, before := sudoku.Candidate{Cell: cell, Digit: c.Digit}, len(blocks)
		for _, unit := range picture.UnitsOf(p, c.Cell) {
			if slices.Contains(picture.UnitsOf(p, cell), unit) && p.UnitCells(unit) != nil {
				blocks = append(blocks, sudoku.Block{By: by, Unit: unit, Cells: []game.Cell{c.Cell}})
			}
		}
		if len(blocks) == before {
			blocks = append(blocks, sudoku.Block{By: by, Cells: []game.Cell{c.Cell}})
		}
	}
	return blocks
}

// clash says where a candidate's digit already is, or returns "".
func clash(l i18n.Lang, p sudoku.Puzzle, c sudoku.Candidate) string {
	blocks := rivals(p, c)
	if blocks == nil {
		return ""
	}
	var units []string
	for _, unit := range picture.UnitsOf(p, c.Cell) {
		if slices.ContainsFunc(blocks, func(b sudoku.Block) bool { return b.Unit == unit }) {
			units = append(units, l.T("sudoku-board.this-"+string(unit.Kind)))
		}
	}
	if units == nil {
		return l.T("sudoku-board.seen", "digit", picture.Symbol(c.Digit), "cell", l.Cell(blocks[0].By.Cell))
	}
	return l.T("sudoku-board.already", "digit", picture.Symbol(c.Digit), "units", l.And(units))
}

// breach says what other rule placing a candidate would break, or returns "".
func breach(l i18n.Lang, s *sudoku.State, c sudoku.Candidate) string {
	for _, b := range after(s, c.Place()).Position().Breaches() {
		if slices.Contains(b.Cells, c.Cell) {
			return explain.Breach(l, b)
		}
	}
	return ""
}
