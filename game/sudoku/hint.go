package sudoku

import (
	"context"

	"grille/game"
	"grille/game/sudoku/internal/coach"
	"grille/game/sudoku/internal/grid"
)

// Hint returns the simplest step from a player's position: the digits placed,
// and the candidates that are not eliminated. It fails with [game.GameOver],
// [Mistaken], [game.NoSolution], [SeveralSolutions] or the context's error.
func Hint(ctx context.Context, s *State) (Step, error) {
	b, err := boardOf(ctx, s)
	if err != nil {
		return Step{}, err
	}
	step := b.Next(coach.Techniques)
	switch {
	case step != nil:
		return publish(b, step), nil
	case b.Solved():
		return Step{}, &game.Error{Code: game.GameOver}
	case ctx.Err() != nil:
		return Step{}, ctx.Err()
	}
	return Step{}, &game.Error{Code: SeveralSolutions}
}

func boardOf(ctx context.Context, s *State) (*coach.Board, error) {
	puzzle, err := survey(ctx, s.Givens())
	if err != nil {
		return nil, err
	}
	allowed := make([]grid.Digits, len(s.position.Cells))
	for cell := range allowed {
		allowed[cell] = s.allowed(cell)
	}
	return boardAt(ctx, puzzle, s.position, allowed)
}
