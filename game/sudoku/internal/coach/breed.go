package coach

// Some techniques are the hardest step of one random puzzle in a million.
// Those are bred rather than dug: a puzzle's close relatives tend to need what
// it needs, so a walk that changes a few givens at a time, and never gives up
// ground, gets from a puzzle where the pattern merely shows to one where it
// is the crux.

import (
	"context"
	"slices"
	"strings"

	"grille/game"
	"grille/game/internal/random"
	"grille/game/sudoku/internal/grid"
	"grille/game/sudoku/internal/search"
)

// How close a puzzle is to needing a technique.
const (
	absent = iota << 20
	// shown is a pattern that appears when no basic step is left.
	shown
	// used is a technique that the coach takes, along with harder ones.
	used
	crux
)

// Budgets, in puzzles tried.
const (
	digsBeforeBreeding = 60
	largeDigs          = 400
	childrenEach       = 100
	maxParents         = 300
	// patience is how many parents to try in a family that makes no progress.
	// One that already uses the technique gets three times as many.
	patience = 60
	// drift is how many changes to try on a model, to make it a new puzzle.
	drift = 60
)

// OfTechnique returns a puzzle whose hardest step is by a technique, if it finds
// one within its budget. Models, if any, are such puzzles already.
func OfTechnique(ctx context.Context, shape *grid.Shape, technique *Technique, models []grid.Grid, stream *random.Stream) (grid.Grid, bool) {
	if strings.HasSuffix(technique.Code, "-subset") && shape.Size/2 <= largestNamedSubset {
		return grid.Grid{}, false
	}
	digs := digsBeforeBreeding
	if shape.Size > 9 {
		digs = largeDigs
		if len(models) > 0 {
			digs = 2
		}
	}
	// Digging goes by the graded techniques, so any other can only be bred.
	rank := Index(technique.Code)
	t := target{rank, rank, technique.Level}
	for attempt := 0; rank >= 0 && attempt < digs && ctx.Err() == nil; attempt++ {
		if puzzle, ok := t.dig(ctx, shape, stream, attempt < digs/2 && shape.Size <= 9); ok {
			return puzzle, true
		}
	}
	br := breeder{ctx: ctx, techniques: technique.Approach(), stream: stream}
	for _, i := range stream.Perm(len(models)) {
		if puzzle, ok := br.vary(models[i]); ok {
			return puzzle, true
		}
	}
	if shape.Size > 9 || t.level < Medium {
		return grid.Grid{}, false
	}
	return br.breed(shape)
}

type breeder struct {
	ctx context.Context
	// techniques end with the one to breed for.
	techniques []*Technique
	stream     *random.Stream
}

type specimen struct {
	puzzle grid.Grid
	score  int
}

// breed always takes the best puzzle that has had no children yet.
func (br breeder) breed(shape *grid.Shape) (grid.Grid, bool) {
	var pool []specimen // best last
	seen := map[string]bool{}
	best, since := absent, 0
	for parents := 0; parents < maxParents && br.ctx.Err() == nil; parents++ {
		if since++; since > patience && (best < used || since > 3*patience) {
			pool, best, since = nil, absent, 0
		}
		var parent specimen
		if len(pool) > 0 {
			parent, pool = pool[len(pool)-1], pool[:len(pool)-1]
		}
		for range childrenEach {
			var child grid.Grid
			if parent.score == absent {
				child = br.minimal(search.Fill(shape, br.stream))
			} else if child = br.mutate(parent.puzzle); seen[string(child.Cells)] {
				continue
			}
			seen[string(child.Cells)] = true
			score := br.score(child)
			if score == crux {
				return child, true
			}
			if score > best {
				best, since = score, 0
			}
			if score > absent {
				at, _ := slices.BinarySearchFunc(pool, score+1, func(s specimen, score int) int { return s.score - score })
				pool = slices.Insert(pool, at, specimen{child, score})
			}
		}
	}
	return grid.Grid{}, false
}

// vary returns a relative of a model, in disguise.
func (br breeder) vary(model grid.Grid) (grid.Grid, bool) {
	if br.score(model) != crux {
		return grid.Grid{}, false
	}
	for i := 0; i < drift && model.Shape.Size <= 9; i++ {
		if child := br.mutate(model); br.score(child) == crux {
			model = child
		}
	}
	// The order of the cells breaks the coach's ties, so a disguise can fail.
	for range drift {
		if puzzle := disguise(model, br.stream); br.score(puzzle) == crux {
			return puzzle, true
		}
	}
	return model, br.ctx.Err() == nil
}

