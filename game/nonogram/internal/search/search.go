// Package search settles the puzzles that line logic leaves unfinished.
package search

import (
	"context"
	"slices"

	"grille/game/nonogram/internal/line"
)

// An Outcome is what a search found.
type Outcome struct {
	// Solutions holds at most two.
	Solutions [][]line.Value
	// Settled says that a second solution was found or ruled out.
	Settled bool
}

// Full searches a grid on which line logic has stalled.
func Full(ctx context.Context, g line.Grid) Outcome {
	var found Outcome
	var solver line.Solver
	var guess func(line.Grid)
	guess = func(g line.Grid) {
		cell := slices.Index(g.Cells, line.Unknown)
		if cell < 0 {
			found.Solutions = append(found.Solutions, g.Cells)
			return
		}
		for _, v := range []line.Value{line.Filled, line.Empty} {
			next := g.Clone()
			next.Cells[cell] = v
			_, ok := solver.Propagate(ctx, next, cell/g.Width, g.Height+cell%g.Width)
			if ok && ctx.Err() == nil && len(found.Solutions) < 2 {
				guess(next)
			}
		}
	}
	guess(g)
	found.Settled = len(found.Solutions) == 2 || ctx.Err() == nil
	return found
}
