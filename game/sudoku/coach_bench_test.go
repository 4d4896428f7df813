package sudoku_test

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"grille/game/internal/corpus"
	"grille/game/sudoku"
)

// BenchmarkRate solves, rates and grades the puzzles that Sukaku Explainer puts under 7.0.
// When GRILLE_PEER_SUKAKU is that program's Java class path, it also reports the ratio.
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
	speed := float64(b.N*len(puzzles)) / b.Elapsed().Seconds()
	b.ReportMetric(speed, "puzzles/s")
	if classPath := os.Getenv("GRILLE_PEER_SUKAKU"); classPath != "" {
		theirs := explainerSpeed(b, classPath, puzzles)
		b.ReportMetric(theirs, "peer-puzzles/s")
		b.ReportMetric(speed/theirs, "x-peer")
	}
}

// explainerSpeed times an even sample, since the whole set would take minutes,
// and leaves out the time that Java takes to start.
func explainerSpeed(b *testing.B, classPath string, puzzles []sudoku.Puzzle) float64 {
	run := func(every int) (rated int, took time.Duration) {
		var input strings.Builder
		for i := 0; i < len(puzzles); i += every {
			fmt.Fprintln(&input, puzzles[i])
		}
		cmd := exec.CommandContext(b.Context(), "java", "-cp", classPath, "diuf.sudoku.test.serate", "--threads=1", "--format=%r", "--input=-", "--output=-")
		cmd.Stdin = strings.NewReader(input.String())
		start := time.Now()
		return len(bytes.Fields(must(cmd.Output()))), time.Since(start)
	}
	_, startUp := run(len(puzzles))
	rated, took := run(7)
	return float64(rated-1) / (took - startUp).Seconds()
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
