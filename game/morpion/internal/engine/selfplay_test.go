package engine

import (
	"context"

	"grille/game/internal/random"
	"grille/game/morpion/internal/budget"
	"grille/game/morpion/internal/rule"
)

const clubSide = 15

// A playedGame is a game of the engine against itself, up to where one side saw a win.
type playedGame struct {
	Rule    rule.Rule
	Opening []int
	// Moves follow the opening. Scores are the search's, before each of them.
	Moves, Scores []int
	// Strays are played instead of some moves, by index: a search meets bad positions too.
	Strays map[int]int
	// Result is the first player's share of the point.
	Result float64
}

// evenOpening returns a few stones close together, after which a short search
// sees neither side far ahead.
func evenOpening(r rule.Rule, stream *random.Stream, table *Table, nodes int, lead Score) []int {
	for {
		b, window := emptyBoard(clubSide, clubSide, 5, r), 4+stream.IntN(4)
		top, left := stream.IntN(clubSide-window+1), stream.IntN(clubSide-window+1)
		var cells []int
		for _, i := range stream.Perm(window * window)[:2+stream.IntN(5)] {
			cells = append(cells, (top+i/window)*clubSide+left+i%window)
			b.Play(cells[len(cells)-1])
		}
		if score := NewSearcher(b, table, budget.New(context.Background(), nodes)).Appraise(); max(score, -score) <= lead {
			return cells
		}
	}
}

func selfPlay(r rule.Rule, seed uint64, nodes int) playedGame {
	const longest, strayEvery, strayAmong = 80, 12, 10
	table := NewTable(1 << 19)
	stream := random.New(seed)
	g := playedGame{Rule: r, Opening: evenOpening(r, stream, table, nodes/4, scoreScale/2), Strays: map[int]int{}, Result: 0.5}
	b := emptyBoard(clubSide, clubSide, 5, r)
	for _, cell := range g.Opening {
		b.Play(cell)
	}
	for len(g.Moves) < longest {
		s := NewSearcher(b, table, budget.New(context.Background(), nodes))
		cells := b.Candidates()
		cell := s.Choose(cells, 0)
		g.Moves, g.Scores = append(g.Moves, cell), append(g.Scores, s.score)
		if plies := s.Score().Plies() + b.verdict(); plies != 0 {
			if g.Result = 0; plies > 0 == (b.turn == 0) {
				g.Result = 1
			}
			break
		}
		if len(cells) > 1 && stream.IntN(strayEvery) == 0 {
			cell = cells[stream.IntN(min(len(cells), strayAmong))]
			g.Strays[len(g.Moves)-1] = cell
		}
		b.Play(cell)
	}
	return g
}
