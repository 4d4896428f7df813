package exact

import "slices"

// A Position is a game reduced to what each side still needs.
type Position struct {
	// cells gives the board's cell for each bit.
	cells []int
	// needs are those of the side to move, then of the other.
	needs [2][]uint64
}

// Lines lists, for each line that a side can still complete, the cells that it lacks.
type Lines [][]int

// Reduce returns the position of a game in play, or nil if too many cells matter.
func Reduce(mine, theirs Lines) *Position {
	p := &Position{}
	for side, lines := range [2]Lines{mine, theirs} {
		lines = slices.Clone(lines)
		slices.SortStableFunc(lines, func(a, b []int) int { return len(a) - len(b) })
		for _, line := range lines {
			var need uint64
			for _, cell := range line {
				if !slices.Contains(p.cells, cell) {
					p.cells = append(p.cells, cell)
				}
				need |= 1 << slices.Index(p.cells, cell)
			}
			if len(p.cells) > 64 {
				return nil
			}
			if !containsAny(need, p.needs[side]) {
				p.needs[side] = append(p.needs[side], need)
			}
		}
	}
	return p
}

// Size returns the number of cells that matter.
func (p *Position) Size() int { return len(p.cells) }

// Stoppable reports whether, on a board of any size, a side can be kept from
// all its lines even if it moves first.
func (lines Lines) Stoppable() bool {
	var total, heaviest int64
	weights := map[int]int64{}
	for _, line := range lines {
		w := int64(weight(len(line)))
		total += w
		for _, cell := range line {
			weights[cell] += w
			heaviest = max(heaviest, weights[cell])
		}
	}
	return total+heaviest < certain
}
