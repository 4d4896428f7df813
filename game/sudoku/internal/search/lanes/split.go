package lanes

import (
	"math/bits"
	"slices"
)

// split places a digit in a lane, and leaves a node without it waiting.
func (s *solver) split(lane int) {
	b := s.board
	lane &= width - 1
	at, isPair := s.choose(lane)
	s.waiting = slices.Grow(s.waiting, 1)[:len(s.waiting)+1]
	n := &s.waiting[len(s.waiting)-1]
	b.read(lane, n)

	word, mask := at.word(), at.mask()
	var held uint32
	for i := word; i < len(n.places); i += words {
		held |= (n.places[i] >> (at & 31) & 1) << (i & 31)
		b.places[i][lane] &^= mask
	}
	tried := bits.TrailingZeros32(held)
	b.places[tried][lane] |= mask
	b.singles[word][lane] |= mask
	n.places[tried] &^= mask
	if isPair {
		n.singles[word] |= mask
	}
}

func (b *board) read(lane int, n *node) {
	lane &= width - 1
	for i := 0; i < len(n.places)-2; i += words {
		n.places[i], n.places[i+1], n.places[i+2] = b.places[i][lane], b.places[i+1][lane], b.places[i+2][lane]
	}
	n.singles = [words]uint32{b.singles[0][lane], b.singles[1][lane], b.singles[2][lane]}
}

// choose returns, of the cells with the fewest candidates, the one with the
// most open peers: a guess there has the most consequences.
func (s *solver) choose(lane int) (at spot, isPair bool) {
	singles, choices := pack(&s.board.singles, lane), pack(&s.board.pairs, lane)
	open := cellSet{^singles.low & (allCells | allCells<<32), ^singles.high & allCells}
	if isPair = choices != (cellSet{}); !isPair {
		if choices = s.board.triples(lane); choices == (cellSet{}) {
			choices = open
		}
	}
	return s.layout.busiest(choices, open), isPair
}

// busiest returns, of some cells, the one with the most open peers.
func (g *geometry) busiest(choices, open cellSet) spot {
	best := 0
	for half, set := range [2]uint64{choices.low, choices.high} {
		for ; set != 0; set &= set - 1 {
			at := (half<<6 | bits.TrailingZeros64(set)) & 127
			best = max(best, g.peers[at].countIn(open)<<7|at)
		}
	}
	return spot(best & 127)
}

// triples returns the cells with exactly three candidates.
func (b *board) triples(lane int) cellSet {
	var set [words]uint64
	for word := range words {
		var once, twice, thrice, more uint32
		for i := word; i < len(b.places); i += words {
			x := b.places[i][lane]
			once, twice, thrice, more = once|x, twice|once&x, thrice|twice&x, more|thrice&x
		}
		set[word] = uint64(thrice &^ more)
	}
	return cellSet{set[0] | set[1]<<32, set[2]}
}
