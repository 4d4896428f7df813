package main

import (
	"image"
	"image/color"
	"slices"
)

// A grid is a picture in a few colours, at any scale. A cell is 0 for the
// background, or else counts from 1 in the palette.
type grid struct {
	width, height int
	cells         []uint8
	palette       []color.NRGBA
}

func newGrid(width, height int, palette []color.NRGBA) grid {
	return grid{width, height, make([]uint8, width*height), palette}
}

func (g grid) clone() grid {
	g.cells = slices.Clone(g.cells)
	return g
}

// at returns the background for a place outside the grid.
func (g grid) at(x, y int) uint8 {
	if x < 0 || y < 0 || x >= g.width || y >= g.height {
		return 0
	}
	return g.cells[y*g.width+x]
}

// around returns the values of a cell's four neighbours.
func (g grid) around(cell int) [4]uint8 {
	x, y := cell%g.width, cell/g.width
	return [4]uint8{g.at(x-1, y), g.at(x+1, y), g.at(x, y-1), g.at(x, y+1)}
}

// neighbours returns the cells that share a side with one.
func (g grid) neighbours(cell int) (cells []int) {
	here := image.Pt(cell%g.width, cell/g.width)
	for _, step := range [...]image.Point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
		if p := here.Add(step); p.In(image.Rect(0, 0, g.width, g.height)) {
			cells = append(cells, p.Y*g.width+p.X)
		}
	}
	return cells
}

// patch returns the connected cells that have the same value as one.
func (g grid) patch(cell int) []int {
	cells, seen := []int{cell}, map[int]bool{cell: true}
	for i := 0; i < len(cells); i++ {
		for _, next := range g.neighbours(cells[i]) {
			if !seen[next] && g.cells[next] == g.cells[cell] {
				cells, seen[next] = append(cells, next), true
			}
		}
	}
	return cells
}

// patches returns every patch, the background's too, largest first.
func (g grid) patches() (all [][]int) {
	seen := make([]bool, len(g.cells))
	for cell := range g.cells {
		if !seen[cell] {
			all = append(all, g.patch(cell))
			for _, c := range all[len(all)-1] {
				seen[c] = true
			}
		}
	}
	slices.SortStableFunc(all, func(a, b []int) int { return len(b) - len(a) })
	return all
}

func (g grid) onEdge(cell int) bool { return len(g.neighbours(cell)) < 4 }

// cropped drops the empty lines around the picture.
func (g grid) cropped() grid {
	var box image.Rectangle
	for cell, v := range g.cells {
		if x, y := cell%g.width, cell/g.width; v != 0 {
			box = box.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	crop := newGrid(box.Dx(), box.Dy(), g.palette)
	for cell := range crop.cells {
		crop.cells[cell] = g.at(box.Min.X+cell%crop.width, box.Min.Y+cell/crop.width)
	}
	return crop
}

// tidied drops the colours that no cell has.
func (g grid) tidied() grid {
	tidy := newGrid(g.width, g.height, nil)
	renamed := make([]uint8, 1+len(g.palette))
	for i, colour := range g.palette {
		if slices.Contains(g.cells, uint8(i+1)) {
			tidy.palette = append(tidy.palette, colour)
			renamed[i+1] = uint8(len(tidy.palette))
		}
	}
	for cell, v := range g.cells {
		tidy.cells[cell] = renamed[v]
	}
	return tidy
}

// valueOf returns the value of a colour, which it adds to the palette if need be.
func (g *grid) valueOf(colour color.NRGBA) uint8 {
	if !slices.Contains(g.palette, colour) {
		g.palette = append(slices.Clip(g.palette), colour)
	}
	return uint8(1 + slices.Index(g.palette, colour))
}
