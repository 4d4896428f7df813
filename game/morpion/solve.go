package morpion

import (
	"context"
	"slices"

	"grille/game"
	"grille/game/morpion/internal/budget"
	"grille/game/morpion/internal/engine"
	"grille/game/morpion/internal/exact"
)

// A Value is the result of a game under perfect play.
type Value string

// The values. Unknown means that the search stopped before it could tell.
const (
	XWins   Value = "x"
	OWins   Value = "o"
	Draw    Value = "draw"
	Unknown Value = "unknown"
)

func winOf(seat int) Value {
	switch seat {
	case X:
		return XWins
	case O:
		return OWins
	}
	return Draw
}

// A Solution is what [Solve] proved.
type Solution struct {
	Value Value
	// Best are moves that keep the value, in reading order. They are all such
	// moves when at most 32 empty cells can still be part of a line and the
	// context allowed; otherwise a win may list only the quickest.
	Best []game.Cell
}

const (
	// smallPosition is the most cells that the exact solver is sure to be quick on.
	smallPosition = 32
	// glanceNodes is what threat search gets before the exact solver, and then
	// to list the other moves that win as quickly.
	glanceNodes = 500_000
	solveMemory = 16 << 20
)

// Solve returns the exact value of a position, or [Unknown] once ctx ends. On
// a large open board, that may be the only way that it returns.
func Solve(ctx context.Context, s *State) Solution {
	if outcome := s.Outcome(); outcome.Over {
		return Solution{Value: winOf(outcome.Winner)}
	}
	nodes := budget.New(ctx, budget.Unlimited)
	mine, theirs := s.openLines(s.Turn()), s.openLines(1-s.Turn())
	if mine.Stoppable() && theirs.Stoppable() {
		return s.solution(exact.Draw, s.emptyCells())
	}
	position := exact.Reduce(mine, theirs)
	if position == nil {
		return s.solveByThreats(nodes)
	}
	if position.Size() > smallPosition {
		var quick Solution
		if nodes.Within(glanceNodes, func() { quick = s.solveByThreats(nodes) }); quick.Value != Unknown {
			return quick
		}
	}
	value, best, ok := s.solveExactly(position, solveMemory, nodes)
	if !ok {
		return Solution{Value: Unknown}
	}
	return s.solution(value, best)
}

func (s *State) solution(value exact.Value, best []int) Solution {
	winner := map[exact.Value]int{exact.Win: s.Turn(), exact.Draw: game.NoSeat, exact.Loss: 1 - s.Turn()}[value]
	return Solution{winOf(winner), s.rules.cells(slices.Sorted(slices.Values(best)))}
}

// solveExactly returns the value, if there was time for it, and as many of the
// moves that keep it as there was time for.
func (s *State) solveExactly(p *exact.Position, memory int, nodes *budget.Budget) (value exact.Value, best []int, ok bool) {
	// No table needs more entries than there are positions.
	solver := exact.NewSolver(min(memory, 64<<min(p.Size(), 24)), nodes)
	if value = solver.Value(p); nodes.Spent() {
		return value, nil, false
	}
	symmetries := s.symmetries()
	tried := make([]bool, len(s.marks))
	// The likely moves come first, in case there is no time for the rest.
	for _, cell := range append(s.board().Candidates(), s.emptyCells()...) {
		if tried[cell] {
			continue
		}
		keeps := solver.Reaches(p, cell, value)
		if nodes.Spent() {
			break
		}
		for _, symmetry := range symmetries {
			if twin := symmetry[cell]; !tried[twin] {
				if tried[twin] = true; keeps {
					best = append(best, twin)
				}
			}
		}
	}
	return value, best, true
}

// solveByThreats works on a board of any size, but cannot prove a draw.
func (s *State) solveByThreats(nodes *budget.Budget) Solution {
	searcher := engine.NewSearcher(s.board(), engine.NewTable(solveMemory), nodes)
	switch proof, lost := searcher.Settle(); {
	case lost:
		return s.solution(exact.Loss, s.emptyCells())
	case proof.Plies > 0:
		return s.solution(exact.Win, s.winsAsQuick(proof, searcher, nodes))
	}
	return Solution{Value: Unknown}
}

func (s *State) winsAsQuick(proof engine.Proof, searcher *engine.Searcher, nodes *budget.Budget) []int {
	best := []int{proof.Cell}
	nodes.Within(glanceNodes, func() {
		for _, cell := range s.emptyCells() {
			plies := 1
			if searcher.Threat(cell, s.Turn()) != engine.MakesFive {
				plies = searcher.Wins(cell, proof.Reach)
			}
			if cell != proof.Cell && plies > 0 && plies <= proof.Plies {
				best = append(best, cell)
			}
		}
	})
	return best
}
