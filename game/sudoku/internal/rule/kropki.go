package rule

import "grille/game/sudoku/internal/grid"

// The dots between two cells, and the rules for neighbours that have none.
const (
	// WhiteDot joins digits that differ by the Value.
	WhiteDot grid.Kind = "white-dot"
	// BlackDot joins a digit to one that is Value times as large.
	BlackDot grid.Kind = "black-dot"
	// NonConsecutive forbids a difference of 1 where there is no dot.
	NonConsecutive grid.Kind = "non-consecutive"
	// NegativeRatio forbids the ratio of its Value where there is no dot.
	NegativeRatio grid.Kind = "negative-ratio"
)

var (
	whiteDot = declaration{kind: WhiteDot, variant: "kropki", wellFormed: twoCells, constrain: func(b *builder) {
		b.relate(b.cells[0], b.cells[1], func(x, y int) bool { return gap(x, y) == b.Value })
	}}
	blackDot = declaration{kind: BlackDot, variant: "kropki", wellFormed: twoCells, constrain: func(b *builder) {
		b.relate(b.cells[0], b.cells[1], func(x, y int) bool { return inRatio(x, y, b.Value) })
	}}
	nonConsecutive = declaration{kind: NonConsecutive, wellFormed: everywhere, constrain: func(b *builder) {
		b.relateUnmarked(func(x, y int) bool { return gap(x, y) != 1 }, WhiteDot, BlackDot)
	}}
	negativeRatio = declaration{
		kind:       NegativeRatio,
		wellFormed: func(r grid.Rule, size int) bool { return everywhere(r, size) && r.Value > 0 },
		constrain: func(b *builder) {
			b.relateUnmarked(func(x, y int) bool { return !inRatio(x, y, b.Value) }, WhiteDot, BlackDot)
		},
	}
)

func gap(x, y int) int             { return max(x-y, y-x) }
func inRatio(x, y, ratio int) bool { return x == ratio*y || y == ratio*x }
