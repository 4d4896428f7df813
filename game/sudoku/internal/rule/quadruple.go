package rule

import "grille/game/sudoku/internal/grid"

// Quadruple is the cells around a corner, which hold all its Digits between them.
const Quadruple grid.Kind = "quadruple"

var quadruple = declaration{
	kind: Quadruple,
	wellFormed: func(r grid.Rule, _ int) bool {
		return len(r.Digits) > 0 && len(r.Digits) <= len(r.Cells) && len(r.Cells) <= 4 && !repeats(r.Cells)
	},
	constrain: func(b *builder) { b.add(b.cells, &corner{b.cells, b.Digits}) },
}

type corner struct{ cells, digits []int }

func (c *corner) Narrow(candidates []grid.Digits) (needed grid.Digits, ok bool) {
	var options, kept [4]grid.Digits
	for i, cell := range c.cells {
		options[i] = candidates[cell]
	}
	ok = c.seat(c.digits, 0, options, &kept)
	for i, cell := range c.cells {
		candidates[cell] = kept[i]
	}
	for _, digit := range c.digits {
		needed |= grid.Only(digit)
	}
	return needed, ok
}

// seat tries each free cell for each digit, and adds to kept what every full seating allows.
func (c *corner) seat(digits []int, taken int, options [4]grid.Digits, kept *[4]grid.Digits) (ok bool) {
	if len(digits) == 0 {
		for i, digits := range options {
			kept[i] |= digits
		}
		return true
	}
	for i := range c.cells {
		if taken>>i&1 == 0 && options[i].Has(digits[0]) {
			seated := options
			seated[i] = grid.Only(digits[0])
			ok = c.seat(digits[1:], taken|1<<i, seated, kept) || ok
		}
	}
	return ok
}
