package main

import (
	"image"
	"image/color"
	"math"
	"slices"
)

var black = color.NRGBA{A: 255}

const (
	// pale is the lightness from which a picture's main colour is left as paper.
	pale = 0.86
	// contrasting is the distance from which two colours get opposite tones.
	contrasting = 0.2
)

// woodcut turns a picture into black and white, as a carver would. The largest
// patch is inked; any other takes the opposite tone to its main neighbour if
// they contrast. The outline is always inked, so no shape is lost.
func woodcut(g grid) grid {
	ink := newGrid(g.width, g.height, []color.NRGBA{black})
	carved := make([]bool, len(g.cells))
	for _, patch := range g.patches() {
		value := g.cells[patch[0]]
		if value == 0 {
			continue
		}
		colour := g.palette[value-1]
		// The pull is towards ink, from each side that the patch shares with the
		// background or with a larger patch.
		var pull float64
		for _, cell := range patch {
			if around := g.around(cell); slices.Contains(around[:], 0) && lightness(colour) < pale {
				pull += 0.7
			}
			for _, next := range g.neighbours(cell) {
				if !carved[next] {
					continue
				}
				if differs := distance(colour, g.palette[g.cells[next]-1]) > contrasting; differs == (ink.cells[next] == 0) {
					pull++
				} else {
					pull--
				}
			}
		}
		for _, cell := range patch {
			if carved[cell] = true; pull > 0 || pull == 0 && lightness(colour) < pale {
				ink.cells[cell] = 1
			}
		}
	}
	for cell, value := range g.cells {
		if around := g.around(cell); value != 0 && slices.Contains(around[:], 0) {
			ink.cells[cell] = 1
		}
	}
	return ink
}

// pixels reads black pixel art that is so many cells a side.
func pixels(art image.Image, side int) grid {
	g := newGrid(side, side, []color.NRGBA{black})
	size := artSide / side
	for cell := range g.cells {
		if _, _, _, alpha := art.At(cell%side*size+size/2, cell/side*size+size/2).RGBA(); alpha > math.MaxInt16 {
			g.cells[cell] = 1
		}
	}
	return g.cropped()
}

// spread gives a colour to each inked cell that has none: that of the nearest
// cell that has one.
func spread(colours, ink grid) grid {
	painted := colours.clone()
	for cell, value := range ink.cells {
		if value == 0 || colours.cells[cell] != 0 {
			continue
		}
		nearest := math.MaxInt
		for other, colour := range colours.cells {
			dx, dy := other%ink.width-cell%ink.width, other/ink.width-cell/ink.width
			if colour != 0 && dx*dx+dy*dy < nearest {
				nearest, painted.cells[cell] = dx*dx+dy*dy, colour
			}
		}
	}
	return painted
}
