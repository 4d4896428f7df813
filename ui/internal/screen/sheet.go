package screen

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/theme"
)

// rightHalf fills the second cell of a wide glyph.
const rightHalf = -1

type cell struct {
	glyph rune
	style theme.Style
}

type button struct {
	area   Canvas
	action func()
}

// A sheet is the cells of one frame, reused for the next.
type sheet struct {
	w, h    int
	cells   []cell
	buttons []button
	clipped []string
	escapes map[theme.Style][2]string
}

func (s *sheet) blank(w, h int) Canvas {
	s.w, s.h = w, h
	s.cells = slices.Grow(s.cells[:0], w*h)[:w*h]
	for i := range s.cells {
		s.cells[i] = cell{glyph: ' '}
	}
	s.buttons, s.clipped = s.buttons[:0], s.clipped[:0]
	return Canvas{W: w, H: h, sheet: s}
}

func (s *sheet) at(x, y int) *cell {
	if x < 0 || y < 0 || x >= s.w || y >= s.h {
		return nil
	}
	return &s.cells[y*s.w+x]
}

func (s *sheet) noteClipped(text string) {
	if s != nil && strings.TrimSpace(text) != "" {
		s.clipped = append(s.clipped, text)
	}
}

func (s *sheet) click(mouse tea.Mouse) bool {
	for _, b := range slices.Backward(s.buttons) {
		if _, _, inside := b.area.Locate(mouse); inside {
			b.action()
			return true
		}
	}
	return false
}

// adapt gives a finished frame the theme's ink for washes, and its glyphs.
func (s *sheet) adapt(t theme.Theme) {
	for i := range s.cells {
		c := &s.cells[i]
		if c.style.Bg != 0 && c.style.Fg == 0 {
			c.style.Fg = t.OnWash
		}
		if t.ASCII {
			c.glyph = plainGlyph(c.glyph)
		}
	}
}

// row returns a row, less the blanks that end it.
func (s *sheet) row(y int) []cell {
	row := s.cells[y*s.w : (y+1)*s.w]
	for len(row) > 0 && row[len(row)-1] == (cell{glyph: ' '}) {
		row = row[:len(row)-1]
	}
	return row
}

// render writes the sheet with one escape sequence for each run of a style.
func (s *sheet) render() string {
	var out strings.Builder
	out.Grow(2 * len(s.cells))
	for y := range s.h {
		if y > 0 {
			out.WriteByte('\n')
		}
		for row := s.row(y); len(row) > 0; {
			style := row[0].style
			escapes := s.escapesOf(style)
			out.WriteString(escapes[0])
			for ; len(row) > 0 && row[0].style == style; row = row[1:] {
				if glyph := row[0].glyph; glyph != rightHalf {
					out.WriteRune(glyph)
				}
			}
			out.WriteString(escapes[1])
		}
	}
	return out.String()
}

func (s *sheet) escapesOf(style theme.Style) [2]string {
	escapes, known := s.escapes[style]
	if !known {
		if s.escapes == nil {
			s.escapes = map[theme.Style][2]string{}
		}
		escapes[0], escapes[1] = style.Escapes()
		s.escapes[style] = escapes
	}
	return escapes
}
