package morpion

import (
	"cmp"
	"math"
	"slices"

	"grille/game"
	"grille/game/internal/random"
	"grille/game/morpion/internal/budget"
	"grille/game/morpion/internal/engine"
)

// Whoever places marks for the other seat to choose between does best to leave
// the position even, as one cuts a cake. The first marks are free; the last is
// the one after which a search sees the least to choose between the sides.

// evenEnough is how close to a half the chances must be to leave the choice to the other seat.
const evenEnough = 0.03

// openingMove plays a phase in which the marks belong to nobody, on about so many nodes.
func (s *State) openingMove(searcher *engine.Searcher, total *budget.Budget, nodes int, stream *random.Stream) game.Move {
	if s.Phase() != Choosing {
		return MoveAt(s.rules.cell(s.evenCell(searcher, total, nodes, stream)))
	}
	var chance float64
	total.Within(nodes, func() { chance = searcher.Appraise().Chance() })
	switch {
	case math.Abs(chance-0.5) < evenEnough && slices.Contains(s.Choices(), PlaceTwo):
		return PlaceTwo
	case chance >= 0.5 == (s.mark == X):
		return TakeX
	}
	return TakeO
}

func (s *State) evenCell(searcher *engine.Searcher, total *budget.Budget, nodes int, stream *random.Stream) int {
	cells := s.emptyCells()
	random.Shuffle(stream, cells)
	last, started := s.Last()
	const reach = 3
	cells = slices.DeleteFunc(cells, func(cell int) bool {
		if !started {
			// Near an edge the first player's advantage is small enough to cancel.
			c := s.rules.cell(cell)
			margin := min(c.Row, c.Col, s.rules.height-1-c.Row, s.rules.width-1-c.Col)
			return margin < 1 || margin > reach
		}
		return distance(s.rules.cell(cell), last) > reach
	})
	if s.stage.next.phase != Choosing {
		return cells[0]
	}
	// Each round looks twice as hard at the more even half.
	const rounds = 3
	tilt := make([]float64, len(s.marks))
	for range rounds {
		for _, cell := range cells {
			searcher.Play(cell)
			total.Within(nodes/rounds/len(cells), func() { tilt[cell] = math.Abs(searcher.Appraise().Chance() - 0.5) })
			searcher.Undo()
		}
		slices.SortStableFunc(cells, func(p, q int) int { return cmp.Compare(tilt[p], tilt[q]) })
		cells = cells[:(len(cells)+1)/2]
	}
	return cells[0]
}
