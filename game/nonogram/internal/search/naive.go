package search

import (
	"context"
	"slices"

	"grille/game/nonogram/internal/line"
)

// Naive tries every placement of the first row, under each every placement of
// the second, and so on. It deduces nothing: it only gives up on a row that
// already breaks a column's clue. Its steps are the placements tried.
func Naive(ctx context.Context, g line.Grid, budget int) Outcome {
	n := enumeration{ctx: ctx, grid: g.Clone(), budget: budget, columns: make([]progress, (g.Height+1)*g.Width)}
	n.Settled = true
	n.place(0, 0, 0)
	return n.Outcome
}

// progress is how far down its clue a column has come.
type progress struct{ block, run int }

type enumeration struct {
	Outcome
	ctx     context.Context
	grid    line.Grid
	budget  int
	columns []progress // above each row
}

// place tries every way to put a row's blocks, from one on, at a column or beyond. It reports
// whether to go on.
func (n *enumeration) place(row, block, from int) bool {
	blocks, inks := n.grid.Clues[row][block:], n.grid.InksOf(row)
	cells := n.grid.Cells[row*n.grid.Width:][:n.grid.Width]
	if len(blocks) == 0 {
		paint(cells[min(from, len(cells)):], line.Empty)
		return n.try(row, cells)
	}
	rest := inks
	if inks != nil {
		rest = inks[block:]
	}
	for start, last := from, len(cells)-rest.Span(blocks); start <= last; start++ {
		end := start + blocks[0]
		paint(cells[from:min(end+1, len(cells))], line.Empty)
		paint(cells[start:end], inks.Of(block))
		if !n.place(row, block+1, end+inks.Gap(block)) {
			return false
		}
	}
	return true
}

func paint(cells []line.Value, v line.Value) {
	for i := range cells {
		cells[i] = v
	}
}

func (n *enumeration) try(row int, cells []line.Value) bool {
	if n.Steps++; n.Steps > n.budget || n.Steps%1024 == 0 && n.ctx.Err() != nil {
		n.Settled = false
		return false
	}
	g := n.grid
	for col, v := range cells {
		at, clue := n.columns[row*g.Width+col], g.Clues[g.Height+col]
		if inks := g.InksOf(g.Height + col); v != line.Empty {
			if at.run > 0 && at.run == clue[at.block] && v != inks.Of(at.block) {
				at = progress{block: at.block + 1}
			}
			if at.run++; at.block == len(clue) || at.run > clue[at.block] || v != inks.Of(at.block) {
				return true
			}
		}
		if at.run > 0 && (v == line.Empty || row == g.Height-1) {
			if at.run < clue[at.block] {
				return true
			}
			at = progress{block: at.block + 1}
		}
		if row == g.Height-1 && at.block < len(clue) {
			return true
		}
		n.columns[(row+1)*g.Width+col] = at
	}
	if row < g.Height-1 {
		return n.place(row+1, 0, 0)
	}
	n.Solutions = append(n.Solutions, slices.Clone(g.Cells))
	return len(n.Solutions) < 2
}
