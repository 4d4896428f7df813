package search

import (
	"context"
	"slices"

	"grille/game"
	"grille/game/sudoku/internal/grid"
	"grille/game/sudoku/internal/rule"
	"grille/game/sudoku/internal/search/lanes"
	"grille/game/sudoku/internal/search/narrow"
)

const (
	// narrowGuesses are more than almost any variant that is meant for people needs.
	narrowGuesses = 2000
	// pencilGuesses take some seconds, and settle the hardest pencil-mark puzzles known.
	pencilGuesses = 40_000_000
)

// solveVariant reports false for a hard puzzle that suits clause learning better.
func solveVariant(ctx context.Context, g grid.Grid, options Options, limit int) (_ Result, done bool) {
	guesses := options.MaxSteps
	if rule.Pairwise(g.Shape) && (guesses == 0 || guesses > narrowGuesses) {
		guesses = narrowGuesses
	}
	r := narrow.New(g.Shape).Solve(ctx, g, grid.SearchOptions{Candidates: options.Candidates, Limit: limit, MaxGuesses: guesses})
	if !r.GaveUp {
		return found(g.Shape, r.Found, r.Solution, r.Guesses), true
	}
	if guesses == options.MaxSteps || ctx.Err() != nil {
		return Result{Verdict: game.Unknown, Steps: r.Guesses}, true
	}
	if allowed := pencilMarks(g.Shape, options.Candidates); allowed != nil && options.MaxSteps == 0 {
		if r := lanes.Solve(ctx, g.Cells, allowed, limit, pencilGuesses); !r.GaveUp {
			return found(g.Shape, r.Found, r.Solution[:], r.Guesses), true
		}
	}
	return Result{}, false
}

// pencilMarks returns the digits that each cell allows, if a shape is a classic
// 9×9 in every other way.
func pencilMarks(shape *grid.Shape, candidates []grid.Digits) []grid.Digits {
	if shape.Size != 9 || shape.Irregular || shape.RulePeers != nil ||
		slices.ContainsFunc(shape.Constraints, func(c grid.Constraint) bool { return len(c.Cells) > 1 }) {
		return nil
	}
	allowed := slices.Repeat([]grid.Digits{shape.All}, shape.Cells)
	copy(allowed, candidates)
	for _, c := range shape.Constraints {
		c.Narrow(allowed)
	}
	return allowed
}
