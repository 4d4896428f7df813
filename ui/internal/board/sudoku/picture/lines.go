package picture

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/theme"
)

// A pen draws one kind of line.
type pen struct {
	// tube, if set, is the background that draws it where there are colours, so that it shows under notes.
	tube tint
	// glyphs are its strokes in the order of [strokes], or one bead for them all.
	glyphs string
	// ascii, if set, is its bead where strokes would pass for the lattice.
	ascii rune
}

// The strokes of a line: across, down, the four bends, and the two slopes.
const (
	strokes       = "─│╭╮╰╯╲╱"
	doubleStrokes = "═║╔╗╚╝╲╱"
)

var pens = map[sudoku.RuleKind]pen{
	sudoku.ThermoRule:      {tint{95, 181}, doubleStrokes, '#'},
	sudoku.PalindromeRule:  {tint{60, 146}, "•", 0},
	sudoku.RenbanRule:      {tint{90, 219}, "+", '%'},
	sudoku.WhispersRule:    {tint{28, 120}, "~", 0},
	sudoku.BetweenLineRule: {tint{30, 116}, ":", 0},
	sudoku.ArrowRule:       {glyphs: strokes},
	sudoku.DiagonalRule:    {glyphs: strokes},
	sudoku.DrawnLineRule:   {glyphs: "∙"},
}

// The backgrounds of a thermometer's bulb and of an arrow's circle.
var bulb, circle = tint{131, 174}, tint{94, 223}

// glyph returns the pen's stroke through a place, given the places before and after it.
func (pen pen) glyph(t *theme.Theme, before, at, after image.Point) rune {
	glyphs, in, out := []rune(pen.glyphs), before.Sub(at), after.Sub(at)
	switch bend := in.Add(out); {
	case t.ASCII && pen.ascii != 0:
		return pen.ascii
	case len(glyphs) == 1:
		return glyphs[0]
	case in.X*in.Y > 0 && out.X*out.Y >= 0, out.X*out.Y > 0 && in.X*in.Y == 0:
		return glyphs[6]
	case in.X*in.Y < 0, out.X*out.Y < 0:
		return glyphs[7]
	case in.Y == 0 && out.Y == 0:
		return glyphs[0]
	case in.X == 0 && out.X == 0:
		return glyphs[1]
	default:
		return glyphs[2+max(-bend.X, 0)+2*max(-bend.Y, 0)]
	}
}

// trace returns the places along a path. A slope has one on each line.
func trace(corners ...image.Point) []image.Point {
	path := corners[:1:1]
	for i, to := range corners[1:] {
		from := corners[i]
		d := to.Sub(from)
		steps := cmp.Or(max(d.Y, -d.Y), max(d.X, -d.X))
		for step := 1; step <= steps; step++ {
			path = append(path, from.Add(d.Mul(step).Div(steps)))
		}
	}
	return path
}

func (p *painter) stroke(path []image.Point, pen pen, ink theme.Style) {
	for i, at := range path {
		p.put(at, pen.glyph(p.t, path[max(i-1, 0)], at, path[min(i+1, len(path)-1)]), ink)
	}
}

// pointer returns the arrow for a direction.
func pointer(t *theme.Theme, x, y int) rune {
	arrows := "↖↑↗←·→↙↓↘"
	if t.ASCII {
		arrows = `\^/<.>/v\`
	}
	return []rune(arrows)[4+cmp.Compare(x, 0)+3*cmp.Compare(y, 0)]
}

func (p *painter) drawLine(r sudoku.Rule, pen pen) {
	var centres []image.Point
	for _, c := range r.Cells {
		centres = append(centres, p.amid([]game.Cell{c}))
	}
	path, tube, ink := trace(centres...), pen.tube.in(p.t), p.t.Second
	if r.Kind == sudoku.DiagonalRule || r.Kind == sudoku.DrawnLineRule {
		ink = p.t.Muted
	}
	if pen.tube != (tint{}) && p.t.Washes {
		p.drawTube(path, tube)
	} else {
		p.stroke(path, pen, ink)
		tube = theme.Style{}
	}
	// Where it crosses the lattice, a line shows however full its cells are.
	for i := 1; i < len(centres); i++ {
		at, d := centres[i-1].Add(centres[i]).Div(2), centres[i].Sub(centres[i-1])
		switch {
		case r.Kind == sudoku.ArrowRule:
			p.keep(at, string(pointer(p.t, d.X, d.Y)), ink.Plus(theme.Bold))
		case d.X*d.Y != 0 && tube.Bg != 0:
			p.keep(at, string(pens[sudoku.ArrowRule].glyph(p.t, centres[i-1], at, centres[i])), p.t.Text)
		case tube.Bg == 0:
			p.tile(at).kept = true
		}
	}
	switch r.Kind {
	case sudoku.BetweenLineRule:
		p.ring(r.Cells[:1], tube)
		p.ring(r.Cells[len(r.Cells)-1:], tube)
	case sudoku.ThermoRule:
		p.ring(r.Cells[:1], bulb.in(p.t))
	case sudoku.ArrowRule:
		if last := len(centres) - 1; last > 0 {
			d := centres[last].Sub(centres[last-1])
			p.put(centres[last], pointer(p.t, d.X, d.Y), ink.Plus(theme.Bold))
		}
		p.ring(r.Others, circle.in(p.t))
	}
}

func (p *painter) drawTube(path []image.Point, wash theme.Style) {
	half := min(p.w/2-1, 1)
	for _, at := range path {
		for x := at.X - half; x <= at.X+half; x++ {
			*p.tile(image.Pt(x, at.Y)) = tile{style: wash}
		}
	}
}

// ring draws a bulb or a circle, or a pill round cells that are side by side.
func (p *painter) ring(cells []game.Cell, wash theme.Style) {
	for _, c := range cells {
		area := p.cell(c)
		p.tint(area, wash)
		for y := range p.h {
			p.write(area.Min.Add(image.Pt(0, y)), strings.Repeat(" ", p.w), theme.Style{})
			sides := []rune("││")
			switch {
			case p.h == 1 || p.t.ASCII:
				sides = []rune("()")
			case y == 0:
				sides = []rune("╭╮")
			case y == p.h-1:
				sides = []rune("╰╯")
			}
			for side, glyph := range sides {
				if !slices.Contains(cells, game.Cell{Row: c.Row, Col: c.Col + 2*side - 1}) {
					p.keep(area.Min.Add(image.Pt(side*(p.w-1), y)), string(glyph), p.t.Strong)
				}
			}
		}
	}
}

// Sample returns a few characters that look as a kind of rule is drawn, or "" if its look needs no key.
func Sample(t *theme.Theme, r sudoku.Rule) string {
	t = t.Sheet()
	pen, isLine := pens[r.Kind]
	switch {
	case pen.tube != tint{} && t.Washes:
		return pen.tube.in(t).Cell("  ")
	case isLine && pen.tube != tint{}:
		glyph := string(pen.glyph(t, image.Point{}, image.Point{}, image.Point{}))
		return t.Second.Cell(glyph + glyph)
	case r.Kind == sudoku.OddRule, r.Kind == sudoku.EvenRule:
		return t.Paper.With(t.Muted).Cell(Sign(t, r))
	case Sign(t, r) != "":
		return t.Paper.With(t.Second).Cell(Sign(t, r))
	}
	return ""
}
