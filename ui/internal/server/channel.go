package server

import (
	"context"
	"slices"
	"sync/atomic"
	"time"

	tea "charm.land/bubbletea/v2"
	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"grille/game"
	"grille/ui/internal/room"
)

// variables are all that is kept of a client's environment.
var variables = []string{
	"LANG", "LANGUAGE", "LC_ALL", "LC_CTYPE", "LC_MESSAGES", "RUNEWIDTH_EASTASIAN", "TZ",
	"TERM", "COLORTERM", "COLORFGBG", "NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE",
}

const maxVariable, maxCommand = 64, 512

// A terminal is one session channel: a player's window.
type terminal struct {
	server  *Server
	link    *link
	conn    *gossh.ServerConn
	channel gossh.Channel

	// These are settled before play starts.
	pty     bool
	env     map[string]string
	command string

	size    atomic.Pointer[tea.WindowSizeMsg]
	resized chan struct{}
	// ctx ends with the terminal, and its cause is what the player is told.
	ctx context.Context
	end context.CancelCauseFunc
}

// The reasons for a terminal to end.
var (
	hungUp   = &game.Error{Code: "hung-up"}
	stalled  = &game.Error{Code: "stalled"}
	stopping = &game.Error{Code: "stopping"}
	crashed  = &game.Error{Code: "crashed"}
	dropped  = &game.Error{Code: room.Dropped}
)

// serveChannel takes the place of the library's session handler, which keeps
// any amount of environment, blocks on a resize that nobody reads, and does
// not tell a session that its channel has closed on a connection that lives on.
func (s *Server) serveChannel(_ *ssh.Server, conn *gossh.ServerConn, offer gossh.NewChannel, ctx ssh.Context) {
	l := linkOf(ctx)
	defer s.contain(l)
	if !l.open() {
		_ = offer.Reject(gossh.ResourceShortage, "too many terminals on one connection")
		return
	}
	defer l.close()
	channel, requests, err := offer.Accept()
	if err != nil {
		return
	}
	t := &terminal{server: s, link: l, conn: conn, channel: channel, env: map[string]string{}, resized: make(chan struct{}, 1)}
	t.size.Store(&tea.WindowSizeMsg{Width: 80, Height: 24})
	t.ctx, t.end = context.WithCancelCause(s.ctx)
	defer t.end(hungUp)
	// overdue cuts off a client that neither starts nor, once it is done, hangs up.
	overdue := time.AfterFunc(s.config.Limits.Handshake, l.cut)
	defer overdue.Stop()
	closed, started := make(chan struct{}), false
	defer close(closed)
	for request := range requests {
		accepted, start := t.take(request, started)
		_ = request.Reply(accepted, nil) // a failure closes requests
		if start {
			started = true
			overdue.Stop()
			s.spawn(l, func() { t.cutIfLingering(closed) })
			s.spawn(l, func() { t.run(ctx) })
		}
	}
}

func (t *terminal) cutIfLingering(closed <-chan struct{}) {
	<-t.ctx.Done()
	select {
	case <-closed:
	case <-time.After(t.server.config.Limits.Stall):
		t.link.cut()
	}
}

// take notes a request, and reports whether it is accepted and whether it starts play.
func (t *terminal) take(request *gossh.Request, started bool) (accepted, start bool) {
	var window struct {
		Columns, Rows uint32
		Rest          []byte `ssh:"rest"`
	}
	var text struct {
		Value string
		Rest  []byte `ssh:"rest"`
	}
	switch kind, payload := request.Type, request.Payload; {
	case kind == "window-change" && gossh.Unmarshal(payload, &window) == nil:
		t.resize(window.Columns, window.Rows)
		return true, false
	case started:
	case kind == "shell":
		return true, true
	case gossh.Unmarshal(payload, &text) != nil:
	case kind == "exec":
		t.command = text.Value[:min(len(text.Value), maxCommand)]
		return true, true
	case kind == "pty-req" && gossh.Unmarshal(text.Rest, &window) == nil:
		t.pty = true
		t.resize(window.Columns, window.Rows)
		t.setenv("TERM", text.Value)
		return true, false
	case kind == "env":
		name := text.Value
		return gossh.Unmarshal(text.Rest, &text) == nil && t.setenv(name, text.Value), false
	}
	return false, false
}

func (t *terminal) setenv(name, value string) bool {
	kept := slices.Contains(variables, name) && len(value) <= maxVariable
	if kept {
		t.env[name] = value
	}
	return kept
}

// resize keeps only the latest size, within the limit. A client that knows none reports 0.
func (t *terminal) resize(columns, rows uint32) {
	if columns == 0 || rows == 0 {
		return
	}
	limits := t.server.config.Limits
	t.size.Store(&tea.WindowSizeMsg{Width: int(min(columns, uint32(limits.Width))), Height: int(min(rows, uint32(limits.Height)))})
	select {
	case t.resized <- struct{}{}:
	default:
	}
}

func (t *terminal) getenv(name string) string { return t.env[name] }
