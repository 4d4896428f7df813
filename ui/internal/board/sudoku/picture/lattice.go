package picture

import (
	"image"
	"strconv"

	"grille/game"
	"grille/ui/internal/theme"
)

// edge returns the weight of the line between two neighbours, of which one or both may be off the grid.
func (p *painter) edge(a, b game.Cell) weight {
	switch inA, inB := p.holds(a), p.holds(b); {
	case !inA && !inB:
		return none
	case inA != inB, UnitsOf(p.Givens, a)[2] != UnitsOf(p.Givens, b)[2]:
		return heavy
	case a.Row == b.Row && p.ruledCols, a.Col == b.Col && p.ruledRows:
		return light
	}
	return none
}

func (p *painter) holds(c game.Cell) bool {
	return c.Row >= 0 && c.Col >= 0 && c.Row < p.size && c.Col < p.size
}

// lattice draws the lines above and to the left of each cell, and of those just beyond the last.
func (p *painter) lattice() {
	inks := [...]theme.Style{light: p.t.Faint, heavy: p.t.Muted}
	if p.Position.Solved() {
		inks[heavy] = theme.Style{Fg: p.t.Good.Fg}
	}
	for c := range Cells(p.size + 1) {
		north, west, across := game.Cell{Row: c.Row - 1, Col: c.Col}, game.Cell{Row: c.Row, Col: c.Col - 1}, game.Cell{Row: c.Row - 1, Col: c.Col - 1}
		corner := p.cell(c).Min.Sub(image.Pt(1, 1))
		down, right := p.edge(west, c), p.edge(north, c)
		vertical, horizontal := p.ruledCols || c.Col%p.boxCols == 0, p.ruledRows || c.Row%p.boxRows == 0
		for y := 1; vertical && y <= p.h && c.Row < p.size; y++ {
			p.put(corner.Add(image.Pt(0, y)), joint(down, none, down, none), inks[down].With(p.between(west, c)))
		}
		for x := 1; horizontal && x <= p.w && c.Col < p.size; x++ {
			p.put(corner.Add(image.Pt(x, 0)), joint(none, right, none, right), inks[right].With(p.between(north, c)))
		}
		if up, left := p.edge(across, north), p.edge(across, west); vertical && horizontal {
			p.put(corner, joint(up, right, down, left), inks[max(up, right, down, left)].With(p.between(across, north, west, c)))
		}
	}
}

// between returns the background that some neighbours share, so that a lit row is one band.
func (p *painter) between(cells ...game.Cell) theme.Style {
	for _, c := range cells {
		if !p.holds(c) || p.bands[p.index(c)] != p.bands[p.index(cells[0])] {
			return theme.Style{}
		}
	}
	return theme.Style{Bg: p.bands[p.index(cells[0])].Bg}
}

// label numbers a row and a column, as hints name them.
func (p *painter) label(i int) {
	number, at := strconv.Itoa(i+1), p.centre(game.Cell{Row: i, Col: i})
	row, col := p.t.Faint, p.t.Faint
	if p.Glow != NoGlow && p.Cursor.Row == i {
		row = p.t.Title
	}
	if p.Glow != NoGlow && p.Cursor.Col == i {
		col = p.t.Title
	}
	p.write(image.Pt(1+p.size/10-len(number), at.Y), number, row)
	if p.w < 3 {
		number = number[len(number)-1:]
	}
	p.write(image.Pt(at.X-len(number)/2, 0), number, col)
}
