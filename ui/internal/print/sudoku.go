package print

import "grille/game/sudoku"

// Sudoku returns the entry of a puzzle. Its solution may be the zero Puzzle.
func Sudoku(givens, solution sudoku.Puzzle) Entry {
	e := Entry{puzzle: sudokuGrid{givens: givens}}
	if solution.Size() > 0 {
		e.solution = sudokuGrid{givens, solution}
	}
	return e
}

type sudokuGrid struct{ givens, solution sudoku.Puzzle }

func (g sudokuGrid) shape() shape {
	n := float64(g.givens.Size())
	if g.solution.Size() > 0 {
		return shape{cols: n, rows: n, comfortable: 4.5, largest: 9, most: 12}
	}
	return shape{cols: n, rows: n, comfortable: 7.5, largest: 24, most: 6}
}

func (g sudokuGrid) draw(p *pen, at box, cell float64) {
	n, givens, solution := g.givens.Size(), g.givens.String(), g.solution.String()
	solved := g.solution.Size() > 0
	for i := range n * n {
		square := at.cell(i/n, i%n, cell)
		switch {
		case givens[i] != '.' && solved:
			p.fill(square, wash)
			p.centre(square, givens[i:i+1], face{size: 0.6 * cell, bold: true})
		case givens[i] != '.':
			p.centre(square, givens[i:i+1], face{size: 0.62 * cell})
		case solved:
			p.centre(square, solution[i:i+1], face{size: 0.6 * cell})
		}
	}
	rows, cols := g.givens.Box()
	heavy := min(0.06*cell, 0.8)
	p.lattice(at, cell, 1, 1, max(heavy/4, 0.1), soft)
	p.lattice(at, cell, cols, rows, heavy, black)
	p.frame(at, 0, 1.3*heavy, black)
}
