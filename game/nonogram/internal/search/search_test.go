package search

import (
	"slices"
	"testing"

	"grille/game/internal/corpus"
	"grille/game/internal/random"
	"grille/game/nonogram/internal/line"
)

// plainCount is the oracle for grids too large for Naive: line logic and
// guesses, with no learning. It counts up to most.
func plainCount(t *testing.T, solver *line.Solver, g line.Grid, most int, changed ...int) (count int) {
	if _, ok := solver.Propagate(t.Context(), g, changed...); !ok {
		return 0
	}
	cell := slices.Index(g.Cells, line.Unknown)
	if cell < 0 {
		return 1
	}
	for v := line.Filled; v <= line.Empty && count < most; v++ {
		next := g.Clone()
		next.Cells[cell] = v
		count += plainCount(t, solver, next, most-count, cell/g.Width, g.Height+cell%g.Width)
	}
	return count
}

func randomGrid(stream *random.Stream, width, height, percent int) (g line.Grid, goal []line.Value) {
	g = line.NewGrid(width, height, nil)
	for i := range g.Cells {
		if g.Cells[i] = line.Empty; stream.IntN(100) < percent {
			g.Cells[i] = line.Filled
		}
	}
	for i := range width + height {
		g.Clues = append(g.Clues, line.Blocks(g.AppendLine(nil, i)))
	}
	return line.NewGrid(width, height, g.Clues), g.Cells
}

// A clause that is not true would lose solutions, so this counts them all,
// well past the two that a verdict needs.
func TestLearningLosesNoSolution(t *testing.T) {
	const most = 300
	stream, rounds, conflicts := random.New(7), 40, 0
	if corpus.Exhaustive() {
		rounds = 1500
	}
	for round := range rounds {
		shape := [][3]int{{12, 12, 35}, {15, 14, 45}, {70, 7, 58}, {8, 135, 68}}[round%4]
		g, _ := randomGrid(stream, shape[0], shape[1], shape[2])
		s, got := newSolver(t.Context(), g, Unlimited), 0
		s.solvedOnce = round%8 < 4 // no dives, so more conflicts
		for more := true; more && got < most && s.search(noLiteral); more = s.forbidSolution() {
			got++
		}
		conflicts += s.conflicts
		if want := plainCount(t, new(line.Solver), g, most); got != want {
			t.Fatalf("%d solutions of %v, want %d", got, g.Clues, want)
		}
	}
	if conflicts < 10*rounds {
		t.Errorf("only %d conflicts: the puzzles are too easy to show anything", conflicts)
	}
}

func TestDoubtAgreesWithPlainSearch(t *testing.T) {
	stream := random.New(8)
	for range 15 {
		g, goal := randomGrid(stream, 11, 10, 40)
		var want []int
		for cell, v := range goal {
			other := g.Clone()
			if other.Cells[cell] = line.Filled + line.Empty - v; plainCount(t, new(line.Solver), other, 1) > 0 {
				want = append(want, cell)
			}
		}
		if got := Doubt(t.Context(), g, goal, Unlimited); !slices.Equal(got.Ambiguous, want) || got.Open != nil {
			t.Fatalf("%v: got %+v, want %v", g.Clues, got, want)
		}
	}
}

func TestASpentBudgetSettlesNothing(t *testing.T) {
	g, _ := randomGrid(random.New(9), 30, 30, 45)
	for name, found := range map[string]Outcome{"full": Find(t.Context(), g, 2, 100), "naive": Naive(t.Context(), g, 100)} {
		if found.Settled || found.Steps > 400 {
			t.Errorf("%s: settled %v after %d steps", name, found.Settled, found.Steps)
		}
	}
}
