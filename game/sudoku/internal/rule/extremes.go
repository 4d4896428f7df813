package rule

import (
	"slices"

	"grille/game/sudoku/internal/grid"
)

// A cell that is less, or greater, than each neighbour without the same mark.
const (
	Minimum grid.Kind = "minimum"
	Maximum grid.Kind = "maximum"
)

var (
	minimum = extreme(Minimum, func(x, y int) bool { return x < y })
	maximum = extreme(Maximum, func(x, y int) bool { return x > y })
)

func extreme(kind grid.Kind, beats func(x, y int) bool) declaration {
	return declaration{kind: kind, wellFormed: oneCell, constrain: func(b *builder) {
		cell := b.cells[0]
		for _, peer := range b.Peers[cell] {
			marked := func(r grid.Rule) bool { return r.Kind == kind && b.Index(r.Cells[0]) == peer }
			if gap(b.Row(cell), b.Row(peer))+gap(b.Col(cell), b.Col(peer)) == 1 && !slices.ContainsFunc(b.Rules, marked) {
				b.relate(cell, peer, beats)
			}
		}
	}}
}
