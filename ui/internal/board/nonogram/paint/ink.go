package paint

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/charmbracelet/x/ansi"
	"github.com/lucasb-eyer/go-colorful"

	"grille/game/nonogram"
	"grille/ui/internal/theme"
)

// symbols stand for the colours where those cannot be seen. None looks like a digit or a cross.
const symbols = "abcdefhkmnprstuv"

// Symbol returns the letter of a colour.
func Symbol(colour int) string { return symbols[colour-1 : colour] }

// An Ink is a palette's colour as a terminal shows it.
type Ink struct {
	// Solid draws blocks in it, and Chip text on it.
	Solid, Chip theme.Style
	// second is a slightly different tone of it, for every other column where cells have no gap. It may be unset.
	second    theme.Colour
	lightness float64
}

// A shade is a colour that a terminal has, and its place in CIELAB, where distance is what the eye sees.
type shade struct {
	theme.Colour
	l, a, b float64
}

func shadeOf(shown theme.Colour, c colorful.Color) shade {
	l, a, b := c.Lab()
	return shade{shown, l, a, b}
}

func (s shade) from(other shade) float64 {
	l, a, b := s.l-other.l, s.a-other.a, s.b-other.b
	return math.Sqrt(l*l + a*a + b*b)
}

// unlike is from, but minds a change of hue most: a colour keeps its name when it is only lighter or darker.
func (s shade) unlike(wanted shade) float64 {
	const hueWeight, greyWeight = 3, 3
	distance := math.Hypot(s.l-wanted.l, hueWeight*math.Hypot(s.a-wanted.a, s.b-wanted.b))
	if s.chroma() < greyish/2 && wanted.chroma() > 2*greyish { // among sixteen, a pale blue is nearest to grey
		distance += greyWeight
	}
	return distance
}

// greyish is the chroma of a grey that is only tinted.
const greyish = 0.1

func (s shade) chroma() float64 { return math.Hypot(s.a, s.b) }

var indexed = sync.OnceValue(func() (all [256]shade) {
	// The first sixteen vary with the terminal. These are xterm's.
	basic := strings.Fields("000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5 7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff")
	for i := range all {
		c, _ := colorful.MakeColor(ansi.IndexedColor(i)) // it is opaque
		if i < len(basic) {
			c, _ = colorful.Hex("#" + basic[i]) // it is well formed
		}
		all[i] = shadeOf(theme.Indexed(uint8(i)), c)
	}
	return all
})

// The least distances of an ink from the paper, and from another ink of a puzzle.
const fromPaper, fromOthers = 0.18, 0.17

// Inks returns how to draw each colour of a palette, from 1 on. Each takes the
// nearest shade that stands out from the paper and from those before it. Black
// and white has the theme's accent.
func Inks(t *theme.Theme, palette []nonogram.Colour) []Ink { return inks(t, palette, fromOthers) }

func inks(t *theme.Theme, palette []nonogram.Colour, apart float64) []Ink {
	if palette == nil {
		return []Ink{1: inkOf(t, t.Accent)}
	}
	all := indexed()
	offered, papers := all[16:], []shade{all[231], all[255]}
	if t.Depth <= theme.Colours16 {
		offered = all[1:15] // without black and white, as the paper may be either
	}
	if t.Dark {
		papers = []shade{all[16], all[236]} // nearly the wash of the cursor's lines
	}
	result, taken := make([]Ink, len(palette)+1), []shade{}
	for i, c := range palette {
		wanted := shadeOf(theme.RGB(c.R, c.G, c.B), colorful.Color{R: float64(c.R) / 255, G: float64(c.G) / 255, B: float64(c.B) / 255})
		cost := func(s shade) float64 {
			return s.unlike(wanted) + 100*(shortfall(s, papers, fromPaper)+shortfall(s, taken, apart))
		}
		best, least, choices := wanted, math.Inf(1), offered
		if t.Depth == theme.TrueColour {
			least, choices = cost(wanted), slices.Concat(offered, wanted.tones())
		}
		for _, s := range choices {
			if c := cost(s); c < least {
				best, least = s, c
			}
		}
		taken, result[i+1] = append(taken, best), best.ink(t)
		result[i+1].lightness = wanted.l
	}
	return result
}

// tones returns a shade from dark to light.
func (s shade) tones() (all []shade) {
	for l := 0.05; l < 1; l += 0.025 {
		c := colorful.Lab(l, s.a, s.b).Clamped()
		all = append(all, shadeOf(theme.RGB(c.RGB255()), c))
	}
	return all
}

func shortfall(s shade, others []shade, least float64) (total float64) {
	for _, other := range others {
		total += max(least-s.from(other), 0)
	}
	return total
}

func (s shade) ink(t *theme.Theme) Ink {
	black, white := theme.Indexed(16), theme.Indexed(231)
	switch t.Depth {
	case theme.NoColour:
		return inkOf(t, theme.Style{})
	case theme.Colours16:
		black, white = theme.Indexed(0), theme.Indexed(15)
	}
	ink := Ink{Solid: theme.Style{Fg: s.Colour}, Chip: theme.Style{Fg: white, Bg: s.Colour}}
	if ink.second = s.second(t); s.l > 0.5 {
		ink.Chip.Fg = black
	}
	return ink
}

// inkOf makes an ink of one of the theme's.
func inkOf(t *theme.Theme, style theme.Style) Ink {
	solid := theme.Style{Fg: style.Fg}
	if !t.Washes {
		return Ink{Solid: solid, Chip: solid.Plus(theme.Reverse)}
	}
	ink := Ink{Solid: solid, Chip: theme.Style{Fg: t.Selected.Fg, Bg: style.Fg}}
	if c, known := colorful.MakeColor(style.Fg.Color()); known {
		ink.second = shadeOf(style.Fg, c).second(t)
	}
	return ink
}

// second returns a tone of a shade that is a little nearer to middle grey, if the terminal has enough.
func (s shade) second(t *theme.Theme) theme.Colour {
	const step = 0.09
	wanted := s
	wanted.l += math.Copysign(step, 0.5-s.l)
	switch t.Depth {
	case theme.TrueColour:
		return theme.RGB(colorful.Lab(wanted.l, s.a, s.b).Clamped().RGB255())
	case theme.Colours256:
		all := indexed()
		cost := func(other shade) float64 { return other.from(wanted) + max(step/2-math.Abs(other.l-s.l), 0)*100 }
		return slices.MinFunc(all[16:], func(a, b shade) int { return cmp.Compare(cost(a), cost(b)) }).Colour
	}
	return 0
}

// stressed returns the chip in bold, except in sixteen colours, where bold black is grey.
func (ink Ink) stressed(t *theme.Theme) theme.Style {
	if t.Depth == theme.Colours16 {
		return ink.Chip
	}
	return ink.Chip.Plus(theme.Bold)
}

// striped returns the ink of a column of cells that touch.
func (ink Ink) striped(col int) Ink {
	if col%2 == 1 && ink.second != 0 {
		ink.Solid.Fg, ink.Chip.Bg = ink.second, ink.second
		ink.Chip = ink.Chip.Plus(theme.Bold) // two tones of a vivid colour are hardly enough to part two numbers
	}
	return ink
}
