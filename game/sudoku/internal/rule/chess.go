package rule

import (
	"grille/game"
	"grille/game/sudoku/internal/grid"
)

// Equal digits may not be a knight's move, or a king's, apart.
const (
	AntiKnight grid.Kind = "anti-knight"
	AntiKing   grid.Kind = "anti-king"
)

var (
	antiKnight = chess(AntiKnight, game.Cell{Row: 1, Col: 2}, game.Cell{Row: 1, Col: -2}, game.Cell{Row: 2, Col: 1}, game.Cell{Row: 2, Col: -1})
	antiKing   = chess(AntiKing, game.Cell{Row: 1, Col: 1}, game.Cell{Row: 1, Col: -1})
)

func chess(kind grid.Kind, moves ...game.Cell) declaration {
	return declaration{kind: kind, wellFormed: everywhere, keepApart: func(b *builder) {
		b.steps(moves, func(from, to int) { b.KeepApart(b.index, from, to) })
	}}
}
