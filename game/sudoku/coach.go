package sudoku

import (
	"context"

	"grille/game"
	"grille/game/sudoku/internal/coach"
	"grille/game/sudoku/internal/grid"
	"grille/game/sudoku/internal/search"
)

// Codes for what keeps the coach from a step or a rating.
const (
	// SeveralSolutions is a puzzle that logic cannot finish, or can take no further.
	SeveralSolutions = "several-solutions"
	// Mistaken is a position that cannot be completed, though its puzzle can.
	// When the puzzle has one solution, the error's Cells are those that hold a
	// wrong digit or have lost the right one.
	Mistaken = "mistaken"
)

// survey solves a puzzle, and fails if it has no solution.
func survey(ctx context.Context, p Puzzle) (search.Result, error) {
	verdict, solution := Solve(ctx, p)
	switch verdict {
	case game.Unknown:
		return search.Result{}, ctx.Err()
	case game.None:
		return search.Result{}, &game.Error{Code: game.NoSolution}
	}
	return search.Result{Verdict: verdict, Solution: solution.grid}, nil
}

// uniqueBoard returns the start of a puzzle that must have one solution.
func uniqueBoard(ctx context.Context, p Puzzle) (b *coach.Board, solution Puzzle, err error) {
	puzzle, err := survey(ctx, p)
	if err != nil {
		return nil, Puzzle{}, err
	}
	if puzzle.Verdict == game.Multiple {
		return nil, Puzzle{}, &game.Error{Code: SeveralSolutions}
	}
	b, err = boardAt(ctx, puzzle, p.grid, nil)
	return b, Puzzle{puzzle.Solution}, err
}

// boardAt returns the coach's view of a position whose empty cells allow only
// some digits, unless allowed is nil. It fails if that leaves no solution.
func boardAt(ctx context.Context, puzzle search.Result, position grid.Grid, allowed []grid.Digits) (*coach.Board, error) {
	here := puzzle
	if puzzle.Verdict == game.Unique {
		var wrong []game.Cell
		for cell, digit := range position.Cells {
			right := puzzle.Solution.Cells[cell]
			if digit != right && (digit != 0 || allowed != nil && !allowed[cell].Has(int(right))) {
				wrong = append(wrong, position.Shape.Cell(cell))
			}
		}
		if wrong != nil {
			return nil, &game.Error{Code: Mistaken, Cells: wrong}
		}
	} else if allowed != nil {
		switch here = search.Solve(ctx, position, search.Options{Candidates: allowed}); here.Verdict {
		case game.Unknown:
			return nil, ctx.Err()
		case game.None:
			return nil, &game.Error{Code: Mistaken}
		}
	}
	b := coach.NewBoard(ctx, position)
	b.Trust(here.Solution, puzzle.Verdict == game.Unique)
	if here.Verdict == game.Unique {
		b.Settle()
	}
	for cell, digits := range allowed {
		for digit := range (b.Candidates(cell) &^ digits).All() {
			b.Remove(cell, digit)
		}
	}
	return b, nil
}

// ExplainOptions narrow an explanation. The zero value asks for all of it.
type ExplainOptions struct {
	// UpTo is the code of the last technique that may be used.
	UpTo string
	// Marks, unless nil, gives the only candidates left in a cell, or nil for
	// all of them. Marks that leave no solution are ignored.
	Marks func(game.Cell) []int
}

// An Explanation is the coach's way through a puzzle.
type Explanation struct {
	// Verdict is [game.Unique] or [game.Multiple].
	Verdict game.Verdict
	Steps   []Step
	// End is where the steps lead: its position is the solution, or else its
	// marks are the candidates that remain.
	End Record
}

// start returns the board that an explanation starts from, and the techniques that it may use.
func (o ExplainOptions) start(ctx context.Context, p Puzzle) (*coach.Board, []*coach.Technique, search.Result, error) {
	techniques := coach.Taught
	if last := coach.VariantNamed(o.UpTo); last != nil && !p.Classic() {
		techniques = coach.VariantsThrough(last)
	} else if last != nil && coach.Named(o.UpTo) == nil {
		techniques = coach.UpTo(last.Level)
	} else if o.UpTo != "" {
		last, err := techniqueOf(o.UpTo)
		if err != nil {
			return nil, nil, search.Result{}, err
		}
		techniques = last.Through()
	}
	puzzle, err := survey(ctx, p)
	if err != nil {
		return nil, nil, puzzle, err
	}
	b, err := boardAt(ctx, puzzle, p.grid, allowedBy(p.grid.Shape, o.Marks))
	if err != nil {
		b, err = boardAt(ctx, puzzle, p.grid, nil)
	}
	return b, techniques, puzzle, err
}

// Explain works through a puzzle by the steps that take least reading, and
// leaves out those on which nothing later rests. It finishes every puzzle that
// has one solution, unless options stop it. It fails with [game.NoSolution],
// [game.UnknownTechnique] or the context's error.
func Explain(ctx context.Context, p Puzzle, options ExplainOptions) (Explanation, error) {
	b, techniques, puzzle, err := options.start(ctx, p)
	if err != nil {
		return Explanation{}, err
	}
	e := Explanation{Verdict: puzzle.Verdict, Steps: publishAll(b, b.Path(techniques), nil)}
	if !b.Solved() && ctx.Err() != nil {
		return Explanation{}, ctx.Err()
	}
	e.End = NewRecord(p, Puzzle{b.Grid()}, func(c game.Cell) (digits []int) {
		for digit := range b.Candidates(b.Index(c)).All() {
			digits = append(digits, digit)
		}
		return digits
	})
	return e, nil
}

func allowedBy(shape *grid.Shape, marks func(game.Cell) []int) []grid.Digits {
	if marks == nil {
		return nil
	}
	allowed := make([]grid.Digits, shape.Cells)
	for cell := range allowed {
		for _, digit := range marks(shape.Cell(cell)) {
			if digit >= 1 && digit <= shape.Size {
				allowed[cell] |= grid.Only(digit)
			}
		}
		if allowed[cell] == 0 {
			allowed[cell] = shape.All
		}
	}
	return allowed
}

// A Rating says how hard a puzzle is.
type Rating struct {
	// Score is on Sukaku Explainer's scale: 1.2 for hidden singles, about 7
	// for chains, and beyond 10 for the hardest puzzles known. A variant has no
	// place on that scale, and scores 0.
	Score float64
	Level Level
	// Hardest is the code of the last technique needed, among those that levels
	// are graded by: Franken fish and the like are taught, but never graded. It
	// is empty, and the Score 0, for a grid that is already full.
	Hardest string
}

// Rate grades a puzzle. It fails with [game.NoSolution], [SeveralSolutions] or the
// context's error.
func Rate(ctx context.Context, p Puzzle) (Rating, error) {
	b, _, err := uniqueBoard(ctx, p)
	if err != nil {
		return Rating{}, err
	}
	if b.Solved() {
		return Rating{Level: Beginner}, nil
	}
	if !p.Classic() {
		if grade := b.GradeVariant(); ctx.Err() == nil {
			return Rating{Level: levels[grade.Level], Hardest: coach.Variants[grade.Hardest].Code}, nil
		}
		return Rating{}, ctx.Err()
	}
	tenths, grade := b.Assess()
	if ctx.Err() != nil {
		return Rating{}, ctx.Err()
	}
	return Rating{float64(tenths) / 10, levels[grade.Level], coach.Techniques[grade.Hardest].Code}, nil
}
