package coach

import (
	"fmt"
	"slices"
	"testing"

	"grille/game"
	"grille/game/internal/random"
	"grille/game/sudoku/internal/grid"
	"grille/game/sudoku/internal/rule/ruletest"
	"grille/game/sudoku/internal/search"
)

// mixture returns a puzzle of many rules, with givens added until it has one solution.
func mixture(t *testing.T, size, rules int, stream *random.Stream) (puzzle, solution grid.Grid) {
	solution = ruletest.Puzzle(size, rules, stream)
	puzzle = grid.New(solution.Shape)
	for _, cell := range stream.Perm(len(puzzle.Cells)) {
		if search.Solve(t.Context(), puzzle, search.Options{MaxSteps: 2000}).Verdict == game.Unique {
			break
		}
		puzzle.Cells[cell] = solution.Cells[cell]
	}
	for _, cell := range stream.Perm(len(puzzle.Cells)) {
		digit := puzzle.Cells[cell]
		if puzzle.Cells[cell] = 0; digit != 0 && search.Solve(t.Context(), puzzle, search.Options{MaxSteps: 100}).Verdict != game.Unique {
			puzzle.Cells[cell] = digit
		}
	}
	return puzzle, solution
}

// auditRuleLinks checks that each link by a rule follows from the links that it cites.
func auditRuleLinks(b *Board, s *Step) error {
	for i, link := range s.Chain {
		if link.Reason == RulePeer && (link.Rule < 0 || !excludes(b, s.Chain[link.From[0]], Candidate{link.Cells[0], link.Digit})) {
			return fmt.Errorf("link %d is no peer", i)
		}
		if link.Reason != ByRule && link.Reason != BrokenRule {
			continue
		}
		if !slices.ContainsFunc(b.Constraints, func(c grid.Constraint) bool {
			v := new(view)
			b.look(v, c.Cells)
			for _, from := range link.From {
				if cause := s.Chain[from]; cause.Holds {
					v[cause.Cells[0]] = grid.Only(cause.Digit)
				} else {
					v[cause.Cells[0]] &^= grid.Only(cause.Digit)
				}
			}
			_, ok := c.Narrow(v[:])
			return c.Rule == link.Rule && (!ok || link.Reason == ByRule && slices.Contains(c.Cells, link.Cells[0]) && !v[link.Cells[0]].Has(link.Digit))
		}) {
			return fmt.Errorf("link %d, %+v, does not follow from %+v", i, link, b.Rules[link.Rule])
		}
	}
	return nil
}

func TestEveryStepOnAMixtureAgreesWithItsSolution(t *testing.T) {
	stream, links := random.New(5), 0
	for round := range 12 {
		size := []int{4, 6, 6, 9}[round%4]
		puzzle, solution := mixture(t, size, size*size/3, stream)
		b := NewBoard(t.Context(), puzzle)
		b.Trust(solution, true)
		for i := 0; !b.Solved(); i++ {
			// Now and then, hold every technique to the solution, needed or not.
			for _, technique := range Variants[:(len(Variants)-2)*max(0, 1-i%25)] {
				offers := 0
				for s := range technique.Steps(b) {
					wrong := slices.ContainsFunc(slices.Concat(s.Place, s.Remove), func(c Candidate) bool {
						return !b.candidates[c.Cell].Has(c.Digit) || (int(solution.Cells[c.Cell]) == c.Digit) != slices.Contains(s.Place, c)
					})
					if err := auditRuleLinks(b, s); err != nil || wrong || len(s.Place)+len(s.Remove) == 0 {
						t.Fatalf("%s on %v: %+v: %v", technique.Code, b.Grid(), s, err)
					}
					if links, offers = links+len(s.Chain), offers+1; offers == 30 {
						break
					}
				}
			}
			b.Apply(b.Next(Variants))
		}
		if !slices.Equal(b.Grid().Cells, solution.Cells) {
			t.Fatalf("%v ends at %v", puzzle, b.Grid())
		}
	}
	if links == 0 {
		t.Error("no chain was checked")
	}
}
