package play

import (
	"context"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/board"
	"grille/ui/internal/screen"
)

// patience is how long a deal may take before the page speaks, so that a quick one does not flicker.
const patience = 150 * time.Millisecond

// maxEarly bounds the keys that are kept for a game.
const maxEarly = 1000

// waitPage stands in for a game while it is dealt, and says why if it cannot be.
type waitPage struct {
	launcher Launcher
	work     func(context.Context) (board.Deal, error)
	err      error
	slow     bool
	// early are the keys typed ahead, which belong to the game.
	early      []tea.KeyPressMsg
	job, timer screen.Job
}

func (w *waitPage) Update(msg screen.Msg) bool {
	if _, shown := msg.(screen.Shown); shown && w.work != nil {
		screen.Run(w.launcher.s, &w.job, w.work, w.dealt)
		w.launcher.s.After(&w.timer, patience, func() { w.slow = true })
		w.work = nil
	}
	press, pressed := msg.(tea.KeyPressMsg)
	if pressed && w.keeps(press.String()) {
		w.early = append(w.early, press)
		return true
	}
	return false
}

// keeps reports whether a key is for the game. Keys typed at a page that asks
// for patience are not, unless they go on from earlier ones: half a run of keys
// would make the wrong moves.
func (w *waitPage) keeps(name string) bool {
	switch {
	case w.err != nil, name == "esc", len(w.early) == maxEarly:
		return false
	case w.slow:
		return len(w.early) > 0 && name != "q" && name != "?"
	}
	return true
}

func (w *waitPage) dealt(deal board.Deal, err error) {
	if w.err = err; err != nil {
		return
	}
	l := w.launcher
	l.replaces = w
	l.Start(deal)
	l.s.TypeAhead(w.early)
}

func (w *waitPage) Keys() screen.Keys {
	return screen.Keys{Main: []key.Binding{w.launcher.s.BackKey()}}
}

func (w *waitPage) Draw(c screen.Canvas) {
	s, g := w.launcher.s, w.launcher.game
	c = s.Heading(c, g.Name(s.Lang), "")
	switch {
	case w.err != nil:
		lines := screen.Wrap(s.Sentence(s.Error(g.ID, w.err)), 64)
		for y, line := range lines[:min(len(lines), c.H)] {
			c.Centre(c.W, len(lines)).Middle(y, line, s.Theme.Warn)
		}
	case w.slow:
		c.Middle(c.H/2, s.T("play.dealing"), s.Theme.Muted)
	}
}
