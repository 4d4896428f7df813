// Package repair changes a picture, as little as it can, until its clues have
// only one solution.
//
// It is greedy: it flips the cell that leaves the fewest cells ambiguous, again
// and again, and then takes back every flip that the later ones made needless.
// All its work is counted in steps, so a picture always gets the same repair.
package repair

import (
	"cmp"
	"context"
	"slices"

	"grille/game/nonogram/internal/line"
	"grille/game/nonogram/internal/search"
)

// Budgets, in lines examined.
const (
	trialBudget = 4_000  // to judge one flip, beyond line logic
	roundBudget = 50_000 // to choose one flip
	totalBudget = 3_000_000
	leastTrials = 3
)

type picture struct {
	ctx context.Context
	line.Grid
	cost   []int
	solver line.Solver
	steps  int
}

// Unique returns the cells to flip in a fully known grid. Among equally good
// flips it prefers the lowest cost. It fails only if ctx ends.
func Unique(ctx context.Context, g line.Grid, cost []int) ([]int, error) {
	p := &picture{ctx: ctx, Grid: g.Clone(), cost: cost}
	p.Clues = slices.Clone(g.Clues)
	doubtful := p.doubts()
	for round := 0; len(doubtful) > 0 && ctx.Err() == nil; round++ {
		// A full grid is unique, so filling alone must come to an end.
		if p.steps > totalBudget || round > len(p.Cells)/2 {
			doubtful = p.fillSome(doubtful)
		} else {
			doubtful = p.flipBest(doubtful, g.Cells)
		}
	}
	p.takeBack(g.Cells)
	return p.changes(g.Cells), ctx.Err()
}

func (p *picture) changes(original []line.Value) (cells []int) {
	for i, v := range original {
		if p.Cells[i] != v {
			cells = append(cells, i)
		}
	}
	return cells
}

func (p *picture) flip(cell int) {
	p.Cells[cell] = line.Filled + line.Empty - p.Cells[cell]
	for _, i := range p.linesOf(cell) {
		p.Clues[i] = line.Blocks(p.AppendLine(nil, i))
	}
}

func (p *picture) linesOf(cell int) [2]int { return [2]int{cell / p.Width, p.Height + cell%p.Width} }

// stalled returns what line logic makes of the clues.
func (p *picture) stalled() line.Grid {
	g := line.NewGrid(p.Width, p.Height, p.Clues)
	examined, _ := p.solver.Propagate(p.ctx, g)
	p.spend(examined)
	return g
}

// spend counts a long line as several steps.
func (p *picture) spend(lines int) { p.steps += lines * (1 + max(p.Width, p.Height)/25) }

// doubts returns the cells that are not proved to be the same in every solution.
func (p *picture) doubts() []int {
	g := p.stalled()
	if g.Undecided() == 0 {
		return nil
	}
	found := search.Doubt(p.ctx, g, p.Cells, trialBudget)
	p.spend(found.Steps)
	return append(found.Ambiguous, found.Open...)
}

func (p *picture) isUnique() bool {
	g := p.stalled()
	if g.Undecided() == 0 {
		return true
	}
	found := search.Find(p.ctx, g, 2, trialBudget)
	p.spend(found.Steps)
	return found.Settled && len(found.Solutions) == 1
}

// flipBest makes the best flip that it finds in one round, and returns the
// doubts that remain.
func (p *picture) flipBest(doubtful []int, original []line.Value) []int {
	best, remaining, start := -1, doubtful, p.steps
	for tried, cell := range p.candidates(doubtful, original) {
		if tried >= leastTrials && p.steps-start > roundBudget || p.ctx.Err() != nil {
			break
		}
		p.flip(cell)
		if left := p.doubts(); best < 0 || len(left) < len(remaining) {
			best, remaining = cell, left
		}
		if p.flip(cell); len(remaining) == 0 {
			break
		}
	}
	if best < 0 {
		return p.fillSome(doubtful)
	}
	p.flip(best)
	return remaining
}

// candidates lists the cells not yet flipped, most promising first: the
// doubtful ones, then those that share a line with one, then the rest.
func (p *picture) candidates(doubtful []int, original []line.Value) []int {
	distance, troubled := slices.Repeat([]int{2}, len(p.Cells)), make([]bool, len(p.Clues))
	for _, cell := range doubtful {
		lines := p.linesOf(cell)
		distance[cell], troubled[lines[0]], troubled[lines[1]] = 0, true, true
	}
	var cells []int
	for cell, v := range original {
		if lines := p.linesOf(cell); troubled[lines[0]] || troubled[lines[1]] {
			distance[cell] = min(distance[cell], 1)
		}
		if p.Cells[cell] == v {
			cells = append(cells, cell)
		}
	}
	slices.SortStableFunc(cells, func(a, b int) int {
		return cmp.Or(distance[a]-distance[b], p.cost[a]-p.cost[b], p.contrast(b)-p.contrast(a))
	})
	return cells
}

// contrast counts the neighbours that differ from a cell. The more do, the
// less a flip shows, and the more blocks it joins.
func (p *picture) contrast(cell int) (count int) {
	row, col := cell/p.Width, cell%p.Width
	for _, at := range [4][2]int{{row - 1, col}, {row + 1, col}, {row, col - 1}, {row, col + 1}} {
		if at[0] >= 0 && at[0] < p.Height && at[1] >= 0 && at[1] < p.Width && p.Cells[at[0]*p.Width+at[1]] != p.Cells[cell] {
			count++
		}
	}
	return count
}

// fillSome is the hasty way, for pictures too noisy to weigh each flip: it
// fills the doubtful empty cells that join the most blocks.
func (p *picture) fillSome(doubtful []int) []int {
	const share = 50
	empty := slices.DeleteFunc(doubtful, func(cell int) bool { return p.Cells[cell] == line.Filled })
	if len(empty) == 0 { // the search was cut short; line logic always leaves an empty one
		for cell, v := range p.stalled().Cells {
			if v == line.Unknown && p.Cells[cell] == line.Empty {
				empty = append(empty, cell)
			}
		}
	}
	slices.SortStableFunc(empty, func(a, b int) int { return cmp.Or(p.contrast(b)-p.contrast(a), p.cost[a]-p.cost[b]) })
	for _, cell := range empty[:min(len(empty), 1+len(empty)/share)] {
		p.flip(cell)
	}
	return p.doubts()
}

// takeBack undoes the flips that uniqueness can do without, dearest first.
func (p *picture) takeBack(original []line.Value) {
	limit := p.steps + totalBudget
	for again := true; again; {
		again = false
		flipped := p.changes(original)
		slices.SortStableFunc(flipped, func(a, b int) int { return p.cost[b] - p.cost[a] })
		for _, cell := range flipped {
			if p.steps > limit || p.ctx.Err() != nil {
				return
			}
			if p.flip(cell); p.isUnique() {
				again = true
			} else {
				p.flip(cell)
			}
		}
	}
}
