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
	// context allowed; otherwise a win may list only some of the quickest.
	Best []game.Cell
}

const (
	// smallPosition is the most cells for which the exact solver is the first resort.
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
	return value, s.movesThat(nodes, nil, func(cell int) bool { return solver.Reaches(p, cell, value) }), true
}

// movesThat returns the known cells, and those that pass a test while the
// budget lasts. It tests the likely ones first, and no mirror image of another.
func (s *State) movesThat(nodes *budget.Budget, known []int, test func(cell int) bool) (cells []int) {
	symmetries := s.symmetries()
	tried := make([]bool, len(s.marks))
	for i, cell := range slices.Concat(known, s.board().Candidates(), s.emptyCells()) {
		if tried[cell] {
			continue
		}
		passes := i < len(known) || test(cell)
		if i >= len(known) && nodes.Spent() {
			break
		}
		for _, symmetry := range symmetries {
			if twin := symmetry[cell]; !tried[twin] {
				if tried[twin] = true; passes {
					cells = append(cells, twin)
				}
			}
		}
	}
	return cells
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

func (s *State) winsAsQuick(proof engine.Proof, searcher *engine.Searcher, nodes *budget.Budget) (best []int) {
	nodes.Within(glanceNodes, func() {
		best = s.movesThat(nodes, []int{proof.Cell}, func(cell int) bool {
			if searcher.Threat(cell, s.Turn()) == engine.MakesFive {
				return true
			}
			plies := searcher.Wins(cell, proof.Reach)
			return plies > 0 && plies <= proof.Plies
		})
	})
	return best
}
