package grid

import "math/bits"

// A CellMask is a set of cells.
type CellMask [MaxCells / 64]uint64

// MaskOf returns the set of some cells.
func MaskOf(cells []int) (m CellMask) {
	for _, cell := range cells {
		m[cell>>6&3] |= 1 << (cell & 63)
	}
	return m
}

// And returns the cells in both sets.
func (m CellMask) And(n CellMask) CellMask {
	return CellMask{m[0] & n[0], m[1] & n[1], m[2] & n[2], m[3] & n[3]}
}

// Or returns the cells in either set.
func (m CellMask) Or(n CellMask) CellMask {
	return CellMask{m[0] | n[0], m[1] | n[1], m[2] | n[2], m[3] | n[3]}
}

// Minus returns the cells that are not in the other set.
func (m CellMask) Minus(n CellMask) CellMask {
	return CellMask{m[0] &^ n[0], m[1] &^ n[1], m[2] &^ n[2], m[3] &^ n[3]}
}

// Count returns the number of cells.
func (m CellMask) Count() int {
	return bits.OnesCount64(m[0]) + bits.OnesCount64(m[1]) + bits.OnesCount64(m[2]) + bits.OnesCount64(m[3])
}

// List returns the cells in order.
func (m CellMask) List() []int {
	cells := make([]int, 0, m.Count())
	for i, word := range m {
		for ; word != 0; word &= word - 1 {
			cells = append(cells, i<<6+bits.TrailingZeros64(word))
		}
	}
	return cells
}
