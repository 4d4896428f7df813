package grid

import "slices"

// A Grid is a digit, or 0, for each cell. Copies share Cells: see [Grid.Clone].
type Grid struct {
	Shape *Shape
	Cells []uint8
}

// New returns an empty grid.
func New(shape *Shape) Grid { return Grid{shape, make([]uint8, shape.Cells)} }

// Parse reads the one-line notation, and nothing else.
func Parse(line string) (g Grid, ok bool) {
	shape := ShapeOfCells(len(line))
	if shape == nil {
		return Grid{}, false
	}
	g = New(shape)
	for cell := range g.Cells {
		digit := symbolDigits[line[cell]]
		if digit == 0 || int(digit) > shape.Size+1 {
			return Grid{}, false
		}
		g.Cells[cell] = digit - 1
	}
	return g, true
}

// symbolDigits is one more than DigitOf, as a table: reading a collection
// must cost little beside solving it.
var symbolDigits = [256]uint8{
	'.': 1, '0': 1, 2, 3, 4, 5, 6, 7, 8, 9, 10,
	'A': 11, 12, 13, 14, 15, 16, 17,
	'a': 11, 12, 13, 14, 15, 16, 17,
}

// Clone returns a copy that shares no cells with g.
func (g Grid) Clone() Grid { return Grid{g.Shape, slices.Clone(g.Cells)} }

// String returns the one-line notation.
func (g Grid) String() string {
	var line [MaxCells]byte
	for cell, digit := range g.Cells {
		line[cell] = Symbol(int(digit))
	}
	return string(line[:len(g.Cells)])
}

// Filled returns the number of cells that hold a digit.
func (g Grid) Filled() int {
	filled := 0
	for _, digit := range g.Cells {
		if digit != 0 {
			filled++
		}
	}
	return filled
}

// Candidates returns, for each empty cell, the digits that no peer holds, and
// for each filled cell its own digit.
func (g Grid) Candidates() []Digits {
	used, _ := g.used()
	candidates := make([]Digits, len(g.Cells))
	for cell, digit := range g.Cells {
		if digit != 0 {
			candidates[cell] = Only(int(digit))
			continue
		}
		units := g.Shape.UnitsOf[cell]
		candidates[cell] = g.Shape.All &^ (used[units[0]] | used[units[1]] | used[units[2]])
	}
	for cell, peers := range g.Shape.RulePeers {
		for _, peer := range peers {
			if g.Cells[cell] == 0 && g.Cells[peer] != 0 {
				candidates[cell] &^= candidates[peer]
			}
		}
	}
	return candidates
}

// Conflicts returns the pairs of peers that hold the same digit, in order.
func (g Grid) Conflicts() [][2]int {
	if _, repeated := g.used(); !repeated && g.Shape.RulePeers == nil {
		return nil
	}
	var pairs [][2]int
	for cell, digit := range g.Cells {
		for _, peer := range g.Shape.Peers[cell] {
			if digit != 0 && peer > cell && g.Cells[peer] == digit {
				pairs = append(pairs, [2]int{cell, peer})
			}
		}
	}
	return pairs
}

// used returns the digits of each unit, and whether any unit repeats one.
func (g Grid) used() (used [3 * MaxSize]Digits, repeated bool) {
	var twice Digits
	for cell, digit := range g.Cells {
		if digit == 0 {
			continue
		}
		only := Only(int(digit))
		for _, unit := range &g.Shape.UnitsOf[cell] {
			twice |= used[unit] & only
			used[unit] |= only
		}
	}
	return used, twice != 0
}
