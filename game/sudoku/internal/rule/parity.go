package rule

import (
	"slices"

	"grille/game/sudoku/internal/grid"
)

// The rules on one cell alone. PencilMarks allows only its Digits.
const (
	Odd         grid.Kind = "odd"
	Even        grid.Kind = "even"
	PencilMarks grid.Kind = "pencil-marks"
)

var (
	odd = declaration{kind: Odd, wellFormed: oneCell, constrain: func(b *builder) {
		b.allow(b.cells[0], func(digit int) bool { return digit%2 == 1 })
	}}
	even = declaration{kind: Even, wellFormed: oneCell, constrain: func(b *builder) {
		b.allow(b.cells[0], func(digit int) bool { return digit%2 == 0 })
	}}
	pencilMarks = declaration{
		kind: PencilMarks,
		wellFormed: func(r grid.Rule, size int) bool {
			return oneCell(r, size) && len(r.Digits) > 0 && len(r.Digits) <= size
		},
		constrain: func(b *builder) {
			b.allow(b.cells[0], func(digit int) bool { return slices.Contains(b.Digits, digit) })
		},
	}
)

type allowed struct {
	cell   int
	digits grid.Digits
}

func (b *builder) allow(cell int, allows func(digit int) bool) {
	a := allowed{cell: cell}
	for digit := range b.All.All() {
		if allows(digit) {
			a.digits |= grid.Only(digit)
		}
	}
	b.add([]int{cell}, a)
}

func (a allowed) Narrow(candidates []grid.Digits) (grid.Digits, bool) {
	candidates[a.cell] &= a.digits
	return 0, candidates[a.cell] != 0
}
