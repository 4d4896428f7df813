// Package shape sketches random pictures that look like something: creatures,
// flowers, fish, landscapes. It uses integers only, so that a seed draws the
// same picture on every processor.
package shape

import "grille/game/internal/random"

// side is the width and height of the plane that motifs draw on, whatever the
// size of the grid.
const side = 1000

type point struct{ x, y int }

// A figure says whether it covers a point.
type figure func(point) bool

func ellipse(centre point, rx, ry int) figure {
	a, b := int64(max(rx, 1)), int64(max(ry, 1))
	return func(p point) bool {
		dx, dy := int64(p.x-centre.x)*b, int64(p.y-centre.y)*a
		return dx*dx+dy*dy <= a*a*b*b
	}
}

func disc(centre point, radius int) figure { return ellipse(centre, radius, radius) }

func box(left, top, right, bottom int) figure {
	return func(p point) bool { return p.x >= left && p.x < right && p.y >= top && p.y < bottom }
}

func triangle(a, b, c point) figure {
	turn := func(from, to, p point) bool { return (to.x-from.x)*(p.y-from.y) >= (to.y-from.y)*(p.x-from.x) }
	return func(p point) bool {
		way := turn(a, b, p)
		return turn(b, c, p) == way && turn(c, a, p) == way
	}
}

// stroke is a line with round ends.
func stroke(a, b point, radius int) figure {
	dx, dy := b.x-a.x, b.y-a.y
	length := max(dx*dx+dy*dy, 1)
	return func(p point) bool {
		along := min(max((p.x-a.x)*dx+(p.y-a.y)*dy, 0), length)
		x, y := p.x-a.x-dx*along/length, p.y-a.y-dy*along/length
		return x*x+y*y <= radius*radius
	}
}

// mirrored adds to a figure its reflection from left to right.
func mirrored(f figure) figure {
	return func(p point) bool { return f(p) || f(point{side - p.x, p.y}) }
}

// eightfold adds to a figure its reflections in both axes and both diagonals.
func eightfold(f figure) figure {
	half := mirrored(func(p point) bool { return f(p) || f(point{p.x, side - p.y}) })
	return func(p point) bool { return half(p) || half(point{p.y, p.x}) }
}

// A canvas is a grid that figures are painted on.
type canvas struct {
	*random.Stream
	width, height int
	ink           []bool
	// fine is the radius of the thinnest stroke that shows.
	fine int
	// hollow is the chance, in a hundred, that a solid is drawn as an outline.
	hollow int
}

func (c *canvas) between(low, high int) int { return low + c.IntN(high-low+1) }

func (c *canvas) chance(percent int) bool { return c.IntN(100) < percent }

// centre returns the middle of a cell, exactly opposite that of its reflection.
func (c *canvas) centre(row, col int) point {
	return point{side/2 + (2*col+1-c.width)*side/(2*c.width), side/2 + (2*row+1-c.height)*side/(2*c.height)}
}

func (c *canvas) each(f figure, do func(row, col int, ink *bool)) {
	for i := range c.ink {
		if row, col := i/c.width, i%c.width; f(c.centre(row, col)) {
			do(row, col, &c.ink[i])
		}
	}
}

func (c *canvas) paint(f figure) { c.each(f, func(_, _ int, ink *bool) { *ink = true }) }

// mark draws a detail, light on dark or dark on light.
func (c *canvas) mark(f figure) { c.each(f, func(_, _ int, ink *bool) { *ink = !*ink }) }

// solid paints a figure over what is there, or only its outline.
func (c *canvas) solid(f figure) {
	outline := c.chance(c.hollow)
	c.each(f, func(row, col int, ink *bool) {
		inner := outline && f(c.centre(row-1, col)) && f(c.centre(row+1, col)) && f(c.centre(row, col-1)) && f(c.centre(row, col+1))
		*ink = !inner
	})
}

// limb returns a radius for a leg or a stem: the more outlines, the thinner.
func (c *canvas) limb() int {
	return max(c.fine, c.between(35, 65)*(130-c.hollow)/130)
}

// The range of lightness. From 0 up, more and more solids become outlines,
// which makes harder puzzles. Under 0, a large grid has fewer and larger
// motifs, and at the very end some are light on dark.
const (
	Boldest  = -30
	Lightest = 100
)

const largestPanel = 36

// Sketch returns a picture, row by row.
func Sketch(stream *random.Stream, width, height, lightness int) []bool {
	ink := make([]bool, width*height)
	// A long grid is a frieze, and a large one a quilt, of motifs in square panels.
	panel := min(width, height, largestPanel-4*min(lightness, 0))
	across, down := (width+panel/3)/panel, (height+panel/3)/panel
	for i := range across * down {
		left, top := i%across*width/across, i/across*height/down
		w, h := (i%across+1)*width/across-left, (i/across+1)*height/down-top
		c := &canvas{Stream: stream, width: w, height: h, ink: make([]bool, w*h)}
		c.fine, c.hollow = max(side*11/20/min(w, h)+1, 15), max(lightness, 0)
		c.drawMotif()
		if lightness == Boldest && c.chance(50) {
			c.mark(box(0, 0, side, side))
		}
		for row := range h {
			copy(ink[(top+row)*width+left:], c.ink[row*w:][:w])
		}
	}
	return ink
}
