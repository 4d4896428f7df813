// Package search finds solutions by trial and error. It explains nothing.
package search

import (
	"context"

	"grille/game"
	"grille/game/internal/random"
	"grille/game/sudoku/internal/grid"
)

// Options narrow a search. The zero value proves uniqueness, however long it takes.
type Options struct {
	// Candidates, unless nil, are the digits allowed in each empty cell.
	Candidates []grid.Digits
	// MaxSteps, unless 0, is the number of guesses after which to give up.
	MaxSteps int
	// First stops at the first solution, and then answers Unique unproved.
	First bool
}

// A Result is what a search found.
type Result struct {
	// Verdict is Unknown when the context or the steps ran out.
	Verdict game.Verdict
	// Solution is the first one found, when the verdict is Unique or Multiple.
	Solution grid.Grid
	// Steps is the number of guesses made. It is the same on every machine.
	Steps int
}

// Solve counts the solutions of g, up to two. It leaves g as it was.
func Solve(ctx context.Context, g grid.Grid, options Options) Result {
	s := plain{ctx: ctx, shape: g.Shape, options: options}
	return s.solve(g)
}

// Fill returns a random full grid.
func Fill(shape *grid.Shape, stream *random.Stream) grid.Grid {
	for {
		s := plain{ctx: context.Background(), shape: shape, stream: stream,
			options: Options{First: true, MaxSteps: 2 * shape.Cells}}
		if result := s.solve(grid.New(shape)); result.Verdict == game.Unique {
			return result.Solution
		}
	}
}
