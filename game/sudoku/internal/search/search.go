// Package search finds solutions by trial and error. It explains nothing.
//
// A 9×9 goes to package lanes, which is built for speed. Other sizes, and the
// rare 9×9 on which plain guessing gets lost, go to package clauselearning.
// Variants go to package narrow, which hands over the hard ones that those two can take.
package search

import (
	"context"
	"slices"

	"grille/game"
	"grille/game/internal/random"
	"grille/game/sudoku/internal/grid"
	"grille/game/sudoku/internal/search/clauselearning"
	"grille/game/sudoku/internal/search/lanes"
)

// laneGuesses take about a millisecond, and are several times what the hardest
// proper puzzles need.
const laneGuesses = 4000

// Options narrow a search. The zero value proves uniqueness, however long it takes.
type Options struct {
	// Candidates, unless nil, are the digits allowed in each empty cell.
	Candidates []grid.Digits
	// MaxSteps, unless 0, is the number of guesses after which to give up.
	// It does not cut short the first millisecond on a 9×9.
	MaxSteps int
	// First stops at the first solution, and then answers Unique unproved.
	First bool
}

// A Result is what a search found. It is the same on every machine.
type Result struct {
	// Verdict is Unknown when the context or the steps ran out.
	Verdict game.Verdict
	// Solution is the first one found, when the verdict is Unique or Multiple.
	Solution grid.Grid
	// Steps is the number of guesses made.
	Steps int
}

var verdicts = [...]game.Verdict{game.None, game.Unique, game.Multiple}

// Solve counts the solutions of g, up to two. It leaves g as it was.
func Solve(ctx context.Context, g grid.Grid, options Options) Result {
	if ctx.Err() != nil {
		return Result{Verdict: game.Unknown}
	}
	limit := 2
	if options.First {
		limit = 1
	}
	if !g.Shape.Classic() {
		if r, done := solveVariant(ctx, g, options, limit); done {
			return r
		}
	} else if g.Shape.Size == 9 {
		if r := lanes.Solve(ctx, g.Cells, options.Candidates, limit, laneGuesses); !r.GaveUp {
			return found(g.Shape, r.Found, r.Solution[:], r.Guesses)
		}
	}
	r := clauselearning.Solve(ctx, g, grid.SearchOptions{Candidates: options.Candidates, Limit: limit, MaxGuesses: options.MaxSteps})
	if r.GaveUp {
		return Result{Verdict: game.Unknown, Steps: r.Guesses}
	}
	return found(g.Shape, r.Found, r.Solution, r.Guesses)
}

func found(shape *grid.Shape, count int, solution []uint8, steps int) Result {
	result := Result{Verdict: verdicts[count], Steps: steps}
	if count > 0 {
		result.Solution = grid.Grid{Shape: shape, Cells: slices.Clone(solution)}
	}
	return result
}

// Fill returns a random full grid.
func Fill(shape *grid.Shape, stream *random.Stream) grid.Grid {
	r := clauselearning.Solve(context.Background(), grid.New(shape), grid.SearchOptions{Limit: 1, Random: stream})
	return grid.Grid{Shape: shape, Cells: r.Solution}
}
