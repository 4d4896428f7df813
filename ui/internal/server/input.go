package server

import (
	"bytes"
	"time"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
	"golang.org/x/time/rate"

	"grille/game"
	"grille/ui/internal/i18n"
)

// readInput turns the client's bytes into events, within the limits. Bubble Tea's own
// reader is not used: it holds a paste of any size, blocks for ever on a key that
// arrives as its program ends, and builds 125 KB of tables for each player.
func (t *terminal) readInput(program *tea.Program) {
	limits := t.server.config.Limits
	idle, budget := t.watchIdle(), newBudget(limits.InputRate)
	defer idle.Stop()
	take := func(event uv.Event) {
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
	var keys decoder
	for chunks := t.readChunks(); ; {
		var lull <-chan time.Time
		if len(keys.unread) > 0 {
			lull = time.After(uv.DefaultEscTimeout)
		}
		select {
		case chunk, open := <-chunks:
			if keys.decode(chunk, !open, take); !open {
				chunks = nil // a client may close its input and go on watching
			}
		case <-lull:
			keys.decode(nil, true, take)
		case <-t.ctx.Done():
			return
		}
		if keys.held() > limits.Paste+longestSequence {
			t.end(overLimit("paste-too-large", limits.Paste))
		}
	}
}

// longestSequence is more than any terminal sends for one event.
const longestSequence = 1 << 10

// readChunks yields what the client sends, until its input or the terminal ends.
func (t *terminal) readChunks() <-chan []byte {
	chunks := make(chan []byte)
	t.server.spawn(t.link, func() {
		defer close(chunks)
		for buffer := make([]byte, longestSequence); ; {
			n, err := t.channel.Read(buffer)
			if err != nil {
				return
			}
			select {
			case chunks <- bytes.Clone(buffer[:n]):
			case <-t.ctx.Done():
				return
			}
		}
	})
	return chunks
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

const burstSeconds = 10

func newBudget(perSecond int) *rate.Limiter {
	return rate.NewLimiter(rate.Limit(perSecond), burstSeconds*perSecond)
}
