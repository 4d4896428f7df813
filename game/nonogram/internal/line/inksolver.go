package line

import "math/bits"

// This file is the Solver's method in colour. A line is a set of bits for each
// value, its plane: the cells that may take that value. A block fits where its
// own plane has room, and it steps over an empty cell only if the next block
// is of the same colour.

// SolveInks narrows, in place, the options of each cell to those that some
// placement uses. If there is none it reports false and changes nothing.
func (s *Solver) SolveInks(clue []int, inks Inks, cells []Options) bool {
	words, used := wordsFor(len(cells)), Empty.Options()
	for _, ink := range inks {
		used |= ink.Options()
	}
	size := bits.Len32(uint32(used)) * words
	s.planes = append(s.planes[:0], make([]uint64, 2*size)...)
	may, can := s.planes[:size], s.planes[size:]
	for i, options := range cells {
		for v := range (options & used).All() {
			set(may[int(v)*words:]).add(i)
		}
	}
	if !s.sweepInks(clue, inks, len(cells), may, can) {
		return false
	}
	clear(cells)
	for v := range used.All() {
		for i := range cells {
			cells[i] |= Options(can[int(v)*words+i>>6]>>(i&63)&1) << v
		}
	}
	return true
}

// wordsFor returns the words of a set of positions along a line.
func wordsFor(length int) int { return (length + 2 + 63) / 64 }

// sweepInks adds to the planes of can what the placements within may use.
func (s *Solver) sweepInks(clue []int, inks Inks, length int, may, can []uint64) bool {
	s.load(len(clue), length)
	plane := func(planes []uint64, v Value) set { return planes[int(v)*s.words:][:s.words] }
	empty, tmp := plane(may, Empty), s.set(scratch)
	s.reach(0).add(0)
	s.reach(0).spreadUp(empty)
	for j, size := range clue {
		starts, next := s.starts(j), s.reach(j+1)
		copy(starts, plane(may, inks[j]))
		for covered := 1; covered < size; covered *= 2 {
			tmp.shiftDown(starts, min(covered, size-covered))
			starts.and(tmp)
		}
		if inks.Gap(j) > 0 {
			tmp.shiftDown(empty, size)
			starts.and(tmp)
		}
		starts.and(s.reach(j))
		next.shiftUp(starts, size+inks.Gap(j))
		next.spreadUp(empty)
	}
	if !s.reach(len(clue)).has(length) {
		return false
	}

	done, cleared := s.set(finish), plane(can, Empty)
	done.add(length)
	for j := len(clue); ; j-- {
		done.spreadDown(empty)
		tmp.shiftDown(done, 1)
		tmp.and(s.reach(j))
		tmp.and(empty)
		cleared.or(tmp)
		if j == 0 {
			return true
		}
		size, gap, starts := clue[j-1], inks.Gap(j-1), s.starts(j-1)
		tmp.shiftDown(done, size+gap)
		starts.and(tmp)
		if gap > 0 {
			tmp.shiftUp(starts, size)
			cleared.or(tmp)
		}
		copy(done, starts)
		for covered := 1; covered < size; covered *= 2 {
			tmp.shiftUp(done, min(covered, size-covered))
			done.or(tmp)
		}
		plane(can, inks[j-1]).or(done)
		copy(done, starts)
	}
}

// sweepInkWord is sweepInks for planes of one word.
func (s *Solver) sweepInkWord(clue []int, inks Inks, length int, may, can []uint64) bool {
	reach, starts, empty := &s.wordReach, &s.wordStarts, may[Empty]
	at := spread(1, empty)
	for j, size := range clue {
		fits := may[inks[j]]
		for covered := 1; covered < size; covered *= 2 {
			fits &= fits >> (min(covered, size-covered) & 63)
		}
		if fits &= at; inks.Gap(j) > 0 {
			fits &= empty >> (size & 63)
			size++
		}
		reach[j&63], starts[j&63] = at, fits
		at = spread(fits<<(size&63), empty)
	}
	done := uint64(1) << (length & 63)
	if at&done == 0 {
		return false
	}
	mirrored, cleared := bits.Reverse64(empty)>>1, uint64(0)
	for j := len(clue) - 1; ; j-- {
		done = bits.Reverse64(spread(bits.Reverse64(done), mirrored))
		cleared |= at & (done >> 1)
		if j < 0 {
			can[Empty] = cleared & empty
			return true
		}
		size, gap := clue[j]&63, inks.Gap(j)
		at, done = reach[j&63], starts[j&63]&(done>>size>>gap)
		cleared |= done << size & -uint64(gap)
		covers := done
		for covered := 1; covered < size; covered *= 2 {
			covers |= covers << (min(covered, size-covered) & 63)
		}
		can[inks[j]] |= covers
	}
}
