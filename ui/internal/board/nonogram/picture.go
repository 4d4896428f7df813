package nonogram

import (
	"grille/game"
	"grille/game/nonogram"
	"grille/ui/internal/screen"
	"grille/ui/internal/theme"
)

// A drawing is a picture at any scale, in square pixels: two to a character.
type drawing struct {
	width, height int
	// weight is above 0 for a filled cell, and below for any other.
	weight func(row, col int) int
}

// drawingOf weighs blank cells lightly until the end, so that a single filled
// line still shows in a reduction.
func drawingOf(state *nonogram.State) drawing {
	const firmWeight = 5
	over := state.Outcome().Over
	return drawing{state.Clues().Width(), state.Clues().Height(), func(row, col int) int {
		switch mark := state.Mark(game.Cell{Row: row, Col: col}); {
		case mark == nonogram.Filled:
			return firmWeight
		case mark == nonogram.Crossed || over:
			return -firmWeight
		}
		return -1
	}}
}

func drawingOfPicture(p *nonogram.Picture) drawing {
	return drawing{p.Width(), p.Height(), func(row, col int) int {
		if p.Filled(row, col) {
			return 1
		}
		return -1
	}}
}

// pixels returns the largest size that fits some characters: a whole multiple
// of the picture's, up to zoom, or else a reduction.
func (d drawing) pixels(columns, rows, zoom int) (w, h int) {
	if scale := min(columns/d.width, 2*rows/d.height, zoom); scale > 0 {
		return d.width * scale, d.height * scale
	}
	w = max(min(columns, 2*rows*d.width/d.height), 1)
	return w, max(min(w*d.height/d.width, 2*rows), 1)
}

// size is pixels in characters.
func (d drawing) size(columns, rows, zoom int) (w, h int) {
	w, h = d.pixels(columns, rows, zoom)
	return w, (h + 1) / 2
}

// draw draws the picture in the middle of c, and returns where.
func (d drawing) draw(c screen.Canvas, zoom int, ink theme.Style) screen.Canvas {
	w, h := d.pixels(c.W, c.H, zoom)
	c = c.Centre(w, (h+1)/2)
	for y := range c.H {
		for x := range c.W {
			c.Set(x, y, []rune(" ▀▄█")[d.pixel(x, 2*y, w, h)+2*d.pixel(x, 2*y+1, w, h)], ink)
		}
	}
	return c
}

// pixel returns 1 if the filled cells under a pixel weigh as much as the others.
func (d drawing) pixel(x, y, w, h int) int {
	top, left := y*d.height/h, x*d.width/w
	balance := 0
	for row := top; y < h && row < max((y+1)*d.height/h, top+1); row++ {
		for col := left; col < max((x+1)*d.width/w, left+1); col++ {
			balance += d.weight(row, col)
		}
	}
	if y < h && balance >= 0 {
		return 1
	}
	return 0
}

// drawFramed shows a finished picture as large as c allows, over its name.
func (d drawing) drawFramed(c screen.Canvas, t theme.Theme, name string) {
	const zoom = 6
	w, h := d.size(c.W-6, c.H-4, zoom)
	c = c.Centre(c.W, h+4)
	d.draw(c.Sub(0, 0, c.W, h+2).Centre(w+6, h+2).Box(screen.Round, t.Faint), zoom, t.Accent)
	c.Middle(h+3, screen.Fit(name, c.W), t.Second.Plus(theme.Bold))
}
