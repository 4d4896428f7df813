package rule_test

import (
	"slices"
	"testing"

	"grille/game"
	"grille/game/internal/random"
	"grille/game/sudoku/internal/grid"
	"grille/game/sudoku/internal/rule"
	"grille/game/sudoku/internal/rule/ruletest"
	"grille/game/sudoku/internal/search"
	"grille/game/sudoku/internal/search/clauselearning"
)

// keeps reports whether a full grid keeps a shape's rules, by its peers and constraints.
func keeps(g grid.Grid) bool { return g.Conflicts() == nil && g.Broken() == nil }

func TestEachRuleMeansWhatItsPlainStatementDoes(t *testing.T) {
	stream := random.New(1)
	for _, kind := range ruletest.Kinds {
		kept, broken := 0, 0
		for range 120 {
			size := []int{4, 6, 9}[stream.IntN(3)]
			full := search.Fill(grid.ShapeOf(size), stream)
			// Its numbers come from this grid half of the time.
			model := []grid.Grid{full, search.Fill(grid.ShapeOf(size), stream)}[stream.IntN(2)]
			rules := []grid.Rule{ruletest.Random(kind, model, stream)}
			shape, err := rule.Build(size, rules, "")
			if err != nil {
				t.Fatalf("%+v: %v", rules, err)
			}
			want := ruletest.Holds(rules[0], rules, full)
			if got := keeps(grid.Grid{Shape: shape, Cells: full.Cells}); got != want {
				t.Fatalf("%+v on %v: kept is %v", rules, full, got)
			} else if got {
				kept++
			} else {
				broken++
			}
		}
		if broken == 0 || kept == 0 && len(ruletest.Random(kind, search.Fill(grid.ShapeOf(4), stream), stream).Cells) > 0 {
			t.Errorf("%s was kept %d times, and broken %d", kind, kept, broken)
		}
	}
}

func TestNarrowingKeepsTheSolution(t *testing.T) {
	stream := random.New(2)
	for range 60 {
		full := ruletest.Puzzle([]int{4, 6, 9, 9, 12, 16}[stream.IntN(6)], 25, stream)
		constraints := slices.Clone(full.Shape.Constraints)
		for _, total := range rule.Totals(full.Shape, 12) {
			constraints = append(constraints, total.Constraint(full.Shape))
		}
		for _, c := range constraints {
			candidates, holds := make([]grid.Digits, len(full.Cells)), grid.Digits(0)
			for _, cell := range c.Cells {
				own := grid.Only(int(full.Cells[cell]))
				holds, candidates[cell] = holds|own, own|full.Shape.All&grid.Digits(stream.Uint64()>>stream.IntN(80))
			}
			needed, ok := c.Narrow(candidates)
			lost := slices.ContainsFunc(c.Cells, func(cell int) bool { return !candidates[cell].Has(int(full.Cells[cell])) })
			if !ok || lost || needed&^holds != 0 {
				t.Fatalf("rule %d on %v of %v: %v, needing %v", c.Rule, c.Cells, full, ok, needed)
			}
		}
	}
}

// On a 4×4 there are only 288 grids to try.
func TestTheSolverAgreesWithTryingEveryGrid(t *testing.T) {
	stream, all := random.New(3), map[string]grid.Grid{}
	for len(all) < 288 {
		full := search.Fill(grid.ShapeOf(4), stream)
		all[full.String()] = full
	}
	verdicts := map[game.Verdict]int{}
	for range 400 {
		rules := ruletest.Puzzle(4, 1+stream.IntN(14), stream).Shape.Rules
		if kind := ruletest.Kinds[stream.IntN(len(ruletest.Kinds))]; stream.IntN(2) == 0 {
			rules = append(rules, ruletest.Random(kind, search.Fill(grid.ShapeOf(4), stream), stream))
		}
		shape, _ := rule.Build(4, rules, "")
		var solutions []string
		for line, full := range all {
			if !slices.ContainsFunc(rules, func(r grid.Rule) bool { return !ruletest.Holds(r, rules, full) }) {
				solutions = append(solutions, line)
			}
		}
		want := []game.Verdict{game.None, game.Unique, game.Multiple}[min(len(solutions), 2)]
		got := search.Solve(t.Context(), grid.New(shape), search.Options{})
		if verdicts[want]++; got.Verdict != want || want != game.None && !slices.Contains(solutions, got.Solution.String()) {
			t.Fatalf("%+v: %v %v, want %v", rules, got.Verdict, got.Solution, want)
		}
		if !rule.Pairwise(shape) {
			continue
		}
		learnt := clauselearning.Solve(t.Context(), grid.New(shape), grid.SearchOptions{Limit: 2})
		if learnt.Found != min(len(solutions), 2) || learnt.Found > 0 && !keeps(grid.Grid{Shape: shape, Cells: learnt.Solution}) {
			t.Fatalf("%+v: clause learning finds %+v, want %v", rules, learnt, want)
		}
	}
	if len(verdicts) != 3 {
		t.Errorf("the verdicts met were %v", verdicts)
	}
}
