// Package theme gives each role on the screen a style, for a palette, a
// background and a colour depth.
package theme

// Depth is how many colours a terminal shows.
type Depth int

// The depths that palettes are chosen for.
const (
	NoColour Depth = iota
	Colours16
	Colours256
)

// A Theme is a style for each role.
type Theme struct {
	// ASCII asks for plain glyphs. The screen replaces any others, so a board
	// consults it only where it can choose better.
	ASCII bool
	// Washes reports whether the background roles below show as colours. When
	// they do not, Shade and Line are invisible and the others are only marks.
	Washes bool

	// Ink. Text is the terminal's own; Faint is for rules and empty cells.
	Text, Strong, Muted, Faint Style
	// Accent is the player's own marks and the keys; Second is its opposite:
	// the other player, the other colour of a chain.
	Accent, Second, Title Style
	Good, Bad, Warn       Style

	// Backgrounds, to lay over ink. Shade chequers a grid, but may be empty. Line
	// lights the cursor's row and column, and Same lights what matches the cursor.
	Shade, Line, Same, Cursor Style
	// A hint's backgrounds: where to look, the two sides of its proof, what it
	// places and what it removes or finds wrong.
	Look, Proof, Proof2, Gain, Loss Style
	// Selected is the chosen line of a list or button, Button any other button.
	Selected, Button Style
	// OnWash, if set, replaces the terminal's own ink on a background.
	OnWash Colour
}

// Hedged returns a dark theme that is still legible if the terminal turns out
// to be light: it has no Shade, and its backgrounds bring their own ink.
func (t Theme) Hedged() Theme {
	if t.Washes {
		t.Shade, t.OnWash = Style{}, Indexed(254)
	}
	return t
}

// New returns the named theme, or the default one for an unknown name.
func New(name string, dark bool, depth Depth, ascii bool) Theme {
	var t Theme
	switch {
	case depth == NoColour:
		t = marksOnly()
	case depth == Colours16 || name == terminalPalette:
		t = sixteen(dark)
	default:
		t = paletteNamed(name, dark).theme()
	}
	t.ASCII = ascii
	return t
}

func marksOnly() Theme {
	mark := func(a Attr) Style { return Style{Attr: a} }
	return Theme{
		Strong: mark(Bold), Faint: mark(Dim), Title: mark(Bold), Second: mark(Bold),
		Good: mark(Bold), Bad: mark(Bold | Underline), Warn: mark(Bold),
		Same: mark(Underline), Cursor: mark(Reverse), Selected: mark(Reverse),
		Look: mark(Underline), Proof: mark(Bold | Underline), Proof2: mark(Italic | Underline),
		Gain: mark(Bold | Reverse), Loss: mark(Strike | Reverse),
	}
}

// sixteen uses the terminal's own colours. None is pale enough to wash a cell,
// so highlights are marks, or solid with their own ink.
func sixteen(dark bool) Theme {
	const black, red, green, yellow, blue, magenta, cyan, grey, white = 0, 1, 2, 3, 4, 5, 6, 8, 15
	solid := func(fg, bg uint8) Style { return Style{Fg: Indexed(fg), Bg: Indexed(bg)} }
	accent, second := ink(blue), ink(magenta)
	if dark {
		accent, second = ink(cyan), ink(yellow)
	}
	t := marksOnly()
	t.Faint = ink(grey)
	t.Accent, t.Second, t.Title = accent, second, accent.Plus(Bold)
	t.Good, t.Bad, t.Warn = ink(green).Plus(Bold), ink(red).Plus(Bold|Underline), second.Plus(Bold)
	if !dark {
		// Many terminals brighten a bold colour, and these two then vanish on white.
		t.Good, t.Warn = ink(green), second
	}
	t.Proof, t.Proof2 = solid(black, cyan), solid(black, yellow)
	t.Gain, t.Loss = solid(black, green), solid(white, red)
	t.Selected = accent.Plus(Reverse | Bold)
	return t
}

func ink(n uint8) Style  { return Style{Fg: Indexed(n)} }
func wash(n uint8) Style { return Style{Bg: Indexed(n)} }
