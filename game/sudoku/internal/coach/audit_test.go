package coach

import (
	"errors"
	"fmt"
	"slices"

	"grille/game/sudoku/internal/grid"
)

// audit checks that a step makes progress, agrees with a solution, and that
// each link of its chain follows from those it cites, by the rules alone.
func audit(b *Board, s *Step, solution grid.Grid) error {
	if len(s.Place)+len(s.Remove) == 0 {
		return errors.New("does nothing")
	}
	for _, c := range slices.Concat(s.Place, s.Remove, s.Pattern, s.Partner, s.Extra) {
		if !b.candidates[c.Cell].Has(c.Digit) {
			return fmt.Errorf("%v is no candidate", c)
		}
	}
	for _, c := range slices.Concat(s.Place, s.Remove) {
		if (int(solution.Cells[c.Cell]) == c.Digit) != slices.Contains(s.Place, c) {
			return fmt.Errorf("%v contradicts the solution", c)
		}
	}
	// A link may cite only those whose suppositions are all still open.
	closed := make([]bool, len(s.Chain))
	for i, link := range s.Chain {
		var from []Link
		for _, j := range link.From {
			if j >= i || closed[j] {
				return fmt.Errorf("link %d cites %d", i, j)
			}
			from = append(from, s.Chain[j])
		}
		if !follows(b, link, from) || link.Reason == Supposed && i > 0 && link.Depth == 0 {
			return fmt.Errorf("link %d, %+v, does not follow from %+v", i, link, from)
		}
		if link.Reason == Refuted {
			for j := link.From[0]; j < i; j++ {
				closed[j] = true
			}
		}
	}
	if len(s.Chain) == 0 {
		return nil
	}
	return auditConclusions(b, s)
}

// auditConclusions checks that a sound chain proves what its step does.
func auditConclusions(b *Board, s *Step) error {
	first, last := s.Chain[0], s.Chain[len(s.Chain)-1]
	end := []Candidate{{first.Cells[0], first.Digit}}
	switch {
	case first.Holds && first.Reason == Supposed:
		if last.Reason < EmptyCell || last.Depth > 0 || s.Place != nil || !slices.Equal(s.Remove, end) {
			return errors.New("the supposition is not refuted")
		}
		return nil
	case s.Place != nil:
		if !oneIsTrue(b, s, []int{0, len(s.Chain) - 1}) || first.node() != last.node() || len(first.Cells) > 1 || !slices.Equal(s.Place, end) {
			return errors.New("the chain does not come back to its start")
		}
	}
	conclusions := s.Conclusions
	if conclusions == nil {
		conclusions = []Conclusion{{Links: []int{0, len(s.Chain) - 1}, Remove: s.Remove}}
	}
	for _, c := range s.Remove {
		if !slices.ContainsFunc(conclusions, func(by Conclusion) bool { return slices.Contains(by.Remove, c) && removes(b, s, by, c) }) {
			return fmt.Errorf("the chain does not remove %v", c)
		}
	}
	return nil
}

func removes(b *Board, s *Step, by Conclusion, c Candidate) bool {
	links := by.Links
	if by.Likewise != 0 {
		// The first set lacks the digit, or else all the way to the last, which then has it.
		last := len(s.Chain) - 1
		x, y := s.Chain[1], s.Chain[last]
		homes := slices.Collect(setOf(slices.Concat(x.Set, y.Set)...).and(b.homes[c.Digit]).all)
		return oneIsTrue(b, s, []int{0, last}) && (x.SetDigits & y.SetDigits).Has(c.Digit) &&
			c.Digit != x.Digit && c.Digit != s.Chain[last-1].Digit && excludes(b, Link{Cells: homes, Digit: c.Digit}, c)
	}
	if len(links) > 1 {
		return oneIsTrue(b, s, links) && !slices.ContainsFunc(links, func(i int) bool { return !excludes(b, s.Chain[i], c) })
	}
	// A set in a loop lacks one of the loop's two digits, so it has the others.
	in, out := s.Chain[links[0]-1], s.Chain[links[0]]
	homes := slices.Collect(setOf(out.Set...).and(b.homes[c.Digit]).all)
	return isLoop(b, s) && c.Digit != in.Digit && c.Digit != out.Digit && homes != nil && excludes(b, Link{Cells: homes, Digit: c.Digit}, c)
}

