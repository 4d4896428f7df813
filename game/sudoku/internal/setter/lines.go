package setter

import (
	"slices"

	"grille/game/sudoku/internal/grid"
	"grille/game/sudoku/internal/rule"
)

// A sketch is lines that neither share a cell nor cross.
type sketch struct {
	*draft
	rules []grid.Rule
	taken []bool
	// crossed marks, by its top left cell, each corner that a line passes through.
	crossed []bool
	covered int
}

func (s *sketch) corner(a, b int) int {
	if a/s.size == b/s.size || a%s.size == b%s.size {
		return -1
	}
	return min(a, b)/s.size*s.size + min(a%s.size, b%s.size)
}

// extend returns the longest line found that goes on from one, by cells that
// fit, and that is complete. It takes a slanting step only after the others.
func (s *sketch) extend(line []int, most int, fits func(line []int, next int) bool, complete func(line []int) bool) (best []int) {
	if complete(line) {
		best = slices.Clone(line)
	}
	end := line[len(line)-1]
	next := s.neighbours(end, true)
	slices.SortStableFunc(next, func(a, b int) int { return min(s.corner(end, a), 0) - min(s.corner(end, b), 0) })
	for _, cell := range next {
		if len(best) == most || len(line) == most {
			break
		}
		if s.taken[cell] || slices.Contains(line, cell) || !fits(line, cell) || s.crosses(line, cell) {
			continue
		}
		if longer := s.extend(append(line, cell), most, fits, complete); len(longer) > len(best) {
			best = longer
		}
	}
	return best
}

// crosses also refuses a sharp turn, which is hard to follow in a terminal.
func (s *sketch) crosses(line []int, next int) bool {
	end := line[len(line)-1]
	corner := s.corner(end, next)
	if len(line) > 1 {
		before := line[len(line)-2]
		if (end/s.size-before/s.size)*(next/s.size-end/s.size)+(end%s.size-before%s.size)*(next%s.size-end%s.size) < 0 {
			return true
		}
	}
	for i := 1; corner >= 0 && i < len(line); i++ {
		if s.corner(line[i-1], line[i]) == corner {
			return true
		}
	}
	return corner >= 0 && s.crossed[corner]
}

// layLines draws lines from random cells until they cover a share of the grid.
func (d *draft) layLines(percent int, draw func(s *sketch, start int) (line []int, r grid.Rule)) bool {
	d.fillClassic()
	s := &sketch{draft: d, taken: make([]bool, len(d.givens)), crossed: make([]bool, len(d.givens))}
	for _, start := range d.stream.Perm(len(d.givens)) {
		if s.taken[start] || 100*s.covered >= percent*len(d.givens) {
			continue
		}
		line, r := draw(s, start)
		if line == nil {
			continue
		}
		for i, cell := range line {
			if s.taken[cell] = true; i > 0 && s.corner(line[i-1], cell) >= 0 {
				s.crossed[s.corner(line[i-1], cell)] = true
			}
		}
		r.Cells = d.cells(line...)
		s.rules, s.covered = append(s.rules, r), s.covered+len(line)
	}
	d.declare(s.rules)
	return len(s.rules) >= d.size/2
}

func layThermos(d *draft) bool {
	rises := func(line []int, next int) bool { return d.solution[next] > d.solution[line[len(line)-1]] }
	return d.layLines(55, func(s *sketch, bulb int) ([]int, grid.Rule) {
		most := 3 + d.stream.IntN(d.size/2)
		return s.extend([]int{bulb}, most, rises, func(line []int) bool { return len(line) >= max(3, most-1) }), grid.Rule{Kind: rule.Thermo}
	})
}

func layArrows(d *draft) bool {
	left := func(line []int) int {
		sum := int(d.solution[line[0]])
		for _, cell := range line[1:] {
			sum -= int(d.solution[cell])
		}
		return sum
	}
	fits := func(line []int, next int) bool { return int(d.solution[next]) <= left(line) }
	return d.layLines(55, func(s *sketch, circle int) ([]int, grid.Rule) {
		line := s.extend([]int{circle}, 4, fits, func(line []int) bool { return len(line) >= 3 && left(line) == 0 })
		return line, grid.Rule{Kind: rule.Arrow, Others: d.cells(circle)}
	})
}
