package coach

import "grille/game/sudoku/internal/grid"

// SetGivens tells the board which of its digits the puzzle gave. Until then it
// takes them all for givens.
func (b *Board) SetGivens(puzzle grid.Grid) {
	b.givens = cellSet{}
	for cell, digit := range puzzle.Cells {
		if digit != 0 {
			b.givens.add(cell)
		}
	}
}

// avoidableRectangles finds the deadly rectangles that are partly filled. As
// long as no corner is a given, its two digits could still be swapped.
func avoidableRectangles(b *Board, found func(*Step) bool) {
	if !b.unique {
		return
	}
	open := b.homesOfAny(b.All)
	for corner := range b.Cells {
		if b.digits[corner] == 0 || b.givens.has(corner) {
			continue
		}
		units := &b.UnitsOf[corner]
		free := b.peers[corner].minus(b.givens)
		for across := range free.and(b.unitCells[units[rows]]).all {
			for down := range free.and(b.unitCells[units[columns]]).all {
				far := across + down - corner
				if !open.has(far) || (b.Box(across) == b.Box(corner)) == (b.Box(down) == b.Box(corner)) {
					continue
				}
				if s := b.avoid(corner, across, down, far); s != nil && !found(s) {
					return
				}
			}
		}
	}
}

// avoid returns what keeps an open corner from repeating the filled one opposite, or nil.
func (b *Board) avoid(corner, filled, other, far int) *Step {
	if b.digits[filled] == 0 {
		filled, other = other, filled
	}
	x, y := int(b.digits[corner]), int(b.digits[filled])
	if y == 0 || !b.candidates[far].Has(x) {
		return nil
	}
	s := Step{Digits: grid.Only(x) | grid.Only(y)}
	switch extra := b.candidates[far] &^ grid.Only(x); {
	case int(b.digits[other]) == y:
		s.Placed = []Candidate{{corner, x}, {filled, y}, {other, y}}
		s.Pattern, s.Remove = []Candidate{{far, x}}, []Candidate{{far, x}}
	case extra.Count() == 1 && corner < filled && b.candidates[other] == extra|grid.Only(y) && !extra.Has(y):
		roof := setOf(far, other)
		s.Placed, s.Key = []Candidate{{corner, x}, {filled, y}}, extra
		s.Pattern, s.Extra, s.Remove = b.among(roof, s.Digits), b.among(roof, extra), b.seeingAll(roof, extra.First())
	}
	if s.Remove == nil {
		return nil
	}
	step := s
	return &step
}
