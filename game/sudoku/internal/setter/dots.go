package setter

import (
	"slices"

	"grille/game/internal/random"
	"grille/game/sudoku/internal/coach"
	"grille/game/sudoku/internal/grid"
	"grille/game/sudoku/internal/rule"
)

// layDots puts a dot wherever one fits. A missing dot will say nothing.
func layDots(d *draft) bool {
	d.fillClassic()
	var dots []grid.Rule
	for cell, x := range d.solution {
		for _, next := range d.neighbours(cell, false) {
			y := d.solution[next]
			white, black := x+1 == y || y+1 == x, x == 2*y || y == 2*x
			switch {
			case next < cell:
			case black && (!white || d.stream.IntN(2) == 0):
				dots = append(dots, grid.Rule{Kind: rule.BlackDot, Cells: d.cells(cell, next), Value: 2})
			case white:
				dots = append(dots, grid.Rule{Kind: rule.WhiteDot, Cells: d.cells(cell, next), Value: 1})
			}
		}
	}
	d.declare(dots)
	return true
}

// tuneDots takes dots away once no more givens can go.
func tuneDots(d *draft) bool {
	if tuned := tuneGivens(d); tuned || d.level <= coach.Easy {
		return tuned
	}
	dots := slices.Clone(d.shape.Rules)
	random.Shuffle(d.stream, dots)
	for _, dot := range dots[:len(dots)/2] {
		before := d.shape
		d.declare(slices.DeleteFunc(slices.Clone(before.Rules), func(r grid.Rule) bool { return slices.Equal(r.Cells, dot.Cells) }))
		switch finished, reached := d.grade(); {
		case reached:
			return true
		case !finished:
			d.shape = before
		}
	}
	return false
}
