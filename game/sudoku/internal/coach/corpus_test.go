package coach

import (
	"cmp"
	"math"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"grille/game"
	"grille/game/internal/corpus"
	"grille/game/sudoku/internal/grid"
	"grille/game/sudoku/internal/search"
)

type sample struct {
	puzzle, solution grid.Grid
	unique           bool
	rating           float64
}

// samples reads one puzzle in every of a set, or all of them in an exhaustive run.
func samples(tb testing.TB, name string, every int) []sample {
	tb.Helper()
	if corpus.Exhaustive() {
		every = 1
	}
	return readSamples(tb, name, every)
}

func readSamples(tb testing.TB, name string, every int) (list []sample) {
	tb.Helper()
	data, err := os.ReadFile(corpus.Path(tb, "sudoku", name))
	if err != nil {
		tb.Fatal(err)
	}
	for i, line := range strings.Split(strings.TrimSpace(string(data)), "\n") {
		if i%every != 0 {
			continue
		}
		fields := strings.Fields(line)
		s := solved(tb, fields[0])
		s.rating, _ = strconv.ParseFloat(fields[len(fields)-1], 64)
		list = append(list, s)
	}
	return list
}

func solved(tb testing.TB, line string) sample {
	tb.Helper()
	puzzle, ok := grid.Parse(line)
	if !ok {
		tb.Fatalf("not a puzzle: %s", line)
	}
	result := search.Solve(tb.Context(), puzzle, search.Options{})
	return sample{puzzle: puzzle, solution: result.Solution, unique: result.Verdict == game.Unique}
}

func (s sample) board(tb testing.TB) *Board {
	b := NewBoard(tb.Context(), s.puzzle)
	b.Trust(s.solution, s.unique)
	return b
}

// walk checks every step of the coach, and that it finishes if it can.
func (s sample) walk(t *testing.T) {
	t.Helper()
	b, m := s.board(t), make(memory, len(Techniques))
	for step := b.Next(Techniques); step != nil; step = b.Next(Techniques) {
		if step.Technique.Level < Diabolical && !reflect.DeepEqual(step, b.next(Techniques, m)) {
			t.Fatalf("%s: skipping what has not changed misses a %s", s.puzzle, step.Technique.Code)
		}
		if err := audit(b, step, s.solution); err != nil {
			t.Fatalf("%s: %s: %v", s.puzzle, step.Technique.Code, err)
		}
		b.Apply(step)
	}
	if b.Solved() != s.unique {
		t.Fatalf("%s: solved is %v", s.puzzle, b.Solved())
	}
}

func TestCoachFinishesTheCorpus(t *testing.T) {
	for name, every := range map[string]int{
		"se-rated.txt": 20, "top1465.txt": 100, "hardest375.txt": 375, "17clue.txt": 100, "16x16.txt": 25, "multi-solution.txt": 50,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for _, s := range samples(t, name, every) {
				s.walk(t)
			}
		})
	}
}

func TestForcingChainsAreALastResort(t *testing.T) {
	total, forced := 0, 0
	for _, s := range samples(t, "se-rated.txt", 4) {
		if s.rating > 7 {
			continue
		}
		b := s.board(t)
		total++
		if b.Grade(UpTo(Expert)); !b.Solved() {
			forced++
		}
	}
	t.Logf("%d of %d puzzles rated up to 7.0 need a forcing chain", forced, total)
	if forced*20 > total {
		t.Fail()
	}
}

func TestRatingFollowsSukakuExplainer(t *testing.T) {
	var ours, theirs []float64
	near := 0
	for _, s := range samples(t, "se-rated.txt", 8) {
		rating := float64(s.board(t).Rate()) / 10
		ours, theirs = append(ours, rating), append(theirs, s.rating)
		if math.Abs(rating-s.rating) < 0.25 {
			near++
		}
		if s.rating < 4 && rating != s.rating {
			t.Errorf("%s: rated %.1f, want %.1f", s.puzzle, rating, s.rating)
		}
	}
	rho := correlation(ranks(ours), ranks(theirs))
	t.Logf("rank correlation %.4f; %d of %d within 0.2", rho, near, len(ours))
	if rho < 0.95 {
		t.Fail()
	}
}

// ranks gives equal values the mean of their ranks.
func ranks(values []float64) (ranks []float64) {
	sorted := slices.Sorted(slices.Values(values))
	for _, v := range values {
		low, _ := slices.BinarySearch(sorted, v)
		high, _ := slices.BinarySearchFunc(sorted, v, func(x, v float64) int { return cmp.Or(cmp.Compare(x, v), -1) })
		ranks = append(ranks, float64(low+high-1)/2)
	}
	return ranks
}

func correlation(x, y []float64) float64 {
	mean := float64(len(x)-1) / 2
	var xy, xx, yy float64
	for i := range x {
		dx, dy := x[i]-mean, y[i]-mean
		xy, xx, yy = xy+dx*dy, xx+dx*dx, yy+dy*dy
	}
	return xy / math.Sqrt(xx*yy)
}

// The ladder has finders of its own, which no explanation exercises.
func TestEveryRungIsSound(t *testing.T) {
	for _, s := range samples(t, "se-rated.txt", 25) {
		b := s.board(t)
		for paid := 0; !b.Solved() && paid < 75; {
			step, cost := b.cheapest(paid, nil)
			if err := audit(b, step, s.solution); err != nil {
				t.Fatalf("%s: a step rated %d: %v", s.puzzle, cost, err)
			}
			paid = max(paid, cost)
			b.Apply(step)
		}
	}
}
