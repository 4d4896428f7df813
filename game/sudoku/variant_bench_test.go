package sudoku_test

import (
	"slices"
	"testing"
	"time"

	"grille/game/sudoku"
)

// BenchmarkVariantDeal reports the median and the longest deal of each variant,
// as multiples of the median classic diabolical deal. Each variant's deal is
// timed beside a classic one, so that a busy machine slows both alike.
func BenchmarkVariantDeal(b *testing.B) {
	timed := func(r sudoku.Recipe) time.Duration {
		start := time.Now()
		if _, err := sudoku.Generate(b.Context(), r); err != nil {
			b.Fatal(err)
		}
		return time.Since(start)
	}
	for _, variant := range sudoku.Variants() {
		for _, level := range sudoku.Levels() {
			b.Run(variant+"/"+string(level), func(b *testing.B) {
				var own, classic []time.Duration
				for seed := uint64(0); b.Loop(); seed++ {
					own = append(own, timed(sudoku.Recipe{Variant: variant, Level: level, Seed: seed}))
					classic = append(classic, timed(sudoku.Recipe{Level: sudoku.Diabolical, Seed: seed}))
				}
				slices.Sort(own)
				slices.Sort(classic)
				usual := float64(classic[len(classic)/2])
				b.ReportMetric(float64(own[len(own)/2])/usual, "median/classic")
				b.ReportMetric(float64(own[len(own)-1])/usual, "longest/classic")
			})
		}
	}
}
