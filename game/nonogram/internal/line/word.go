package line

import "math/bits"

// WordLength is the longest line that [NarrowWord] takes.
const WordLength = 62

// NarrowWord is [Solver.Narrow] for a line that fits one machine word, where
// search spends its time. It returns two zeros if there is no placement.
func NarrowWord(clue []int, length int, fill, empty uint64) (canFill, canClear uint64) {
	var reach, starts [32]uint64
	all := uint64(1)<<(length&63) - 1
	empty |= all + 1
	at := spread(1, empty)
	for j, size := range clue {
		fits := fill
		for covered := 1; covered < size; covered *= 2 {
			fits &= fits >> (min(covered, size-covered) & 63)
		}
		fits &= at & (empty >> (size & 63))
		reach[j&31], starts[j&31] = at, fits
		at = spread(fits<<((size+1)&63), empty)
	}
	done := (all + 1) << 1
	if at&done == 0 {
		return 0, 0
	}
	// An addition only carries upwards, so going back spreads in a mirror.
	mirrored := bits.Reverse64(empty)
	for j := len(clue) - 1; ; j-- {
		done = bits.Reverse64(spread(bits.Reverse64(done), mirrored>>1))
		canClear |= at & (done >> 1)
		if j < 0 {
			return canFill, canClear & empty & all
		}
		size := clue[j] & 63
		at, done = reach[j&31], starts[j&31]&(done>>size>>1)
		canClear |= done << size
		covers := done
		for covered := 1; covered < size; covered *= 2 {
			covers |= covers << (min(covered, size-covered) & 63)
		}
		canFill |= covers
	}
}

// spread adds every position reached by stepping up over cells of open.
func spread(from, open uint64) uint64 { return from | ((from&open + open) ^ open) }
