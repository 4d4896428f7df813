package app

import (
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/screen"
)

// A Ticking is a frame whose clocks run. It returns the frame's lines as they are now and how
// long they hold, or none once it must be drawn again. Any goroutine may call it.
type Ticking func() (lines []string, wait time.Duration)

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
	lines := strings.Split(frame, "\n")
	places := make([]struct{ row, start int }, len(dials.Drawn))
	for i, drawn := range dials.Drawn {
		// A reading that shows twice, as when a player has typed it in the chat, cannot be told from its double.
		if strings.Count(frame, drawn) != 1 || slices.Contains(dials.Drawn[:i], drawn) {
			return nil
		}
		places[i].row = slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, drawn) })
		places[i].start = strings.Index(lines[places[i].row], drawn)
	}
	return func() ([]string, time.Duration) {
		readings, wait := dials.Read()
		if readings == nil {
			return nil, 0
		}
		now := slices.Clone(lines)
		for i, at := range places {
			if len(readings[i]) != len(dials.Drawn[i]) {
				return nil, 0
			}
			now[at.row] = now[at.row][:at.start] + readings[i] + now[at.row][at.start+len(readings[i]):]
		}
		return now, wait
	}
}
