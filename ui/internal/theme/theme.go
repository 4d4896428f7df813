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
	TrueColour
)

// Background is what is known of the terminal's own colour.
type Background string

// The backgrounds. Some terminals, tmux 3.3 among them, never tell theirs.
const (
	Unknown Background = "auto"
	Dark    Background = "dark"
	Light   Background = "light"
)

// A Theme is a style for each role.
type Theme struct {
	// ASCII asks for plain glyphs. The root replaces any others, so a board
	// consults it only where it can choose better.
	ASCII bool
	Depth Depth
	// Dark tells what the colours were chosen to stand on.
	Dark bool
	// Washes reports whether the background roles below show as colours. When
	// they do not, Shade and Line are invisible and the others are only marks.
	Washes bool

	// Ink. Text is the terminal's own; Faint is for rules and empty cells.
	Text, Strong, Muted, Faint Style
	// Accent is the player's own marks and the keys; Second is its opposite:
	// the other player, the other colour of a chain.
	Accent, Second, Title Style
	Good, Bad, Warn       Style

	// Paper lies under every cell of a grid, and is often empty.
	Paper Style
	// Backgrounds, to lay over ink. Shade chequers a grid. Line lights the
	// cursor's row and column, and Same lights what matches the cursor.
	Shade, Line, Same, Cursor Style
	// A hint's backgrounds: where to look, the two sides of its proof, what it
	// places and what it removes or finds wrong.
	Look, Proof, Proof2, Gain, Loss Style
	// Selected is the chosen line of a list or button, Button any other button.
	Selected, Button Style

	sheet *Theme
}

// Sheet returns the theme to draw a grid in. It is t itself, unless the
// background is unknown: a grid then brings its own paper, as no wash would suit both.
func (t *Theme) Sheet() *Theme {
	if t.sheet != nil {
		return t.sheet
	}
	return t
}

// New returns the named theme, or the default one for an unknown name.
func New(name string, background Background, depth Depth, ascii bool) *Theme {
	var t Theme
	switch {
	case depth == NoColour:
		t = marksOnly()
	case depth == Colours16 || name == terminalPalette:
		t, depth = sixteen(background != Light), Colours16
	case background == Unknown:
		t = onEither(name)
		t.sheet = New(name, Light, depth, ascii)
		t.sheet.Paper = ink(234).With(wash(231))
	default:
		t = paletteNamed(name, background == Dark).theme()
	}
	t.ASCII, t.Depth, t.Dark = ascii, depth, background != Light
	return &t
}

// onEither has inks of middle brightness, and backgrounds that bring their own.
func onEither(name string) Theme {
	t := eitherPalette(name).theme()
	for _, role := range []*Style{&t.Shade, &t.Line, &t.Same, &t.Cursor, &t.Look, &t.Proof, &t.Proof2, &t.Gain, &t.Loss, &t.Button} {
		role.Fg = Indexed(234)
	}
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
