package nonogram

import (
	"strconv"

	"grille/game/nonogram"
	"grille/ui/internal/screen"
	"grille/ui/internal/theme"
)

// A face is how one cell looks.
type face struct {
	mark nonogram.Mark
	// ink, if set, replaces the mark's own, and wash is the background.
	ink, wash theme.Style
	// label, if set, is drawn instead of the mark.
	label string
	// underRule leaves a hairline above a filled cell, and overRule underlines
	// any other, where a rule has no row of its own.
	underRule, overRule bool
}

// ghost is the face of a mark that a hint proposes.
func ghost(t theme.Theme, mark nonogram.Mark, wash theme.Style) face {
	if mark == nonogram.Filled {
		return face{label: "■", wash: wash, ink: t.Strong}
	}
	return face{label: "✕", wash: wash, ink: t.Strong}
}

// bandFaces returns a packing as a band of cells, each block showing its length.
func bandFaces(t theme.Theme, clue, starts []int, length int, wash theme.Style) []face {
	faces := make([]face, length)
	for place := range faces {
		faces[place].label = " "
	}
	for block, start := range starts {
		for place := start; place < start+clue[block]; place++ {
			faces[place] = face{label: strconv.Itoa(clue[block]), wash: wash, ink: t.Text}
		}
	}
	return faces
}

// middle returns where the glyph of a cell goes, under the last digit of its clue.
func middle(w, h int) (x, y int) { return w / 2, (h - 1) / 2 }

func (f face) draw(c screen.Canvas, t theme.Theme) {
	x, y := middle(c.W, c.H)
	if f.mark == nonogram.Filled && f.label == "" {
		// A solid cell takes no wash: reversed, it would read as empty.
		ink, glyph := t.Accent.With(theme.Style{Fg: f.ink.Fg}), '█'
		if !t.Washes && f.ink != (theme.Style{}) {
			glyph = '▓'
		}
		c.Fill(glyph, ink)
		if f.underRule && glyph == '█' {
			c.Sub(0, 0, c.W, 1).Fill('▇', ink)
		}
		return
	}
	c.Fill(' ', t.Faint.With(f.wash))
	label, ink := f.label, f.ink
	if label == "" {
		label, ink = "·", t.Faint
		switch f.mark {
		case nonogram.Crossed:
			label, ink = "✕", t.Muted.With(f.ink)
		case nonogram.MaybeCrossed:
			label, ink = "?×", t.Second
		case nonogram.MaybeFilled:
			c.Fill('▒', t.Second)
			return
		}
	}
	c.Text(max(x+1-screen.Width(label), 0), y, screen.Fit(label, c.W), ink.With(f.wash))
	if f.overRule {
		c.Below(c.H - 1).Tint(theme.Style{Attr: theme.Underline})
	}
}

// drawCursor draws a cell within brackets, so that it shows without colour.
func (f face) drawCursor(c screen.Canvas, t theme.Theme) {
	if f.label == "" {
		f.label = [...]string{"·", "■", "✕", "▒", "?"}[f.mark]
	}
	wash := t.Cursor
	if f.wash.Bg != 0 && f.wash != t.Line && f.wash != t.Look {
		wash = f.wash
	}
	style := t.Strong.With(wash)
	c.Fill(' ', style)
	x, y := middle(c.W, c.H)
	if c.H >= 3 {
		inside := c.Box(screen.Heavy, style)
		if f.mark == nonogram.Filled {
			inside.Fill('█', t.Accent)
			return
		}
	} else {
		for y := range c.H {
			c.Set(0, y, '[', style)
			c.Set(c.W-1, y, ']', style)
		}
	}
	c.Text(max(x+1-screen.Width(f.label), 0), y, screen.Fit(f.label, c.W), style)
}
