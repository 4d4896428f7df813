package search

import "slices"

// analysis is the working memory of learn.
type analysis struct {
	learnt, causes []literal
	marks          []int32
	levelSeenAt    []int // the conflict at which each level was last counted
	readings       []reading
	recollections  []recollection
	states         []uint64
}

// learn keeps a clause that forbids what led to a conflict, and goes back to
// the earliest level at which that clause forces a cell.
func (s *solver) learn(conflict reason) {
	s.conflicts++
	s.trace(conflict)
	s.shorten()
	for _, cell := range s.marks {
		s.cells[cell].marked = false
	}
	s.marks = s.marks[:0]
	s.activity.age()

	for len(s.levelSeenAt) <= s.level() {
		s.levelSeenAt = append(s.levelSeenAt, 0)
	}
	glue, back := int32(1), int32(0)
	for i := 1; i < len(s.learnt); i++ {
		level := s.cells[s.learnt[i].cell()].level
		if s.levelSeenAt[level] != s.conflicts {
			s.levelSeenAt[level] = s.conflicts
			glue++
		}
		if level > back { // the second literal is watched, so it must be the last to have turned false
			back, s.learnt[1], s.learnt[i] = level, s.learnt[i], s.learnt[1]
		}
	}
	s.backtrack(int(back))
	s.assign(s.learnt[0], s.addClause(s.learnt, glue, s.conflicts))
}

// trace replaces the cells of the last level by their causes, newest first,
// until only one is left. That one comes first in the clause.
func (s *solver) trace(why reason) {
	s.learnt = append(s.learnt[:0], noLiteral)
	level, open, at := int32(s.level()), 0, len(s.trail)
	for consequence := noLiteral; ; {
		if why <= firstClause {
			s.clauses[firstClause-why].used = s.conflicts
		}
		for _, l := range s.explain(why, consequence) {
			c := &s.cells[l.cell()]
			c.marked, s.marks = true, append(s.marks, int32(l.cell()))
			s.activity.bump(l.cell())
			if c.level == level {
				open++
			} else {
				s.learnt = append(s.learnt, l)
			}
		}
		at--
		for !s.cells[s.trail[at].cell()].marked {
			at--
		}
		consequence = s.trail[at]
		if open--; open == 0 {
			s.learnt[0] = consequence.not()
			return
		}
		why = s.cells[consequence.cell()].reason
	}
}

// shorten drops the literals that follow from the others.
func (s *solver) shorten() {
	kept := slices.DeleteFunc(s.learnt[1:], func(l literal) bool {
		why := s.cells[l.cell()].reason
		return why != noReason && len(s.explain(why, l.not())) == 0
	})
	s.learnt = s.learnt[:1+len(kept)]
}