func (br breeder) score(puzzle grid.Grid) int {
	result := search.Solve(br.ctx, puzzle, search.Options{})
	if result.Verdict != game.Unique {
		return absent
	}
	b := NewBoard(br.ctx, puzzle)
	b.Trust(result.Solution, true)
	rank := len(br.techniques) - 1
	technique, score := br.techniques[rank], absent
	if technique.Level < Medium {
		if grade := b.Grade(br.techniques); b.Solved() && grade == (Grade{technique.Level, rank}) {
			return crux
		}
		return absent
	}
	if technique == Techniques[len(Techniques)-1] {
		return br.resistance(b)
	}
	for {
		b.fillSingles()
		s := b.Next(br.techniques)
		switch {
		case s == nil && b.Solved() && score == used && br.isOfLevel(puzzle, result.Solution, technique):
			return crux
		case s == nil && score == used:
			return used + b.Cells - b.open
		case s == nil:
			return score
		case s.Technique == technique:
			score = used
		case score == absent && s.Technique.Level > Medium && technique.find.first(b) != nil:
			score = shown
		}
		b.Apply(s)
	}
}

// isOfLevel reports whether a puzzle whose hardest step is by a technique is
// also graded at that technique's level, as it must be if that is graded.
func (br breeder) isOfLevel(puzzle, solution grid.Grid, technique *Technique) bool {
	if slices.Contains(Techniques, technique) {
		return true
	}
	b := NewBoard(br.ctx, puzzle)
	b.Trust(solution, true)
	if grade := b.Grade(UpTo(Expert)); b.Solved() {
		return grade.Level == technique.Level
	}
	return technique.Level == Diabolical
}

// resistance scores for nested chains, which apply only when nothing else does.
// It strikes, round after round, all that a plain supposition refutes, and adds
// up how many wrong candidates outlive each round.
func (br breeder) resistance(b *Board) (score int) {
	for b.fillSingles(); !b.Solved(); b.fillSingles() {
		suspects := b.refutable(b.among(b.homesOfAny(b.All), b.All))
		refutations := newTrial(b, dynamic).refuteAll(br.ctx, suspects, 0, len(suspects))
		if refutations == nil {
			if b.Grade(Techniques[:len(Techniques)-1]); !b.Solved() {
				return crux
			}
			return used + len(suspects)
		}
		score += len(suspects) - len(refutations)
		for _, r := range refutations {
			b.Remove(r.supposed.Cell, r.supposed.Digit)
		}
	}
	return score
}

// mutate moves one given or two. Each new one is sought among those that make
// the solution unique at once, which keeps the child close to its parent.
func (br breeder) mutate(parent grid.Grid) grid.Grid {
	child := parent.Clone()
	order := br.stream.Perm(len(child.Cells))
	moved := 1 + br.stream.IntN(2)
	for range moved {
		if i := slices.IndexFunc(order, func(cell int) bool { return child.Cells[cell] != 0 }); i >= 0 {
			child.Cells[order[i]] = 0
		}
	}
	for range moved + 1 {
		random.Shuffle(br.stream, order)
		candidates, spare := child.Candidates(), Candidate{}
		for _, cell := range order {
			if candidates[cell].Count() < 2 {
				continue
			}
			digits := slices.Collect((candidates[cell] &^ grid.Digits(uint32(1)<<parent.Cells[cell]>>1)).All())
			digit := digits[br.stream.IntN(len(digits))]
			child.Cells[cell] = uint8(digit)
			switch search.Solve(br.ctx, child, search.Options{}).Verdict {
			case game.Unique:
				return br.minimal(child)
			case game.Multiple:
				spare = Candidate{cell, digit}
			}
			child.Cells[cell] = 0
		}
		if spare.Digit != 0 {
			child.Cells[spare.Cell] = uint8(spare.Digit)
		}
	}
	return parent
}

// minimal removes, in place, every given that a puzzle can do without.
func (br breeder) minimal(puzzle grid.Grid) grid.Grid {
	d := digger{ctx: br.ctx, puzzle: puzzle, solution: puzzle.Clone()}
	for _, cell := range br.stream.Perm(len(puzzle.Cells)) {
		if puzzle.Cells[cell] != 0 {
			d.removeIfUnique(setOf(cell))
		}
	}
	return d.puzzle
}

// disguise renames a puzzle's digits and reorders its lines, box by box.
func disguise(puzzle grid.Grid, stream *random.Stream) grid.Grid {
	shape := puzzle.Shape
	lines := func(perBox int) (order []int) {
		for _, block := range stream.Perm(shape.Size / perBox) {
			for _, line := range stream.Perm(perBox) {
				order = append(order, block*perBox+line)
			}
		}
		return order
	}
	rowOrder, columnOrder, names := lines(shape.BoxRows), lines(shape.BoxCols), stream.Perm(shape.Size)
	disguised := grid.New(shape)
	for cell, digit := range puzzle.Cells {
		if digit != 0 {
			disguised.Cells[rowOrder[shape.Row(cell)]*shape.Size+columnOrder[shape.Col(cell)]] = uint8(names[digit-1] + 1)
		}
	}
	return disguised
}
