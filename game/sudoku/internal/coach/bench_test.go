package coach

import (
	"slices"
	"testing"
)

// BenchmarkRate rates and grades the puzzles that Sukaku Explainer puts under 7.0.
func BenchmarkRate(b *testing.B) {
	puzzles := slices.DeleteFunc(samples(b, "se-rated.txt", 1), func(s sample) bool { return s.rating >= 7 })
	for b.Loop() {
		for _, s := range puzzles {
			s.board(b).Assess()
		}
	}
	b.ReportMetric(float64(b.N*len(puzzles))/b.Elapsed().Seconds(), "puzzles/s")
}
