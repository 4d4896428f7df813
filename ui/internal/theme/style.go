package theme

import (
	"image/color"
	"strings"
	"sync"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
)

// A Colour is an entry of the terminal's palette, or a true colour. The zero
// value leaves the terminal's own colour alone.
type Colour uint32

const trueColour = 1 << 24

// Indexed returns entry n of the 256-colour palette.
func Indexed(n uint8) Colour { return Colour(n) + 1 }

// RGB returns a true colour, which a terminal with fewer shows as its nearest.
func RGB(r, g, b uint8) Colour { return trueColour | Colour(r)<<16 | Colour(g)<<8 | Colour(b) }

// Color returns the colour as Lip Gloss and Bubbles take it.
func (c Colour) Color() color.Color {
	switch {
	case c == 0:
		return lipgloss.NoColor{}
	case c >= trueColour:
		return lipgloss.RGBColor{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c)}
	case c <= 16:
		return ansi.BasicColor(c - 1)
	}
	return ansi.IndexedColor(c - 1)
}

// Attr is a set of marks that show without colour.
type Attr uint8

// The marks of an Attr.
const (
	Bold Attr = 1 << iota
	Dim
	Italic
	Underline
	Reverse
	Strike
)

// A Style is the ink, background and marks of a role. Unlike the Lip Gloss
// style that it stands for, it can be compared, and so be the key of a cache.
type Style struct {
	Fg, Bg Colour
	Attr   Attr
}

// With lays another style over s.
func (s Style) With(over Style) Style {
	if over.Fg != 0 {
		s.Fg = over.Fg
	}
	if over.Bg != 0 {
		s.Bg = over.Bg
	}
	s.Attr |= over.Attr
	return s
}

// Plus adds marks to s.
func (s Style) Plus(marks Attr) Style { return s.With(Style{Attr: marks}) }

// Gloss returns the Lip Gloss style, to give a width, a border or padding.
func (s Style) Gloss() lipgloss.Style {
	style := lipgloss.NewStyle()
	if s.Attr != 0 {
		style = style.Bold(s.Attr&Bold != 0).Faint(s.Attr&Dim != 0).Italic(s.Attr&Italic != 0).
			Underline(s.Attr&Underline != 0).Reverse(s.Attr&Reverse != 0).Strikethrough(s.Attr&Strike != 0)
	}
	if s.Fg != 0 {
		style = style.Foreground(s.Fg.Color())
	}
	if s.Bg != 0 {
		style = style.Background(s.Bg.Color())
	}
	return style
}

// Render returns text in this style.
func (s Style) Render(text string) string {
	if text == "" || s == (Style{}) && !strings.Contains(text, "\n") {
		return text
	}
	return s.Gloss().Render(text)
}

type cell struct {
	style Style
	text  string
}

// maxCells bounds the cache, which all the players of a server share.
const maxCells = 1 << 14

var cells = struct {
	sync.RWMutex
	rendered map[cell]string
}{rendered: map[cell]string{}}

// Cell is Render for the few short texts that a grid repeats. It remembers
// them, because rendering every cell afresh would be most of a frame's cost.
func (s Style) Cell(text string) string {
	cells.RLock()
	rendered, known := cells.rendered[cell{s, text}]
	cells.RUnlock()
	if known {
		return rendered
	}
	rendered = s.Render(text)
	cells.Lock()
	defer cells.Unlock()
	if len(cells.rendered) >= maxCells {
		clear(cells.rendered)
	}
	cells.rendered[cell{s, text}] = rendered
	return rendered
}
