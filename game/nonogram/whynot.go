package nonogram

import (
	"context"

	"grille/game"
	"grille/game/nonogram/internal/coach"
	"grille/game/nonogram/internal/line"
)

// An Answer says whether a cell can be of a colour, and if not, why.
type Answer struct {
	// Possible says that some solution keeps the other marks and has it so.
	Possible bool
	// Refutation is the proof that none does. It is nil if the cell can be so,
	// or if only a search shows that it cannot.
	Refutation *Refutation
}

// WhyNot asks why a cell cannot be of a colour: 0 for empty, and 1 for filled in
// black and white. The cell's own mark is left out, so for a wrong one it gives
// the contradiction that follows. It fails with [game.BadMove] for a cell or a
// colour that the puzzle lacks, with [game.NoSolution] if the other marks allow
// no solution (see [Mistakes]), or with the context's error.
func WhyNot(ctx context.Context, s *State, c game.Cell, colour int) (Answer, error) {
	p := s.puzzle
	if min(c.Row, c.Col, colour) < 0 || c.Row >= p.height || c.Col >= p.width || colour > lastColour(p.palette) {
		return Answer{}, &game.Error{Code: game.BadMove}
	}
	grid, cell := s.grid(), c.Row*p.width+c.Col
	grid.Cells[cell] = line.Ink(colour)
	if completion(ctx, grid) != nil {
		return Answer{Possible: true}, nil
	}
	if grid.Cells[cell] = line.Unknown; completion(ctx, grid) == nil && ctx.Err() == nil {
		return Answer{}, &game.Error{Code: game.NoSolution}
	}
	if err := ctx.Err(); err != nil {
		return Answer{}, err
	}
	return Answer{Refutation: p.refutation(coach.Refute(ctx, grid, cell, line.Ink(colour)))}, ctx.Err()
}
