package line

import "math/bits"

// A Solver settles lines of any length. It follows every placement at once,
// as a set of positions held in bits.
//
// Going left to right, it keeps the positions where the next block may start.
// A block fits where enough cells can be filled and the one after can be empty;
// a shift steps over it, and an addition carries each position through the
// cells that can be empty. Going back, it keeps the starts from which the rest
// of the clue can still be finished. The cells that those starts cover can be
// filled, and those between them can be empty.
//
// The zero value is ready. A Solver keeps its memory from one call to the
// next, so it is not safe for concurrent use.
type Solver struct {
	memory []uint64
	words  int
	least  int // words, when a grid's planes are wider than this line

	planes                []uint64
	wordReach, wordStarts [64]uint64
}

// The sets that a Solver keeps, followed by two for each block.
const (
	mayFill = iota
	mayClear
	canFill
	canClear
	finish
	scratch
	fixedSets
)

func (s *Solver) set(i int) set { return s.memory[i*s.words : (i+1)*s.words] }

// reach is where block j may start, for all that the blocks before it care.
func (s *Solver) reach(j int) set { return s.set(fixedSets + 2*j) }

// starts is where block j does start, in some placement.
func (s *Solver) starts(j int) set { return s.set(fixedSets + 2*j + 1) }

// Solve decides, in place, every cell on which all placements of the clue
// agree. If there is no placement it reports false and changes nothing.
func (s *Solver) Solve(clue []int, cells []Value) bool {
	s.load(len(clue), len(cells))
	fill, empty := s.set(mayFill), s.set(mayClear)
	for i, v := range cells {
		if v != Empty {
			fill.add(i)
		}
		if v != Filled {
			empty.add(i)
		}
	}
	if !s.sweep(clue, len(cells)) {
		return false
	}
	fill, empty = s.set(canFill), s.set(canClear)
	for i := range cells {
		switch {
		case !fill.has(i):
			cells[i] = Empty
		case !empty.has(i):
			cells[i] = Filled
		}
	}
	return true
}

// Narrow is Solve on bits: bit i of fill says that cell i may be filled, and
// of empty that it may be empty. It clears the bits that no placement uses.
func (s *Solver) Narrow(clue []int, length int, fill, empty []uint64) bool {
	s.load(len(clue), length)
	copy(s.set(mayFill), fill)
	copy(s.set(mayClear), empty)
	if !s.sweep(clue, length) {
		return false
	}
	set(fill).and(s.set(canFill))
	set(empty).and(s.set(canClear))
	return true
}

// Range returns the first and the last cell where a block starts, over all
// the placements found by the last call, which must have succeeded. The firsts
// make the leftmost packing, and the lasts the rightmost.
func (s *Solver) Range(block int) (first, last int) {
	first = -1
	for i, word := range s.starts(block) {
		if word == 0 {
			continue
		}
		if first < 0 {
			first = i*64 + bits.TrailingZeros64(word)
		}
		last = i*64 + bits.Len64(word) - 1
	}
	return first, last
}

func (s *Solver) load(blocks, length int) {
	s.words = max(wordsFor(length), s.least)
	size := (fixedSets + 2*blocks + 1) * s.words
	if cap(s.memory) < size {
		s.memory = make([]uint64, size)
	}
	s.memory = s.memory[:size]
	clear(s.memory)
}

func (s *Solver) sweep(clue []int, length int) bool {
	fill, empty, tmp := s.set(mayFill), s.set(mayClear), s.set(scratch)
	empty.add(length) // an empty cell past the end closes the last block

	s.reach(0).add(0)
	s.reach(0).spreadUp(empty)
	for j, size := range clue {
		starts, next := s.starts(j), s.reach(j+1)
		copy(starts, fill)
		for covered := 1; covered < size; covered *= 2 {
			tmp.shiftDown(starts, min(covered, size-covered))
			starts.and(tmp)
		}
		tmp.shiftDown(empty, size)
		starts.and(tmp)
		starts.and(s.reach(j))
		next.shiftUp(starts, size+1)
		next.spreadUp(empty)
	}
	if !s.reach(len(clue)).has(length + 1) {
		return false
	}

	done, filled, cleared := s.set(finish), s.set(canFill), s.set(canClear)
	done.add(length + 1)
	for j := len(clue); ; j-- {
		done.spreadDown(empty)
		tmp.shiftDown(done, 1)
		tmp.and(s.reach(j))
		cleared.or(tmp)
		if j == 0 {
			return true
		}
		size, starts := clue[j-1], s.starts(j-1)
		tmp.shiftDown(done, size+1)
		starts.and(tmp)
		tmp.shiftUp(starts, size)
		cleared.or(tmp)
		copy(done, starts)
		for covered := 1; covered < size; covered *= 2 {
			tmp.shiftUp(done, min(covered, size-covered))
			done.or(tmp)
		}
		filled.or(done)
		copy(done, starts)
	}
}
