package exact

import "math/bits"

// certain is the weight of a line that needs nothing more. Each cell that it
// lacks halves it.
const certain = 1 << 24

func weight(size int) int32 { return certain >> size }

// A survey says how much each cell matters.
type survey struct {
	live    uint64
	weights [64]int32
	// outside are, for each cell, the cells missing from some need that holds it.
	outside [64]uint64
}

// add takes in one side's needs, with their weights halved so many times, and
// returns the sum of those weights.
func (v *survey) add(needs []uint64, halvings int) (total int32) {
	for _, need := range needs {
		w := weight(bits.OnesCount64(need) + halvings)
		total += w
		v.live |= need
		for rest := need; rest != 0; rest &= rest - 1 {
			cell := bits.TrailingZeros64(rest) & 63
			v.weights[cell] += w
			v.outside[cell] |= ^need
		}
	}
	return total
}

// hopeless takes in the attacker's needs, first of all, and reports whether
// the defender has a simple way to stop every one.
func (v *survey) hopeless(needs []uint64, attackerMoves bool) bool {
	total := v.add(needs, 0)
	heaviest := v.heaviest(v.live)
	var taken uint64
	if attackerMoves {
		total += v.weights[bits.TrailingZeros64(heaviest)]
	} else {
		taken = heaviest
	}
	return total < certain || v.canPair(needs, taken)
}

// canPair greedily looks for disjoint pairs of cells such that every need
// holds a pair, or the cell that the defender takes first.
func (v *survey) canPair(needs []uint64, taken uint64) bool {
	var buffer [64]uint64
	open := buffer[:0]
	for _, need := range needs {
		if need&taken == 0 {
			open = append(open, need)
		}
	}
	for free := v.live &^ taken; len(open) > 0; {
		// A pair seldom serves more than two needs.
		if len(open) > bits.OnesCount64(free) {
			return false
		}
		tightest, room := uint64(0), 65
		for _, need := range open {
			if n := bits.OnesCount64(need & free); n < room {
				tightest, room = need&free, n
			}
		}
		if room < 2 {
			return false
		}
		pair := bestPair(tightest, open)
		free &^= pair
		kept := open[:0]
		for _, need := range open {
			if need&pair != pair {
				kept = append(kept, need)
			}
		}
		open = kept
	}
	return true
}

// bestPair returns the two of cells that serve the most needs and get in the
// way of the fewest.
func bestPair(cells uint64, needs []uint64) (best uint64) {
	bestScore := -1 << 30
	for ; cells != 0; cells &= cells - 1 {
		for others := cells & (cells - 1); others != 0; others &= others - 1 {
			pair, score := cells&-cells|others&-others, 0
			for _, need := range needs {
				if shared := need & pair; shared == pair {
					score += 3
				} else if shared != 0 {
					score--
				}
			}
			if score > bestScore {
				best, bestScore = pair, score
			}
		}
	}
	return best
}

// undominated returns the live cells, less each one that is never needed
// without some other that remains.
func (v *survey) undominated() uint64 {
	cells := v.live
	for rest := cells; rest != 0; rest &= rest - 1 {
		if bit := rest & -rest; cells&^v.outside[bits.TrailingZeros64(rest)&63] != bit {
			cells &^= bit
		}
	}
	return cells
}

func (v *survey) heaviest(cells uint64) (bit uint64) {
	most := int32(-1)
	for ; cells != 0; cells &= cells - 1 {
		if w := v.weights[bits.TrailingZeros64(cells)&63]; w > most {
			bit, most = cells&-cells, w
		}
	}
	return bit
}
