package server

import (
	"context"
	"net"
	"net/netip"
	"sync"
	"time"

	"charm.land/ssh"
)

// maxChannels is how many terminals may share one connection, as with OpenSSH's ControlMaster.
const maxChannels = 10

// A link is one TCP connection.
type link struct {
	net.Conn
	address netip.Addr
	// turnedAway is set once the client has been told that the server is private.
	turnedAway bool

	mu       sync.Mutex
	channels int
	// unused closes a connection that has had no terminal for too long.
	unused *time.Timer
	linger time.Duration
}

type linkKey struct{}

func linkOf(ctx ssh.Context) *link { return ctx.Value(linkKey{}).(*link) }

// accept counts a new connection, or returns nil to drop it.
func (s *Server) accept(ctx ssh.Context, conn net.Conn) net.Conn {
	address := addressOf(conn)
	release, err := s.sockets.take(address)
	if err != nil {
		s.refusals.Add(1)
		s.config.Log.Warn("refused", "address", conn.RemoteAddr().String(), "reason", err)
		return nil
	}
	if !s.playing.TryRLock() {
		release()
		return nil // the server is waiting for its last players to go
	}
	limits := s.config.Limits
	if tcp := socketOf(conn); tcp != nil {
		// The kernel watches a silent connection at no cost; a busy one is probed by its terminal.
		_ = tcp.SetKeepAliveConfig(net.KeepAliveConfig{Enable: true, Idle: limits.Stall, Interval: limits.Stall / 4, Count: 4})
	}
	l := &link{Conn: conn, address: address, linger: 2 * limits.Handshake}
	l.unused = time.AfterFunc(l.linger, l.cut)
	ctx.SetValue(linkKey{}, l)
	forget := context.AfterFunc(s.ctx, l.windDown)
	context.AfterFunc(ctx, func() {
		forget()
		l.unused.Stop()
		release()
		s.playing.RUnlock()
	})
	return l
}

func (l *link) cut() { _ = l.Close() }

// open counts a channel, and reports whether there was room for it.
func (l *link) open() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.channels == maxChannels {
		return false
	}
	l.channels++
	l.unused.Stop()
	return true
}

func (l *link) close() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.channels--; l.channels == 0 {
		l.unused.Reset(l.linger)
	}
}

// windDown closes the connection once its terminals have had their last words.
func (l *link) windDown() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.linger = 0; l.channels == 0 {
		l.cut()
		return
	}
	time.AfterFunc(lastWords, l.cut)
}
