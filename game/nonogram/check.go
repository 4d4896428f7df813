package nonogram

import (
	"context"

	"grille/game"
	"grille/game/nonogram/internal/line"
)

// Mistakes returns nothing if some solution agrees with every firm mark, and
// otherwise the cells that disagree with one solution. It fails with
// [game.NoSolution] or the context's error.
func Mistakes(ctx context.Context, s *State) ([]game.Cell, error) {
	grid := s.grid()
	if completion(ctx, grid) != nil {
		return nil, nil
	}
	solution := completion(ctx, s.puzzle.blankGrid())
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if solution == nil {
		return nil, &game.Error{Code: game.NoSolution}
	}
	// Where there is a choice of solutions, keep every mark that one allows.
	kept := s.puzzle.blankGrid()
	var wrong []game.Cell
	var solver line.Solver
	solver.Propagate(ctx, kept)
	for i, v := range grid.Cells {
		if v == line.Unknown {
			continue
		}
		if v != solution[i] && kept.Cells[i] == line.Unknown {
			kept.Cells[i] = v
			if other := completion(ctx, kept); other != nil {
				solution = other
			}
		}
		if kept.Cells[i] = solution[i]; v != solution[i] {
			wrong = append(wrong, game.Cell{Row: i / grid.Width, Col: i % grid.Width})
		}
	}
	return wrong, ctx.Err()
}
