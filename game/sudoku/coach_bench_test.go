package sudoku_test

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"grille/game/internal/corpus"
	"grille/game/sudoku"
)

// BenchmarkRate solves, rates and grades the puzzles that Sukaku Explainer puts under 7.0.
func BenchmarkRate(b *testing.B) {
	data, err := os.ReadFile(corpus.Path(b, "sudoku", "se-rated.txt"))
	if err != nil {
		b.Fatal(err)
	}
	var puzzles []sudoku.Puzzle
	for line := range bytes.Lines(data) {
		cells, rating, _ := strings.Cut(strings.TrimSpace(string(line)), " ")
		if score, _ := strconv.ParseFloat(rating, 64); score < 7 {
			puzzles = append(puzzles, must(sudoku.Parse(cells)))
		}
	}
	for b.Loop() {
		for _, p := range puzzles {
			must(sudoku.Rate(b.Context(), p))
		}
	}
	b.ReportMetric(float64(b.N*len(puzzles))/b.Elapsed().Seconds(), "puzzles/s")
}

type timings []time.Duration

func (t *timings) time(work func()) {
	start := time.Now()
	work()
	*t = append(*t, time.Since(start))
}

func (t timings) report(b *testing.B) {
	slices.Sort(t)
	b.ReportMetric(t[len(t)*95/100].Seconds()*1000, "p95-ms")
	b.ReportMetric(t[len(t)-1].Seconds()*1000, "worst-ms")
}

func eachLevel(b *testing.B, run func(*testing.B, sudoku.Recipe)) {
	for _, size := range sudoku.Sizes()[1:] {
		for _, level := range sudoku.LevelsOf(size) {
			b.Run(fmt.Sprintf("%d/%s", size, level), func(b *testing.B) { run(b, sudoku.Recipe{Size: size, Level: level}) })
		}
	}
}

func BenchmarkGenerate(b *testing.B) {
	eachLevel(b, func(b *testing.B, recipe sudoku.Recipe) {
		var times timings
		for ; b.Loop(); recipe.Seed++ {
			times.time(func() { must(sudoku.Generate(b.Context(), recipe)) })
		}
		times.report(b)
	})
}

// BenchmarkHint times every hint of whole games.
func BenchmarkHint(b *testing.B) {
	eachLevel(b, func(b *testing.B, recipe sudoku.Recipe) {
		var times timings
		for ; b.Loop(); recipe.Seed++ {
			b.StopTimer()
			state := must(sudoku.NewState(must(sudoku.Generate(b.Context(), recipe))))
			b.StartTimer()
			for !state.Outcome().Over {
				var step sudoku.Step
				times.time(func() { step = must(sudoku.Hint(b.Context(), state)) })
				state = after(state, step.Moves...)
			}
		}
		times.report(b)
	})
}
