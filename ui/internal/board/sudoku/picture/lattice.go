package picture

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"grille/game"
	"grille/ui/internal/theme"
)

// An edge is the line between two neighbours.
type edge struct {
	weight
	// A broken line is a lesser one: a box's within a cage, or a cell's where a variant has lines of its own.
	broken bool
	ink    theme.Style
}

// edgeOf takes cells of which one or both may be off the grid. Weight shows the
// boxes, and a solid line the cages, so that both can be told without colour.
func (p *painter) edgeOf(a, b game.Cell) (e edge) {
	switch inA, inB := p.holds(a), p.holds(b); {
	case !inA && !inB:
		return e
	case inA != inB || p.Givens.Region(a) != p.Givens.Region(b):
		e = edge{weight: heavy, ink: p.boxInk}
	case a.Row == b.Row && p.ruledCols, a.Col == b.Col && p.ruledRows:
		e = edge{light, p.lined || len(p.cages) > 0, p.t.Faint}
	}
	switch cageA, cageB := p.cages[a], p.cages[b]; {
	case cageA != cageB && len(p.Lights.arrows) > 0:
		e.broken = false
	case cageA != cageB:
		e.broken, e.ink = false, p.cageInk
	case cageA != 0:
		e.broken = true
	}
	return e
}

func (p *painter) edgeGlyph(e edge, vertical bool) rune {
	glyphs := []rune(" ─━ │┃ ┈╍ ┊╏")
	if p.t.ASCII {
		glyphs = []rune(" -= :| .~ .!")
	}
	at := int(e.weight)
	if vertical {
		at += 3
	}
	if e.broken {
		at += 6
	}
	return glyphs[at]
}

// meet returns the glyph in which four edges meet. Broken ones give way to solid ones.
func (p *painter) meet(edges [4]edge) (glyph rune, ink theme.Style) {
	var solid [4]weight
	strongest := edge{ink: p.t.Faint}
	for i, e := range edges {
		if e.broken {
			continue
		}
		if solid[i] = e.weight; e.weight > strongest.weight && strongest.ink != p.cageInk || e.weight > none && e.ink == p.cageInk {
			strongest = e
		}
	}
	switch {
	case strongest.weight > none:
		return joint(solid[0], solid[1], solid[2], solid[3]), strongest.ink
	case edges[0].weight == heavy && edges[2].weight == heavy:
		return p.edgeGlyph(edges[0], true), strongest.ink
	case edges[1].weight == heavy && edges[3].weight == heavy:
		return p.edgeGlyph(edges[1], false), strongest.ink
	}
	return '·', strongest.ink
}

func (p *painter) holds(c game.Cell) bool {
	return c.Row >= 0 && c.Col >= 0 && c.Row < p.size && c.Col < p.size
}

// lattice draws the lines above and to the left of each cell, and of those just beyond the last.
func (p *painter) lattice() {
	p.boxInk, p.cageInk = p.t.Muted, theme.Style{Fg: p.t.Second.Fg}
	switch {
	case p.Position.Solved():
		p.boxInk = theme.Style{Fg: p.t.Good.Fg}
		p.cageInk = p.boxInk
	case len(p.Lights.arrows) > 0: // a chain's links run along the lines
		p.boxInk = p.t.Faint
	case p.boxRows == 1: // no habit tells the eye where a jigsaw's regions end
		p.boxInk, p.lined = p.t.Text, true
	}
	for c := range Cells(p.size + 1) {
		north, west, across := game.Cell{Row: c.Row - 1, Col: c.Col}, game.Cell{Row: c.Row, Col: c.Col - 1}, game.Cell{Row: c.Row - 1, Col: c.Col - 1}
		corner := p.cell(c).Min.Sub(image.Pt(1, 1))
		down, right := p.edgeOf(west, c), p.edgeOf(north, c)
		vertical, horizontal := p.ruledCols || c.Col%p.boxCols == 0, p.ruledRows || c.Row%p.boxRows == 0
		for y := 1; vertical && y <= p.h && c.Row < p.size; y++ {
			p.put(corner.Add(image.Pt(0, y)), p.edgeGlyph(down, true), down.ink.With(p.between(west, c)))
		}
		if horizontal && c.Col < p.size {
			p.write(corner.Add(image.Pt(1, 0)), strings.Repeat(string(p.edgeGlyph(right, false)), p.w), right.ink.With(p.between(north, c)))
		}
		if vertical && horizontal {
			glyph, ink := p.meet([4]edge{p.edgeOf(across, north), right, down, p.edgeOf(across, west)})
			p.put(corner, glyph, ink.With(p.between(across, north, west, c)))
		}
	}
}

// between returns the background that some neighbours share, so that a lit row is one band.
func (p *painter) between(cells ...game.Cell) theme.Style {
	for _, layer := range []func(game.Cell) theme.Style{func(c game.Cell) theme.Style { return p.bands[p.index(c)] }, p.shade, p.glow, p.chequer} {
		differs := func(c game.Cell) bool { return !p.holds(c) || layer(c) != layer(cells[0]) }
		if !slices.ContainsFunc(cells, differs) && layer(cells[0]).Bg != 0 {
			return theme.Style{Bg: layer(cells[0]).Bg}
		}
	}
	return theme.Style{}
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
	inFrame := p.cell(game.Cell{}).Min.Sub(image.Pt(1, 1))
	end, y := 1+p.size/10, 0
	if p.margin.X < end {
		end = inFrame.X + 1
		if p.clues.Min.X > 0 { // it would run into a clue
			end = p.left(p.size)
		}
	}
	if p.margin.Y == 0 {
		y = inFrame.Y
	}
	if end != p.left(p.size) || p.clues.Max.X == 0 {
		p.write(image.Pt(end-len(number), at.Y), number, row)
	}
	if p.w < 3 {
		number = number[len(number)-1:]
	}
	if p.margin.Y > 0 || len(p.cages) == 0 { // in the frame, it would pass for a sum
		p.write(image.Pt(at.X-len(number)/2, y), number, col)
	}
}

// numberRegions labels a jigsaw's regions while a hint may name them.
func (p *painter) numberRegions() {
	if p.boxRows > 1 || !p.Lights.On() {
		return
	}
	labelled := map[int]bool{-1: true}
	for cell := range Cells(p.size) {
		if region := p.Givens.Region(cell); !labelled[region] {
			labelled[region] = true
			number := "#" + strconv.Itoa(region+1)
			p.write(image.Pt(p.cell(cell).Max.X-len(number), p.top(cell.Row)-1), number, p.t.Accent)
		}
	}
}
