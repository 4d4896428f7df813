package picture

import "grille/ui/internal/theme"

// Colours is how many a player can paint with.
const Colours = 6

// A Paint is one of the player's colours. Its sign, and the marks of its ink, tell it apart without colour.
type Paint struct {
	// Wash is for a cell, and Ink for a candidate.
	Wash, Ink theme.Style
	Sign      string
}

// A tint is a background in 256 colours.
type tint struct{ dark, light uint8 }

func (c tint) in(t *theme.Theme) theme.Style {
	switch {
	case !t.Washes:
		return theme.Style{}
	case t.Dark:
		return theme.Style{Bg: theme.Indexed(c.dark)}
	}
	return theme.Style{Bg: theme.Indexed(c.light)}
}

var paints = [Colours]struct {
	tint
	basic       uint8
	marks       theme.Attr
	sign, ascii string
}{
	{tint{88, 217}, 1, theme.Reverse, "▲", "^"},
	{tint{28, 157}, 2, theme.Underline, "■", "#"},
	{tint{19, 147}, 4, theme.Bold | theme.Italic, "◆", "%"},
	{tint{100, 228}, 3, theme.Bold | theme.Underline, "★", "*"},
	{tint{90, 219}, 5, theme.Reverse | theme.Underline, "▼", "v"},
	{tint{30, 123}, 6, theme.Reverse | theme.Italic, "✚", "+"},
}

// Colour returns a colour, from 1.
func Colour(t *theme.Theme, colour int) Paint {
	c := paints[(colour-1)%Colours]
	paint := Paint{Wash: c.in(t), Sign: c.sign}
	if t.Depth == theme.Colours16 {
		paint.Wash = theme.Style{Fg: theme.Indexed(0), Bg: theme.Indexed(c.basic)}
	}
	if paint.Ink = paint.Wash.Plus(theme.Bold); t.Depth == theme.NoColour {
		paint.Ink = theme.Style{Attr: c.marks}
	}
	if t.ASCII {
		paint.Sign = c.ascii
	}
	return paint
}
