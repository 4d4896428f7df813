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
				return mistakeHint(ctx, l, view, found), nil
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
	links := explain.Links(l, step)
	for _, stage := range explain.Stages(l, step) {
		for i := stage.First; i <= stage.Last; i++ {
			links[i] = stage.Title + "\n" + links[i]
		}
	}
	return board.Hint{
		Step: step.Step, Title: explain.Name(l, step.Technique), Links: links,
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

func mistakeHint(ctx context.Context, l i18n.Lang, view match.View, m *mistake) board.Hint {
	back, state := view.Cursor-m.rewind, view.State.(*sudoku.State)
	hint := board.Hint{
		Title: l.T("play.mistake"), Mistake: true, Rewind: m.rewind,
		Look:    l.T("sudoku-board.mistake.look"),
		Why:     m.words(l, state) + " " + l.N("sudoku-board.mistake.why", back),
		Applied: l.N("sudoku-board.rewound", back),
		Light: func(stage board.Stage, _ int) tea.Msg {
			if stage == board.Why {
				return lit{Lights: picture.Mistakes(m.cells)}
			}
			return lit{}
		},
	}
	// The digit that went wrong first is the one to explain.
	first := view.History[min(m.rewind+1, view.Cursor)].(*sudoku.State).Position()
	for _, cell := range m.cells {
		if first.Digit(cell) != 0 {
			return withContradiction(ctx, l, hint, state, cell)
		}
	}
	return hint
}
