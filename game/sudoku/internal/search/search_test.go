package search_test

import (
	"context"
	"os"
	"slices"
	"strings"
	"testing"

	"grille/game"
	"grille/game/internal/corpus"
	"grille/game/internal/random"
	"grille/game/sudoku/internal/grid"
	"grille/game/sudoku/internal/search"
	"grille/game/sudoku/internal/search/clauselearning"
)

var verdicts = []game.Verdict{game.None, game.Unique, game.Multiple}

// check holds both solvers to a verdict, and their solutions to the rules.
func check(t *testing.T, g grid.Grid, allowed []grid.Digits, want game.Verdict) {
	t.Helper()
	result := search.Solve(t.Context(), g, search.Options{Candidates: allowed})
	general := clauselearning.Solve(t.Context(), g, grid.SearchOptions{Candidates: allowed, Limit: 2})
	if result.Verdict != want || verdicts[general.Found] != want {
		t.Fatalf("%s: got %s and %s, want %s", g, result.Verdict, verdicts[general.Found], want)
	}
	if want == game.None {
		return
	}
	for _, solution := range []grid.Grid{result.Solution, {Shape: g.Shape, Cells: general.Solution}} {
		ok := solution.Filled() == g.Shape.Cells && solution.Conflicts() == nil
		for cell, digit := range solution.Cells {
			ok = ok && (g.Cells[cell] == digit || g.Cells[cell] == 0 && (allowed == nil || allowed[cell].Has(int(digit))))
		}
		if !ok {
			t.Fatalf("%s is no solution of %s", solution, g)
		}
	}
}

// dig empties cells of a full grid, down to floor, while one solution remains.
func dig(g grid.Grid, stream *random.Stream, floor int) {
	for _, cell := range stream.Perm(g.Shape.Cells)[floor:] {
		digit := g.Cells[cell]
		g.Cells[cell] = 0
		others := slices.Repeat([]grid.Digits{g.Shape.All}, g.Shape.Cells)
		others[cell] &^= grid.Only(int(digit))
		if search.Solve(context.Background(), g, search.Options{Candidates: others, First: true}).Verdict != game.None {
			g.Cells[cell] = digit
		}
	}
}

func TestSolversAgreeWithTheOracle(t *testing.T) {
	for _, c := range []struct{ size, rounds, floor int }{{4, 100, 0}, {6, 100, 0}, {9, 200, 0}, {12, 10, 10}, {16, 3, 80}} {
		if corpus.Exhaustive() {
			c.rounds *= 20
		}
		seen := map[game.Verdict]int{}
		for seed := range c.rounds {
			stream, shape := random.New(uint64(seed)), grid.ShapeOf(c.size)
			puzzle := search.Fill(shape, stream)
			dig(puzzle, stream, c.floor)
			// Each change leaves the puzzle proper, or makes it ambiguous or impossible.
			for change := range 6 {
				g, candidates := puzzle.Clone(), puzzle.Candidates()
				var allowed []grid.Digits
				for range change {
					switch cell := stream.IntN(shape.Cells); change {
					case 1:
						g.Cells[cell] = uint8(1 + stream.IntN(c.size))
					case 2:
						g.Cells[cell] = uint8(candidates[cell].First())
					case 3:
						allowed = candidates
						allowed[cell] &= grid.Digits(stream.Uint64())
					default:
						g.Cells[cell] = 0
					}
				}
				want := verdicts[countSolutions(g, allowed)]
				check(t, g, allowed, want)
				seen[want]++
			}
		}
		if len(seen) != len(verdicts) {
			t.Errorf("size %d: met only %v", c.size, seen)
		}
	}
}

func load(tb testing.TB, set string) []grid.Grid {
	tb.Helper()
	data, err := os.ReadFile(corpus.Path(tb, "sudoku", set+".txt"))
	if err != nil {
		tb.Fatal(err)
	}
	var grids []grid.Grid
	for line := range strings.Lines(string(data)) {
		g, ok := grid.Parse(strings.Fields(line)[0])
		if !ok {
			tb.Fatalf("%s: cannot read %q", set, line)
		}
		grids = append(grids, g)
	}
	return grids
}

func TestCorpusVerdicts(t *testing.T) {
	for set, want := range map[string]game.Verdict{
		"17clue": game.Unique, "top1465": game.Unique, "hardest375": game.Unique, "hardest11plus": game.Unique,
		"se-rated": game.Unique, "16x16": game.Unique, "multi-solution": game.Multiple,
	} {
		for i, g := range load(t, set) {
			if i%20 == 0 || corpus.Exhaustive() {
				check(t, g, nil, want)
			} else if got := search.Solve(t.Context(), g, search.Options{}).Verdict; got != want {
				t.Fatalf("%s: %s: got %s, want %s", set, g, got, want)
			}
		}
	}
}

// crowded returns a nearly empty grid whose first box must fit count digits in
// fewer cells: the digits fill the rest of its first row and first column.
func crowded(size, count int) grid.Grid {
	g := grid.New(grid.ShapeOf(size))
	for i := range count {
		g.Cells[size-1-i] = uint8(i + 1)
		g.Cells[(size-1-i)*size] = uint8(i + 1)
	}
	return g
}

func TestNearlyEmptyImpossibleGrids(t *testing.T) {
	for _, g := range []grid.Grid{crowded(9, 5), crowded(12, 7), crowded(16, 10), crowded(16, 12)} {
		if got := search.Solve(t.Context(), g, search.Options{MaxSteps: 2000}).Verdict; got != game.None {
			t.Errorf("%s: got %s", g, got)
		}
	}
	check(t, crowded(16, 9), nil, game.Multiple)
}

func TestSearchStops(t *testing.T) {
	empty := grid.New(grid.ShapeOf(16))
	if got := search.Solve(t.Context(), empty, search.Options{MaxSteps: 5}); got.Verdict != game.Unknown || got.Steps != 5 {
		t.Errorf("after 5 steps: got %+v", got)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if got := clauselearning.Solve(ctx, empty, grid.SearchOptions{Limit: 2}); !got.GaveUp {
		t.Errorf("once cancelled: got %+v", got)
	}
}

func TestFillFollowsItsSeed(t *testing.T) {
	for _, size := range grid.Sizes() {
		fill := func(seed uint64) grid.Grid { return search.Fill(grid.ShapeOf(size), random.New(seed)) }
		g := fill(1)
		if g.Filled() != size*size || g.Conflicts() != nil || g.String() == fill(2).String() || g.String() != fill(1).String() {
			t.Errorf("size %d: got %s, then %s", size, g, fill(1))
		}
	}
}
