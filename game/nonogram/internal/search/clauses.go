package search

import (
	"cmp"
	"slices"
)

const (
	firstClauseLimit = 2000
	// permanent is the glue of a clause that must never be forgotten.
	permanent = 0
)

// A clause is a learnt fact: at least one of its literals is true.
type clause struct {
	start, size int32 // in clauseStore.literals
	// glue counts the levels that it tied together: the fewer, the more useful.
	glue int32
	used int // the conflict that last needed it
}

// A watch is a clause to look at when a literal turns false, unless the
// blocker is true.
type watch struct {
	clause  int32
	blocker literal
}

type clauseStore struct {
	clauses     []clause
	literals    []literal
	watches     [][]watch
	clauseLimit int
}

func (s *clauseStore) literalsOf(index int32) []literal {
	c := &s.clauses[index]
	return s.literals[c.start : c.start+c.size]
}

// addClause keeps a clause and watches its first two literals.
func (s *solver) addClause(literals []literal, glue int32, used int) reason {
	if len(literals) < 2 {
		return noReason
	}
	index := int32(len(s.clauses))
	s.clauses = append(s.clauses, clause{int32(len(s.literals)), int32(len(literals)), glue, used})
	s.literals = append(s.literals, literals...)
	s.watches[literals[0]] = append(s.watches[literals[0]], watch{index, literals[1]})
	s.watches[literals[1]] = append(s.watches[literals[1]], watch{index, literals[0]})
	return firstClause - reason(index)
}

// visitWatches finds each clause that watched a false literal another to
// watch, or else makes its last literal true.
func (s *solver) visitWatches(falsified literal) reason {
	watches, truth := s.watches[falsified], s.truth
	kept := 0
next:
	for i, w := range watches {
		if truth[w.blocker] <= 0 {
			literals := s.literalsOf(w.clause)
			other := literals[0] ^ literals[1] ^ falsified
			w.blocker = other
			if truth[other] <= 0 {
				for j := 2; j < len(literals); j++ {
					if l := literals[j]; truth[l] >= 0 {
						literals[0], literals[1], literals[j] = other, l, falsified
						s.watches[l] = append(s.watches[l], w)
						continue next
					}
				}
				if truth[other] < 0 {
					s.watches[falsified] = append(watches[:kept], watches[i:]...)
					return firstClause - reason(w.clause)
				}
				s.assign(other, firstClause-reason(w.clause))
			}
		}
		watches[kept] = w
		kept++
	}
	s.watches[falsified] = watches[:kept]
	return noReason
}

// forget drops the less useful half of the clauses. It runs at level 0, where
// none is the reason for anything that an analysis will ask about.
func (s *solver) forget() {
	const tight, conflictsPerGlue = 2, 200
	cost := func(c clause) int {
		if c.glue <= tight {
			return int(c.glue)
		}
		return int(c.glue) + (s.conflicts-c.used)/conflictsPerGlue
	}
	slices.SortStableFunc(s.clauses, func(a, b clause) int { return cmp.Compare(cost(a), cost(b)) })
	kept, literals := slices.Clone(s.clauses[:len(s.clauses)/2]), slices.Clone(s.literals)
	s.clauses, s.literals = s.clauses[:0], s.literals[:0]
	for l := range s.watches {
		s.watches[l] = s.watches[l][:0]
	}
	for _, c := range kept {
		body := literals[c.start : c.start+c.size]
		if !slices.ContainsFunc(body, func(l literal) bool { return s.truth[l] > 0 }) {
			s.addClause(slices.DeleteFunc(body, func(l literal) bool { return s.truth[l] < 0 }), c.glue, c.used)
		}
	}
	s.clauseLimit += firstClauseLimit / 10
}
