package server

import (
	"sync"
	"sync/atomic"
	"time"
)

// A display is the way out to a client's screen. A client that does not read
// blocks only its own program, which catches up in one frame when it reads again.
type display struct {
	t *terminal
	// writing guards stalling, which runs during a write.
	writing  sync.Mutex
	stalling *time.Timer
	probing  atomic.Bool
}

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
	if d.probing.CompareAndSwap(false, true) {
		time.AfterFunc(stall/2, d.probe)
	}
	d.writing.Lock()
	defer d.writing.Unlock()
	if d.stalling == nil {
		d.stalling = time.AfterFunc(stall, d.giveUp)
	}
	d.stalling.Reset(stall)
	defer d.stalling.Stop()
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
