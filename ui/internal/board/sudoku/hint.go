package sudoku

import (
	"context"

	"grille/game/sudoku"
	"grille/ui/internal/board"
	"grille/ui/internal/board/sudoku/explain"
	"grille/ui/internal/board/sudoku/picture"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
)

func (b *sudokuBoard) Coach() func(context.Context) (board.Hint, error) {
	view, l := b.host.View(), b.s.Lang
	return func(ctx context.Context) (board.Hint, error) {
		m, err := findMistake(ctx, view)
		if err != nil {
			return board.Hint{}, err
		}
		if m != nil {
			return b.mistakeHint(l, view, m), nil
		}
		step, err := sudoku.Hint(ctx, view.State.(*sudoku.State))
		if err != nil {
			return board.Hint{}, err
		}
		return board.Hint{
			Step: step.Step, Title: explain.Name(l, step.Technique), Links: explain.Links(l, step),
			Look: explain.Look(l, step), Why: explain.Why(l, step), Applied: explain.Applied(l, step),
			Show: func(stage board.Stage, link int) {
				if stage == board.Applied && len(step.Place) > 0 {
					b.cursor = step.Place[0].Cell
				}
				b.hinted, b.rested = lightsOf(step, stage, link), b.cursor
			},
		}, nil
	}
}

func lightsOf(step sudoku.Step, stage board.Stage, link int) picture.Lights {
	switch {
	case stage == board.Hidden:
		return picture.Lights{}
	case stage == board.Look:
		return picture.Where(step)
	case stage == board.Applied:
		return picture.Result(step)
	case link == board.WholeProof:
		return picture.Proof(step)
	}
	return picture.Link(step, link)
}

func (b *sudokuBoard) mistakeHint(l i18n.Lang, view match.View, m *mistake) board.Hint {
	back := view.Cursor - m.rewind
	return board.Hint{
		Title: l.T("play.mistake"), Mistake: true, Rewind: m.rewind,
		Look:    l.T("sudoku-board.mistake.look"),
		Why:     m.words(l, view.State.(*sudoku.State)) + " " + l.N("sudoku-board.mistake.why", back),
		Applied: l.N("sudoku-board.rewound", back),
		Show: func(stage board.Stage, _ int) {
			if b.hinted = (picture.Lights{}); stage == board.Why {
				b.hinted, b.rested = picture.Mistakes(m.cells), b.cursor
			}
		},
	}
}
