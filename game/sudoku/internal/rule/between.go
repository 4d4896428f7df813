package rule

import "grille/game/sudoku/internal/grid"

// BetweenLine is a line whose digits lie strictly between those at its ends.
const BetweenLine grid.Kind = "between-line"

var betweenLine = declaration{
	kind: BetweenLine,
	wellFormed: func(r grid.Rule, _ int) bool {
		return len(r.Cells) >= 2 && len(r.Cells) <= maxTerms && !repeats(r.Cells)
	},
	constrain: func(b *builder) {
		if inner := b.cells[1 : len(b.cells)-1]; len(inner) > 0 {
			room := len(largestGroup(b.Shape, terms(inner, 1)).cells)
			b.add(b.cells, &between{b.cells[0], b.cells[len(b.cells)-1], inner, room})
		}
	},
}

type between struct {
	first, end int
	inner      []int
	// room is how many of the inner cells must differ.
	room int
}

func (l *between) Narrow(candidates []grid.Digits) (grid.Digits, bool) {
	ceiling, floor := grid.MaxSize, 1
	for _, cell := range l.inner {
		ceiling, floor = min(ceiling, last(candidates[cell])), max(floor, candidates[cell].First())
	}
	rise := func(from, to grid.Digits) (low, high, inner grid.Digits) {
		low, high = from&below(ceiling), to&above(floor)
		low, high = low&below(last(high)-l.room), high&above(low.First()+l.room)
		if low == 0 || high == 0 {
			return 0, 0, 0
		}
		return low, high, above(low.First()) & below(last(high))
	}
	firstLow, endHigh, up := rise(candidates[l.first], candidates[l.end])
	endLow, firstHigh, down := rise(candidates[l.end], candidates[l.first])
	candidates[l.first], candidates[l.end] = firstLow|firstHigh, endLow|endHigh
	for _, cell := range l.inner {
		if candidates[cell] &= up | down; candidates[cell] == 0 {
			return 0, false
		}
	}
	return 0, true
}
