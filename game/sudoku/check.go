package sudoku

import "context"

// Check returns nil if the position still leads to a solution. Otherwise it
// fails with [Mistaken], [game.NoSolution] or the context's error.
func (s *State) Check(ctx context.Context) error {
	_, err := boardOf(ctx, s)
	return err
}
