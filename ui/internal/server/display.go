package server

import (
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"grille/ui/internal/screen"
)

// What a session does to the client's terminal, and undoes. The answer about
// the background is not waited for.
const (
	takeScreen = ansi.SetModeAltScreenSaveCursor + ansi.HideCursor + ansi.SetModeBracketedPaste +
		ansi.SetModeMouseButtonEvent + ansi.SetModeMouseExtSgr + ansi.RequestBackgroundColor
	giveScreenBack = ansi.ResetModeMouseExtSgr + ansi.ResetModeMouseButtonEvent + ansi.ResetModeBracketedPaste +
		ansi.ShowCursor + ansi.ResetModeAltScreenSaveCursor
)

// clipboardRate is how many times a second, after an event, Bubble Tea looks
// for output of its own. With no renderer, that is only what is copied.
const clipboardRate = 4

// A display is the way out to a client's screen. A client that does not read
// blocks only its own loop, which catches up in one frame when it reads again.
type display struct {
	t       *terminal
	session *screen.Session
	painter screen.Painter
	writing sync.Mutex
	probing atomic.Bool
}

func (d *display) paint() { d.write(d.painter.Paint(d.session)) }

// filter does the renderer's part of an event.
func (d *display) filter(_ tea.Model, msg tea.Msg) tea.Msg {
	switch msg := msg.(type) {
	case tea.RawMsg:
		d.write(fmt.Append(nil, msg.Msg))
		return nil
	case tea.WindowSizeMsg:
		// Bubble Tea sends a size of its own at the start, which knows nothing of the client's.
		return nil
	case resize:
		d.painter = screen.Painter{} // a terminal may do anything to its text as it is resized
		return tea.WindowSizeMsg(msg)
	}
	return msg
}

// resize is a size that the client has reported.
type resize tea.WindowSizeMsg

func (d *display) write(p []byte) {
	if len(p) > 0 {
		_, _ = d.Write(p) // a channel that fails closes, which ends the terminal
	}
}

// Write makes sure that what is drawn arrives. A network that vanishes takes
// TCP a quarter of an hour to notice, so now and then a write is followed by a
// question that the client must answer. A screen at rest costs nothing.
func (d *display) Write(p []byte) (int, error) {
	stall := d.t.server.config.Limits.Stall
	defer time.AfterFunc(stall, d.giveUp).Stop()
	if d.probing.CompareAndSwap(false, true) {
		time.AfterFunc(stall/2, d.probe)
	}
	d.writing.Lock()
	defer d.writing.Unlock()
	return d.t.channel.Write(p)
}

func (d *display) probe() {
	t := d.t
	defer t.server.contain(t.link)
	defer d.probing.Store(false)
	if t.ctx.Err() == nil {
		defer time.AfterFunc(t.server.config.Limits.Stall, d.giveUp).Stop()
		_, _, _ = t.conn.SendRequest("keepalive@openssh.com", true, nil) // any answer will do
	}
}

func (d *display) giveUp() {
	d.t.end(stalled)
	d.t.link.cut()
}
