package sudoku

import (
	"context"

	tea "charm.land/bubbletea/v2"

	"grille/game/sudoku"
	"grille/ui/internal/board"
	"grille/ui/internal/board/sudoku/explain"
	"grille/ui/internal/board/sudoku/picture"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
)

// Coach implements [board.Coach]. For someone who only looks on, as a review does, it finds the simplest step that was there.
func (m model) Coach() func(context.Context) (board.Hint, error) {
	view, l := m.view, m.env.Lang
	return func(ctx context.Context) (board.Hint, error) {
		find := sudoku.Simplest
		if len(view.Mine) > 0 {
			if found, err := findMistake(ctx, view); err != nil {
				return board.Hint{}, err
			} else if found != nil {
				return mistakeHint(l, view, found), nil
			}
			find = sudoku.Hint
		}
		step, err := find(ctx, view.State.(*sudoku.State))
		if err != nil {
			return board.Hint{}, err
		}
		return hintOf(l, step), nil
	}
}

func hintOf(l i18n.Lang, step sudoku.Step) board.Hint {
	return board.Hint{
		Step: step.Step, Title: explain.Name(l, step.Technique), Links: explain.Links(l, step),
		Look: explain.Look(l, step), Why: explain.Why(l, step), Applied: explain.Applied(l, step),
		Light: func(stage board.Stage, link int) tea.Msg { return lit{Lights: lightsOf(step, stage, link)} },
	}
}

func lightsOf(step sudoku.Step, stage board.Stage, link int) picture.Lights {
	switch {
	case stage == board.Look:
		return picture.Where(step)
	case stage == board.Applied:
		return picture.Result(step)
	case link == board.WholeProof:
		return picture.Proof(step)
	}
	return picture.Link(step, link)
}

func mistakeHint(l i18n.Lang, view match.View, m *mistake) board.Hint {
	back := view.Cursor - m.rewind
	return board.Hint{
		Title: l.T("play.mistake"), Mistake: true, Rewind: m.rewind,
		Look:    l.T("sudoku-board.mistake.look"),
		Why:     m.words(l, view.State.(*sudoku.State)) + " " + l.N("sudoku-board.mistake.why", back),
		Applied: l.N("sudoku-board.rewound", back),
		Light: func(stage board.Stage, _ int) tea.Msg {
			if stage == board.Why {
				return lit{Lights: picture.Mistakes(m.cells)}
			}
			return lit{}
		},
	}
}
