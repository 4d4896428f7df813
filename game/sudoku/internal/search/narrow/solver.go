// Package narrow solves variants.
//
// It is backtracking over sets of candidates. After each guess, a placed digit
// leaves its peers, and every unit and constraint that reads a changed cell
// narrows it again, until nothing moves. What makes it quick is where it
// guesses: each contradiction adds weight to the cells that met it, and the
// next guess is in the heaviest cell for the square of its candidates, so the
// search drifts to the knot of the puzzle. It starts again now and then, since
// its first guesses were made before it knew where that was.
//
// It also adds what the rules imply together: the rule of 45, the law of
// leftovers, and the joint sums of little killers.
package narrow

import (
	"context"
	"slices"

	"grille/game/sudoku/internal/grid"
)

const (
	// Weights are integers, which round the same way on every machine.
	firstBump = 1 << 10
	maxBump   = 1 << 40
	// The first restart comes after this many contradictions, the others later and later.
	firstRestart = 100
)

type search struct {
	*Solver
	grid.SearchOptions
	grid.SearchResult
	ctx context.Context
	// patience is how many more contradictions this run may meet.
	patience int
}

// Solve looks for the solutions of a grid of the solver's shape.
func (s *Solver) Solve(ctx context.Context, g grid.Grid, options grid.SearchOptions) grid.SearchResult {
	run := search{Solver: s, SearchOptions: options, ctx: ctx}
	root := s.level(0)
	if !s.start(root, g, options.Candidates) {
		return grid.SearchResult{}
	}
	for patience := firstRestart; ; patience *= 3 {
		// What a run refutes at the root stays refuted for the next.
		if run.patience = patience; run.explore(0) || run.Found == run.Limit || run.GaveUp {
			return run.SearchResult
		}
	}
}

func (s *Solver) level(depth int) []grid.Digits {
	if depth == len(s.levels) {
		s.levels = append(s.levels, make([]grid.Digits, s.shape.Cells))
	}
	return s.levels[depth]
}

// explore reports whether it has been through all that a position allows.
func (s *search) explore(depth int) bool {
	here, next := s.level(depth), s.level(depth+1)
	for {
		cell, digit := s.choose(here)
		if cell < 0 {
			return s.record(here)
		}
		if s.MaxGuesses > 0 && s.Guesses >= s.MaxGuesses || s.Guesses%256 == 0 && s.ctx.Err() != nil {
			s.GaveUp = true
		}
		if s.GaveUp || s.patience <= 0 {
			return false
		}
		s.Guesses++
		copy(next, here)
		if s.try(next, cell, digit) && !s.explore(depth+1) {
			return false
		}
		if !s.try(here, cell, here[cell]&^digit) {
			return true
		}
	}
}

func (s *search) try(candidates []grid.Digits, cell int, digits grid.Digits) bool {
	s.candidates = candidates
	if s.keep(cell, digits) && s.propagate() {
		return true
	}
	s.patience--
	s.blame(cell)
	return false
}

// record notes a solution, which a run before may have met, and reports whether to go on.
func (s *search) record(candidates []grid.Digits) bool {
	solution := make([]uint8, len(candidates))
	for cell, digits := range candidates {
		solution[cell] = uint8(digits.First())
	}
	if s.Found == 0 {
		s.Found, s.Solution = 1, solution
	} else if !slices.Equal(solution, s.Solution) {
		s.Found++
	}
	return s.Found < s.Limit
}

// blame weighs the guessed cell, and those of whatever failed.
func (s *Solver) blame(guessed int) {
	s.weights[guessed] += s.bump
	if s.failed != nil {
		share := 4 * s.bump / uint64(len(s.failed))
		for _, cell := range s.failed {
			s.weights[cell] += share
		}
	}
	if s.bump += s.bump / 128; s.bump > maxBump {
		s.bump >>= 20
		for cell := range s.weights {
			s.weights[cell] = s.weights[cell]>>20 + 1
		}
	}
}

// choose returns a guess, or -1 when the grid is full.
func (s *search) choose(candidates []grid.Digits) (best int, digit grid.Digits) {
	best = -1
	bestWeight, bestSquare := uint64(0), uint64(1)
	for cell, digits := range candidates {
		if single(digits) {
			continue
		}
		if weight, count := s.weights[cell], uint64(digits.Count()); weight*bestSquare > bestWeight*count*count {
			best, bestWeight, bestSquare = cell, weight, count*count
		}
	}
	if best < 0 {
		return -1, 0
	}
	digits := candidates[best]
	if s.Random != nil {
		for range s.Random.IntN(digits.Count()) {
			digits &= digits - 1
		}
	}
	return best, digits & -digits
}
