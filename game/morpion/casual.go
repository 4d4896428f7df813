package morpion

import (
	"grille/game/internal/random"
	"grille/game/morpion/internal/engine"
)

// appeal is how strongly a beginner is drawn to making each shape.
var appeal = [...]int{
	engine.One: 4, engine.OpenOne: 6,
	engine.Two: 10, engine.OpenTwo: 20, engine.WideTwo: 24,
	engine.Three: 30, engine.OpenThree: 60, engine.WideThree: 70,
	engine.Four: 80, engine.OpenFour: 300, engine.Five: 2000, engine.Foul: 0,
}

// An eye is the chances, in a hundred, that a beginner checks the other side's
// lines in one direction on one turn.
type eye struct{ straight, diagonal int }

// glance chooses as a beginner does. It judges a cell by its one best line,
// so it neither plans a double threat nor sees one coming; it prefers building
// to blocking; it looks near the latest move; and it forgets to check some
// directions for the other side's threats.
func glance(s *State, e eye, stream *random.Stream) int {
	board, me := s.board(), s.mark
	var checked [len(directions)]bool
	for i, direction := range directions {
		chance := e.straight
		if direction.Row != 0 && direction.Col != 0 {
			chance = e.diagonal
		}
		checked[i] = stream.IntN(100) < chance
	}
	focus, ok := s.Last()
	if !ok {
		focus = s.rules.centre()
	}
	return favourite(s.legalCells(), func(cell int) int {
		pull := 1
		for i := range directions {
			pull = max(pull, 3*appeal[board.Shape(cell, me, i)])
			if checked[i] {
				pull = max(pull, 2*appeal[board.Shape(cell, 1-me, i)])
			}
		}
		return pull * (100 - 4*min(distance(s.rules.cell(cell), focus), 5) + stream.IntN(30))
	})
}

// weighUp chooses as a careful player does who reads the board as it stands:
// it wins when it can and blocks when it must, but walks into traps.
func weighUp(s *State, stream *random.Stream) int {
	board := s.board()
	cells := s.candidates(board)
	const considered = 6
	return favourite(cells[:min(len(cells), considered)], func(cell int) int {
		return (1 + board.Urge(cell)) * (100 + stream.IntN(50))
	})
}

func favourite(cells []int, liking func(cell int) int) int {
	best, most := cells[0], -1
	for _, cell := range cells {
		if n := liking(cell); n > most {
			best, most = cell, n
		}
	}
	return best
}
