package rule

import "grille/game/sudoku/internal/grid"

// The rules that repeat digits.
const (
	// Palindrome is a line that reads the same from both ends.
	Palindrome grid.Kind = "palindrome"
	// Clone is cells that hold the same digits as the Others, in order.
	Clone grid.Kind = "clone"
)

var (
	palindrome = declaration{kind: Palindrome, wellFormed: someCells, constrain: func(b *builder) {
		for i, cell := range b.cells[:len(b.cells)/2] {
			b.relate(cell, b.cells[len(b.cells)-1-i], equal)
		}
	}}
	clone = declaration{
		kind:       Clone,
		wellFormed: func(r grid.Rule, size int) bool { return someCells(r, size) && len(r.Cells) == len(r.Others) },
		constrain: func(b *builder) {
			for i, cell := range b.cells {
				b.relate(cell, b.others[i], equal)
			}
		},
	}
)

func equal(x, y int) bool { return x == y }
