package picture

import (
	"image"

	"grille/ui/internal/theme"
	"grille/ui/internal/widget"
)

// A tile is one character of the picture. Lines cross cells and notes spill
// over lines, so the picture is laid down in layers before any of it is styled.
type tile struct {
	glyph rune
	style theme.Style
	// kept is set for what no later layer may cover: a clue, a digit or a note.
	kept bool
}

func (p *painter) tile(at image.Point) *tile {
	if !at.In(p.bounds) {
		return &tile{}
	}
	return &p.tiles[at.Y*p.bounds.Dx()+at.X]
}

// put sets a glyph, on the background that is there unless ink has its own.
func (p *painter) put(at image.Point, glyph rune, ink theme.Style) {
	if t := p.tile(at); !t.kept {
		t.glyph, t.style = glyph, theme.Style{Bg: t.style.Bg, Attr: t.style.Attr & theme.Reverse}.With(ink)
	}
}

// keep writes text that stays, over whatever was there.
func (p *painter) keep(at image.Point, text string, ink theme.Style) {
	for _, glyph := range text {
		p.tile(at).kept = false
		p.put(at, glyph, ink)
		p.tile(at).kept = true
		at.X++
	}
}

func (p *painter) write(at image.Point, text string, ink theme.Style) {
	for _, glyph := range text {
		p.put(at, glyph, ink)
		at.X++
	}
}

// tint lays a background. A mark such as underlining is for glyphs: on blanks it would be noise.
func (p *painter) tint(area image.Rectangle, wash theme.Style) {
	wash = theme.Style{Bg: wash.Bg, Attr: wash.Attr & theme.Reverse}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			t := p.tile(image.Pt(x, y))
			t.style = t.style.With(wash)
		}
	}
}

// render styles what the window shows, a run of like tiles at a time.
func (p *painter) render(grid *widget.Grid) string {
	var run []rune
	for y := range p.window.Height {
		style := theme.Style{}
		for x := range p.window.Width {
			t := p.shown(x, y)
			if t.style != style || len(run) > p.w {
				grid.Put(string(run), style)
				run, style = run[:0], t.style
			}
			run = append(run, max(t.glyph, ' '))
		}
		grid.Put(string(run), style)
		run = run[:0]
		grid.EndRow()
	}
	return grid.String()
}

// shown returns a tile of the window. The numbers of rows and columns do not scroll away, and an arrow says that there is more.
func (p *painter) shown(x, y int) tile {
	at := image.Pt(x, y).Add(p.Scroll)
	switch last := x == p.window.Width-1; {
	case last && y == 0 && p.Scroll.Y > 0:
		return tile{glyph: '▲', style: p.t.Accent}
	case last && y == p.window.Height-1 && at.Y < p.bounds.Dy()-1:
		return tile{glyph: '▼', style: p.t.Accent}
	case y <= p.margin.Y+p.clues.Min.Y-1, y == 0:
		at.Y = y
	case x < max(p.margin.X+p.clues.Min.X, 1):
		at.X = x
	}
	return *p.tile(at)
}
