package verb

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync/atomic"
	"time"
)

// progress is how far the input has been read.
type progress struct{ read, size atomic.Int64 }

func (p *progress) expect(names []string) {
	for _, name := range names {
		if info, err := os.Stat(name); err == nil && info.Mode().IsRegular() {
			p.size.Add(info.Size())
		}
	}
}

type counted struct {
	io.Reader
	total *atomic.Int64
}

func (c counted) Read(p []byte) (int, error) {
	n, err := c.Reader.Read(p)
	c.total.Add(int64(n))
	return n, err
}

// A bar is a progress bar on standard error, if that is a terminal. It shows
// only once the work has proved long.
type bar struct {
	env     *Env
	enabled bool
	next    time.Time
	drawn   bool
}

func (e *Env) newBar() *bar {
	return &bar{env: e, enabled: IsTerminal(e.Err), next: time.Now().Add(500 * time.Millisecond)}
}

// draw shows done items of total, or a count alone when total is 0.
func (b *bar) draw(done, total int) {
	if !b.enabled || time.Now().Before(b.next) {
		return
	}
	b.next, b.drawn = time.Now().Add(100*time.Millisecond), true
	const width = 30
	track := ""
	if total > 0 {
		full, empty := "━", "╌"
		if b.env.ASCII {
			full, empty = "#", "-"
		}
		n := min(done*width/total, width)
		track = strings.Repeat(full, n) + strings.Repeat(empty, width-n) + " "
	}
	fmt.Fprintf(b.env.Err, "\r%s%d\x1b[K", track, done)
}

func (b *bar) erase() {
	if b.drawn {
		b.drawn = false
		fmt.Fprint(b.env.Err, "\r\x1b[K")
	}
}

// estimate returns how many items the input holds, from those seen in the part read.
func (p *progress) estimate(seen int) int {
	if read := p.read.Load(); read > 0 {
		return int(float64(seen) * float64(p.size.Load()) / float64(read))
	}
	return 0
}
