package coach

import (
	"iter"
	"math/bits"

	"grille/game/sudoku/internal/grid"
)

// A cellSet has one bit for each cell of the largest grid.
type cellSet [grid.MaxCells / 64]uint64

func setOf(cells ...int) (s cellSet) {
	for _, cell := range cells {
		s.add(cell)
	}
	return s
}

func (s *cellSet) add(cell int)      { s[cell>>6&3] |= 1 << (cell & 63) }
func (s *cellSet) drop(cell int)     { s[cell>>6&3] &^= 1 << (cell & 63) }
func (s *cellSet) has(cell int) bool { return s[cell>>6&3]&(1<<(cell&63)) != 0 }
func (s cellSet) empty() bool        { return s[0]|s[1]|s[2]|s[3] == 0 }

func (s cellSet) and(t cellSet) cellSet {
	return cellSet{s[0] & t[0], s[1] & t[1], s[2] & t[2], s[3] & t[3]}
}

func (s cellSet) or(t cellSet) cellSet {
	return cellSet{s[0] | t[0], s[1] | t[1], s[2] | t[2], s[3] | t[3]}
}

func (s cellSet) minus(t cellSet) cellSet {
	return cellSet{s[0] &^ t[0], s[1] &^ t[1], s[2] &^ t[2], s[3] &^ t[3]}
}

func (s cellSet) within(t cellSet) bool {
	return s[0]&^t[0]|s[1]&^t[1]|s[2]&^t[2]|s[3]&^t[3] == 0
}

func (s *cellSet) meets(t *cellSet) bool { return s[0]&t[0]|s[1]&t[1]|s[2]&t[2]|s[3]&t[3] != 0 }

func (s cellSet) count() int {
	return bits.OnesCount64(s[0]) + bits.OnesCount64(s[1]) + bits.OnesCount64(s[2]) + bits.OnesCount64(s[3])
}

// first returns the lowest cell, or -1 for the empty set.
func (s cellSet) first() int {
	for cell := range s.all {
		return cell
	}
	return -1
}

// all is ranged over as a method value, which unlike a returned closure costs
// no allocation in nested loops.
func (s cellSet) all(yield func(int) bool) {
	for i, word := range &s {
		for ; word != 0; word &= word - 1 {
			if !yield(i<<6 + bits.TrailingZeros64(word)) {
				return
			}
		}
	}
}

func count(mask uint16) int   { return bits.OnesCount16(mask) }
func single(mask uint16) bool { return mask != 0 && mask&(mask-1) == 0 }

// ones yields the positions of a mask's bits.
func ones(mask uint16) iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := mask; rest != 0 && yield(bits.TrailingZeros16(rest)); {
			rest &= rest - 1
		}
	}
}

// A family is up to one mask for each slot or digit. Subsets, fish and almost
// locked sets are all the same question about one: which n masks, together,
// have few bits?
type family [grid.MaxSize]uint16

// choose visits each choice of n masks, none empty, whose union has at most
// limit bits. It stops, and returns false, when visit does.
func (f *family) choose(n, limit int, visit func(chosen, union uint16) bool) bool {
	var usable uint16
	for i, mask := range f {
		if mask != 0 && count(mask) <= limit {
			usable |= 1 << i
		}
	}
	return f.extend(usable, 0, 0, n, limit, visit)
}

func (f *family) extend(usable, chosen, union uint16, n, limit int, visit func(chosen, union uint16) bool) bool {
	if n == 0 {
		return visit(chosen, union)
	}
	for count(usable) >= n {
		i := bits.TrailingZeros16(usable)
		usable &= usable - 1
		if wider := union | f[i]; count(wider) <= limit && !f.extend(usable, chosen|1<<i, wider, n-1, limit, visit) {
			return false
		}
	}
	return true
}

// used returns the number of masks that are not empty.
func (f *family) used() (n int) {
	for _, mask := range f {
		if mask != 0 {
			n++
		}
	}
	return n
}