// oneIsTrue reports whether the chain shows that one of some links is true.
func oneIsTrue(b *Board, s *Step, links []int) bool {
	if stem := s.Chain[0]; stem.Reason == Case {
		left := b.candidates[stem.Cells[0]]
		for _, i := range links {
			holds := s.Chain[i].Holds
			for ; s.Chain[i].Reason != Case; i = s.Chain[i].From[0] {
				holds = holds && len(s.Chain[i].From) == 1
			}
			if holds && slices.Equal(s.Chain[i].Cells, stem.Cells) {
				left &^= grid.Only(s.Chain[i].Digit)
			}
		}
		return left == 0
	}
	for i, link := range s.Chain {
		if link.Holds != (i%2 == 1) || i > 0 && !slices.Equal(link.From, []int{i - 1}) {
			return false
		}
	}
	i, j := links[0], links[1]
	return i < j && (i%2 == 0 && j%2 == 1 || i%2 == 1 && j%2 == 0 && isLoop(b, s))
}

func isLoop(b *Board, s *Step) bool {
	first, last := s.Chain[0], s.Chain[len(s.Chain)-1]
	return s.Loop && !slices.ContainsFunc(first.Cells, func(cell int) bool { return !excludes(b, last, Candidate{cell, first.Digit}) })
}

func excludes(b *Board, link Link, c Candidate) bool {
	if link.Digit != c.Digit {
		return slices.Equal(link.Cells, []int{c.Cell})
	}
	return !slices.ContainsFunc(link.Cells, func(cell int) bool { return !b.Sees(cell, c.Cell) })
}

func follows(b *Board, link Link, from []Link) bool {
	var choices []Candidate
	switch link.Reason {
	case Supposed, Case:
		return from == nil
	case Refuted:
		return !link.Holds && from[0].Reason == Supposed && from[0].Digit == link.Digit &&
			slices.Equal(from[0].Cells, link.Cells) && from[1].Reason >= EmptyCell && from[1].Depth == from[0].Depth
	case SameCell, SameUnit:
		inUnit := link.Reason == SameCell || setOf(slices.Concat(link.Cells, from[0].Cells)...).within(b.unitCells[link.Unit])
		return !link.Holds && from[0].Holds && inUnit &&
			!slices.ContainsFunc(link.Cells, func(cell int) bool { return !excludes(b, from[0], Candidate{cell, link.Digit}) })
	case LastInSet:
		set := setOf(link.Set...)
		var digits grid.Digits
		for _, cell := range link.Set {
			digits |= b.candidates[cell]
		}
		if !set.within(b.unitCells[link.Unit]) || digits != link.SetDigits || digits.Count() != set.count()+1 ||
			from[0].Holds || from[0].Digit == link.Digit || !digits.Has(from[0].Digit) || !digits.Has(link.Digit) {
			return false
		}
		choices = b.among(set, grid.Only(link.Digit)|grid.Only(from[0].Digit))
	case LastInCell, EmptyCell:
		choices = b.among(setOf(link.Cells...), b.All)
	case LastInUnit, EmptyUnit:
		choices = b.among(b.unitCells[link.Unit], grid.Only(link.Digit))
	}
	names := func(l Link, c Candidate) bool { return l.Digit == c.Digit && slices.Contains(l.Cells, c.Cell) }
	return choices != nil && !slices.ContainsFunc(choices, func(c Candidate) bool {
		return !names(link, c) && !slices.ContainsFunc(from, func(l Link) bool { return !l.Holds && names(l, c) })
	})
}
