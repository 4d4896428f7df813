package print

import (
	"strconv"

	"grille/game/nonogram"
)

// Nonogram returns the entry of a puzzle. Its solution may be nil.
func Nonogram(puzzle *nonogram.Puzzle, solution *nonogram.Picture) Entry {
	g := clueGrid{Puzzle: puzzle, before: 1, above: 1}
	for row := range puzzle.Height() {
		g.before = max(g.before, len(puzzle.Row(row)))
	}
	for col := range puzzle.Width() {
		g.above = max(g.above, len(puzzle.Column(col)))
	}
	e := Entry{puzzle: g}
	if solution != nil {
		e.solution = picture{solution}
	}
	return e
}

// A clueGrid is an empty grid, with so many cells of clues before and above it.
type clueGrid struct {
	*nonogram.Puzzle
	before, above int
}

func (g clueGrid) shape() shape {
	return shape{
		cols: float64(g.before + g.Width()), rows: float64(g.above + g.Height()),
		least: 2.6, comfortable: 4.6, largest: 11, most: 6,
	}
}

// A heavier line every five cells helps to count them.
const counted = 5

func (g clueGrid) draw(p *pen, at box, cell float64) {
	grid := at.after(float64(g.before) * cell).below(float64(g.above) * cell)
	for row := range g.Height() {
		if row%2 == 0 {
			p.fill(box{at.x, grid.cell(row, 0, cell).y, grid.x - at.x, cell}, wash)
		}
		g.writeClue(p, nonogram.Line{Index: row}, func(back int) box { return grid.cell(row, -back, cell) })
	}
	for col := range g.Width() {
		if col%2 == 0 {
			p.fill(box{grid.cell(0, col, cell).x, at.y, cell, grid.y - at.y}, wash)
		}
		g.writeClue(p, nonogram.Line{Column: true, Index: col}, func(back int) box { return grid.cell(-back, col, cell) })
	}
	heavy := min(0.08*cell, 0.45)
	p.lattice(grid, cell, 1, 1, heavy/3, soft)
	p.lattice(box{at.x, grid.y, at.w, grid.h}, cell, g.before+g.Width(), counted, heavy*0.8, black)
	p.lattice(box{grid.x, at.y, grid.w, at.h}, cell, counted, g.above+g.Height(), heavy*0.8, black)
	p.frame(grid, 0, heavy*1.2, black)
}

// writeClue writes a clue so that it ends one square back from the grid.
func (g clueGrid) writeClue(p *pen, line nonogram.Line, square func(back int) box) {
	clue, palette := g.Blocks(line), g.Palette()
	if len(clue) == 0 {
		clue, palette = []nonogram.Block{{}}, nil
	}
	for i, block := range clue {
		at, text, ink := square(len(clue)-i), strconv.Itoa(block.Length), black
		if palette != nil {
			ink = p.swatch(at, palette[block.Colour-1])
		}
		// Longer numbers are smaller, so that two side by side stay apart.
		p.centre(at, text, face{size: at.w * min(0.66, 1.16/float64(len(text))), ink: ink})
	}
}

type picture struct{ *nonogram.Picture }

func (g picture) shape() shape {
	return shape{cols: float64(g.Width()), rows: float64(g.Height()), comfortable: 1.4, largest: 4.5, most: 12}
}

func (g picture) draw(p *pen, at box, cell float64) {
	palette := g.Palette()
	for row := range g.Height() {
		for col := 0; col < g.Width(); {
			run, colour := at.cell(row, col, cell), g.Colour(row, col)
			for run.w = 0; col < g.Width() && g.Colour(row, col) == colour; col++ {
				run.w += cell
			}
			if colour > 0 && palette != nil {
				p.paint(run, palette[colour-1])
			} else if colour > 0 {
				p.fill(run, black)
			}
		}
	}
	if cell > 2.5 { // any closer, and the lines would grey the picture
		p.lattice(at, cell, 1, 1, 0.08, faint)
	}
	p.frame(at, 0, 0.3, black)
}
