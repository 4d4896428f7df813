package clauselearning

import (
	"slices"

	"grille/game/sudoku/internal/grid"
)

// Activity is in integers, which round the same way on every machine. The bump
// grows, so that recent contradictions count most.
const (
	firstBump = 1 << 10
	maxBump   = 1 << 40
)

// learn turns the contradiction into a clause, and goes back to the earliest
// point where that clause decides something. It reports false when no guess is
// to blame.
func (s *solver) learn() bool {
	if len(s.guessAt) == 0 {
		return false
	}
	s.traceConflict()
	s.shortenLesson()
	for _, f := range s.marked {
		s.seen[f.choice()] = false
	}

	var used [grid.MaxCells + 1]bool
	levels, back := 1, 0
	for i := 1; i < len(s.lesson); i++ {
		level := int(s.level[s.lesson[i].choice()])
		if !used[level] {
			used[level] = true
			levels++
		}
		if level > back {
			back, s.lesson[1], s.lesson[i] = level, s.lesson[i], s.lesson[1]
		}
	}
	s.backtrack(back)
	s.addLesson(levels)

	if s.bump += s.bump / 16; s.bump > maxBump {
		s.bump >>= 20
		for cell := range s.activity {
			s.activity[cell] >>= 20
		}
	}
	return true
}

// traceConflict replaces the facts that followed from the last guess by their
// reasons, latest first, until only one is left. That one leads the lesson.
func (s *solver) traceConflict() {
	s.lesson, s.marked = append(s.lesson[:0], 0), s.marked[:0]
	pending, at := 0, len(s.trail)
	for {
		for _, f := range s.conflict {
			c := f.choice()
			if s.seen[c] || s.level[c] == 0 {
				continue
			}
			s.seen[c], s.marked = true, append(s.marked, f)
			s.activity[c.cell()] += s.bump
			if int(s.level[c]) == len(s.guessAt) {
				pending++
			} else {
				s.lesson = append(s.lesson, f)
			}
		}
		for at--; !s.seen[s.trail[at].choice()]; {
			at--
		}
		if pending--; pending == 0 {
			s.lesson[0] = s.trail[at].not()
			return
		}
		s.conflict = s.reasons(s.conflict[:0], s.cause[s.trail[at].choice()])
	}
}

// shortenLesson drops the facts whose reasons are all in the lesson already.
func (s *solver) shortenLesson() {
	rest := slices.DeleteFunc(s.lesson[1:], func(f fact) bool {
		why := s.cause[f.choice()]
		s.conflict = s.reasons(s.conflict[:0], why)
		return why != cause{} && !slices.ContainsFunc(s.conflict, func(reason fact) bool {
			return !s.seen[reason.choice()] && s.level[reason.choice()] > 0
		})
	})
	s.lesson = s.lesson[:1+len(rest)]
}

// addLesson keeps the lesson and asserts its first fact, since the others fail.
func (s *solver) addLesson(levels int) {
	why := cause{}
	if len(s.lesson) > 1 {
		why = cause{byClause, s.addClause(s.lesson, levels)}
	}
	s.assert(s.lesson[0], why)
}
