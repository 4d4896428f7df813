package morpion

import (
	"context"
	"slices"
	"strconv"

	"grille/game"
	"grille/game/morpion"
	"grille/ui/internal/board"
	"grille/ui/internal/i18n"
	"grille/ui/internal/screen"
)

// tactics are the techniques of one move. Each returns the right answers in a position, if it is the one to play there.
var tactics = map[string]func(*morpion.State) []game.Cell{
	morpion.WinNow: func(s *morpion.State) []game.Cell { return completions(s, s.Mark()) },
	morpion.Block: func(s *morpion.State) []game.Cell {
		if threats := completions(s, 1-s.Mark()); len(threats) == 1 && completions(s, s.Mark()) == nil {
			return threats
		}
		return nil
	},
	morpion.DoubleThreat: func(s *morpion.State) []game.Cell {
		if completions(s, morpion.X) != nil || completions(s, morpion.O) != nil {
			return nil
		}
		return movesWhere(s, func(after *morpion.State) bool { return len(completions(after, s.Mark())) > 1 })
	},
}

func movesWhere(s *morpion.State, holds func(after *morpion.State) bool) (cells []game.Cell) {
	for i := range s.Rules().Width() * s.Rules().Height() {
		cell := game.Cell{Row: i / s.Rules().Width(), Col: i % s.Rules().Width()}
		if after, err := s.Play(cell); err == nil && holds(after) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// completions returns the cells where a mark would win, if it were to play.
func completions(s *morpion.State, mark int) []game.Cell {
	turned, err := morpion.SetUp(s.Rules(), s.Marks(morpion.X), s.Marks(morpion.O), mark)
	if err != nil {
		return nil
	}
	return movesWhere(turned, func(after *morpion.State) bool { return after.WinningLine() != nil })
}

// findTactic has two novices play four in a row until a position has answers.
func findTactic(ctx context.Context, answers func(*morpion.State) []game.Cell, seed uint64) (*morpion.State, error) {
	rules, _ := morpion.NewRules(6, 6, 4) // these are possible
	novice, err := morpion.NewOpponent(morpion.Novice, seed, morpion.WithMemory(1<<12))
	for round := uint64(1); err == nil; round++ {
		// Each game has a first move of its own.
		first := int((7*seed + 5*round) % 36)
		state, _ := morpion.NewState(rules).Play(game.Cell{Row: first / 6, Col: first % 6})
		for err = ctx.Err(); err == nil && !state.Outcome().Over; {
			if len(answers(state)) > 0 {
				return state, nil
			}
			var cell game.Cell
			if cell, err = novice.Choose(ctx, state); err == nil {
				state, err = state.Play(cell)
			}
		}
	}
	return nil, err
}

// tactic is the exercise of finding a technique's move.
func tactic(ctx context.Context, l i18n.Lang, technique string, state *morpion.State) (board.Exercise, error) {
	step, err := morpion.Hint(ctx, state)
	if err != nil {
		return board.Exercise{}, err
	}
	right := tactics[technique](state)
	judge := func(_ context.Context, s *morpion.State, c game.Cell) (morpion.Judgement, error) {
		found := slices.Contains(right, c)
		return morpion.Judgement{Right: found, Solved: found}, s.Check(c)
	}
	return board.Exercise{
		Task:     l.T("morpion-learn.task."+technique, "me", letters[state.Mark()], "them", letters[1-state.Mark()], "n", strconv.Itoa(state.Rules().Align())),
		Answer:   explained{l, state, step}.worked(),
		NewBoard: func(env *screen.Env) board.Board { return newTrial(env, state, judge) },
	}, nil
}
