package setter

import (
	"slices"

	"grille/game/internal/random"
	"grille/game/sudoku/internal/coach"
	"grille/game/sudoku/internal/grid"
	"grille/game/sudoku/internal/rule"
)

// cageSizes are drawn from evenly: larger cages say less.
var cageSizes = [...][]int{
	coach.Beginner: {2, 2, 3}, coach.Easy: {2, 2, 2, 3}, coach.Medium: {2, 2, 3, 3, 4},
	coach.Hard: {2, 3, 3, 4}, coach.Expert: {2, 3, 3, 4, 4}, coach.Diabolical: {2, 3, 3, 4, 4, 5},
}

const largestCage = 6

// layCages grows cages from random cells, then joins each lone cell to a neighbour.
func layCages(d *draft) bool {
	d.fillClassic()
	var cages [][]int
	taken, sizes := make([]bool, len(d.givens)), cageSizes[d.level]
	for _, start := range d.stream.Perm(len(taken)) {
		if taken[start] {
			continue
		}
		cage, size := []int{start}, sizes[d.stream.IntN(len(sizes))]
		taken[start] = true
		for i := 0; i < len(cage); i++ {
			for _, cell := range d.neighbours(cage[len(cage)-1-i], false) {
				if len(cage) < size && !taken[cell] && d.differ(append(cage, cell)) {
					cage, taken[cell], i = append(cage, cell), true, -1
					break
				}
			}
		}
		cages = append(cages, cage)
	}
	for cell := range taken {
		if len(cages[cageOf(cages, cell)]) == 1 {
			cages = d.merge(cages, cell, slices.Max(sizes))
		}
	}
	d.cage(cages)
	return true
}

func cageOf(cages [][]int, cell int) int {
	return slices.IndexFunc(cages, func(cage []int) bool { return slices.Contains(cage, cell) })
}

func (d *draft) differ(cells []int) bool {
	var digits grid.Digits
	for _, cell := range cells {
		digits |= grid.Only(int(d.solution[cell]))
	}
	return digits.Count() == len(cells)
}

// merge joins a cell's cage to the smallest beside that cell, if one fits within a size.
func (d *draft) merge(cages [][]int, cell, most int) [][]int {
	own, best := cageOf(cages, cell), -1
	for _, next := range d.neighbours(cell, false) {
		other := cageOf(cages, next)
		if both := slices.Concat(cages[own], cages[other]); len(both) <= most && d.differ(both) {
			best, most = other, len(both)-1
		}
	}
	if best < 0 {
		return cages
	}
	cages = slices.Clone(cages)
	cages[own] = slices.Concat(cages[own], cages[best])
	return slices.Delete(cages, best, best+1)
}

// cage declares some cages, in reading order.
func (d *draft) cage(cages [][]int) {
	for _, cage := range cages {
		slices.Sort(cage)
	}
	d.cages = slices.SortedFunc(slices.Values(cages), func(a, b []int) int { return a[0] - b[0] })
	rules := make([]grid.Rule, len(cages))
	for i, cage := range d.cages {
		rules[i] = grid.Rule{Kind: rule.Killer, Cells: d.cells(cage...)}
		for _, cell := range cage {
			rules[i].Value += int(d.solution[cell])
		}
	}
	d.declare(rules)
}

// split cuts a cell's cage into two pieces, as even as they come.
func (d *draft) split(cell int) {
	own := cageOf(d.cages, cell)
	cage := slices.Clone(d.cages[own])
	for tries := 0; ; tries++ {
		random.Shuffle(d.stream, cage)
		if cut := max(1, len(cage)/2-tries/20); d.joined(cage[:cut]) && d.joined(cage[cut:]) {
			d.cage(append(slices.Delete(slices.Clone(d.cages), own, own+1), cage[:cut:cut], cage[cut:]))
			return
		}
	}
}

// tuneCages leaves no givens from the medium level up.
func tuneCages(d *draft) bool {
	if d.level <= coach.Easy {
		return tuneGivens(d)
	}
	for {
		c := d.climb()
		if d.run(c); c.Solved() {
			if coach.VariantLevel(c.Hardest, d.puzzle()) == d.level && d.loneCells() <= mostLoneCells {
				return true
			}
			break
		}
		if d.ctx.Err() != nil {
			return false
		}
		d.split(d.openest(c))
	}
	// Small cages first: joining them is the least likely to go too far.
	order, tried := d.stream.Perm(len(d.givens)), map[grid.CellMask]bool{}
	slices.SortStableFunc(order, func(a, b int) int { return len(d.cages[cageOf(d.cages, a)]) - len(d.cages[cageOf(d.cages, b)]) })
	for _, cell := range order {
		before, shape := d.cages, d.shape
		merged := d.merge(before, cell, largestCage)
		joined := grid.MaskOf(merged[cageOf(merged, cell)])
		if len(merged) == len(before) || tried[joined] {
			continue
		}
		tried[joined] = true
		d.cage(merged)
		switch finished, reached := d.grade(); {
		case reached && d.loneCells() <= mostLoneCells:
			return true
		case !finished:
			d.cages, d.shape = before, shape
		}
	}
	return false
}

// mostLoneCells bounds the cages of one cell, which are givens by another name.
const mostLoneCells = 4

func (d *draft) loneCells() (count int) {
	for _, cage := range d.cages {
		if len(cage) == 1 {
			count++
		}
	}
	return count
}
