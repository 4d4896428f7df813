package picture

import (
	"image"
	"slices"
	"strconv"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/theme"
)

// The pens of a chain's links.
var strongPen, weakPen = pen{glyphs: doubleStrokes, ascii: '#'}, pen{glyphs: "•"}

func linkPen(t *theme.Theme, strong bool) (pen, theme.Style) {
	if strong {
		return strongPen, t.Title
	}
	return weakPen, t.Warn
}

// LinkSample returns a length of a strong or a weak link, for a legend.
func LinkSample(t *theme.Theme, strong bool) string {
	pen, ink := linkPen(t, strong)
	glyph := string(pen.glyph(t, image.Point{}, image.Point{}, image.Point{}))
	return ink.Cell(glyph + glyph)
}

// FalseStyle is that of a candidate which a chain holds false. With no colours
// it is struck through, since italics are too like the true one's bold.
func FalseStyle(t *theme.Theme) theme.Style {
	if t.Proof2.Bg == 0 {
		return theme.Style{Attr: theme.Italic | theme.Strike}
	}
	return t.Proof2
}

// threaded reports whether a chain is lit where the lattice has no room for it.
// Its links then run through the cells, which keep only the notes that it is about.
func (p *painter) threaded() bool { return p.Lights.Chain() && !p.ruledRows }

// drawRays draws the lines along which placed digits shut a single's rivals.
func (p *painter) drawRays() {
	for _, ray := range p.Lights.rays {
		p.stroke(trace(p.centre(ray[0]), p.centre(ray[1])), pen{glyphs: doubleStrokes}, theme.Style{Fg: p.t.Bad.Fg})
	}
}

// drawChain draws a chain's links and numbers its nodes, where they hide no candidate.
func (p *painter) drawChain() {
	link, number := p.drawLink, p.numberAbove
	if p.threaded() {
		link, number = p.threadLink, p.numberWithin
	}
	number()
	for _, strong := range []bool{false, true} {
		for _, a := range p.Lights.arrows {
			from, to := p.Lights.links[a.From], p.Lights.links[a.To]
			if a.Strong == strong && len(from.Cells) > 0 && len(to.Cells) > 0 && from.Cells[0] != to.Cells[0] {
				link(from, to, strong)
			}
		}
	}
}

func (p *painter) numberAbove() {
	taken := map[game.Cell]int{}
	for _, i := range slices.Backward(p.Lights.numbered) {
		link, number := p.Lights.links[i], strconv.Itoa(i+1)
		if len(link.Cells) == 0 || taken[link.Cells[0]]+len(number) > p.w {
			continue
		}
		cell := link.Cells[0]
		taken[cell] += len(number) + 1
		p.keep(image.Pt(p.cell(cell).Max.X-taken[cell]+1, p.top(cell.Row)-1), number, p.t.Selected)
	}
}

// numberWithin gives a cell the number of its first node, small so that it does not
// pass for a candidate. It does so only for a chain that is drawn whole.
func (p *painter) numberWithin() {
	if p.Lights.read != nil || len(p.Lights.arrows) == 0 {
		return
	}
	for _, i := range p.Lights.numbered {
		link, number := p.Lights.links[i], []rune(strconv.Itoa(i+1))
		if len(link.Cells) == 0 {
			continue
		}
		for at, figure := range number {
			number[at] = []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")[figure-'0']
		}
		area := p.cell(link.Cells[0])
		if area.Min.X = area.Max.X - len(number); len(p.free(area)) == len(number) {
			p.keep(area.Min, string(number), p.t.Selected)
		}
	}
}

// threadLink goes along a row, then a column, behind whatever the cells hold.
func (p *painter) threadLink(from, to sudoku.Link, strong bool) {
	a, b := from.Cells[0], to.Cells[0]
	start, end := p.centre(a), p.centre(b)
	path := trace(start, image.Pt(end.X, start.Y), end)
	pen, ink := linkPen(p.t, strong)
	var last image.Point
	for i, at := range path {
		if !at.In(p.cell(a)) && !at.In(p.cell(b)) && !p.tile(at).kept {
			p.put(at, pen.glyph(p.t, path[i-1], at, path[i+1]), ink)
			last = at
		}
	}
	switch {
	case last == image.Point{}: // the cells touch
	case last.X < end.X:
		p.keep(last, "▶", ink)
	case last.X > end.X:
		p.keep(last, "◀", ink)
	case end.Y > start.Y:
		p.keep(last, "▼", ink)
	default:
		p.keep(last, "▲", ink)
	}
}

// drawLink runs along the lattice, and ends in an arrowhead. Along a row or a column, strong and weak links keep to opposite sides.
func (p *painter) drawLink(from, to sudoku.Link, strong bool) {
	a, b := p.cell(from.Cells[0]), p.cell(to.Cells[0])
	start, end := p.centre(from.Cells[0]), p.centre(to.Cells[0])
	var corners []image.Point
	head := '◀'
	switch {
	case a.Min.Y == b.Min.Y && !strong:
		corners, head = []image.Point{{start.X, a.Min.Y}, {start.X, a.Min.Y - 1}, {end.X, a.Min.Y - 1}}, '▼'
	case a.Min.X == b.Min.X && !strong:
		corners, head = []image.Point{{a.Min.X, start.Y}, {a.Min.X - 1, start.Y}, {a.Min.X - 1, end.Y}}, '▶'
	case a.Min.Y == b.Min.Y:
		corners, head = []image.Point{{start.X, a.Max.Y - 1}, {start.X, a.Max.Y}, {end.X, a.Max.Y}}, '▲'
	case a.Min.X == b.Min.X:
		corners = []image.Point{{a.Max.X - 1, start.Y}, {a.Max.X, start.Y}, {a.Max.X, end.Y}}
	default:
		inside, lane, side := image.Pt(start.X, a.Max.Y-1), a.Max.Y, b.Max.X
		if b.Min.Y < a.Min.Y {
			inside.Y, lane = a.Min.Y, a.Min.Y-1
		}
		if b.Min.X > a.Min.X {
			side, head = b.Min.X-1, '▶'
		}
		corners = []image.Point{inside, {start.X, lane}, {side, lane}, {side, end.Y}}
	}
	path := trace(corners...)
	pen, ink := linkPen(p.t, strong)
	within := *p.tile(path[0]) // it only gives the first stroke its bend
	p.stroke(path, pen, ink)
	*p.tile(path[0]) = within
	if last := path[len(path)-1]; !p.tile(last).kept {
		p.keep(last, string(head), ink)
	}
}
