package morpion

import (
	"slices"

	"grille/game"
	"grille/game/morpion/internal/engine"
	"grille/game/morpion/internal/exact"
)

func (s *State) board() *engine.Board {
	return engine.NewBoard(s.rules.width, s.rules.height, s.rules.align, s.marks)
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

// openLines returns the empty cells of each line that seat can still complete.
func (s *State) openLines(seat int) exact.Lines {
	var lines exact.Lines
	for start := range s.marks {
		for _, direction := range directions {
			if gaps, open := s.gaps(s.rules.cell(start), direction, seat); open {
				lines = append(lines, gaps)
			}
		}
	}
	return lines
}

// gaps returns the empty cells of the line that starts at a cell, and whether
// seat can still complete it.
func (s *State) gaps(start, direction game.Cell, seat int) (gaps []int, open bool) {
	for step := range s.rules.align {
		switch c := along(start, direction, step); {
		case !s.rules.Contains(c), s.At(c) == 1-seat:
			return nil, false
		case s.At(c) == Empty:
			gaps = append(gaps, s.rules.index(c))
		}
	}
	return gaps, true
}

// linesAt describes the open lines of seat through an empty cell that lack at
// most so many other marks: the marks that they hold, and those other gaps.
func (s *State) linesAt(cell, seat, lacking int) (marks, gaps []game.Cell) {
	var marked, free []int
	for _, direction := range directions {
		for back := range s.rules.align {
			start := along(s.rules.cell(cell), direction, -back)
			if missing, open := s.gaps(start, direction, seat); !open || len(missing) > lacking+1 {
				continue
			}
			for step := range s.rules.align {
				if i := s.rules.index(along(start, direction, step)); s.marks[i] != Empty {
					marked = append(marked, i)
				} else if i != cell {
					free = append(free, i)
				}
			}
		}
	}
	slices.Sort(marked)
	slices.Sort(free)
	return s.rules.cells(slices.Compact(marked)), s.rules.cells(slices.Compact(free))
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
