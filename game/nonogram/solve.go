package nonogram

import (
	"context"

	"grille/game"
	"grille/game/nonogram/internal/line"
	"grille/game/nonogram/internal/search"
)

// A Method is a way to solve.
type Method string

// The methods, weakest first.
const (
	// Naive tries every placement of every row.
	Naive Method = "naive"
	// LineLogic keeps the cells on which all placements of a line agree,
	// and stops when no line gives more.
	LineLogic Method = "line"
	// Full adds probing and search to line logic, and always reaches a verdict.
	Full Method = "full"
)

// A Result is what a solver found.
type Result struct {
	Verdict game.Verdict
	// LineSolvable says that line logic alone finishes the puzzle.
	LineSolvable bool
	// Solution is set when the verdict is unique or multiple.
	Solution *Picture
	// Other is a second solution, when the verdict is multiple.
	Other *Picture
	// Partial is what line logic decides, unless the verdict is none.
	Partial *Picture
}

// Solve looks for a solution, and for a second one. The verdict is
// [game.Unknown] if ctx ends first, or if line logic stalls and is the method.
func Solve(ctx context.Context, p *Puzzle, method Method) Result {
	grid := p.blankGrid()
	if _, ok := new(line.Solver).Propagate(ctx, grid); !ok {
		return Result{Verdict: game.None}
	}
	result := Result{Verdict: game.Unknown, Partial: p.picture(grid.Cells)}
	if ctx.Err() != nil {
		return result
	}
	result.LineSolvable = grid.Undecided() == 0
	var found search.Outcome
	switch {
	case method == Naive:
		found = search.Naive(ctx, p.blankGrid(), search.Unlimited)
	case result.LineSolvable:
		found = search.Outcome{Solutions: [][]line.Value{grid.Cells}, Settled: true}
	case method == Full:
		found = search.Full(ctx, grid)
	}
	switch {
	case !found.Settled:
	case len(found.Solutions) == 0:
		return Result{Verdict: game.None}
	case len(found.Solutions) == 1:
		result.Verdict, result.Solution = game.Unique, p.picture(found.Solutions[0])
	default:
		result.Verdict = game.Multiple
		result.Solution, result.Other = p.picture(found.Solutions[0]), p.picture(found.Solutions[1])
	}
	return result
}

func (p *Puzzle) picture(cells []line.Value) *Picture {
	return &Picture{p.width, p.height, cells, p.palette}
}

// Effort runs one method by itself and counts its steps: the placements of a
// row that [Naive] tries, or the lines that the others examine. It reports
// whether the method reached a verdict within limit steps.
func Effort(ctx context.Context, p *Puzzle, method Method, limit int) (steps int, settled bool) {
	grid := p.blankGrid()
	if method == Naive {
		found := search.Naive(ctx, grid, limit)
		return found.Steps, found.Settled
	}
	steps, ok := new(line.Solver).Propagate(ctx, grid)
	settled = !ok || grid.Undecided() == 0
	if !settled && method == Full {
		found := search.Find(ctx, grid, 2, limit-steps)
		steps, settled = steps+found.Steps, found.Settled
	}
	return steps, settled && steps <= limit && ctx.Err() == nil
}

// Ambiguities returns the cells of a picture that differ in some other
// solution of its clues: none, if the puzzle is unique. If ctx ends first it
// returns those found so far, and ctx's error.
func Ambiguities(ctx context.Context, picture *Picture) ([]game.Cell, error) {
	if err := picture.checkDecided(); err != nil {
		return nil, err
	}
	doubts := search.Doubt(ctx, picture.Puzzle().blankGrid(), picture.cells, search.Unlimited)
	if len(doubts.Open) > 0 {
		return picture.places(doubts.Ambiguous), ctx.Err()
	}
	return picture.places(doubts.Ambiguous), nil
}

func (p *Picture) places(indices []int) []game.Cell {
	var cells []game.Cell
	for _, i := range indices {
		cells = append(cells, game.Cell{Row: i / p.width, Col: i % p.width})
	}
	return cells
}
