package morpion

import (
	"slices"

	"grille/game"
	"grille/game/morpion/internal/engine"
	"grille/game/morpion/internal/exact"
)

func (s *State) board() *engine.Board {
	return engine.NewBoard(s.grid(), s.rules.align, s.rules.rule, s.mark)
}

// allows reports whether the side to move may mark an empty cell, or could once a choice is made.
func (s *State) allows(cell int) bool {
	return s.foulAt(cell) == "" && (s.Phase() == Choosing || s.stage.admits(s.rules, s.rules.cell(cell)) == nil)
}

func (s *State) legalCells() []int {
	return slices.DeleteFunc(s.emptyCells(), func(cell int) bool { return !s.allows(cell) })
}

// candidates returns the legal moves worth a look, the most pressing first.
func (s *State) candidates(board *engine.Board) []int {
	cells := board.Candidates()
	if s.stage == nil {
		return cells
	}
	if cells = slices.DeleteFunc(cells, func(cell int) bool { return !s.allows(cell) }); len(cells) == 0 {
		return s.legalCells()
	}
	return cells
}

func (s *State) emptyCells() []int {
	var cells []int
	for cell, mark := range s.marks {
		if mark == Empty {
			cells = append(cells, cell)
		}
	}
	return cells
}

// openLines returns the empty cells of each line that a mark can still complete.
func (s *State) openLines(mark int) exact.Lines {
	var lines exact.Lines
	for start := range s.marks {
		for _, direction := range directions {
			if gaps, open := s.gaps(s.rules.cell(start), direction, mark); open {
				lines = append(lines, gaps)
			}
		}
	}
	return lines
}

// gaps returns the empty cells of the line that starts at a cell, and whether
// a mark can still complete it.
func (s *State) gaps(start, direction game.Cell, mark int) (gaps []int, open bool) {
	for step := range s.rules.align {
		switch c := along(start, direction, step); {
		case !s.rules.Contains(c), s.At(c) == 1-mark:
			return nil, false
		case s.At(c) == Empty:
			gaps = append(gaps, s.rules.index(c))
		}
	}
	return gaps, true
}

// marksInLine returns a side's marks in its open lines through an empty cell,
// along some directions, that lack at most so many other marks.
func (s *State) marksInLine(cell, mark, lacking int, ways []game.Cell) []game.Cell {
	var marked []int
	for _, direction := range ways {
		for back := range s.rules.align {
			start := along(s.rules.cell(cell), direction, -back)
			if missing, open := s.gaps(start, direction, mark); !open || len(missing) > lacking+1 {
				continue
			}
			for step := range s.rules.align {
				if i := s.rules.index(along(start, direction, step)); s.marks[i] != Empty {
					marked = append(marked, i)
				}
			}
		}
	}
	slices.Sort(marked)
	return s.rules.cells(slices.Compact(marked))
}

// symmetries returns each reflection or rotation that leaves the position as
// it is, the identity first, as the image of every cell.
func (s *State) symmetries() [][]int {
	const flipRows, flipCols, transpose = 1, 2, 4
	var found [][]int
	for kind := range 8 {
		if kind&transpose != 0 && s.rules.width != s.rules.height {
			break
		}
		images, same := make([]int, len(s.marks)), true
		for cell := range images {
			c := s.rules.cell(cell)
			if kind&flipRows != 0 {
				c.Row = s.rules.height - 1 - c.Row
			}
			if kind&flipCols != 0 {
				c.Col = s.rules.width - 1 - c.Col
			}
			if kind&transpose != 0 {
				c.Row, c.Col = c.Col, c.Row
			}
			images[cell] = s.rules.index(c)
			same = same && s.marks[cell] == s.marks[images[cell]]
		}
		if same {
			found = append(found, images)
		}
	}
	return found
}
