package sudoku

import (
	"context"
	"slices"

	"grille/game"
	"grille/game/sudoku/internal/coach"
	"grille/game/sudoku/internal/grid"
)

// Hint returns the first step on the plainest way from a player's position to
// the next digit. It starts from the digits placed, the candidates struck out
// and the notes rubbed out, and it passes over any step whose eliminations the
// player's own notes already show. It fails with [game.GameOver], [Mistaken],
// [game.NoSolution], [SeveralSolutions] or the context's error.
func Hint(ctx context.Context, s *State) (Step, error) {
	b, err := boardOf(ctx, s)
	if err != nil {
		return Step{}, err
	}
	return s.firstNew(ctx, b, b.Lead)
}

// Simplest returns the step by the simplest technique that applies, whether or
// not it leads anywhere: what there was to find. It sets the player's mistakes
// aside, and otherwise starts and fails as [Hint] does.
func Simplest(ctx context.Context, s *State) (Step, error) {
	b, err := boardOf(ctx, s.mended(ctx))
	if err != nil {
		return Step{}, err
	}
	return s.firstNew(ctx, b, func() []*coach.Step {
		if step := b.Next(b.Suited(coach.Taught)); step != nil {
			return []*coach.Step{step}
		}
		return nil
	})
}

// firstNew returns the first of the steps to come that tells the player something.
func (s *State) firstNew(ctx context.Context, b *coach.Board, next func() []*coach.Step) (Step, error) {
	for steps := next(); steps != nil && ctx.Err() == nil; steps = next() {
		for _, step := range steps {
			if len(step.Place) > 0 || slices.ContainsFunc(step.Remove, func(c coach.Candidate) bool { return !s.leavesOut(c) }) {
				step.Spare(s.leavesOut)
				return publishAll(b, []*coach.Step{step}, s.unnoted(b))[0], nil
			}
			b.Apply(step)
		}
	}
	switch {
	case b.Solved():
		return Step{}, &game.Error{Code: game.GameOver}
	case ctx.Err() != nil:
		return Step{}, ctx.Err()
	}
	return Step{}, &game.Error{Code: SeveralSolutions}
}

// leavesOut reports whether a candidate is missing from a cell that has notes by hand.
func (s *State) leavesOut(c coach.Candidate) bool {
	notes := s.noted[c.Cell] & s.open[c.Cell]
	return !s.auto && notes != 0 && !notes.Has(c.Digit)
}

// unnoted lists the candidates that the board has lost, but the state has not.
func (s *State) unnoted(b *coach.Board) (gone []coach.Candidate) {
	for cell, placed := range s.position.Cells {
		if placed != 0 {
			continue
		}
		for digit := range (s.open[cell] & s.allowed(cell) &^ b.Candidates(cell)).All() {
			gone = append(gone, coach.Candidate{Cell: cell, Digit: digit})
		}
	}
	return gone
}

// boardOf returns the coach's view of a player's position.
func boardOf(ctx context.Context, s *State) (*coach.Board, error) {
	puzzle, err := survey(ctx, s.Givens())
	if err != nil {
		return nil, err
	}
	allowed := make([]grid.Digits, len(s.position.Cells))
	for cell := range allowed {
		allowed[cell] = s.allowed(cell)
	}
	b, err := boardAt(ctx, puzzle, s.position, allowed)
	if err != nil {
		return nil, err
	}
	b.SetGivens(s.givens)
	if puzzle.Verdict == game.Unique {
		s.takeNotes(b, puzzle.Solution)
	}
	return b, nil
}

// takeNotes removes what notes by hand have ruled out. A missing note proves
// nothing, since many players note only some digits, unless it was rubbed out
// or every empty cell has its notes. Notes are not held against the player: a
// cell's are ignored if they lack its true digit.
func (s *State) takeNotes(b *coach.Board, solution grid.Grid) {
	complete := true
	for cell, digit := range s.position.Cells {
		complete = complete && (digit != 0 || s.noted[cell]&s.open[cell] != 0)
	}
	for cell, right := range solution.Cells {
		if s.auto || !s.noted[cell].Has(int(right)) {
			continue
		}
		gone := s.rubbed[cell]
		if complete {
			gone = ^s.noted[cell]
		}
		for digit := range (gone & b.Candidates(cell)).All() {
			b.Remove(cell, digit)
		}
	}
}

// mended returns the state without its wrong digits and eliminations. A puzzle
// that has no single solution has none that can be named.
func (s *State) mended(ctx context.Context) *State {
	verdict, solution := Solve(ctx, s.Givens())
	if verdict != game.Unique {
		return s
	}
	mended := *s
	mended.position, mended.struck = s.position.Clone(), slices.Clone(s.struck)
	for cell, right := range solution.grid.Cells {
		if mended.struck[cell] &^= grid.Only(int(right)); mended.position.Cells[cell] != right {
			mended.position.Cells[cell] = 0
		}
	}
	mended.open = mended.position.Candidates()
	return &mended
}
