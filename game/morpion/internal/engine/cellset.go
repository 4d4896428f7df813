package engine

import "math/bits"

// The largest board.
const (
	maxSide  = 20
	maxCells = maxSide * maxSide
	// outlookLimit is a power of two, so that a remainder spares a check of bounds.
	outlookLimit = 512
)

// NoCell stands for no move. Cells are numbered row by row from 0.
const NoCell = -1

type cellSet [(maxCells + 63) / 64]uint64

func (s *cellSet) add(cell int)    { s[cell>>6] |= 1 << (cell & 63) }
func (s *cellSet) remove(cell int) { s[cell>>6] &^= 1 << (cell & 63) }

// keep removes the cells that other lacks.
func (s *cellSet) keep(other *cellSet) {
	for i := range s {
		s[i] &= other[i]
	}
}

// all yields the cells in order.
func (s *cellSet) all(yield func(int) bool) {
	for i := range s {
		for word := s[i]; word != 0; word &= word - 1 {
			if !yield(i<<6 | bits.TrailingZeros64(word)) {
				return
			}
		}
	}
}
