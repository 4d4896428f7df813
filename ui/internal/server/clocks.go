package server

import (
	"bytes"
	"time"

	tea "charm.land/bubbletea/v2"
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

// wind returns the frame's lines with its clocks as they are now, and sets the timer for their next change. The caller holds mu.
func (p *painter) wind() (lines []string) {
	lines, wait := p.ticking()
	if p.timer == nil {
		p.timer = time.AfterFunc(wait, p.moveClocks)
	} else {
		p.timer.Reset(wait)
	}
	return lines
}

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
	if p.ticking == nil {
		return true
	}
	lines := p.wind()
	if lines == nil {
		p.ticking = nil
		return false
	}
	var changes bytes.Buffer
	p.paint(&changes, lines)
	p.out.write(changes.Bytes())
	return true
}

// stopClocks is for when the screen is given back.
func (p *painter) stopClocks() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.ticking = nil
}
