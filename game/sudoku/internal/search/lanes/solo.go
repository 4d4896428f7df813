package lanes

// Most puzzles are settled before their search is wide enough to fill the
// lanes. So it starts with one position, and gives each digit a lane instead.
// The digits then learn of each other only between steps, which takes more steps
// than sweeps, but a step costs a fraction of a sweep. After a few dead ends the
// tree is worth eight lanes, and the nodes that still wait move over to them.

import (
	"math/bits"

	"grille/game/sudoku/internal/grid"
)

// A solo is one position, with a lane for each digit. The assembly knows its layout.
type solo struct {
	// forced are the places that are alone in their box, and boxes those where a digit has any.
	places, forced [words][2 * width]uint32
	boxes          [2 * width]uint32
	// taken are the cells that some digit is forced into, which the others have
	// yet to leave. singles are those, and the cells with one candidate.
	taken, singles [words]uint32
	_              [10]uint32 // to align the next one's vectors
}

// A path holds the position in hand, after those that wait their turn.
type path [24]solo

// deadEnds is how many a search meets before it moves to the eight lanes.
const deadEnds = 3

func stepPortable(n *solo) {
	for digit := range digits {
		x0, x1, x2 := narrow(n.left(0, digit), n.left(1, digit), n.left(2, digit), n.singles[0], n.singles[1], n.singles[2])
		shared, boxes := crowded(x0, x1, x2)
		n.places[0][digit], n.places[1][digit], n.places[2][digit] = x0, x1, x2
		n.forced[0][digit], n.forced[1][digit], n.forced[2][digit] = x0&^shared, x1&^shared, x2&^shared
		n.boxes[digit] = boxes
	}
}

// left returns a digit's places without those that another has taken.
func (n *solo) left(word, digit int) uint32 {
	return n.places[word][digit]&^n.taken[word] | n.forced[word][digit]
}

// settle steps until no more cells are decided, and reports false on a contradiction.
func (n *solo) settle() bool {
	for {
		step(n)
		b := &n.boxes
		alive, full, changed := b[0]&b[1]&b[2]&b[3]&b[4]&b[5]&b[6]&b[7]&b[8]&allCells, uint32(allCells), uint32(0)
		for word := range words {
			x, f := &n.places[word], &n.forced[word]
			// By threes, so that the processor can count them side by side.
			a, b, c := x[0]|x[1], x[3]|x[4], x[6]|x[7]
			twice := x[0]&x[1] | a&x[2] | x[3]&x[4] | b&x[5] | x[6]&x[7] | c&x[8]
			a, b, c = a|x[2], b|x[5], c|x[8]
			twice |= a&b | (a|b)&c
			taken := f[0] | f[1] | f[2] | f[3] | f[4] | f[5] | f[6] | f[7] | f[8]
			singles := allCells&^twice | taken
			alive, full, changed = alive&(a|b|c), full&singles, changed|(singles^n.singles[word])
			n.taken[word], n.singles[word] = taken, singles
		}
		if alive != allCells || changed == 0 || full == allCells {
			return alive == allCells
		}
	}
}

func (n *solo) isFull() bool { return n.singles[0]&n.singles[1]&n.singles[2] == allCells }

// read copies the position out. It reports false if two digits are forced into one cell.
func (n *solo) read(to *node) bool {
	var clash uint32
	for word := range words {
		var taken uint32
		for digit := range digits {
			to.places[digit*words+word] = n.left(word, digit)
			clash, taken = clash|taken&n.forced[word][digit], taken|n.forced[word][digit]
		}
	}
	to.singles = n.singles
	return clash == 0
}

// start sets up the givens.
func (n *solo) start(layout *geometry, cells []uint8, candidates []grid.Digits) {
	// Row 0 gathers the empty cells, which spares a jump for each cell.
	var holding [16][4]uint32
	for cell, digit := range cells[:81] {
		at := layout.spots[cell]
		holding[digit&15][at.word()&3] |= at.mask()
	}
	for word := range words {
		for digit := range digits {
			n.places[word][digit], n.forced[word][digit] = holding[0][word]|holding[digit+1][word], 0
		}
		n.singles[word], n.taken[word] = allCells&^holding[0][word], 0
	}
	for cell, allowed := range candidates {
		if at := layout.spots[cell]; cells[cell] == 0 {
			for digit := range (firstNine &^ allowed).All() {
				n.places[at.word()][digit-1] &^= at.mask()
			}
		}
	}
}

// goSolo searches depth first for a while, and leaves the rest of the tree waiting.
func (s *solver) goSolo(cells []uint8, candidates []grid.Digits, limit int, result *Result) {
	var out node
	s.path[0].start(s.layout, cells, candidates)
	top := 0
	for failures := 0; top >= 0 && top < len(s.path)-1 && failures < deadEnds; {
		n := &s.path[top]
		switch {
		case !n.settle():
			failures++
		case n.isFull():
			if n.read(&out) && s.record(&out, result) && result.Found == limit {
				return
			}
		case s.guess(n, &s.path[top+1]):
			result.Guesses++
			top++
			continue
		default:
			failures = deadEnds
			continue
		}
		top--
	}
	for i := range s.path[:top+1] {
		if s.path[i].read(&out) {
			s.waiting = append(s.waiting, out)
		}
	}
}

// guess tries in next one digit of a cell that has two, and leaves n the other.
// It reports false if there is no such cell.
func (s *solver) guess(n, next *solo) bool {
	var pairs, open [words]uint64
	for word := range words {
		var once, twice, thrice uint32
		for _, x := range n.places[word][:digits] {
			once, twice, thrice = once|x, twice|once&x, thrice|twice&x
		}
		open[word] = uint64(allCells &^ n.singles[word])
		// Weighing more than the first of each word costs more than it saves.
		pairs[word] = open[word] &^ uint64(thrice)
		pairs[word] &= -pairs[word]
	}
	if pairs[0]|pairs[1]|pairs[2] == 0 {
		return false
	}
	at := s.layout.busiest(cellSet{pairs[0] | pairs[1]<<32, pairs[2]}, cellSet{open[0] | open[1]<<32, open[2]})
	word, held := at.word()%words, uint32(0)
	for digit, x := range n.places[word][:digits] {
		held |= x >> (at & 31) & 1 << digit
	}
	n.singles[word] |= at.mask()
	*next = *n
	next.places[word][(bits.Len32(held)-1)&15] &^= at.mask()
	n.places[word][bits.TrailingZeros32(held)&15] &^= at.mask()
	return true
}
