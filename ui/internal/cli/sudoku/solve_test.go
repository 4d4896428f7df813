package sudoku

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"testing"

	"grille/ui/internal/cli/verb"
	"grille/ui/internal/i18n"
)

// BenchmarkSolveCommand reads, solves and prints a collection. Run it with
// -cpu 1,2 to see what a second core brings.
func BenchmarkSolveCommand(b *testing.B) {
	if os.Getenv("GRILLE_CORPUS") == "" {
		b.Skip("GRILLE_CORPUS is not set")
	}
	for _, set := range []string{"17clue", "hardest11plus"} {
		b.Run(set, func(b *testing.B) {
			data, err := os.ReadFile(filepath.Join(os.Getenv("GRILLE_CORPUS"), "sudoku", set+".txt"))
			if err != nil {
				b.Fatal(err)
			}
			data = bytes.Repeat(data, 10)
			for b.Loop() {
				env := &verb.Env{Lang: i18n.English, In: bytes.NewReader(data), Out: io.Discard, Err: io.Discard}
				cmd := solveCommand(env)
				cmd.SetArgs([]string{"--line"})
				if err := cmd.ExecuteContext(b.Context()); err != nil || env.Status() != verb.Done {
					b.Fatalf("status %d: %v", env.Status(), err)
				}
			}
			b.ReportMetric(float64(b.N*bytes.Count(data, []byte("\n")))/b.Elapsed().Seconds(), "puzzles/s")
		})
	}
}
