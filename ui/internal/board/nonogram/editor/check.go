package editor

import (
	"context"
	"time"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/game/nonogram"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

const (
	// checkTimeout is how long a drawing may keep a core busy.
	checkTimeout = 3 * time.Second
	// staleAfter is how long the last result stays up, so that a quick check
	// replaces it without a flicker.
	staleAfter = 150 * time.Millisecond
)

const checkJob, staleJob, repairJob screen.Job = "check", "stale", "repair"

// A result is the solver's opinion of the drawing, worked out in the background.
type result struct {
	// verdict is empty while there is none yet.
	verdict      game.Verdict
	lineSolvable bool
	level        nonogram.Level
	ambiguous    map[game.Cell]bool
	// more says that the search for ambiguous cells was cut short.
	more bool
}

// stale says that the result on show is too old.
type stale struct{}

func (c *canvas) recheck() tea.Cmd {
	picture := c.drawing().Picture
	cmd := screen.Think(checkJob, func(ctx context.Context) (result, error) { return judge(ctx, picture), nil })
	if !c.checking {
		c.checking, cmd = true, tea.Batch(cmd, staleJob.After(staleAfter, stale{}))
	}
	return cmd
}

// take shows a result. The level comes second, because the coach is slower than the solver.
func (c *canvas) take(r result) tea.Cmd {
	level, picture := c.result.level, c.drawing().Picture
	if c.result, c.checking = r, false; r.verdict != game.Unique {
		return staleJob.Cancel()
	}
	c.result.level = level // until the new one is known
	return tea.Batch(staleJob.Cancel(), screen.Think(checkJob, func(ctx context.Context) (nonogram.Rating, error) {
		ctx, cancel := context.WithTimeout(ctx, checkTimeout)
		defer cancel()
		return nonogram.Rate(ctx, picture.Puzzle())
	}))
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

// A repair is a drawing with one solution, and the cells that were changed for that.
type repair struct {
	picture *nonogram.Picture
	changed []game.Cell
}

// fix changes as few cells as it can. The drawing can still change meanwhile, which cancels it.
func (c *canvas) fix() tea.Cmd {
	picture := c.drawing().Picture
	c.repairing = true
	return screen.Think(repairJob, func(ctx context.Context) (r repair, err error) {
		r.picture, r.changed, err = nonogram.MakeUnique(ctx, picture)
		return r, err
	})
}

func (c *canvas) takeRepair(r screen.Done[repair]) tea.Cmd {
	switch c.repairing = false; {
	case r.Err != nil:
		return screen.Tell(widget.Fault(c.env, area, r.Err))
	case len(r.Value.changed) == 0:
		return widget.Praise(c.env.T("nonogram-editor.already-unique"))
	}
	d := c.drawing()
	d.Picture, c.Cursor.Cell = r.Value.picture, r.Value.changed[0]
	return tea.Batch(c.change(d), widget.Praise(c.env.N("nonogram-editor.fixed", len(r.Value.changed), "cell", c.env.Cell(c.Cursor.Cell))))
}
