package sudoku

import (
	"context"
	"errors"
	"slices"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/board/sudoku/picture"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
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
	const mostNamed = 3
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

// check looks for a broken rule, which is free, then consults the solution.
func (b *sudokuBoard) check() {
	s := b.s
	var clashing []game.Cell
	for _, pair := range b.state().Position().Conflicts() {
		clashing = append(clashing, pair[:]...)
	}
	switch {
	case clashing != nil:
		b.checked, b.rested = picture.Mistakes(clashing), b.cursor
		b.host.Refuse(s.T("sudoku-board.rule-broken", "cells", s.Cells(clashing[:2])))
	case b.host.View().Table != nil:
		b.host.Say(s.T("sudoku-board.rules-kept"))
	default:
		b.consult(func(m *mistake) {
			b.checked, b.rested = picture.Mistakes(m.cells), b.cursor
			b.host.Refuse(m.words(s.Lang, b.state()) + " " + s.T("sudoku-board.may-rewind"))
		})
	}
}

func (b *sudokuBoard) rewind() {
	view := b.host.View()
	b.consult(func(m *mistake) {
		if b.host.Do(match.Action{Verb: match.Seek, To: m.rewind}) {
			b.host.Say(b.s.N("sudoku-board.rewound", view.Cursor-m.rewind))
		}
	})
}

// consult compares the position with the solution, which makes the game an assisted one.
func (b *sudokuBoard) consult(wrong func(*mistake)) {
	view := b.host.View()
	work := func(ctx context.Context) (*mistake, error) { return findMistake(ctx, view) }
	screen.Run(b.s, &b.checkJob, work, func(m *mistake, err error) {
		switch {
		case err != nil:
			b.host.Refuse(b.s.Sentence(b.s.Error(id, err)))
		case !b.host.Do(match.Action{Verb: match.Assist}):
		case m != nil:
			wrong(m)
		default:
			done, total := b.state().Progress()
			words := b.s.N("sudoku-board.all-right", total-done)
			if !view.Assisted && view.Mode != "" {
				words += "\n" + b.s.T("play.assisted")
			}
			b.host.Say(words)
		}
	})
}
