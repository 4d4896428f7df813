package server_test

import (
	"net"
	"sync"
	"sync/atomic"
)

// A wire is the server's end of a connection, which a test can make fail.
type wire struct {
	net.Conn
	// full makes writes block, as when the client has stopped reading. lossy
	// makes them vanish, as when its network has.
	full, lossy     atomic.Bool
	blocked, closed chan struct{}
	block, close    sync.Once
}

func (w *wire) Write(p []byte) (int, error) {
	if w.lossy.Load() {
		return len(p), nil
	}
	if w.full.Load() {
		w.block.Do(func() { close(w.blocked) })
		<-w.closed
	}
	return w.Conn.Write(p)
}

func (w *wire) Close() error {
	defer w.close.Do(func() { close(w.closed) })
	return w.Conn.Close()
}

// wiring is a listener that keeps its wires by their clients' addresses.
type wiring struct {
	net.Listener
	wires *sync.Map
}

func (l wiring) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	w := &wire{Conn: conn, blocked: make(chan struct{}), closed: make(chan struct{})}
	l.wires.Store(conn.RemoteAddr().String(), w)
	return w, nil
}

func (h *host) wireOf(p *player) *wire {
	w, _ := h.wires.Load(p.client.LocalAddr().String())
	return w.(*wire)
}
