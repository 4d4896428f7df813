package coach

// A puzzle is dug out of a full grid. A given goes only if the allowed
// techniques can win it back, which proves at once that the solution is still
// unique and that the puzzle is not too hard. That check stops as soon as the
// cell is filled again, since the rest was known to be solvable.

import (
	"context"
	"slices"

	"grille/game"
	"grille/game/internal/random"
	"grille/game/sudoku/internal/grid"
	"grille/game/sudoku/internal/search"
)

// A target bounds the rank of a puzzle's hardest technique.
type target struct {
	least, most int
	level       Level
}

// OfLevel returns a puzzle that needs a level and no more. The shape must be
// able to reach it, for only the end of ctx stops the search.
func OfLevel(ctx context.Context, shape *grid.Shape, level Level, stream *random.Stream) (grid.Grid, error) {
	t := target{most: len(UpTo(level)) - 1, level: level}
	// Hidden singles finish every 4×4, so there an easy one is just sparser.
	if level > Beginner && shape.Size > 4 {
		t.least = len(UpTo(level - 1))
	}
	if level == Diabolical {
		// Nested chains are too long to learn from, as dynamic ones are on a large grid.
		t.most = Index("dynamic-forcing-chain")
		if shape.Size > 9 {
			t.most = Index("forcing-chain")
		}
	}
	for attempt := 0; ctx.Err() == nil; attempt++ {
		if puzzle, ok := t.dig(ctx, shape, stream, attempt < symmetricAttempts); ok {
			return puzzle, nil
		}
	}
	return grid.Grid{}, ctx.Err()
}

func (t target) dig(ctx context.Context, shape *grid.Shape, stream *random.Stream, symmetric bool) (grid.Grid, bool) {
	d := digger{ctx: ctx, target: t, solution: search.Fill(shape, stream)}
	ok := d.dig(stream, symmetric)
	return d.puzzle, ok && ctx.Err() == nil
}

// symmetricAttempts is how long to hold out for givens that look the same
// upside down. Without that, hard puzzles come sooner.
const symmetricAttempts = 60

// searchSteps bounds the search that spares the techniques a hopeless grid.
const searchSteps = 400

type digger struct {
	ctx              context.Context
	target           target
	solution, puzzle grid.Grid
}

func (d *digger) dig(stream *random.Stream, symmetric bool) bool {
	shape, techniques := d.solution.Shape, Techniques[:d.target.most+1]
	d.puzzle = d.solution.Clone()
	// Forcing chains finish almost any small puzzle, so search is as good a test.
	blind := d.target.level == Diabolical && shape.Size <= 9
	givens, reached := shape.Cells, blind || d.target.least <= hiddenSingleRank
	for _, cell := range stream.Perm(shape.Cells) {
		cells := setOf(cell)
		if twin := shape.Cells - 1 - cell; symmetric && twin < cell {
			continue
		} else if symmetric {
			cells.add(twin)
		}
		if reached && givens-cells.count() < d.enoughGivens() || d.ctx.Err() != nil {
			break
		}
		if blind {
			d.removeIfUnique(cells)
			continue
		}
		hardest, ok := d.remove(cells, techniques)
		if !ok {
			continue
		}
		givens -= cells.count()
		if hardest >= d.target.least {
			reached = true
			if shape.Size > 9 {
				// One such knot is enough where they are long to untie.
				techniques = techniques[:min(len(techniques), len(UpTo(Medium)))]
			}
		}
	}
	if !reached || blind && d.yieldsToChains() {
		return false
	}
	b := NewBoard(d.ctx, d.puzzle)
	b.Trust(d.solution, true)
	grade := b.Grade(Techniques[:d.target.most+1])
	return b.Solved() && grade.Hardest >= d.target.least && grade.Level == d.target.level
}

// shortcut finishes most puzzles short of diabolical, far sooner than the full list.
var shortcut = append(slices.Clone(UpTo(Medium)[:Index("naked-triple")]), Techniques[Index("aic")])

func (d *digger) yieldsToChains() bool {
	b := NewBoard(d.ctx, d.puzzle)
	b.fill(b.homesOfAny(b.All), shortcut, hiddenSingleRank+1)
	return b.Solved()
}

// enoughGivens is where digging stops, so that gentle levels look gentle.
func (d *digger) enoughGivens() int {
	shape := d.solution.Shape
	percent := 0
	switch level := d.target.level; {
	case d.target.most == 0:
		percent = 70
	case level == Beginner:
		percent = 48
	case level == Easy && shape.Size > 4:
		percent = 37
	}
	if percent > 0 && shape.Size > 9 {
		percent += 8
	}
	return shape.Cells * percent / 100
}

var hiddenSingleRank = len(UpTo(Beginner)) - 1

// remove empties some cells if the techniques can fill them again, and returns
// the rank of the hardest that this takes.
func (d *digger) remove(cells cellSet, techniques []*Technique) (hardest int, ok bool) {
	before := slices.Clone(d.puzzle.Cells)
	for cell := range cells.all {
		d.puzzle.Cells[cell] = 0
	}
	b := NewBoard(d.ctx, d.puzzle)
	free := min(len(techniques)-1, max(hiddenSingleRank, min(d.target.least-1, hiddenSingleRank+1)))
	hardest = b.fill(cells, techniques[:min(len(techniques), len(UpTo(Easy)))], free)
	if !b.filled(cells) && len(techniques) > len(UpTo(Easy)) {
		verdict := search.Solve(d.ctx, b.Grid(), search.Options{MaxSteps: searchSteps}).Verdict
		if verdict != game.Multiple {
			b.Trust(d.solution, verdict == game.Unique)
			hardest = b.fill(cells, techniques, hardest)
		}
	}
	if !b.filled(cells) {
		d.puzzle.Cells = before
	}
	return hardest, b.filled(cells)
}

func (d *digger) removeIfUnique(cells cellSet) {
	for cell := range cells.all {
		d.puzzle.Cells[cell] = 0
	}
	if search.Solve(d.ctx, d.puzzle, search.Options{}).Verdict != game.Unique {
		for cell := range cells.all {
			d.puzzle.Cells[cell] = d.solution.Cells[cell]
		}
	}
}
