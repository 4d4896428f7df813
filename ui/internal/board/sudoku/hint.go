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
		links[stage.First] = stage.Title + "\n" + links[stage.First]
	}
	if len(links) > 0 {
		links[len(links)-1] += "\n" + explain.Moral(l, step)
	}
	return board.Hint{
		Step: step.Step, Title: explain.Name(l, step.Technique), Links: links,
		Look: explain.Look(l, step), Why: explain.Why(l, step), Applied: explain.Applied(l, step),
		Light: func(stage board.Stage, link int) tea.Msg { return lightsOf(l, step, stage, link, nil) },
	}
}

// lightsOf lights a stage of a step: on a position if one is given, and else on the board's own.
func lightsOf(l i18n.Lang, step sudoku.Step, stage board.Stage, link int, position *sudoku.State) lit {
	switch {
	case stage == board.Look:
		return lit{Lights: picture.Where(step), position: position}
	case stage == board.Applied:
		return lit{Lights: picture.Result(step), position: position}
	case link == board.WholeProof:
		return lit{picture.Proof(step), position, script{explain.Links(l, step), link}}
	}
	return lit{picture.Link(step, link), position, script{explain.Links(l, step), link}}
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
