package screen

import (
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"grille/ui/internal/theme"
)

// A Painter brings a terminal up to date by comparing each frame's cells with
// the last one's. It is for a server. Bubble Tea's renderer is given a frame as
// text, parses that back into two screens of 112-byte cells, and wakes sixty
// times a second: nothing for one player, and most of the cost of a thousand.
// The zero value knows nothing of the terminal, and starts by clearing it.
type Painter struct {
	shown sheet
	out   []byte
	// The terminal's cursor and pen, as out leaves them.
	x, y int
	pen  theme.Style
}

// Paint draws a frame, and returns the bytes that show it, which last until the next call.
func (p *Painter) Paint(s *Session) []byte {
	s.draw()
	frame := &s.sheet
	p.out, p.x = p.out[:0], -1
	if p.shown.w != frame.w || p.shown.h != frame.h {
		p.shown.blank(frame.w, frame.h)
		p.out = append(p.out, ansi.ResetStyle+ansi.EraseEntireScreen...)
	}
	for y := range frame.h {
		if old, row := p.shown.row(y), frame.row(y); !slices.Equal(old, row) {
			p.paintRow(frame, y, old, row)
		}
	}
	p.setPen(frame, theme.Style{})
	copy(p.shown.cells, frame.cells)
	return p.out
}

func (p *Painter) paintRow(frame *sheet, y int, old, row []cell) {
	// Writing on half of a wide glyph wipes the other half, so such a row starts afresh.
	wide := func(c cell) bool { return c.glyph == rightHalf }
	kept := len(row)
	if slices.ContainsFunc(old, wide) || slices.ContainsFunc(row, wide) {
		kept = 0
	}
	if kept < len(old) {
		p.moveTo(kept, y)
		p.setPen(frame, theme.Style{})
		p.out, old = append(p.out, ansi.EraseLineRight...), old[:kept]
	}
	for x, c := range row {
		if wide(c) || x < len(old) && c == old[x] || x >= len(old) && c == (cell{glyph: ' '}) {
			continue
		}
		p.moveTo(x, y)
		p.setPen(frame, c.style)
		p.out = utf8.AppendRune(p.out, c.glyph)
		p.x += glyphWidth(c.glyph)
	}
}

func (p *Painter) moveTo(x, y int) {
	switch gap := x - p.x; {
	case p.x < 0 || y != p.y || gap < 0:
		p.out = append(strconv.AppendInt(append(p.out, "\x1b["...), int64(y+1), 10), ';')
		p.out = append(strconv.AppendInt(p.out, int64(x+1), 10), 'H')
	case gap > 0:
		p.out = append(strconv.AppendInt(append(p.out, "\x1b["...), int64(gap), 10), 'C')
	}
	p.x, p.y = x, y
}

func (p *Painter) setPen(frame *sheet, style theme.Style) {
	if style != p.pen {
		p.out = append(append(p.out, frame.escapesOf(p.pen)[1]...), frame.escapesOf(style)[0]...)
		p.pen = style
	}
}
