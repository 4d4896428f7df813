package theme

import (
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
)

// A Colour is an entry of the terminal's palette. The zero value leaves the
// terminal's own colour alone.
type Colour uint16

// Indexed returns entry n of the 256-colour palette.
func Indexed(n uint8) Colour { return Colour(n) + 1 }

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

// A Style is how a cell looks. It is small and comparable, unlike a Lip Gloss
// style, so a screen can hold one for each cell.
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

// Escapes returns what Lip Gloss writes before and after text in this style.
// Rendering is slow, so callers keep the answer.
func (s Style) Escapes() (before, after string) {
	style := lipgloss.NewStyle().
		Bold(s.Attr&Bold != 0).Faint(s.Attr&Dim != 0).Italic(s.Attr&Italic != 0).
		Underline(s.Attr&Underline != 0).Reverse(s.Attr&Reverse != 0).Strikethrough(s.Attr&Strike != 0)
	if s.Fg != 0 {
		style = style.Foreground(s.Fg.ansi())
	}
	if s.Bg != 0 {
		style = style.Background(s.Bg.ansi())
	}
	before, after, _ = strings.Cut(style.Render("@"), "@")
	return before, after
}

func (c Colour) ansi() ansi.Color {
	if c <= 16 {
		return ansi.BasicColor(c - 1)
	}
	return ansi.IndexedColor(c - 1)
}
