package repair

import (
	"cmp"
	"slices"

	"grille/game/nonogram/internal/line"
)

// nearest lists the cells not yet flipped: the doubtful ones, then those that
// share a line with one, then the rest.
func (p *picture) nearest(doubtful []int) []int {
	distance, troubled := slices.Repeat([]int{2}, len(p.Cells)), make([]bool, len(p.Clues))
	for _, cell := range doubtful {
		lines := p.linesOf(cell)
		distance[cell], troubled[lines[0]], troubled[lines[1]] = 0, true, true
	}
	var cells []int
	for cell := range p.Cells {
		if lines := p.linesOf(cell); troubled[lines[0]] || troubled[lines[1]] {
			distance[cell] = min(distance[cell], 1)
		}
		if !p.isFlipped(cell) {
			cells = append(cells, cell)
		}
	}
	return sortedBy(p, cells, distance)
}

// mostBinding puts first the flips that leave their row and column the
// smallest share of their placements.
func (p *picture) mostBinding(cells []int) []int {
	share := make([]float64, len(p.Cells))
	for _, cell := range cells {
		share[cell] = 1
		for side, i := range p.linesOf(cell) {
			_, _, length := p.Extent(i)
			blocks, span := len(p.Clues[i]), line.Span(p.Clues[i])
			filled := span - max(blocks-1, 0)
			// Two blocks that may touch are as free as two that may not, in one more cell.
			touches := span - p.InksOf(i).Span(p.Clues[i])
			before := placements(length+touches, filled, blocks)
			// Filling a cell adds a block, less one for each block that it touches.
			if touching := p.touching(cell, side); p.Cells[cell] == line.Empty {
				filled, blocks = filled+1, blocks+1-touching
			} else {
				filled, blocks = filled-1, blocks-1+touching
			}
			share[cell] *= placements(length+touches, filled, blocks) / before
		}
	}
	p.spend(len(cells) / 50)
	return sortedBy(p, cells, share)
}

// placements counts the ways to lay blocks in the gaps around a line's empty cells.
func placements(length, filled, blocks int) float64 {
	count := 1.0
	for k := range blocks {
		count = count * float64(length-filled+1-k) / float64(k+1)
	}
	return count
}

// touching counts the neighbours filled with a cell's ink, in its row (side 0) or its column.
func (p *picture) touching(cell, side int) (count int) {
	first, step, length := p.Extent(p.linesOf(cell)[side])
	for _, next := range [2]int{cell - step, cell + step} {
		if next >= first && next < first+step*length && p.Cells[next] == p.inks[cell] {
			count++
		}
	}
	return count
}

// sortedBy orders cells by a rank, then by cost, then by how little a flip
// would show: least where the neighbours are already of the other kind.
func sortedBy[T cmp.Ordered](p *picture, cells []int, rank []T) []int {
	alike := make([]int, len(p.Cells))
	for _, cell := range cells {
		if alike[cell] = p.touching(cell, 0) + p.touching(cell, 1); p.Cells[cell] == line.Empty {
			alike[cell] = 4 - alike[cell]
		}
	}
	slices.SortFunc(cells, func(a, b int) int {
		return cmp.Or(cmp.Compare(rank[a], rank[b]), p.cost[a]-p.cost[b], alike[a]-alike[b], a-b)
	})
	return cells
}
