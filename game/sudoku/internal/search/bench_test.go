package search_test

import (
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"grille/game"
	"grille/game/internal/corpus"
	"grille/game/internal/random"
	"grille/game/sudoku/internal/grid"
	"grille/game/sudoku/internal/search"
)

// BenchmarkSolve counts the solutions of each puzzle of a set up to two, on one thread. When
// GRILLE_PEER_TDOKU names tdoku's run_benchmark, it also reports the ratio.
func BenchmarkSolve(b *testing.B) {
	for _, set := range []string{"17clue", "top1465", "hardest11plus", "hardest375", "multi-solution", "16x16"} {
		b.Run(set, func(b *testing.B) {
			grids, want := load(b, set), game.Unique
			if set == "multi-solution" {
				want = game.Multiple
			}
			for b.Loop() {
				for _, g := range grids {
					if search.Solve(b.Context(), g, search.Options{}).Verdict != want {
						b.Fatalf("%s is not %s", g, want)
					}
				}
			}
			rate := float64(b.N*len(grids)) / b.Elapsed().Seconds()
			b.ReportMetric(rate, "puzzles/s")
			if peer := os.Getenv("GRILLE_PEER_TDOKU"); peer != "" && grids[0].Shape.Size == 9 {
				b.ReportMetric(rate/tdokuRate(b, peer, set, len(grids)), "×tdoku")
			}
		})
	}
}

// tdokuRate returns tdoku's puzzles a second on the same puzzles, unshuffled.
func tdokuRate(b *testing.B, peer, set string, count int) float64 {
	out, err := exec.CommandContext(b.Context(), peer, "-s", "tdoku", "-r0", "-c1", "-w", "1", "-t", "1",
		"-n", strconv.Itoa(count), corpus.Path(b, "sudoku", set+".txt")).Output()
	fields := strings.Split(strings.TrimSpace(string(out)), ",")
	if err != nil || len(fields) < 4 {
		b.Fatalf("tdoku: %v: %s", err, out)
	}
	rate, err := strconv.ParseFloat(fields[len(fields)-4], 64)
	if err != nil {
		b.Fatal(err)
	}
	return rate
}

// BenchmarkMinimal digs a random grid until no given can go: the most that a
// generator can ask of the solver.
func BenchmarkMinimal(b *testing.B) {
	for _, size := range grid.Sizes() {
		b.Run(strconv.Itoa(size), func(b *testing.B) {
			stream := random.New(1)
			for b.Loop() {
				dig(search.Fill(grid.ShapeOf(size), stream), stream, 0)
			}
		})
	}
}
