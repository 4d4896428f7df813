package app

import (
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/screen"
)

// A Ticking is a frame whose clocks run. It returns the frame as it is now and how
// long that holds, or "" once it must be drawn again. Any goroutine may call it.
type Ticking func() (frame string, wait time.Duration)

// Ticking returns the latest frame, if a message is a tick that would only change some
// digits in it, or else nil. The caller may then keep the tick from Update, and spare a
// drawing each second. It must ask again after every Update, and pass the tick on in the end.
func (m *Model) Ticking(msg tea.Msg) Ticking {
	f, isResult := msg.(finished)
	if !isResult || m.stale || m.quitting || f.owner != m.shown || f.owner != m.top() || f.owner.jobs[f.job.Job] != f.job {
		return nil
	}
	keeper, able := f.owner.page.(screen.Timekeeper)
	if !able {
		return nil
	}
	dials, frame := keeper.Dials(f.result), m.view.Content
	if dials == nil {
		return nil
	}
	// A reading that shows twice, as when a player has typed it in the chat, cannot be told from its double.
	places := make([]int, len(dials.Drawn))
	for i, drawn := range dials.Drawn {
		if strings.Count(frame, drawn) != 1 {
			return nil
		}
		if places[i] = strings.Index(frame, drawn); i > 0 && places[i] < places[i-1]+len(dials.Drawn[i-1]) {
			return nil
		}
	}
	return func() (string, time.Duration) {
		readings, wait := dials.Read()
		if readings == nil {
			return "", 0
		}
		parts, done := make([]string, 0, 2*len(places)+1), 0
		for i, reading := range readings {
			if len(reading) != len(dials.Drawn[i]) {
				return "", 0
			}
			parts, done = append(parts, frame[done:places[i]], reading), places[i]+len(reading)
		}
		return strings.Join(append(parts, frame[done:]), ""), wait
	}
}
