package main

import (
	"context"
	"errors"

	"grille/game"
	"grille/game/nonogram"
)

const (
	// mostSupposed is how many cells line logic may leave to suppositions.
	mostSupposed = 40
	// cellsPerRetouch keeps a picture faithful: one cell in so many may change.
	cellsPerRetouch = 90
	// tolerance is how much more than the best tracing another may lose.
	tolerance = 1.08
)

var errAmbiguous = errors.New("no faithful version has one solution that the coach reaches")

// solvable returns the first of the drafts that makes a fair puzzle as it
// stands, or else after a few retouches.
func solvable(drafts []grid) (which int, puzzle grid, rating nonogram.Rating, err error) {
	for i, draft := range drafts {
		if rating, ok := rate(draft); ok {
			return i, draft, rating, nil
		}
	}
	for i, draft := range drafts[:min(len(drafts), 3)] {
		draft = draft.clone()
		for range 1 + len(draft.cells)/cellsPerRetouch {
			if !retouch(draft) {
				break
			}
			if rating, ok := rate(draft); ok {
				return i, draft, rating, nil
			}
		}
	}
	return 0, grid{}, nonogram.Rating{}, errAmbiguous
}

// rate reports whether the coach finishes a picture with no trial, and so
// proves that it has one solution.
func rate(g grid) (nonogram.Rating, bool) {
	puzzle := puzzleOf(g)
	if len(undecided(g)) > mostSupposed || nonogram.Solve(context.Background(), puzzle, nonogram.Full).Verdict != game.Unique {
		return nonogram.Rating{}, false
	}
	rating, err := nonogram.Rate(context.Background(), puzzle)
	return rating, err == nil && rating.Reasoned
}

// undecided returns the cells that line logic leaves open.
func undecided(g grid) (cells []int) {
	partial := nonogram.Solve(context.Background(), puzzleOf(g), nonogram.LineLogic).Partial
	for cell := range g.cells {
		if !partial.Decided(cell/g.width, cell%g.width) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// retouch changes the one cell that most helps line logic, if any does. A cell
// only takes a value that two of its neighbours have, and a lone cell is left
// alone, since it may be an eye.
func retouch(g grid) bool {
	open := undecided(g)
	best, bestValue, fewest := -1, uint8(0), len(open)
	for _, cell := range open {
		was, votes := g.cells[cell], make([]int, 1+len(g.palette))
		for _, value := range g.around(cell) {
			votes[value]++
		}
		for value, n := range votes {
			if n < 2 || n == 4 || uint8(value) == was || value == 0 && n == 2 && len(g.palette) == 1 {
				continue
			}
			g.cells[cell] = uint8(value)
			if left := len(undecided(g)); left < fewest {
				best, bestValue, fewest = cell, uint8(value), left
			}
			g.cells[cell] = was
		}
	}
	if best >= 0 {
		g.cells[best] = bestValue
	}
	return best >= 0
}

func puzzleOf(g grid) *nonogram.Puzzle {
	var palette []nonogram.Colour
	for _, c := range g.palette {
		palette = append(palette, nonogram.Colour{R: c.R, G: c.G, B: c.B})
	}
	picture, err := nonogram.NewColourPicture(g.width, g.height, palette, func(row, col int) int { return int(g.at(col, row)) })
	if err != nil {
		panic(err) // The sides are checked when the selection is read.
	}
	return picture.Puzzle()
}
