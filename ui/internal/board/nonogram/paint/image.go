package paint

import (
	"cmp"
	"slices"

	"grille/game"
	"grille/game/nonogram"
	"grille/levels"
	"grille/ui/internal/board"
	"grille/ui/internal/theme"
	"grille/ui/internal/widget"
)

// An Image is a picture in square pixels, two to a character, at any scale.
type Image struct {
	board.Size
	Palette []nonogram.Colour
	Colour  func(row, col int) int
	// Lit, if set, names the empty cells that are washed.
	Lit func(row, col int) bool
	// art is set if its colours matter more than telling them apart.
	art bool
}

// ImageOf returns the image of a picture.
func ImageOf(p *nonogram.Picture) Image {
	return Image{Size: board.SizeOf(p), Palette: p.Palette(), Colour: p.Colour}
}

// ImageOfState returns the image of what a player has filled.
func ImageOfState(s *nonogram.State) Image {
	return Image{Size: board.SizeOf(s.Clues()), Palette: s.Clues().Palette(), Colour: func(row, col int) int {
		if cell := (game.Cell{Row: row, Col: col}); s.Mark(cell) == nonogram.Filled {
			return s.Colour(cell)
		}
		return 0
	}}
}

// Revealed returns a solved picture in its true colours, if the terminal has enough.
func Revealed(t *theme.Theme, p *levels.Picture) Image {
	if t.Depth == theme.NoColour || t.ASCII {
		return ImageOf(p.Solution())
	}
	im := Image{art: true}
	im.Width, im.Height = p.Size()
	colours := make([]int, im.Width*im.Height)
	for i := range colours {
		if colour, painted := p.Revealed(i/im.Width, i%im.Width); painted {
			if !slices.Contains(im.Palette, colour) {
				im.Palette = append(im.Palette, colour)
			}
			colours[i] = slices.Index(im.Palette, colour) + 1
		}
	}
	width := im.Width
	im.Colour = func(row, col int) int { return colours[row*width+col] }
	return im
}

// Pixels returns the largest size that fits some characters: a whole multiple
// of the picture's, up to a scale, or else a reduction.
func (im Image) Pixels(room board.Size, scale int) board.Size {
	if scale = min(room.Width/im.Width, 2*room.Height/im.Height, scale); scale > 0 {
		return board.Size{Width: im.Width * scale, Height: im.Height * scale}
	}
	width := max(min(room.Width, 2*room.Height*im.Width/im.Height), 1)
	return board.Size{Width: width, Height: max(min(width*im.Height/im.Width, 2*room.Height), 1)}
}

// Draw draws the image at a size in pixels.
func (im Image) Draw(t *theme.Theme, size board.Size) string {
	g, apart := widget.NewGrid(t), fromOthers
	if im.art {
		apart /= 4
	}
	inks := inks(g.Theme, im.Palette, apart)
	at := func(x, y int) (colour int, p pixel) {
		switch colour = im.sample(x, y, size); {
		case colour > 0:
			p = pixel{inks[colour].Solid.Fg, true}
		case im.Lit != nil && y < size.Height && im.Lit(y*im.Height/size.Height, x*im.Width/size.Width):
			p.colour = g.Line.Bg
		}
		return colour, p
	}
	for y := 0; y < size.Height; y += 2 {
		for x := range size.Width {
			colour, upper := at(x, y)
			if _, lower := at(x, y+1); g.Depth == theme.NoColour && im.Palette != nil && upper.solid && lower.solid {
				g.Put(string([]rune("█▓▒░")[min(int(inks[colour].lightness*4), 3)]), theme.Style{})
			} else {
				putPixels(g, upper, lower)
			}
		}
		g.EndRow()
	}
	return g.String()
}

// sample returns the first colour under a pixel if a third of it is filled, so that thin lines survive a reduction.
func (im Image) sample(x, y int, size board.Size) (colour int) {
	top, left, filled, all := y*im.Height/size.Height, x*im.Width/size.Width, 0, 0
	for row := top; y < size.Height && row < max((y+1)*im.Height/size.Height, top+1); row++ {
		for col := left; col < max((x+1)*im.Width/size.Width, left+1); col++ {
			here := im.Colour(row, col)
			colour, filled, all = cmp.Or(colour, here), filled+min(here, 1), all+1
		}
	}
	if 3*filled < all {
		return 0
	}
	return colour
}

// A pixel is half a character: ink if it is solid, or else a wash, or nothing.
type pixel struct {
	colour theme.Colour
	solid  bool
}

func putPixels(g *widget.Grid, upper, lower pixel) {
	switch {
	case upper == lower && upper.solid && g.Washes && !g.ASCII:
		g.Put("█", theme.Style{Fg: upper.colour, Bg: upper.colour})
	case upper == lower && upper.solid:
		g.Put("█", theme.Style{Fg: upper.colour})
	case upper == lower, g.ASCII && !upper.solid && !lower.solid:
		g.Put(" ", theme.Style{Bg: upper.colour})
	case upper.solid || !lower.solid && upper.colour != 0:
		g.Put("▀", theme.Style{Fg: upper.colour, Bg: lower.colour})
	default:
		g.Put("▄", theme.Style{Fg: lower.colour, Bg: upper.colour})
	}
}
