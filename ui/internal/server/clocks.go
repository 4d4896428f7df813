package server

import (
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"grille/ui/internal/app"
	"grille/ui/internal/widget"
)

// Most of a busy server's frames differ from the last only by a second on a clock,
// and drawing one costs as much as a move. So the painter keeps a page's tick from
// it, and moves the digits itself, for as long as the root says that it may.

// tickDue has the painter pass on the tick that it holds.
type tickDue struct{}

// Update gives the root a message, unless it is a tick that can wait.
func (p *painter) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var cmd tea.Cmd
	if p.tick == nil && p.holds(msg) {
		return p, nil
	}
	if _, due := msg.(tickDue); !due {
		if _, cmd = p.Model.Update(msg); p.tick == nil || p.holds(p.tick) { // the root changes in place
			return p, cmd
		}
	}
	tick := p.tick
	p.tick, p.next = nil, nil
	_, more := p.Model.Update(tick)
	return p, tea.Batch(cmd, more)
}

// holds keeps a message back if it can wait, and reports whether it can.
func (p *painter) holds(msg tea.Msg) bool {
	ticking := p.Ticking(msg)
	if ticking != nil {
		p.tick, p.next = msg, ticking
	}
	return ticking != nil
}

// beat is the step to which clocks are late at most. Those that change within one are painted in one waking.
const beat = 10 * time.Millisecond

// A clockwork is a frame on show whose clocks run.
type clockwork struct {
	*app.Ticking
	// readings are those that the client has, and pens what is sent before each, once that is needed.
	readings, pens []string
}

// wind reads the clocks, and sets the timer for their next change. The caller holds mu.
func (p *painter) wind(t *app.Ticking) (readings []string) {
	readings, wait := t.Read()
	now := time.Now()
	if wait = now.Add(wait + beat).Truncate(beat).Sub(now); p.timer == nil {
		p.timer = time.AfterFunc(wait, p.moveClocks)
	} else {
		p.timer.Reset(wait)
	}
	return readings
}

// moveClocks has a new goroutine each time. Thousands of lasting ones would each be
// made to help every collection as it starts, and hold up the moves for a second.
func (p *painter) moveClocks() {
	defer p.out.t.server.contain(p.out.t.link)
	if !p.paintClocks() {
		p.send(tickDue{})
	}
}

// paintClocks reports false if the page must have its tick.
func (p *painter) paintClocks() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	c := p.clocks
	if c == nil {
		return true
	}
	readings := p.wind(c.Ticking)
	if readings == nil || c.readings == nil {
		p.rest()
		return false
	}
	if c.pens == nil {
		lines := c.Lines(nil)
		for _, at := range c.Places {
			c.pens = append(c.pens, p.penAfter(lines[at.Row][:at.Start], at.Row))
		}
	}
	changes := make([]byte, 0, 128)
	for i, reading := range readings {
		if reading != c.readings[i] {
			changes = append(append(append(changes, c.pens[i]...), reading...), ansi.ResetStyle...)
		}
	}
	c.readings = readings
	p.out.write(changes)
	return true
}

// penAfter returns what moves the cursor to the end of the start of a line, in the style that is in force there.
func (p *painter) penAfter(start string, row int) string {
	var pen strings.Builder
	pen.WriteString(ansi.CursorPosition(widget.Width(start)+1, row+1))
	coloured := colorprofile.Writer{Forward: &pen, Profile: p.profile}
	for _, piece := range strings.Split(start[max(strings.LastIndex(start, ansi.ResetStyle), 0):], "\x1b[")[1:] {
		style, _, _ := strings.Cut(piece, "m")
		_, _ = coloured.WriteString("\x1b[" + style + "m") // a builder never fails
	}
	return pen.String()
}

// rest stops the clocks, and notes where that leaves the client's lines. The caller holds mu.
func (p *painter) rest() {
	if p.clocks != nil && p.lines != nil {
		p.lines = p.clocks.Lines(p.clocks.readings)
	}
	p.clocks = nil
}

// stopClocks is for when the screen is given back.
func (p *painter) stopClocks() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.rest()
}
