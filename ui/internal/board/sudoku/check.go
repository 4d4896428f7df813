package sudoku

import (
	"context"
	"errors"
	"slices"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/board"
	"grille/ui/internal/board/sudoku/explain"
	"grille/ui/internal/board/sudoku/picture"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// A mistake is a position that no longer leads to a solution.
type mistake struct {
	// cells are those at fault. A puzzle with several solutions may have none to name.
	cells []game.Cell
	// rewind is the last cursor at which all was well.
	rewind int
}

// findMistake returns nil for a sound position.
func findMistake(ctx context.Context, view match.View) (*mistake, error) {
	var coded *game.Error
	if err := view.State.(*sudoku.State).Check(ctx); !errors.As(err, &coded) || coded.Code != sudoku.Mistaken {
		return nil, err
	}
	rewind := view.LastWhere(func(s game.State) bool { return s.(*sudoku.State).Check(ctx) == nil })
	return &mistake{coded.Cells, rewind}, ctx.Err()
}

// words says which digits are wrong, and which cells have lost the right one.
func (m *mistake) words(l i18n.Lang, s *sudoku.State) string {
	empty := func(c game.Cell) bool { return s.Position().Digit(c) == 0 }
	digits := slices.DeleteFunc(slices.Clone(m.cells), empty)
	struck := slices.DeleteFunc(slices.Clone(m.cells), func(c game.Cell) bool { return !empty(c) })
	switch {
	case len(m.cells) == 0:
		return l.T("sudoku-board.dead-end")
	case len(m.cells) > mostNamed || len(digits) > 0 && len(struck) > 0:
		return l.N("sudoku-board.wrong-cells", len(m.cells))
	case len(digits) > 0:
		return l.N("sudoku-board.wrong-digits", len(digits), "cells", l.Cells(digits))
	}
	return l.T("sudoku-board.wrong-strikes", "cells", l.Cells(struck))
}

const checkJob screen.Job = "check"

// consulted is what the solution says of a position, and whether the player asked to rewind.
type consulted struct {
	*mistake
	rewinds bool
}

// check looks for a broken rule, which is free, then consults the solution.
func (m *model) check() tea.Cmd {
	switch pairs, breaches := m.Position.Conflicts(), m.Position.Breaches(); {
	case pairs != nil:
		m.flash(picture.Faults(m.Position))
		return widget.Refuse(m.env.T("sudoku-board.rule-broken", "cells", m.env.Cells(pairs[0][:])))
	case breaches != nil:
		m.flash(picture.Faults(m.Position))
		return widget.Refuse(explain.Breach(m.env.Lang, breaches[0]))
	case m.view.Table != nil:
		return widget.Say(m.env.T("sudoku-board.rules-kept"))
	}
	return m.consult(false)
}

// flash lights wrong cells until the next key.
func (m *model) flash(cells []game.Cell) {
	m.light(picture.Mistakes(cells))
	m.flashing = true
}

func (m *model) consult(rewinds bool) tea.Cmd {
	view := m.view
	return screen.Think(checkJob, func(ctx context.Context) (consulted, error) {
		found, err := findMistake(ctx, view)
		return consulted{found, rewinds}, err
	})
}

// report says what the solution told, which makes the game an assisted one.
func (m *model) report(found consulted) tea.Cmd {
	env, act := m.env, board.Act{Action: match.Action{Verb: match.Assist}}
	switch {
	case found.mistake == nil:
		done, total := m.State.Progress()
		if act.Then.Text = env.N("sudoku-board.all-right", total-done); !m.view.Assisted && m.view.Mode != "" {
			act.Then.Text += "\n" + env.T("play.assisted")
		}
	case found.rewinds:
		back := widget.Notice{Text: env.N("sudoku-board.rewound", m.view.Cursor-found.rewind)}
		return tea.Batch(screen.Tell(act), screen.Tell(board.Act{Action: match.Action{Verb: match.Seek, To: found.rewind}, Then: back}))
	default:
		m.flash(found.cells)
		act.Then = widget.Notice{Text: found.words(env.Lang, m.State) + " " + env.T("sudoku-board.may-rewind", "key", m.keyOf("sudoku.rewind")), Tone: widget.Bad}
	}
	return screen.Tell(act)
}
