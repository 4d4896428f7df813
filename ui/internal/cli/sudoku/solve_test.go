package sudoku

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"time"

	"grille/ui/internal/cli/verb"
	"grille/ui/internal/i18n"
)

// BenchmarkSolveCommand reads, solves and prints a collection on one core and
// on two in turn, and reports the median gain.
func BenchmarkSolveCommand(b *testing.B) {
	if os.Getenv("GRILLE_CORPUS") == "" {
		b.Skip("GRILLE_CORPUS is not set")
	}
	for _, set := range []string{"17clue", "top1465", "hardest11plus"} {
		b.Run(set, func(b *testing.B) {
			data, err := os.ReadFile(filepath.Join(os.Getenv("GRILLE_CORPUS"), "sudoku", set+".txt"))
			if err != nil {
				b.Fatal(err)
			}
			data = bytes.Repeat(data, 20)
			var gains []float64
			for b.Loop() {
				gains = append(gains, timeSolve(b, data, 1)/timeSolve(b, data, 2))
			}
			slices.Sort(gains)
			b.ReportMetric(gains[len(gains)/2], "x-one-core")
		})
	}
}

func timeSolve(b *testing.B, data []byte, cores int) (seconds float64) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
	env := &verb.Env{Lang: i18n.English, In: bytes.NewReader(data), Out: io.Discard, Err: io.Discard}
	cmd := solveCommand(env)
	cmd.SetArgs([]string{"--line"})
	start := time.Now()
	if err := cmd.ExecuteContext(b.Context()); err != nil || env.Status() != verb.Done {
		b.Fatalf("status %d: %v", env.Status(), err)
	}
	return time.Since(start).Seconds()
}
