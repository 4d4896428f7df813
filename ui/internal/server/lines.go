package server

import (
	"bytes"
	"context"
	"errors"
	"io"
	"time"

	"golang.org/x/term"
	"golang.org/x/time/rate"

	"grille/game"
	"grille/ui/internal/app"
	"grille/ui/internal/plain"
)

// converse runs line mode.
func (t *terminal) converse(root *app.Model) error {
	d, limits := &display{t: t}, t.server.config.Limits
	keys := &lineMeter{t: t, budget: newBudget(limits.InputRate), idle: t.watchIdle()}
	defer keys.idle.Stop()
	var in io.Reader = keys
	var out io.Writer = d
	if t.pty { // the client's terminal is raw, so echo and editing are the server's job
		editor := &lineEditor{Terminal: term.NewTerminal(struct {
			io.Reader
			io.Writer
		}{keys, d}, "")}
		size := t.size.Load()
		_ = editor.SetSize(size.Width, size.Height) // it has nothing to write yet
		in, out = editor, editor
	}
	err := plain.RunWith(t.ctx, root, in, cautiousWriter{out, t, root.Env().Lang}, t.guard)
	if _, coded := errors.AsType[*game.Error](err); coded {
		t.end(err)
	} else if err != nil {
		t.end(hungUp)
	}
	return context.Cause(t.ctx)
}

// A lineEditor yields each line once it is entered.
type lineEditor struct {
	*term.Terminal
	unread bytes.Buffer
}

func (e *lineEditor) Read(p []byte) (int, error) {
	if e.unread.Len() == 0 {
		line, err := e.ReadLine()
		if err != nil {
			return 0, err
		}
		e.unread.WriteString(line + "\n")
	}
	return e.unread.Read(p)
}

// A lineMeter holds line mode to the limits on input. A line counts as a key, and its text as a paste.
type lineMeter struct {
	t      *terminal
	budget *rate.Limiter
	idle   idleTimer
}

func (m *lineMeter) Read(p []byte) (int, error) {
	n, err := m.t.channel.Read(p)
	limits := m.t.server.config.Limits
	m.idle.putOff()
	if !m.budget.AllowN(time.Now(), 1+bytes.Count(p[:n], []byte("\n"))+bytes.Count(p[:n], []byte("\r"))+n*limits.InputRate/limits.Paste) {
		m.t.end(overLimit("too-fast", limits.InputRate))
		return 0, io.EOF
	}
	return n, err
}
