// Package grid holds the words that the rest of the engine speaks.
//
// A cell is an index, row by row from 0. A digit runs from 1 to the size, and
// 0 is an empty cell. A unit is a row, a column or a box. A cell's peers are
// the cells that may not hold the same digit. A variant has more of both.
package grid

import (
	"sync"

	"grille/game"
)

// The bounds of the largest grid.
const (
	MaxSize  = 16
	MaxCells = MaxSize * MaxSize
)

// A Shape is the geometry of one size of grid. It is shared: never change it.
type Shape struct {
	// Size is the number of digits, and of cells in a unit.
	Size int
	// BoxRows and BoxCols are the height and the width of a box.
	BoxRows, BoxCols int
	// Cells is the number of cells.
	Cells int
	// All is the set of every digit.
	All Digits
	// Units lists the cells of the rows, then the columns, then the boxes, then
	// those that a variant adds.
	Units [][]int
	// UnitsOf gives each cell's row, column and box, as indexes into Units.
	UnitsOf [][3]int
	// Peers lists each cell's peers, in order.
	Peers [][]int
	Variant
}

var shapes = [MaxSize + 1]struct {
	boxRows int
	once    sync.Once
	shape   *Shape
}{4: {boxRows: 2}, 6: {boxRows: 2}, 9: {boxRows: 3}, 12: {boxRows: 3}, 16: {boxRows: 4}}

// Sizes returns the sizes that have a shape, in order.
func Sizes() []int { return []int{4, 6, 9, 12, 16} }

// ShapeOf returns the shape of a size, or nil when there is none.
func ShapeOf(size int) *Shape {
	if size < 0 || size > MaxSize || shapes[size].boxRows == 0 {
		return nil
	}
	entry := &shapes[size]
	entry.once.Do(func() { entry.shape = newShape(size, entry.boxRows, nil) })
	return entry.shape
}

// ShapeOfCells returns the shape with that many cells, or nil.
func ShapeOfCells(cells int) *Shape {
	for size := 1; size*size <= cells && size <= MaxSize; size++ {
		if size*size == cells {
			return ShapeOf(size)
		}
	}
	return nil
}

func newShape(size, boxRows int, boxes []int) *Shape {
	s := &Shape{
		Size: size, BoxRows: boxRows, BoxCols: size / boxRows, Cells: size * size,
		All:     Digits(1<<size - 1),
		Units:   make([][]int, 3*size),
		UnitsOf: make([][3]int, size*size),
		Peers:   make([][]int, size*size),
	}
	for cell := range s.Cells {
		row, col := cell/size, cell%size
		box := row/s.BoxRows*s.BoxRows + col/s.BoxCols
		if boxes != nil {
			box = boxes[cell]
		}
		s.UnitsOf[cell] = [3]int{row, size + col, 2*size + box}
		for _, unit := range s.UnitsOf[cell] {
			s.Units[unit] = append(s.Units[unit], cell)
		}
	}
	for cell := range s.Cells {
		s.Peers[cell] = make([]int, 0, 3*size-s.BoxRows-s.BoxCols-1)
		for other := range s.Cells {
			if s.Sees(cell, other) {
				s.Peers[cell] = append(s.Peers[cell], other)
			}
		}
	}
	return s
}

// Row returns a cell's row, from 0.
func (s *Shape) Row(cell int) int { return s.UnitsOf[cell][0] }

// Col returns a cell's column, from 0.
func (s *Shape) Col(cell int) int { return s.UnitsOf[cell][1] - s.Size }

// Box returns a cell's box, from 0 in reading order.
func (s *Shape) Box(cell int) int { return s.UnitsOf[cell][2] - 2*s.Size }

// Sees reports whether two cells are peers.
func (s *Shape) Sees(a, b int) bool {
	x, y := &s.UnitsOf[a], &s.UnitsOf[b]
	return a != b && (x[0] == y[0] || x[1] == y[1] || x[2] == y[2] || s.apart != nil && s.apart[a*s.Cells+b] != 0)
}

// Cell returns a cell as a row and a column.
func (s *Shape) Cell(cell int) game.Cell { return game.Cell{Row: s.Row(cell), Col: s.Col(cell)} }

// Index returns the cell at a row and a column.
func (s *Shape) Index(c game.Cell) int { return c.Row*s.Size + c.Col }

// Contains reports whether a row and a column are on the grid.
func (s *Shape) Contains(c game.Cell) bool {
	return c.Row >= 0 && c.Row < s.Size && c.Col >= 0 && c.Col < s.Size
}
