package clauselearning

import (
	"cmp"
	"slices"
)

// maxClauses bounds memory: past it, a restart forgets the weaker half.
const maxClauses = 4000

// clauses are what has been learnt: lists of facts of which one must hold.
// A clause is looked at only when one of its first two facts fails.
type clauses struct {
	facts []fact
	spans []span
	// permanent is how many of the first are a variant's rules, and not lessons.
	permanent int
	watchers  [2 * maxChoices][]watcher
}

type span struct {
	start, end int32
	// levels counts the guesses that the clause ties together. Fewer is stronger.
	levels int
}

type watcher struct {
	clause int32
	// witness is a fact of the clause: while it holds, there is nothing to do.
	witness fact
}

func (c *clauses) clause(index int32) []fact {
	return c.facts[c.spans[index].start:c.spans[index].end]
}

func (c *clauses) addClause(facts []fact, levels int) int32 {
	index := int32(len(c.spans))
	c.spans = append(c.spans, span{int32(len(c.facts)), int32(len(c.facts) + len(facts)), levels})
	c.facts = append(c.facts, facts...)
	c.watchers[facts[0]] = append(c.watchers[facts[0]], watcher{index, facts[1]})
	c.watchers[facts[1]] = append(c.watchers[facts[1]], watcher{index, facts[0]})
	return index
}

func (c *clauses) dropClauses() {
	for _, span := range c.spans {
		for _, watched := range c.facts[span.start : span.start+2] {
			c.watchers[watched] = c.watchers[watched][:0]
		}
	}
	c.facts, c.spans = c.facts[:0], c.spans[:0]
}

// forget may be called only with no guess made, when no clause is a cause that matters.
func (c *clauses) forget() {
	if len(c.spans) < c.permanent+maxClauses {
		return
	}
	facts, spans := slices.Clone(c.facts), slices.Clone(c.spans)
	c.dropClauses()
	slices.SortFunc(spans[c.permanent:], func(a, b span) int { return cmp.Or(a.levels-b.levels, int(b.start-a.start)) })
	for _, span := range spans[:c.permanent+maxClauses/2] {
		c.addClause(facts[span.start:span.end], span.levels)
	}
}

// visitClauses finds another fact to watch in each clause that watched a
// failed one. Where there is none, the clause's other watched fact must hold.
func (s *solver) visitClauses(failed fact) bool {
	watchers := s.watchers[failed]
	kept := watchers[:0]
visit:
	for i, w := range watchers {
		if s.holds[w.witness] {
			kept = append(kept, w)
			continue
		}
		facts := s.clause(w.clause)
		if facts[0] == failed {
			facts[0], facts[1] = facts[1], failed
		}
		if w.witness = facts[0]; s.holds[w.witness] {
			kept = append(kept, w)
			continue
		}
		for k := 2; k < len(facts); k++ {
			if other := facts[k]; !s.holds[other.not()] {
				facts[1], facts[k] = other, failed
				s.watchers[other] = append(s.watchers[other], w)
				continue visit
			}
		}
		if s.holds[facts[0].not()] {
			s.watchers[failed] = append(kept, watchers[i:]...)
			s.conflict = append(s.conflict[:0], facts...)
			return false
		}
		kept = append(kept, w)
		s.assert(facts[0], cause{byClause, w.clause})
	}
	s.watchers[failed] = kept
	return true
}
