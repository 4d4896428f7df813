package coach

// A step rests on candidates being gone: a naked pair on the other digits of
// its cells, a fish on the other homes in its lines. Each of those went with
// some earlier step, so walking back from a goal finds the steps that it needs.

import (
	"slices"
	"strings"

	"grille/game/sudoku/internal/grid"
)

// A candidateSet holds some digits for each cell.
type candidateSet [grid.MaxCells]grid.Digits

func (s *candidateSet) add(cells cellSet, digits grid.Digits) {
	for cell := range cells.all {
		s[cell] |= digits
	}
}

// premises returns the candidates that a step reads: it holds as long as those
// of them that were gone still are. A technique not named here reads them all.
func (l *layout) premises(s *Step) (read candidateSet) {
	if s.Grounds != nil {
		read.add(s.Grounds.read, l.All)
		return read
	}
	if len(s.Chain) > 0 {
		for _, link := range s.Chain {
			l.linkPremises(link, &read)
		}
		return read
	}
	own := slices.Concat(s.Place, s.Pattern, s.Partner, s.Extra)
	var base cellSet
	for _, unit := range s.Base {
		base = base.or(l.unitCells[unit])
	}
	switch code := s.Technique.Code; {
	case code == "full-house":
		read.add(base, l.All)
	case code == "hidden-rectangle", code == "unique-rectangle-4", code == "unique-rectangle-6":
		read.add(cellsOf(own), l.All)
		read.add(base, s.Key)
	case strings.HasPrefix(code, "naked-"), strings.Contains(code, "-rectangle"),
		slices.Contains([]string{"xy-wing", "xyz-wing", "remote-pairs", "als-xz", "sue-de-coq"}, code):
		read.add(cellsOf(own).or(cellsOf(s.Placed)), l.All)
	case strings.HasPrefix(code, "hidden-"), strings.HasSuffix(code, "fish"), strings.HasSuffix(code, "x-wing"),
		code == "pointing", code == "claiming":
		read.add(base, s.Digits)
	case code == "simple-colouring":
		read.add(l.anyPeers(cellsOf(own)), s.Digits)
	default:
		read.add(l.everyCell(), l.All)
	}
	return read
}

func (l *layout) linkPremises(link Link, read *candidateSet) {
	var cells cellSet
	digits := l.All
	switch link.Reason {
	case Supposed, SameCell, SameUnit, RulePeer, Refuted:
		return
	case LastInCell, EmptyCell, Case:
		cells = setOf(link.Cells...)
	case LastInUnit, EmptyUnit:
		cells, digits = l.unitCells[link.Unit], grid.Only(link.Digit)
	case LastInSet:
		cells = setOf(link.Set...)
	default:
		cells = l.everyCell()
	}
	read.add(cells, digits)
}

func (l *layout) everyCell() (cells cellSet) {
	for _, row := range l.unitCells[:l.Size] {
		cells = cells.or(row)
	}
	return cells
}

// ReliedOn returns those of some candidates, all gone, whose absence a step relies on.
func (b *Board) ReliedOn(s *Step, gone []Candidate) []Candidate {
	if len(gone) == 0 {
		return nil
	}
	read := b.premises(s)
	return slices.DeleteFunc(slices.Clone(gone), func(c Candidate) bool { return !read[c.Cell].Has(c.Digit) })
}

// A history knows which steps of a path got rid of each candidate.
type history struct {
	start *Board
	steps []*Step
	// ousters lists, for each candidate, the steps that rule it out, in order.
	ousters [][grid.MaxSize + 1][]int
}

func newHistory(start *Board) *history {
	return &history{start: start, ousters: make([][grid.MaxSize + 1][]int, start.Cells)}
}

func (h *history) add(s *Step) {
	oust := func(cell, digit int) {
		if h.start.candidates[cell].Has(digit) {
			h.ousters[cell][digit] = append(h.ousters[cell][digit], len(h.steps))
		}
	}
	for _, c := range s.Remove {
		oust(c.Cell, c.Digit)
	}
	for _, c := range s.Place {
		for digit := range h.start.All.All() {
			oust(c.Cell, digit)
		}
		for peer := range h.start.peers[c.Cell].all {
			oust(peer, c.Digit)
		}
	}
	h.steps = append(h.steps, s)
}

// neededBy returns the steps that are goals, and those that they rest on.
func (h *history) neededBy(goal func(index int) bool) (steps []*Step) {
	needed := make([]bool, len(h.steps))
	for i := range needed {
		needed[i] = goal(i)
	}
	for i, s := range slices.Backward(h.steps) {
		if needed[i] {
			h.support(s, i, needed)
			steps = append(steps, s)
		}
	}
	slices.Reverse(steps)
	return steps
}

// leadingTo returns a step that comes after the history, last, and the steps that it rests on.
func (h *history) leadingTo(s *Step) []*Step {
	longer := history{h.start, append(slices.Clip(h.steps), s), h.ousters}
	return longer.neededBy(func(i int) bool { return i == len(h.steps) })
}

// support marks an earlier step for each premise of the step at an index,
// unless one that is needed anyway will do.
func (h *history) support(s *Step, index int, needed []bool) {
	read := h.start.premises(s)
	for cell, digits := range read[:h.start.Cells] {
		for digit := range (digits & h.start.candidates[cell]).All() {
			ousters := h.ousters[cell][digit]
			if ousters != nil && ousters[0] < index && !slices.ContainsFunc(ousters, func(j int) bool { return j < index && needed[j] }) {
				needed[ousters[0]] = true
			}
		}
	}
	// A cell that a step reads as filled needs the step that filled it.
	filled := cellsOf(s.Placed)
	if s.Technique.Code == "full-house" {
		filled = h.start.unitCells[s.Base[0]]
	}
	for j := 0; j < index && !filled.empty(); j++ {
		needed[j] = needed[j] || len(h.steps[j].Place) > 0 && filled.has(h.steps[j].Place[0].Cell)
	}
}
