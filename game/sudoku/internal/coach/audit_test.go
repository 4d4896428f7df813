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
	first, last := s.Chain[0], s.Chain[len(s.Chain)-1]
	for _, c := range s.Remove {
		if first.Holds && (last.Reason < EmptyCell || last.Depth > 0 || c != Candidate{first.Cells[0], first.Digit}) ||
			!first.Holds && (!last.Holds || !excludes(b, first, c) || !excludes(b, last, c)) {
			return fmt.Errorf("the chain does not remove %v", c)
		}
	}
	return nil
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
	case Supposed:
		return from == nil
	case Refuted:
		return !link.Holds && from[0].Reason == Supposed && from[0].Digit == link.Digit &&
			slices.Equal(from[0].Cells, link.Cells) && from[1].Reason >= EmptyCell && from[1].Depth == from[0].Depth
	case SameCell, SameUnit:
		inUnit := link.Reason == SameCell || setOf(slices.Concat(link.Cells, from[0].Cells)...).within(b.unitCells[link.Unit])
		return !link.Holds && from[0].Holds && inUnit &&
			!slices.ContainsFunc(link.Cells, func(cell int) bool { return !excludes(b, from[0], Candidate{cell, link.Digit}) })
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
