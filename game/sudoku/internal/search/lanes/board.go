// Package lanes solves 9×9 grids, eight branches of the search at a time.
//
// A fast solver spends its time on mispredicted jumps: which digit changed,
// which cell is next. This one has none. A sweep applies every rule to every
// digit, needed or not, in straight-line bit arithmetic. That would be
// wasteful for one position, but a vector register holds eight, and proving
// that a solution is unique means visiting the whole search tree anyway, in
// any order. So each of eight lanes holds one node of the tree. After a sweep,
// a lane that met a contradiction takes a waiting node, and a lane that made no
// progress splits in two.
//
// The search starts, and often ends, with a single position: see solo.go.
//
// The sweeps for AVX2, for SSE2 and NEON, and in portable Go all give the same
// bits, so that results do not depend on the machine.
package lanes

import "math/bits"

// A set of cells is three words of 27 bits. The word is the cell's column
// within its box, and the bit is 9×(its row within the box) + its box. So the
// three cells that a row shares with a box are the same bit of each word, and
// those that a column shares with a box lie 9 bits apart in one word.
const (
	words    = 3
	allCells = 1<<27 - 1
	allUnits = 1<<27 - 1
	digits   = 9
	width    = 8 // lanes
)

// A vector is one word of every lane.
type vector [width]uint32

// A board is a position in each lane. The assembly knows its layout.
type board struct {
	// places[3*digit+word] are the cells where a digit may go.
	places [digits * words]vector
	// singles and pairs are the cells with exactly one and two candidates.
	singles, pairs [words]vector
	// Zeros, which the vector sweep reads as forced for the digit before the first.
	_ [words]vector
	// forced is the sweep's scratch: the places that are alone in their box.
	forced [digits * words]vector
}

func (b *board) isFull(lane int) bool {
	return b.singles[0][lane]&b.singles[1][lane]&b.singles[2][lane] == allCells
}

// A node is a position that waits for a lane.
type node struct {
	places  [digits * words]uint32
	singles [words]uint32
}

// A spot is a cell as 32×word + bit.
type spot uint8

func (s spot) word() int    { return int(s >> 5) }
func (s spot) mask() uint32 { return 1 << (s & 31) }

// spotAt returns the first spot of a word, or one in no unit if there is none.
func spotAt(word int, set uint32) spot { return spot(word<<5|bits.TrailingZeros32(set|1<<31)) & 127 }

// geometry says where cells are, and what they see.
type geometry struct {
	spots [81]spot
	cells [128]uint8
	peers [128]cellSet
	// units has a bit for the row, the column and the box of a spot.
	units [128]uint32
}

// A cellSet packs the three words in two, to count them in two instructions.
type cellSet struct{ low, high uint64 }

func (s cellSet) countIn(other cellSet) int {
	return bits.OnesCount64(s.low&other.low) + bits.OnesCount64(s.high&other.high)
}

func pack(set *[words]vector, lane int) cellSet {
	return cellSet{uint64(set[0][lane]) | uint64(set[1][lane])<<32, uint64(set[2][lane])}
}
