package clauselearning

import (
	"math/bits"

	"grille/game/sudoku/internal/grid"
)

// pruneByMatching does the counting that clauses are bad at: to see that nine
// digits cannot fit in eight cells, they must try nearly every arrangement.
// The cells of a unit pair off with its digits, and for one digit the rows
// with the columns. A choice that is in no such pairing is false, and where
// there is no pairing it reports false. It may be called only with no guess made.
func (s *solver) pruneByMatching() bool {
	size := s.shape.Size
	for _, cells := range s.shape.Units {
		if !s.prune(cells) {
			return false
		}
	}
	rows := make([]int, size)
	for digit := range size {
		for row := range rows {
			rows[row] = s.unitGroup(row, digit)
		}
		if !s.prune(rows) {
			return false
		}
	}
	return true
}

// prune takes groups that must each end on a different bit.
func (s *solver) prune(groups []int) bool {
	var m matching
	for i, group := range groups {
		m.options[i] = s.open[group]
	}
	for i := range groups {
		if m.tried = 0; !m.seat(i) {
			return false
		}
	}
	// The owner of a bit can move to another if a chain of moves frees its own.
	var reach [grid.MaxSize]uint16
	for bit := range groups {
		reach[bit] = m.options[m.owner[bit]]
	}
	for via := range groups {
		for bit := range groups {
			if reach[bit]>>via&1 != 0 {
				reach[bit] |= reach[via]
			}
		}
	}
	for bit := range groups {
		group := groups[m.owner[bit]]
		for rest := s.open[group]; rest != 0; rest &= rest - 1 {
			if reach[bits.TrailingZeros16(rest)]>>bit&1 != 0 {
				continue
			}
			c := s.member(group, rest)
			if s.holds[c.isTrue()] {
				return false
			}
			s.assert(c.isFalse(), cause{})
		}
	}
	return true
}

type matching struct {
	options      [grid.MaxSize]uint16
	owner        [grid.MaxSize]int
	taken, tried uint16
}

// seat finds a bit for i, moving earlier owners if it must.
func (m *matching) seat(i int) bool {
	for m.options[i]&^m.tried != 0 {
		bit := bits.TrailingZeros16(m.options[i] &^ m.tried)
		m.tried |= 1 << bit
		if m.taken>>bit&1 == 0 || m.seat(m.owner[bit]) {
			m.owner[bit], m.taken = i, m.taken|1<<bit
			return true
		}
	}
	return false
}
