package morpion

import (
	"context"
	"slices"

	"grille/game"
	"grille/game/morpion/internal/budget"
	"grille/game/morpion/internal/engine"
	"grille/game/morpion/internal/exact"
	"grille/game/morpion/internal/rule"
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

func winOf(mark int) Value {
	switch mark {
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
	// Under rules other than freestyle, every move is tried when at most
	// fewCells are empty, or a third as many for a quick answer.
	fewCells = 36
)

// Solve returns the exact value of a position, or [Unknown] once ctx ends. On
// a large open board, that may be the only way that it returns. The value is
// that of the marks, and takes no account of an opening still in progress.
func Solve(ctx context.Context, s *State) Solution {
	if s.Outcome().Over {
		return Solution{Value: winOf(s.winner())}
	}
	if s.stage != nil {
		free := *s
		free.stage = nil
		s = &free
	}
	nodes := budget.New(ctx, budget.Unlimited)
	mine, theirs := s.openLines(s.mark), s.openLines(1-s.mark)
	// A side with forbidden points cannot count on stopping a line.
	if mine.Stoppable() && theirs.Stoppable() && (!s.rules.rule.Restricts(X) || s.openLines(O) == nil) {
		return s.solution(exact.Draw, s.legalCells())
	}
	if s.rules.rule != rule.Freestyle {
		return s.solveUnderRule(nodes)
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
	return Solution{s.valueOf(value), s.rules.cells(slices.Sorted(slices.Values(best)))}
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
	for i, cell := range slices.Concat(known, s.candidates(s.board()), s.legalCells()) {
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
		return s.solution(exact.Loss, s.legalCells())
	case proof.Plies > 0:
		return s.solution(exact.Win, s.winsAsQuick(proof, searcher, nodes))
	}
	return Solution{Value: Unknown}
}

func (s *State) winsAsQuick(proof engine.Proof, searcher *engine.Searcher, nodes *budget.Budget) (best []int) {
	nodes.Within(glanceNodes, func() {
		best = s.movesThat(nodes, []int{proof.Cell}, func(cell int) bool {
			if searcher.Threat(cell, s.mark) == engine.MakesFive {
				return true
			}
			plies := searcher.Wins(cell, proof.Reach)
			return plies > 0 && plies <= proof.Plies
		})
	})
	return best
}

// solveUnderRule does without the exact solver, which takes it that one more
// mark never hurts its side. An overline or a foul can.
func (s *State) solveUnderRule(nodes *budget.Budget) (solution Solution) {
	empty := len(s.marks) - s.placed
	if empty > fewCells {
		return s.solveByThreats(nodes)
	}
	if empty > fewCells/3 {
		if nodes.Within(glanceNodes, func() { solution = s.solveByThreats(nodes) }); solution.Value != Unknown {
			return solution
		}
	}
	if value, best, ok := s.exhaust(solveMemory, nodes); ok {
		return s.solution(value, best)
	}
	return Solution{Value: Unknown}
}

// exhaust is solveExactly for any rule.
func (s *State) exhaust(memory int, nodes *budget.Budget) (value exact.Value, best []int, ok bool) {
	searcher := engine.NewSearcher(s.board(), engine.NewTable(min(memory, 256<<min(len(s.marks)-s.placed, 20))), nodes)
	result := searcher.Exhaust()
	if nodes.Spent() {
		return value, nil, false
	}
	return exact.Value(result), s.movesThat(nodes, nil, func(cell int) bool { return searcher.ExhaustAfter(cell) == result }), true
}

// solveEndgame returns the exact value, and at least one move that keeps it,
// when the position is small enough for that to be quick.
func (s *State) solveEndgame(nodes *budget.Budget) (value exact.Value, best []int, ok bool) {
	nodes.Within(endgameNodes, func() {
		switch {
		case s.stage != nil:
		case s.rules.rule == rule.Freestyle:
			if p := exact.Reduce(s.openLines(s.mark), s.openLines(1-s.mark)); p != nil && p.Size() <= smallPosition {
				value, best, _ = s.solveExactly(p, defaultMemory/2, nodes)
			}
		case len(s.marks)-s.placed <= fewCells/3:
			value, best, _ = s.exhaust(defaultMemory/2, nodes)
		}
	})
	return value, best, len(best) > 0
}
