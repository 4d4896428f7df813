package server

import (
	"context"
	"io"
	"sync/atomic"
	"time"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
	"golang.org/x/time/rate"

	"grille/game"
	"grille/ui/internal/i18n"
)

// readInput turns the client's bytes into events, within the limits. Bubble
// Tea's own reader is not used: it holds a paste of any size, and blocks for
// ever on a key that arrives as its program ends.
func (t *terminal) readInput(program *tea.Program) {
	limits := t.server.config.Limits
	in := &meteredReader{t: t}
	events := make(chan uv.Event)
	t.server.spawn(t.link, func() {
		defer close(events)
		// It ends with the channel, and what it has read until then is still played.
		_ = uv.NewTerminalReader(in, t.env["TERM"]).StreamEvents(context.Background(), events)
	})
	idle := t.watchIdle()
	defer idle.Stop()
	budget := newBudget(limits.InputRate)
	for event := range events {
		in.undecoded.Store(0)
		cost, wanted := 1, false
		switch event := event.(type) {
		case uv.PasteEvent:
			if wanted = len(event.Content) <= limits.Paste; !wanted {
				t.end(overLimit("paste-too-large", limits.Paste))
			}
			cost += len(event.Content) * limits.InputRate / limits.Paste
		case uv.KeyPressEvent, uv.MouseEvent, uv.BackgroundColorEvent:
			wanted = true
		case uv.CursorPositionEvent:
			program.Send(event)
		}
		if !budget.AllowN(time.Now(), cost) {
			t.end(overLimit("too-fast", limits.InputRate))
		}
		if wanted {
			idle.putOff()
			program.Send(event)
		}
	}
	<-t.ctx.Done() // a client may close its input and go on watching
}

// An idleTimer ends a terminal at which nothing is pressed. The library's would be put off by every tick of a clock.
type idleTimer struct {
	*time.Timer
	limit time.Duration
}

func (t *terminal) watchIdle() idleTimer {
	limit := t.server.config.Limits.Idle
	return idleTimer{time.AfterFunc(limit, func() {
		t.end(&game.Error{Code: "idle", Details: map[string]string{"time": i18n.Clock(limit)}})
	}), limit}
}

func (i idleTimer) putOff() { i.Reset(i.limit) }

// A meteredReader ends a paste, or any other sequence, that goes on too long.
type meteredReader struct {
	t *terminal
	// undecoded counts the bytes read since the last event.
	undecoded atomic.Int64
}

// readAhead is more than the decoder can have been given and not yet looked at.
const readAhead = 16 << 10

func (r *meteredReader) Read(p []byte) (int, error) {
	limit := r.t.server.config.Limits.Paste
	if r.undecoded.Load() > int64(limit+readAhead) {
		r.t.end(overLimit("paste-too-large", limit))
	}
	if r.t.ctx.Err() != nil {
		return 0, io.EOF
	}
	n, err := r.t.channel.Read(p)
	r.undecoded.Add(int64(n))
	return n, err
}

const burstSeconds = 10

func newBudget(perSecond int) *rate.Limiter {
	return rate.NewLimiter(rate.Limit(perSecond), burstSeconds*perSecond)
}
