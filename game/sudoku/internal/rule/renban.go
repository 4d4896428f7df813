package rule

import "grille/game/sudoku/internal/grid"

// Renban is a line that holds a run of consecutive digits, in any order.
const Renban grid.Kind = "renban"

var renban = declaration{kind: Renban, wellFormed: distinctCells, keepApart: keepDistinct, constrain: func(b *builder) {
	r := &run{cells: b.cells}
	for start := range b.Size - len(b.cells) + 1 {
		r.sets = append(r.sets, below(len(b.cells)+1)<<start)
	}
	b.add(b.cells, r)
}}

type run struct {
	cells []int
	sets  []grid.Digits
}

func (r *run) Narrow(candidates []grid.Digits) (grid.Digits, bool) {
	return fitSets(candidates, r.cells, r.sets)
}
