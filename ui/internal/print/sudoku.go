package print

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"grille/game"
	"grille/game/sudoku"
)

// Sudoku returns the entry of a puzzle, with paragraphs under it for its rules.
// Its solution may be the zero Puzzle.
// With no colours to tell lines apart, name gives a word for each kind.
func Sudoku(givens, solution sudoku.Puzzle, paragraphs []string, name func(kind string) string) Entry {
	puzzle := sudokuGrid{givens: givens, rules: givens.Rules(), name: name}
	solved := puzzle
	for _, text := range paragraphs {
		puzzle.notes = append(puzzle.notes, strings.Split(ansi.Wrap(text, noteColumns, ""), "\n")...)
	}
	e := Entry{puzzle: puzzle}
	if solution.Size() > 0 {
		solved.solution = solution
		e.solution = solved
	}
	return e
}

type sudokuGrid struct {
	givens, solution sudoku.Puzzle
	rules            []sudoku.Rule
	name             func(kind string) string
	notes            []string
}

// Notes grow with the grid, so that a line of noteColumns always fits under it.
const (
	noteColumns = 72
	noteSize    = 1.0 / 36
	noteLeading = 1.35 * noteSize
)

// border returns the room that clues need around the grid, in cells.
func (g sudokuGrid) border() float64 {
	outside := func(c game.Cell) bool { return min(c.Row, c.Col) < 0 || max(c.Row, c.Col) >= g.givens.Size() }
	if slices.ContainsFunc(g.rules, func(r sudoku.Rule) bool { return slices.ContainsFunc(slices.Concat(r.Cells, r.Others), outside) }) {
		return 0.85
	}
	return 0
}

func (g sudokuGrid) shape() shape {
	n := float64(g.givens.Size()) + 2*g.border()
	switch {
	case g.solution.Size() > 0:
		return shape{cols: n, rows: n, comfortable: 4.5, largest: 9, most: 12}
	case len(g.rules)+len(g.notes) > 0:
		return shape{cols: n, rows: n + n*noteLeading*(float64(len(g.notes))+0.8), comfortable: 9, largest: 24, most: 4}
	}
	return shape{cols: n, rows: n, comfortable: 7.5, largest: 24, most: 6}
}

func (g sudokuGrid) draw(p *pen, whole box, cell float64) {
	n, givens, solution := g.givens.Size(), g.givens.String(), g.solution.String()
	at := box{whole.x, whole.y, whole.w, whole.w}.inset(g.border() * cell)
	solved, marks := g.solution.Size() > 0, ruleMarks{p, g, at, cell, map[game.Cell]int{}}
	for i := range n * n {
		if givens[i] != '.' && solved && g.rules == nil {
			p.fill(at.cell(i/n, i%n, cell), wash)
		}
	}
	marks.under()
	heavy := min(0.06*cell, 0.8)
	p.lattice(at, cell, 1, 1, max(heavy/4, 0.1), soft)
	marks.regions(heavy)
	p.frame(at, 0, 1.3*heavy, black)
	marks.over()
	for i := range n * n {
		switch square := at.cell(i/n, i%n, cell); {
		case givens[i] != '.' && solved:
			p.centre(square, givens[i:i+1], face{size: 0.6 * cell, bold: true})
		case givens[i] != '.':
			p.centre(square, givens[i:i+1], face{size: 0.62 * cell})
		case solved:
			p.centre(square, solution[i:i+1], face{size: 0.6 * cell})
		}
	}
	for i, line := range g.notes {
		f := face{size: noteSize * whole.w, ink: soft}
		if width := p.measure(line, f); width > whole.w {
			f.size *= whole.w / width
		}
		p.write(whole.x, whole.y+whole.w*(1+noteLeading*(float64(i)+1.5)), line, f, left)
	}
}
