// Package relay makes one club of the servers that share a PostgreSQL database.
//
// The server that holds the database's lease leads: it runs every table, so
// each has one authority. The others stand by. They pass each connection on to
// the leader, still encrypted, behind a PROXY header that has the player's
// address, and the first to find the lease vacant takes it. The servers tell
// each other nothing else.
package relay

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"net"
	"sync/atomic"
	"time"

	"github.com/pires/go-proxyproto"

	"grille/ui/internal/store/postgres"
)

const (
	// lookDelay is the time between two looks at the lease.
	lookDelay = 250 * time.Millisecond
	// leaderPatience is how long a new connection waits for there to be a leader.
	leaderPatience = 5 * postgres.Term
	// lastWords is how long a former leader has to bid its players farewell.
	lastWords = 3 * time.Second
)

// A Relay is the listener of one of several servers. It yields connections only once its server leads.
type Relay struct {
	net.Listener
	db   *postgres.DB
	self postgres.Leader
	log  *slog.Logger
	// most is the limit on the connections that are passed on or wait, and count their number.
	most  int
	count atomic.Int64

	reign   atomic.Pointer[reign]
	lost    atomic.Bool
	leading chan struct{}
	own     chan net.Conn
	// open ends when the listener is closed.
	open  context.Context
	close context.CancelFunc
}

// A reign is another server's time as the leader.
type reign struct {
	postgres.Leader
	ctx context.Context
	end context.CancelFunc
	// missed is set once a connection has failed to reach it.
	missed atomic.Bool
}

// New starts to take a listener's connections.
func New(listener net.Listener, db *postgres.DB, self postgres.Leader, most int, log *slog.Logger) *Relay {
	r := &Relay{Listener: listener, db: db, self: self, most: most, log: log, leading: make(chan struct{}), own: make(chan net.Conn)}
	r.open, r.close = context.WithCancel(context.Background())
	go func() {
		for r.open.Err() == nil {
			conn, err := listener.Accept()
			if err != nil {
				time.Sleep(lookDelay) // closed, or out of files for now
				continue
			}
			go r.route(conn)
		}
	}()
	return r
}

// Accept implements [net.Listener].
func (r *Relay) Accept() (net.Conn, error) {
	select {
	case conn := <-r.own:
		return conn, nil
	case <-r.open.Done():
		return nil, net.ErrClosed
	}
}

// Close implements [net.Listener]. Connections already passed on go on.
func (r *Relay) Close() error {
	r.close()
	return r.Listener.Close()
}

// Count returns how many connections are being passed on, or wait for a leader.
func (r *Relay) Count() int { return int(r.count.Load()) }

// Leader returns the address of the server that connections are passed on to, or "".
func (r *Relay) Leader() string {
	if current := r.reign.Load(); current != nil {
		return current.Address
	}
	return ""
}

// Sound reports whether the last look at the lease succeeded.
func (r *Relay) Sound() bool { return !r.lost.Load() }

// Closed reports whether the relay has ceased to take connections.
func (r *Relay) Closed() bool { return r.open.Err() != nil }

// StandBy follows the leader until this server takes the lease, which it reports, or ctx ends.
func (r *Relay) StandBy(ctx context.Context) bool {
	// After the database has been away, the leader gets a whole term to renew its lease.
	var notBefore time.Time
	for ; ctx.Err() == nil; time.Sleep(lookDelay) {
		leader, vacant, err := r.db.Leader()
		taken := false
		if err == nil && vacant && r.open.Err() == nil && time.Now().After(notBefore) {
			taken, err = r.db.Take(r.self)
		}
		switch {
		case err != nil:
			if notBefore = time.Now().Add(postgres.Term); !r.lost.Swap(true) {
				r.log.Error("lease not read or taken", "database", r.db.Address(), "error", err)
			}
		case taken:
			r.follow(nil)
			close(r.leading)
			r.log.Info("leading", "database", r.db.Address(), "address", r.self.Address)
			return true
		case !vacant:
			r.lost.Store(false)
			if current := r.reign.Load(); current == nil || current.Leader != leader {
				next := &reign{Leader: leader}
				next.ctx, next.end = context.WithCancel(context.Background())
				r.follow(next)
				r.log.Info("standing by", "database", r.db.Address(), "leader", leader.Address)
			}
		}
	}
	return false
}

func (r *Relay) follow(next *reign) {
	if last := r.reign.Swap(next); last != nil {
		time.AfterFunc(lastWords, last.end)
	}
}

// route gives a connection to this server or to the leader, as soon as either will have it.
func (r *Relay) route(conn net.Conn) {
	defer r.count.Add(-1)
	fault := errNoLeader
	deadline := time.Now().Add(leaderPatience)
	if r.count.Add(1) > int64(r.most) {
		fault, deadline = errFull, time.Time{}
	}
	for ; r.open.Err() == nil && time.Now().Before(deadline); time.Sleep(lookDelay) {
		select {
		case <-r.leading:
			select {
			case r.own <- conn:
				return
			case <-r.open.Done():
			}
		default:
			// The leader at this server's own address is the one that it replaces.
			if current := r.reign.Load(); current != nil && current.Address != r.self.Address {
				if fault = r.pass(conn, current); fault == nil {
					return
				}
				if !current.missed.Swap(true) {
					r.log.Warn("leader out of reach", "leader", current.Address, "error", fault)
				}
			}
		}
	}
	r.log.Warn("refused", "address", conn.RemoteAddr().String(), "reason", fault)
	_ = conn.Close()
}

var errFull, errNoLeader = errors.New("server-full"), errors.New("no-leader")

// pass relays a connection until either end closes it. After an error, nothing of it has been read.
func (r *Relay) pass(conn net.Conn, to *reign) error {
	header := proxyproto.HeaderProxyFromAddrs(2, conn.RemoteAddr(), conn.LocalAddr())
	if err := header.SetTLVs([]proxyproto.TLV{{Type: secretField, Value: []byte(to.Secret)}}); err != nil {
		return err
	}
	leader, err := (&net.Dialer{Timeout: lastWords}).DialContext(to.ctx, "tcp", to.Address)
	if err != nil {
		return err
	}
	defer leader.Close()
	if _, err := header.WriteTo(leader); err != nil {
		return err
	}
	hangUp := func() { _, _ = conn.Close(), leader.Close() }
	defer hangUp()
	defer context.AfterFunc(to.ctx, hangUp)()
	go func() {
		_, _ = io.Copy(leader, conn)
		hangUp()
	}()
	_, _ = io.Copy(conn, leader)
	return nil
}
