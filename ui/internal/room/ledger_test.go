package room_test

import (
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing/synctest"
	"time"

	"grille/ui/internal/match"
	"grille/ui/internal/store"
	"grille/ui/internal/store/engine"
)

// A book stands in for PostgreSQL, whose clock a test could not move. A turn ends
// only once every server has read it, so a test may act on one and look at another.
type book struct {
	db      *store.Store
	mu      sync.Mutex
	changed *sync.Cond
	// log has every page that was written, the oldest first.
	log []store.Page
	// latest is what its first pages come to, as texts.
	latest  map[string]string
	summed  int
	busy    bool
	turned  time.Time
	servers []*server
	joined  int
	// down fails every turn, and mishap, if set, the next that writes.
	down   bool
	mishap mishap
}

type mishap int

const (
	lostCommit mishap = iota + 1
	lostAnswer
)

var errLost = errors.New("the connection was reset")

// A server is one hall's [room.Ledger].
type server struct {
	*book
	engine.Server
	bell chan struct{}
	read int
	// deaf is set once it is closing, and dead once it has no more turns.
	deaf, dead bool
}

// ledger hides the name that a server has twice.
type ledger struct{ *server }

func (l ledger) Server() string        { return l.ID }
func (l ledger) Bell() <-chan struct{} { return l.bell }

func newBook() *book {
	b := &book{turned: time.Now(), latest: map[string]string{}}
	b.changed = sync.NewCond(&b.mu)
	return b
}

func (b *book) with(change func()) {
	b.mu.Lock()
	defer b.mu.Unlock()
	change()
	b.changed.Broadcast()
}

func (b *book) join() (s *server) {
	b.with(func() {
		b.joined++
		s = &server{book: b, Server: engine.Server{ID: strconv.Itoa(b.joined)}, bell: make(chan struct{}, 1)}
		b.servers = append(b.servers, s)
	})
	return s
}

func (s *server) Read(take func(store.News)) error {
	var news store.News
	s.with(func() { news.Pages = s.log[s.read:] })
	take(news)
	s.with(func() { s.read += len(news.Pages) })
	return nil
}

func (s *server) Turn(work func(store.News) store.Writing) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	for s.busy {
		s.changed.Wait()
	}
	if s.dead || s.down {
		return errLost
	}
	news, now := s.news(), time.Now()
	s.busy = true
	s.mu.Unlock()
	writing := work(news)
	s.mu.Lock()
	s.busy, s.read = false, len(s.log)
	s.changed.Broadcast()
	var befell mishap
	if len(writing.Pages) > 0 {
		befell, s.mishap = s.mishap, 0
	}
	if befell == lostCommit {
		return errLost
	}
	s.log, s.turned, s.Seen = append(s.log, writing.Pages...), now, now
	s.servers = slices.DeleteFunc(s.servers, func(other *server) bool { return slices.Contains(news.Lapsed, other.Server) })
	for _, ending := range writing.Endings {
		s.db.EndRoom("", ending)
	}
	if befell == lostAnswer {
		s.awaitReaders()
		return errLost
	}
	s.read = len(s.log)
	s.awaitReaders()
	return nil
}

func (s *server) news() (news store.News) {
	if news.Pages = s.log[s.read:]; time.Since(s.turned) > time.Second {
		news.Stalled = s.turned
	}
	for _, other := range s.servers {
		if other.dead {
			news.Lapsed = append(news.Lapsed, other.Server)
		}
	}
	return news
}

func (s *server) awaitReaders() {
	wanted := len(s.log)
	for _, other := range slices.Clone(s.servers) {
		for other != s && !other.deaf && other.read < wanted {
			select {
			case other.bell <- struct{}{}:
			default:
			}
			s.changed.Wait()
		}
	}
}

// note puts pages in a map, by name. A running clock reads as the instant that it started from.
func note(byName map[string]string, pages []store.Page) {
	for _, page := range pages {
		if strings.HasPrefix(page.Name, "match") && page.Body != nil {
			var s match.Snapshot
			if must(0, json.Unmarshal(page.Body, &s)); !s.Since.IsZero() {
				s.Since, s.Elapsed = s.Since.Add(-s.Elapsed), 0
			}
			page.Body = must(json.Marshal(s))
		}
		if byName[page.Name] = string(page.Body); page.Body == nil || string(page.Body) == "null" {
			delete(byName, page.Name)
		}
	}
}

// agree checks that each server's hall is, whole, what the book says.
func (c *club) agree() {
	c.Helper()
	if synctest.Wait(); c.book == nil {
		return
	}
	b := c.book
	b.mu.Lock()
	defer b.mu.Unlock()
	note(b.latest, b.log[b.summed:])
	b.summed = len(b.log)
	for i, hall := range c.halls {
		if c.servers[i].dead || c.servers[i].read < len(b.log) {
			continue
		}
		got, want := map[string]string{}, b.latest
		note(got, hall.Pages())
		for name := range want {
			if got[name] != want[name] {
				c.Fatalf("on server %d, %s is\n%s\nand in the book\n%s", i, name, got[name], want[name])
			}
		}
		equal(c, "pages", len(got), len(want))
	}
}
