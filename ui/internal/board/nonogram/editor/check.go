package editor

import (
	"context"
	"time"

	"grille/game"
	"grille/game/nonogram"
	"grille/ui/internal/screen"
)

const (
	// checkTimeout is how long a drawing may keep a core busy.
	checkTimeout = 3 * time.Second
	// staleAfter is how long the last result stays up, so that a quick check
	// replaces it without a flicker.
	staleAfter = 150 * time.Millisecond
)

// A check is the solver's opinion of the drawing, worked out in the background.
type check struct {
	job, timer screen.Job
	result
}

type result struct {
	// verdict is empty while there is none yet.
	verdict      game.Verdict
	lineSolvable bool
	level        nonogram.Level
	ambiguous    map[game.Cell]bool
	// more says that the search for ambiguous cells was cut short.
	more bool
}

func (p *page) recheck() {
	picture, c := p.drawing().Picture, &p.check
	if !c.timer.Running() {
		p.s.After(&c.timer, staleAfter, func() { c.result = result{} })
	}
	screen.Run(p.s, &c.job, func(ctx context.Context) (result, error) { return judge(ctx, picture), nil }, func(r result, _ error) {
		c.timer.Cancel()
		if r.verdict == game.Unique {
			r.level = c.level // until the new one is known
			p.grade(picture)
		}
		c.result = r
	})
}

// grade comes second, because the coach is slower than the solver.
func (p *page) grade(picture *nonogram.Picture) {
	screen.Run(p.s, &p.check.job, func(ctx context.Context) (nonogram.Rating, error) {
		ctx, cancel := context.WithTimeout(ctx, checkTimeout)
		defer cancel()
		return nonogram.Rate(ctx, picture.Puzzle())
	}, func(grade nonogram.Rating, err error) {
		if p.check.level = grade.Level; err != nil {
			p.check.level = ""
		}
	})
}

func judge(ctx context.Context, picture *nonogram.Picture) result {
	ctx, cancel := context.WithTimeout(ctx, checkTimeout)
	defer cancel()
	if nonogram.Solve(ctx, picture.Puzzle(), nonogram.LineLogic).LineSolvable {
		return result{verdict: game.Unique, lineSolvable: true}
	}
	cells, err := nonogram.Ambiguities(ctx, picture)
	r := result{verdict: game.Multiple, ambiguous: map[game.Cell]bool{}, more: err != nil}
	for _, cell := range cells {
		r.ambiguous[cell] = true
	}
	if len(cells) == 0 {
		if r.verdict = game.Unique; r.more {
			r.verdict = game.Unknown
		}
	}
	return r
}
