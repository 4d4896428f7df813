package sudoku

import (
	"context"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/screen"
)

// A verdictLine finds out, and says, how many solutions a puzzle has.
type verdictLine struct {
	appraisal
	job screen.Job
	err error
}

func (v *verdictLine) ask(s *screen.Session, p sudoku.Puzzle) {
	v.job.Cancel()
	v.appraisal = appraisal{}
	if _, v.err = sudoku.NewState(p); v.err == nil {
		screen.Run(s, &v.job, func(ctx context.Context) (appraisal, error) { return appraise(ctx, p) },
			func(a appraisal, err error) { v.appraisal, v.err = a, err })
	}
}

// draw takes at most three rows, and returns the row after them.
func (v *verdictLine) draw(s *screen.Session, c screen.Canvas, y int) int {
	switch {
	case v.err != nil:
		return screen.Bad(s.Sentence(s.Error(id, v.err))).Draw(s, c, y)
	case v.verdict == game.None:
		return screen.Bad(s.T("sudoku-board.verdict.none")).Draw(s, c, y)
	case v.verdict == game.Multiple:
		return c.Paragraph(y, s.T("sudoku.several"), s.Theme.Warn)
	case v.verdict != game.Unique:
		return c.Paragraph(y, s.T("play.thinking"), s.Theme.Muted)
	}
	y = screen.Good(s.T("sudoku-board.verdict.unique")).Draw(s, c, y)
	if v.level != "" {
		c.Text(2, y, levelName(s.Lang, v.level), s.Theme.Muted)
	}
	return y + 1
}
