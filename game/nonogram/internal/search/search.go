// Package search settles the puzzles that line logic leaves unfinished.
//
// It guesses cells, draws the consequences with exact line logic, and learns
// from each dead end, as a SAT solver does:
//
//   - A line that forces a cell, or fails, is asked for the few cells that made
//     it do so (explain.go). Following those back gives a clause that forbids
//     the dead end wherever else it could arise (learn.go).
//   - After each restart it dives towards the likeliest picture, which rows and
//     columns agree on by trading probabilities (beliefs.go). Most puzzles with
//     many solutions end here, with no dead end at all.
//   - When a dive fails it guesses the cells of recent dead ends (activity.go),
//     and now and then probes both values of every cell.
//
// Colour runs on the same machinery (colour.go).
package search

import (
	"context"
	"math"
	"math/bits"

	"grille/game/nonogram/internal/line"
)

// Unlimited is the budget of a search that only its context can stop.
const Unlimited = math.MaxInt

// restartUnit is the number of conflicts between the closest restarts.
const restartUnit = 100

// An Outcome is what a search found.
type Outcome struct {
	// Solutions holds at most two.
	Solutions [][]line.Value
	// Settled says that the solutions asked for were found or ruled out.
	Settled bool
	// Steps counts the lines examined.
	Steps int
}

// Full looks for two solutions that keep the cells already known.
func Full(ctx context.Context, g line.Grid) Outcome { return Find(ctx, g, 2, Unlimited) }

// First looks for one solution that keeps the cells already known.
func First(ctx context.Context, g line.Grid) Outcome { return Find(ctx, g, 1, Unlimited) }

// Find looks for one solution or for two, within a budget of steps.
func Find(ctx context.Context, g line.Grid, wanted, budget int) (found Outcome) {
	s := newSolver(ctx, g, budget)
	for s.search(noLiteral) {
		found.Solutions = append(found.Solutions, s.solution())
		if len(found.Solutions) == wanted || !s.forbidSolution() {
			break
		}
	}
	found.Settled, found.Steps = !s.stopped, s.steps
	return found
}

// Doubts is where the other solutions of a puzzle differ from a known one.
type Doubts struct {
	// Ambiguous cells differ in some solution. Open cells may or may not:
	// the search was stopped before it could tell.
	Ambiguous, Open []int
	// Steps counts the lines examined.
	Steps int
}

// Doubt asks, of each unknown cell, for a solution in which it differs from goal.
func Doubt(ctx context.Context, g line.Grid, goal []line.Value, budget int) (doubts Doubts) {
	s := newSolver(ctx, g, budget)
	differs := make([]bool, len(goal))
	agrees := make([]literal, len(goal))
	for i, v := range goal {
		agrees[i] = s.literalFor(i, v)
	}
	for i, own := range agrees {
		if own == noLiteral || s.stopped || differs[i] || s.truth[own] > 0 {
			continue
		}
		// Another solution is most often near the known one, so look there first.
		for j := range s.cells {
			s.cells[j].phase = 1
		}
		for _, l := range agrees {
			if l != noLiteral {
				s.cells[l.cell()].phase = uint8(l & 1)
			}
		}
		s.nextRestart = s.conflicts + restartUnit
		if s.search(own.not()) {
			for j, l := range agrees {
				differs[j] = differs[j] || l != noLiteral && s.truth[l] < 0
			}
		}
		s.backtrack(0)
		s.diving = false
	}
	for i, l := range agrees {
		if differs[i] {
			doubts.Ambiguous = append(doubts.Ambiguous, i)
		} else if l != noLiteral && s.truth[l] == 0 {
			doubts.Open = append(doubts.Open, i)
		}
	}
	doubts.Steps = s.steps
	return doubts
}

// search extends the trail to a solution in which the assumption, if any,
// holds. It reports false if there is none, or if it was stopped.
func (s *solver) search(assumption literal) bool {
	for {
		conflict := s.propagate()
		switch {
		case s.interrupted():
			return false
		case conflict != noReason && s.level() == 0:
			return false
		case conflict != noReason:
			s.learn(conflict)
			s.diving = false
		case assumption != noLiteral && s.truth[assumption] < 0:
			return false
		case assumption != noLiteral && s.truth[assumption] == 0:
			s.decide(assumption)
		case len(s.trail) == len(s.cells):
			return true
		case s.conflicts >= s.nextRestart:
			if !s.restart() {
				return false
			}
		case s.diving:
			s.decide(s.likeliest())
		default:
			s.decide(s.mostActive())
		}
	}
}

// restart drops every guess and keeps what was learnt. It reports false if
// that turns out to leave no solution.
func (s *solver) restart() bool {
	s.backtrack(0)
	if len(s.clauses) > s.clauseLimit {
		s.forget()
	}
	s.restarts++
	if s.restarts > 1 && bits.OnesCount(uint(s.restarts)) == 1 && !s.probe() {
		return false
	}
	s.nextRestart = s.conflicts + restartUnit*luby(s.restarts)
	if !s.solvedOnce {
		s.beginDive()
	}
	return true
}

// probe supposes each value of each cell in turn, and learns from those that
// fail. It reports false if both values of a cell do.
func (s *solver) probe() bool {
	for l := range literal(len(s.truth)) {
		if s.truth[l] != 0 || s.interrupted() {
			continue
		}
		s.decide(l)
		if conflict := s.propagate(); conflict == noReason {
			s.backtrack(0)
		} else if s.learn(conflict); s.propagate() != noReason {
			return false
		}
	}
	return true
}

// luby returns term i, from 1, of 1 1 2 1 1 2 4 1 1 2: mostly short runs, and
// now and then one long enough for anything.
func luby(i int) int {
	half := 1 << (bits.Len(uint(i)) - 1)
	if i == 2*half-1 {
		return half
	}
	return luby(i - half + 1)
}

// literalFor returns the literal that gives a square of the grid a possible
// value, or none if colour leaves the square no choice.
func (s *solver) literalFor(square int, v line.Value) literal {
	switch {
	case s.colours == nil:
		return literalOf(square, v)
	case s.colours.open[square].Len() < 2:
		return noLiteral
	}
	return s.colours.claim(square, v)
}

func (s *solver) solution() []line.Value {
	if s.colours != nil {
		values := make([]line.Value, len(s.colours.Options))
		for square, options := range s.colours.Options {
			values[square] = options.Value()
		}
		return values
	}
	values := make([]line.Value, len(s.cells))
	for _, l := range s.trail {
		values[l.cell()] = l.value()
	}
	return values
}

// forbidSolution learns that the guesses which led here cannot all be kept.
// It reports false if there were none.
func (s *solver) forbidSolution() bool {
	if s.level() == 0 {
		return false
	}
	s.solvedOnce, s.diving = true, false
	clause := make([]literal, 0, s.level())
	for level := s.level() - 1; level >= 0; level-- {
		clause = append(clause, s.trail[s.guesses[level]].not())
	}
	s.backtrack(s.level() - 1)
	s.assign(clause[0], s.addClause(clause, permanent, s.conflicts))
	return true
}
