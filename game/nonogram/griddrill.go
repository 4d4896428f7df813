package nonogram

import (
	"context"
	"slices"

	"grille/game"
	"grille/game/internal/random"
	"grille/game/nonogram/internal/coach"
	"grille/game/nonogram/internal/line"
)

// edgeLogic is the contradiction that experts try first: a block supposed on
// a border carries the crossing clues into the next line, which cannot take them.
const edgeLogic = "edge-logic"

// GridDrills returns the codes that [NewGridDrill] takes, easiest first.
func GridDrills() []string {
	return []string{coach.TouchingBlocks.Code, coach.MissingColour.Code, coach.CrossingColour.Code, edgeLogic, coach.Contradiction.Code}
}

// A GridDrill is a small puzzle with one solution, part done, where nothing
// simpler than a chosen technique decides anything.
type GridDrill struct {
	State *State
	// Step is one answer; [WhyNot] judges any other. Edge logic is a "contradiction".
	Step Step
}

// longestDrillChain keeps a supposition within what a learner holds in mind.
const longestDrillChain = 4

// NewGridDrill returns a drill of 6 to 8 cells a side. It fails with
// [game.UnknownTechnique] unless the code is among [GridDrills], or with the
// context's error.
func NewGridDrill(ctx context.Context, code string, seed uint64) (GridDrill, error) {
	if !slices.Contains(GridDrills(), code) {
		return GridDrill{}, fault(game.UnknownTechnique, 0, "technique", code)
	}
	stream, colours := random.New(seed), 3
	if code == edgeLogic || code == coach.Contradiction.Code {
		colours = 1
	}
	for ctx.Err() == nil {
		p := blotches(stream, colours).Puzzle()
		grid := p.blankGrid()
		if d, ok := reach(ctx, grid, code); ok && Solve(ctx, p, Full).Verdict == game.Unique {
			return GridDrill{p.stateOf(grid), p.step(d)}, nil
		}
	}
	return GridDrill{}, ctx.Err()
}

// blotches draws a picture in which a cell often repeats one beside it.
func blotches(stream *random.Stream, colours int) *Picture {
	width, height := 6+stream.IntN(3), 6+stream.IntN(3)
	cells := make([]int, width*height)
	for i := range cells {
		switch draw := stream.IntN(6); {
		case draw == 0 && i >= width:
			cells[i] = cells[i-width]
		case draw == 1 && i%width > 0:
			cells[i] = cells[i-1]
		case stream.IntN(100) < 35+10*colours:
			cells[i] = 1 + stream.IntN(colours)
		}
	}
	picture, _ := NewColourPicture(width, height, standardPalette()[:colours], func(row, col int) int { return cells[row*width+col] }) // both are in range
	return picture
}

// reach lets the coach write in a grid until its next step is of the kind wanted.
func reach(ctx context.Context, grid line.Grid, code string) (coach.Deduction, bool) {
	teacher := coach.New(grid, coach.Expert)
	for {
		d, ok := teacher.Next(ctx)
		switch {
		case !ok:
			return d, false
		case d.Refutation != nil && code == edgeLogic:
			return coach.OnEdge(grid, longestDrillChain)
		case d.Technique.Code == code:
			return d, d.Refutation == nil || len(d.Refutation.Chain) <= longestDrillChain
		}
		teacher.Apply(d)
	}
}

// stateOf returns the position whose marks are a grid's cells.
func (p *Puzzle) stateOf(grid line.Grid) *State {
	s := NewState(p)
	for i, v := range grid.Cells {
		s = s.with(i, entryOf(markOf(v), v.Colour()))
	}
	return s
}
