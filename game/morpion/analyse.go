package morpion

import (
	"context"
	"iter"
	"slices"

	"grille/game"
	"grille/game/morpion/internal/budget"
	"grille/game/morpion/internal/engine"
	"grille/game/morpion/internal/exact"
)

// An Evaluation is how a position stands.
type Evaluation struct {
	// Chance is the share of the points that X can expect, from 0 to 1.
	Chance float64
	// Value is [Unknown] unless the search has seen to the end of the game. WinIn
	// then counts the moves that the winner still has to make, if it is known.
	Value Value
	WinIn int
}

func settled(value Value) Evaluation {
	return Evaluation{Chance: map[Value]float64{XWins: 1, Draw: 0.5}[value], Value: value}
}

func (s *State) evaluation(score engine.Score) Evaluation {
	switch plies := score.Plies(); {
	case plies > 0:
		return winWithin(s.mark, plies)
	case plies < 0:
		return winWithin(1-s.mark, -plies)
	case s.mark == O:
		score = -score
	}
	return Evaluation{Chance: score.Chance(), Value: Unknown}
}

func winWithin(mark, plies int) Evaluation {
	e := settled(winOf(mark))
	e.WinIn = (plies + 1) / 2
	return e
}

// A Variation is a move and the play expected after it, both sides in turn.
type Variation struct {
	Cells []game.Cell
	Evaluation
}

// An Analysis is what a search has found so far.
type Analysis struct {
	// Depth is in plies. Forcing lines are followed much further.
	Depth int
	// Lines holds at least one, the best first.
	Lines []Variation
}

// analysisMemory is small enough for a server to give to each player.
const analysisMemory = 4 << 20

// Analyse yields the best lines, at most so many, each time that the search
// goes a ply deeper. It ends with ctx, or once there is no more to learn. It
// yields nothing when the game is over. During an opening it shows the play
// that would follow if the opening were over.
func Analyse(ctx context.Context, s *State, lines int) iter.Seq[Analysis] {
	lines = max(lines, 1)
	return func(yield func(Analysis) bool) {
		if s.Outcome().Over {
			return
		}
		a := analyse(ctx, s, engine.NewTable(analysisMemory))
		proved := a.provedLines()
		if a.solved || a.proof.Plies == 1 {
			yield(Analysis{Depth: len(s.marks) - s.placed, Lines: proved[:min(lines, len(proved))]})
			return
		}
		a.searcher.Deepen(s.candidates(a.searcher.Board), lines, func(plies int, best []engine.Variation) bool {
			found := slices.Clone(proved)
			for _, v := range best {
				if cells := s.rules.cells(v.Cells); len(proved) == 0 || cells[0] != proved[0].Cells[0] {
					found = append(found, Variation{cells, s.evaluation(v.Score).behind(proved)})
				}
			}
			return yield(Analysis{Depth: plies, Lines: found[:min(lines, len(found))]})
		})
	}
}

// behind drops a count that undercuts a proof's. The search skips some replies
// that only delay, so such a win is seldom the quicker one.
func (e Evaluation) behind(proved []Variation) Evaluation {
	if len(proved) > 0 && e.Value == proved[0].Value && e.WinIn < proved[0].WinIn {
		e.WinIn = 0
	}
	return e
}

// provedLines returns the moves whose value is certain.
func (a *analysis) provedLines() (lines []Variation) {
	s := a.state
	if a.proof.Plies > 0 {
		lines = append(lines, Variation{s.rules.cells(a.winningLine()), winWithin(s.mark, a.proof.Plies)})
	}
	for _, cell := range a.best {
		if a.proof.Plies == 0 || cell != a.proof.Cell {
			lines = append(lines, Variation{s.rules.cells([]int{cell}), settled(s.valueOf(a.value))})
		}
	}
	return lines
}

// plotNodes is the search behind each point of a plot.
const plotNodes = 20_000

// Evaluate returns how a game stood at its start and after each move. Its
// effort is fixed. The error is that of an illegal move, or of ctx.
func Evaluate(ctx context.Context, start *State, moves []game.Move) ([]Evaluation, error) {
	states, err := replay(start, moves)
	if err != nil {
		return nil, err
	}
	// Going backwards, the table carries what later positions showed.
	table, plot := engine.NewTable(defaultMemory), make([]Evaluation, len(states))
	for i, s := range slices.Backward(states) {
		plot[i] = s.evaluate(ctx, table)
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		// A move that led to a win shows that there was one.
		if next := i + 1; next < len(plot) && plot[i].Value == Unknown && s.stage == nil && plot[next].Value == winOf(s.mark) {
			if plot[i] = plot[next]; plot[i].WinIn > 0 {
				plot[i].WinIn++
			}
		}
	}
	return plot, nil
}

func (s *State) evaluate(ctx context.Context, table *engine.Table) Evaluation {
	if s.Outcome().Over {
		return settled(winOf(s.winner()))
	}
	a := analyse(ctx, s, table)
	switch {
	case a.proof.Plies > 0:
		return winWithin(s.mark, a.proof.Plies)
	case a.solved:
		return settled(s.valueOf(a.value))
	}
	return s.evaluation(engine.NewSearcher(a.searcher.Board, table, budget.New(ctx, plotNodes)).Appraise())
}

func (s *State) valueOf(value exact.Value) Value {
	return winOf(map[exact.Value]int{exact.Win: s.mark, exact.Draw: Empty, exact.Loss: 1 - s.mark}[value])
}

// replay returns the start, and the position after each move.
func replay(start *State, moves []game.Move) ([]*State, error) {
	states := []*State{start}
	for i, move := range moves {
		next, err := states[i].apply(move)
		if err != nil {
			return nil, err
		}
		states = append(states, next)
	}
	return states, nil
}
