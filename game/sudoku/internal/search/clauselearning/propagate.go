package clauselearning

import "grille/game/sudoku/internal/grid"

// A cause says why a fact holds. The zero value is a guess or a given.
type cause struct {
	kind  causeKind
	index int32
}

type causeKind uint8

const (
	byRival  causeKind = iota + 1 // index is a true choice of the same group
	byGroup                       // index is a group with no other choice left
	byClause                      // index is a clause whose other facts fail
)

func (s *solver) assert(f fact, why cause) {
	c := f.choice()
	s.holds[f], s.level[c], s.cause[c] = true, uint16(len(s.guessAt)), why
	s.trail = append(s.trail, f)
	if !f.places() {
		for _, seat := range &s.seats[c] {
			s.open[seat.group] &^= seat.bit
		}
	}
}

// propagate draws every consequence. On a contradiction it returns false and
// leaves in s.conflict facts that all fail, though one of them must hold.
func (s *solver) propagate() bool {
	for ; s.next < len(s.trail); s.next++ {
		f := s.trail[s.next]
		if f.places() && !s.excludeRivals(f.choice()) || !f.places() && !s.findSingles(f.choice()) {
			return false
		}
		if len(s.watchers[f.not()]) > 0 && !s.visitClauses(f.not()) {
			return false
		}
	}
	return true
}

func (s *solver) excludeRivals(c choice) bool {
	for _, seat := range &s.seats[c] {
		for rivals := s.open[seat.group] &^ seat.bit; rivals != 0; rivals &= rivals - 1 {
			rival := s.member(int(seat.group), rivals)
			if s.holds[rival.isTrue()] {
				s.conflict = append(s.conflict[:0], c.isFalse(), rival.isFalse())
				return false
			}
			s.assert(rival.isFalse(), cause{byRival, int32(c)})
		}
	}
	return true
}

func (s *solver) findSingles(c choice) bool {
	for _, seat := range &s.seats[c] {
		open := s.open[seat.group]
		if open&(open-1) != 0 {
			continue
		}
		why := cause{byGroup, int32(seat.group)}
		if open == 0 {
			s.conflict = s.reasons(s.conflict[:0], why)
			return false
		}
		if only := s.member(int(seat.group), open).isTrue(); !s.holds[only] {
			s.assert(only, why)
		}
	}
	return true
}

// reasons appends the facts of which, by a cause, one must hold. The fact
// that it caused may be left out.
func (s *solver) reasons(facts []fact, why cause) []fact {
	switch why.kind {
	case byRival:
		return append(facts, choice(why.index).isFalse())
	case byGroup:
		for rest := s.initial[why.index]; rest != 0; rest &= rest - 1 {
			facts = append(facts, s.member(int(why.index), rest).isTrue())
		}
	case byClause:
		return append(facts, s.clause(why.index)...)
	}
	return facts
}

// backtrack undoes every guess after the first level ones.
func (s *solver) backtrack(level int) {
	if level >= len(s.guessAt) {
		return
	}
	keep := s.guessAt[level]
	for _, f := range s.trail[keep:] {
		s.holds[f] = false
		c := f.choice()
		if f.places() {
			s.preferred[c.cell()] = 1 << (c % grid.MaxSize)
			continue
		}
		for _, seat := range &s.seats[c] {
			s.open[seat.group] |= seat.bit
		}
	}
	s.trail, s.guessAt, s.next = s.trail[:keep], s.guessAt[:level], keep
}
