package setter

import (
	"slices"

	"grille/game/sudoku/internal/rule"
)

// layRegions starts from the boxes, and trades cells between neighbouring
// regions, each of which must stay of a piece.
func layRegions(d *draft) bool {
	regions := make([]int, len(d.givens))
	for cell := range regions {
		regions[cell] = rule.UsualBox(d.size, cell)
	}
	members := func(region int) (cells []int) {
		for cell, r := range regions {
			if r == region {
				cells = append(cells, cell)
			}
		}
		return cells
	}
	for trades, tries := 0, 0; trades < 3*d.size && tries < 100*d.size; tries++ {
		a := d.stream.IntN(len(regions))
		from, to := regions[a], regions[d.neighbours(a, false)[0]]
		if from == to {
			continue
		}
		others := members(to)
		b := others[d.stream.IntN(d.size)]
		if regions[a], regions[b] = to, from; d.joined(members(from)) && d.joined(members(to)) {
			trades++
		} else {
			regions[a], regions[b] = from, to
		}
	}
	rules, _ := rule.Regions(d.size, regions)
	if d.declare(rules); !d.shape.Irregular || d.shape.Boxless {
		return false
	}
	// A region that is a whole line would add nothing.
	return !slices.ContainsFunc(d.shape.Units[2*d.size:], func(region []int) bool {
		return slices.ContainsFunc(d.shape.Units[:2*d.size], func(line []int) bool { return slices.Equal(line, region) })
	}) && d.fill()
}
