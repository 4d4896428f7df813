package nonogram

import (
	"context"
	"errors"
	"slices"
	"time"

	"grille/game"
	"grille/game/nonogram"
	"grille/ui/internal/board"
	"grille/ui/internal/board/nonogram/words"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
)

// Coach finds the first mistake if there is one, and otherwise the simplest step.
func (b *playBoard) Coach() func(context.Context) (board.Hint, error) {
	view, l := b.host.View(), b.s.Lang
	state := view.State.(*nonogram.State)
	return func(ctx context.Context) (board.Hint, error) {
		wrong, err := mistakesInTime(ctx, state)
		if err != nil {
			return board.Hint{}, err
		}
		if len(wrong) > 0 {
			return b.mistakeHint(ctx, l, view, wrong), ctx.Err()
		}
		for step := range nonogram.Explain(ctx, state, nonogram.ExplainOptions{}) {
			return b.stepHint(l, step), nil
		}
		if err := ctx.Err(); err != nil {
			return board.Hint{}, err
		}
		return board.Hint{}, &game.Error{Code: "no-hint"}
	}
}

// searchTime bounds the search for a solution. Only the hardest puzzles ever
// made reach it, and they can still be played and given hints.
const searchTime = 2 * time.Second

func mistakesInTime(ctx context.Context, state *nonogram.State) ([]game.Cell, error) {
	brief, cancel := context.WithTimeout(ctx, searchTime)
	defer cancel()
	wrong, err := nonogram.Mistakes(brief, state)
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, ctx.Err()
	}
	return wrong, err
}

func (b *playBoard) stepHint(l i18n.Lang, step nonogram.Step) board.Hint {
	why := words.Why(l, step)
	if words.Linear(step) {
		why = words.Line(l, step.Line) + ". " + why
	}
	if len(step.Left) > 0 && step.Line.Column {
		why += "\n" + l.T("nonogram-board.bands.column")
	} else if len(step.Left) > 0 {
		why += "\n" + l.T("nonogram-board.bands.row")
	}
	return board.Hint{
		Step: step.Step, Title: words.Technique(l, step.Technique),
		Look: words.Look(l, step), Why: why, Applied: words.Applied(l, step), Links: words.Links(l, step),
		Show: func(stage board.Stage, link int) { b.lightStep(step, stage, link) },
	}
}

func (b *playBoard) mistakeHint(ctx context.Context, l i18n.Lang, view match.View, wrong []game.Cell) board.Hint {
	const mostNamed = 4
	now := view.State.(*nonogram.State)
	rewind := view.LastWhere(func(s game.State) bool {
		then := s.(*nonogram.State)
		// A position that has one of today's mistakes needs no solving.
		if slices.ContainsFunc(wrong, func(c game.Cell) bool { return then.Mark(c) == now.Mark(c) }) {
			return false
		}
		earlier, _ := mistakesInTime(ctx, then) // it fails only when cancelled
		return len(earlier) == 0
	})
	which := l.N("nonogram-board.mistake.cells", len(wrong), "cells", l.Cells(wrong[:min(len(wrong), mostNamed)]))
	if len(wrong) > mostNamed {
		which = l.N("nonogram-board.mistake.many", len(wrong))
	}
	return board.Hint{
		Step: game.Step{Technique: match.Mistake, Cells: wrong}, Mistake: true, Rewind: rewind,
		Title:   l.T("play.mistake"),
		Look:    l.N("nonogram-board.mistake.look", len(wrong), "line", words.Line(l, nonogram.Line{Index: wrong[0].Row})),
		Why:     which + " " + l.N("nonogram-board.mistake.rewind", view.Cursor-rewind),
		Applied: l.T("nonogram-board.mistake.applied"),
		Show:    func(stage board.Stage, _ int) { b.lightMistakes(wrong, stage) },
	}
}
