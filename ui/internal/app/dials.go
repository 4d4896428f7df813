package app

import (
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/screen"
)

// A Ticking is a frame whose clocks run. Any goroutine may use it.
type Ticking struct {
	// Places are where the clocks' readings begin.
	Places []Place
	lines  []string
	dials  *screen.Dials
}

// A Place is a byte in one of a frame's lines.
type Place struct{ Row, Start int }

// Read returns the clocks' readings now and how long they hold, or none once the frame must be drawn again.
func (t *Ticking) Read() (readings []string, wait time.Duration) {
	readings, wait = t.dials.Read()
	if !slices.EqualFunc(readings, t.dials.Drawn, func(now, drawn string) bool { return len(now) == len(drawn) }) {
		return nil, 0
	}
	return readings, wait
}

// Lines returns the frame with some readings.
func (t *Ticking) Lines(readings []string) []string {
	lines := slices.Clone(t.lines)
	for i, reading := range readings {
		at := t.Places[i]
		lines[at.Row] = lines[at.Row][:at.Start] + reading + lines[at.Row][at.Start+len(reading):]
	}
	return lines
}

// Ticking returns the latest frame, if a message is a tick that would only change some
// digits in it, or else nil. The caller may then keep the tick from Update, and spare a
// drawing each second. It must ask again after every Update, and pass the tick on in the end.
func (m *Model) Ticking(msg tea.Msg) *Ticking {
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
	t := &Ticking{lines: strings.Split(frame, "\n"), dials: dials}
	for i, drawn := range dials.Drawn {
		// A reading that shows twice, as when a player has typed it in the chat, cannot be told from its double.
		if strings.Count(frame, drawn) != 1 || slices.Contains(dials.Drawn[:i], drawn) {
			return nil
		}
		row := slices.IndexFunc(t.lines, func(line string) bool { return strings.Contains(line, drawn) })
		t.Places = append(t.Places, Place{row, strings.Index(t.lines[row], drawn)})
	}
	return t
}
