// Package repair changes a picture, as little as it can, until its clues have
// only one solution.
//
// It is greedy. While few cells are ambiguous, it flips the one that leaves the
// fewest so. While there are too many to count, it goes by what line logic
// leaves undecided, trying first the flips that take most freedom from the
// clues. At the end it takes back every flip that later ones made needless.
//
// All its work is counted in steps, so a picture always gets the same repair.
package repair

import (
	"context"
	"slices"

	"grille/game/nonogram/internal/line"
	"grille/game/nonogram/internal/search"
)

// Budgets, in lines examined.
const (
	trialBudget = 4_000     // to judge one flip
	proofBudget = 30_000    // to judge the picture as it stands
	roundBudget = 30_000    // to choose one flip
	totalBudget = 6_000_000 // to choose them all, and again to take them back
)

const (
	leastTrials = 3
	// fewDoubts is the most ambiguous cells that are worth counting for each flip.
	fewDoubts = 100
	// blindRounds follow a count that failed, before the next is tried.
	blindRounds = 6
)

type picture struct {
	ctx context.Context
	line.Grid
	original []line.Value
	inks     []line.Value // what each cell is when filled
	cost     []int
	solver   line.Solver
	steps    int
}

// Unique returns the cells to flip in a fully known grid, between empty and
// their ink. Among equally good flips it prefers the lowest cost. It fails only
// if ctx ends.
func Unique(ctx context.Context, g line.Grid, inks []line.Value, cost []int) ([]int, error) {
	p := &picture{ctx: ctx, Grid: g.Clone(), original: g.Cells, inks: inks, cost: cost}
	p.Clues, p.Inks = slices.Clone(g.Clues), slices.Clone(g.Inks)
	for round, nextCount := 0, 0; ctx.Err() == nil; round++ {
		stalled := p.stalled()
		doubtful, counted := undecided(stalled), false
		if round >= nextCount {
			if doubtful, counted = p.doubts(stalled, proofBudget); !counted {
				nextCount = round + 1 + blindRounds
			}
		}
		switch {
		case len(doubtful) == 0:
			p.takeBack()
			return p.changes(), ctx.Err()
		case p.steps > totalBudget || round > len(p.Cells)/2:
			p.fillSome(undecided(stalled))
		case counted && len(doubtful) <= fewDoubts:
			p.flipBest(p.nearest(doubtful), func() int {
				left, _ := p.doubts(p.stalled(), trialBudget)
				return len(left)
			})
		default:
			unflipped := slices.DeleteFunc(undecided(stalled), p.isFlipped)
			p.flipBest(p.mostBinding(unflipped), func() int { return p.stalled().Undecided() })
		}
	}
	return nil, ctx.Err()
}

func (p *picture) isFlipped(cell int) bool { return p.Cells[cell] != p.original[cell] }

func (p *picture) changes() (cells []int) {
	for cell := range p.Cells {
		if p.isFlipped(cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}

func undecided(g line.Grid) (cells []int) {
	for cell, v := range g.Cells {
		if v == line.Unknown {
			cells = append(cells, cell)
		}
	}
	return cells
}

func (p *picture) flip(cell int) {
	p.Cells[cell] = p.inks[cell] + line.Empty - p.Cells[cell]
	for _, i := range p.linesOf(cell) {
		p.Describe(i)
	}
}

func (p *picture) linesOf(cell int) [2]int { return [2]int{cell / p.Width, p.Height + cell%p.Width} }

// stalled returns what line logic makes of the clues.
func (p *picture) stalled() line.Grid {
	g := p.Blank()
	examined, _ := p.solver.Propagate(p.ctx, g)
	p.spend(examined)
	return g
}

// spend counts a long line as several steps.
func (p *picture) spend(lines int) { p.steps += lines * (1 + max(p.Width, p.Height)/25) }

// doubts returns the cells that are not proved to be the same in every
// solution, and whether each of them is proved not to be.
func (p *picture) doubts(stalled line.Grid, budget int) (cells []int, counted bool) {
	if stalled.Undecided() == 0 {
		return nil, true
	}
	found := search.Doubt(p.ctx, stalled, p.Cells, budget)
	p.spend(found.Steps)
	return append(found.Ambiguous, found.Open...), len(found.Open) == 0
}

func (p *picture) isUnique() bool {
	g := p.stalled()
	if g.Undecided() == 0 {
		return true
	}
	found := search.Find(p.ctx, g, 2, proofBudget)
	p.spend(found.Steps)
	return found.Settled && len(found.Solutions) == 1
}

// flipBest tries candidates in turn, for one round, and keeps the flip with
// the lowest score.
func (p *picture) flipBest(candidates []int, score func() int) {
	best, lowest, start := -1, 0, p.steps
	for tried, cell := range candidates {
		if tried >= leastTrials && p.steps-start > roundBudget || p.ctx.Err() != nil {
			break
		}
		p.flip(cell)
		if left := score(); best < 0 || left < lowest {
			best, lowest = cell, left
		}
		if p.flip(cell); lowest == 0 {
			break
		}
	}
	if best >= 0 {
		p.flip(best)
	}
}

// fillSome is the hasty way, for pictures too noisy to weigh each flip. Line
// logic never stalls on filled cells alone, and a full grid is unique, so
// filling must come to an end.
func (p *picture) fillSome(undecided []int) {
	const share = 100
	empty := slices.DeleteFunc(undecided, func(cell int) bool { return p.Cells[cell].IsInk() })
	quota, touched := 1+len(empty)/share, make([]bool, len(p.Clues))
	for _, cell := range p.mostBinding(empty) {
		if lines := p.linesOf(cell); quota > 0 && !touched[lines[0]] && !touched[lines[1]] {
			p.flip(cell)
			quota, touched[lines[0]], touched[lines[1]] = quota-1, true, true
		}
	}
}

// takeBack undoes the flips that uniqueness can do without, dearest first.
func (p *picture) takeBack() {
	limit := p.steps + totalBudget
	for again := true; again; {
		again = false
		flipped := p.changes()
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
