package sudoku

import (
	"context"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/board"
	"grille/ui/internal/board/sudoku/explain"
	"grille/ui/internal/board/sudoku/picture"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
)

// mostProved is how many of a game's mistakes come with their contradiction, which takes a search each.
const mostProved = 12

// analyse finds each digit of a game that was wrong when it was placed.
func analyse(ctx context.Context, view match.View, l i18n.Lang) (analysis board.Analysis, err error) {
	givens := view.State.(*sudoku.State).Givens()
	verdict, solution := sudoku.Solve(ctx, givens)
	for cursor := 1; cursor <= view.Cursor && verdict == game.Unique; cursor++ {
		before, now := view.History[cursor-1].(*sudoku.State), view.History[cursor].(*sudoku.State)
		for cell := range picture.Cells(givens.Size()) {
			digit := now.Position().Digit(cell)
			if digit == 0 || digit == before.Position().Digit(cell) || digit == solution.Digit(cell) {
				continue
			}
			hint := board.Hint{
				Title: l.T("play.mistake"), Mistake: true, Rewind: cursor - 1,
				Why:   l.T("sudoku-board.review.wrong", "cell", l.Cell(cell), "digit", picture.Symbol(digit), "right", picture.Symbol(solution.Digit(cell))),
				Light: func(board.Stage, int) tea.Msg { return lit{Lights: picture.Mistakes([]game.Cell{cell})} },
			}
			if len(analysis.Mistakes) < mostProved {
				hint = withContradiction(ctx, l, hint, now, cell)
			}
			if step, err := sudoku.Simplest(ctx, before); err == nil {
				hint.Technique = step.Technique
			}
			analysis.Mistakes = append(analysis.Mistakes, board.Remark{Cursor: cursor, Hint: hint})
			break
		}
	}
	return analysis, ctx.Err()
}

// lookBack rates a puzzle that the player has just solved.
func (m *model) lookBack() tea.Cmd {
	if !m.view.Over() || len(m.view.Mine) == 0 || m.view.Table != nil {
		return nil
	}
	givens := m.Givens
	return screen.Think("rate", func(ctx context.Context) (sudoku.Rating, error) {
		ctx, cancel := context.WithTimeout(ctx, ratingLimit)
		defer cancel()
		return sudoku.Rate(ctx, givens)
	})
}

// Card implements [board.Finisher].
func (m model) Card() board.Card {
	if m.hardest == "" {
		return board.Card{}
	}
	return board.Card{Lines: []string{m.env.T("sudoku-learn.needed", "technique", explain.Name(m.env.Lang, m.hardest))}}
}

func (m *model) offersDrill() bool { return m.view.Over() && m.hardest != "" && m.Givens.Classic() }

func (m *model) drillHardest() tea.Cmd {
	return screen.Tell(board.Study{Game: id, Topic: m.hardest, Own: m.view.History[0]})
}
