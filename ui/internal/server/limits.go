package server

import (
	"net/netip"
	"runtime"
	"strconv"
	"sync"
	"time"

	"grille/game"
	"grille/ui/internal/admin"
)

// Limits keep one player, or a crowd, from spoiling the server for the rest.
type Limits struct {
	// Connections and PerAddress count terminals, in all and from one address.
	Connections, PerAddress int
	Rooms                   int
	// Quota is the megabytes of games beyond which a player starts no more alone.
	Quota int
	// InputRate is the keys and clicks a second that a player may keep up. Ten seconds' worth may come at once.
	InputRate int
	// Paste is the size of the largest paste, in bytes.
	Paste int
	// Width and Height are the most of a window that is drawn on.
	Width, Height int
	// Idle is how long a player may press nothing.
	Idle time.Duration
	// EngineJobs is how many deals, hints and computer's moves may be starting
	// at once (see package fair), and EngineTime how long each may take, or wait.
	EngineJobs int
	EngineTime time.Duration
	// Grace is how long a seat is kept for a player who is cut off.
	Grace time.Duration
	// Handshake is the time to log in, and Stall how long a client may neither read nor answer.
	Handshake, Stall time.Duration
}

// DefaultLimits suit a small machine that is open to anyone.
func DefaultLimits() Limits {
	return Limits{
		Connections: 1000, PerAddress: 128, Quota: 50, Rooms: 500, InputRate: 200, Paste: 64 << 10, Width: 240, Height: 80,
		Idle: 30 * time.Minute, EngineJobs: max(runtime.GOMAXPROCS(0)-1, 2), EngineTime: 20 * time.Second,
		Grace: 2 * time.Minute, Handshake: time.Minute, Stall: 20 * time.Second,
	}
}

const spareSockets = 64

// A quota counts what is in use, in all and by address.
type quota struct {
	most, mostEach int

	mu    sync.Mutex
	total int
	each  map[netip.Prefix]int
}

func newQuota(most, mostEach int) *quota {
	return &quota{most: most, mostEach: mostEach, each: map[netip.Prefix]int{}}
}

func (q *quota) take(address netip.Addr) (release func(), err error) {
	source := admin.Source(address)
	q.mu.Lock()
	defer q.mu.Unlock()
	switch {
	case q.each[source] >= q.mostEach:
		return nil, overLimit("address-full", q.mostEach)
	case q.total >= q.most:
		return nil, overLimit("server-full", q.most)
	}
	q.total++
	q.each[source]++
	return func() {
		q.mu.Lock()
		defer q.mu.Unlock()
		q.total--
		if q.each[source]--; q.each[source] == 0 {
			delete(q.each, source)
		}
	}, nil
}

func overLimit(code string, limit int) error {
	return &game.Error{Code: code, Details: map[string]string{"limit": strconv.Itoa(limit)}}
}
