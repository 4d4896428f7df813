// Package clauselearning solves grids of any size, and learns from its mistakes.
//
// Plain backtracking can repeat one early mistake under millions of unrelated
// guesses, which on a 16×16 is the rule rather than the exception. So, like a
// SAT solver, this one traces each contradiction back to the few facts that
// caused it, keeps them as a clause, jumps back past the guesses that played
// no part, and guesses next where contradictions have lately been.
//
// A choice is a digit in a cell. A group is a set of choices of which exactly
// one is true: the digits of a cell, or a digit's places in a unit. Groups are
// bit masks, not clauses, so that easy grids cost little more than singles do.
package clauselearning

import (
	"context"
	"sync"

	"grille/game/internal/random"
	"grille/game/sudoku/internal/grid"
)

const (
	maxChoices = grid.MaxCells * grid.MaxSize
	// The first restart comes after this many contradictions, the others later and later.
	firstRestart = 32
)

type solver struct {
	*layout
	// open has, for each group, a bit for each choice not known to be false.
	// initial is what it was at the start.
	open, initial [maxGroups]uint16
	// holds says which facts are known.
	holds    [2 * maxChoices]bool
	level    [maxChoices]uint16
	cause    [maxChoices]cause
	trail    []fact
	guessAt  []int // where each level starts in the trail
	next     int   // the first fact of the trail whose consequences are not drawn
	conflict []fact

	clauses
	activity [grid.MaxCells]uint64
	bump     uint64
	// preferred is the digit, as a bit, that each cell last held.
	preferred [grid.MaxCells]uint16
	seen      [maxChoices]bool
	lesson    []fact
	marked    []fact
}

var solvers = sync.Pool{New: func() any { return new(solver) }}

// Solve looks for the solutions of g.
func Solve(ctx context.Context, g grid.Grid, options grid.SearchOptions) (result grid.SearchResult) {
	s := solvers.Get().(*solver)
	defer solvers.Put(s)
	if !s.start(g, options.Candidates) {
		return result
	}
	conflicts, restartAfter, matched := 0, firstRestart, -1
	for {
		if !s.propagate() {
			if !s.learn() {
				return result
			}
			conflicts++
			continue
		}
		if conflicts >= restartAfter {
			conflicts, restartAfter = 0, restartAfter+firstRestart/4
			s.backtrack(0)
			s.forget()
			if len(s.trail) > matched {
				if matched = len(s.trail); !s.pruneByMatching() {
					return result
				}
			}
			continue
		}
		guess, ok := s.choose(options.Random)
		if !ok {
			if result.Found++; result.Found == 1 {
				result.Solution = s.solution()
			}
			if result.Found == options.Limit || !s.excludeSolution() {
				return result
			}
			continue
		}
		if options.MaxGuesses > 0 && result.Guesses >= options.MaxGuesses || result.Guesses%64 == 0 && ctx.Err() != nil {
			result.GaveUp = true
			return result
		}
		result.Guesses++
		s.guessAt = append(s.guessAt, len(s.trail))
		s.assert(guess, cause{})
	}
}

// start sets up the groups, and reports whether each has a choice left.
func (s *solver) start(g grid.Grid, allowed []grid.Digits) bool {
	if g.Conflicts() != nil {
		return false
	}
	s.layout = layoutOf(g.Shape)
	choices := g.Shape.Cells * grid.MaxSize
	clear(s.open[:s.groups])
	clear(s.holds[:2*choices])
	clear(s.level[:choices])
	clear(s.activity[:])
	clear(s.preferred[:])
	s.trail, s.guessAt, s.next, s.bump = s.trail[:0], s.guessAt[:0], 0, firstBump
	s.dropClauses()
	s.permanent = 0

	for cell, digits := range g.Candidates() {
		if allowed != nil && g.Cells[cell] == 0 {
			digits &= allowed[cell]
		}
		for digit := range digits.All() {
			c := choiceOf(cell, digit-1)
			for _, seat := range &s.seats[c] {
				s.open[seat.group] |= seat.bit
			}
			s.holds[c.isTrue()] = g.Cells[cell] != 0
		}
	}
	// The choices ruled out so far are in no group, and so never in a clause.
	s.initial = s.open
	for group, open := range s.open[:s.groups] {
		if open == 0 {
			return false
		}
		if only := s.member(group, open); open&(open-1) == 0 && !s.holds[only.isTrue()] {
			s.assert(only.isTrue(), cause{})
		}
	}
	return g.Shape.Classic() || s.addRules(g)
}

// choose returns a guess in the cell with the most recent trouble for its
// number of candidates, or false when the grid is full.
func (s *solver) choose(stream *random.Stream) (guess fact, ok bool) {
	best, bestWeight, bestCount := -1, uint64(0), uint64(1)
	for cell, open := range s.open[:s.shape.Cells] {
		if open&(open-1) == 0 {
			continue
		}
		count := uint64(grid.Digits(open).Count())
		if weight := s.activity[cell] + 1; weight*bestCount > bestWeight*count {
			best, bestWeight, bestCount = cell, weight, count
		}
	}
	if best < 0 {
		return 0, false
	}
	open := s.open[best]
	if open&s.preferred[best] != 0 {
		open = s.preferred[best]
	} else if stream != nil {
		for range stream.IntN(int(bestCount)) {
			open &= open - 1
		}
	}
	return s.member(best, open).isTrue(), true
}

func (s *solver) solution() []uint8 {
	cells := make([]uint8, s.shape.Cells)
	for cell := range cells {
		cells[cell] = uint8(grid.Digits(s.open[cell]).First())
	}
	return cells
}

// excludeSolution treats the guesses that led to a solution as a
// contradiction. It reports whether there is anywhere else to look.
func (s *solver) excludeSolution() bool {
	if len(s.guessAt) == 0 {
		return false
	}
	s.lesson = s.lesson[:0]
	for i := len(s.guessAt) - 1; i >= 0; i-- {
		s.lesson = append(s.lesson, s.trail[s.guessAt[i]].not())
	}
	s.backtrack(len(s.guessAt) - 1)
	s.addLesson(0)
	return true
}
