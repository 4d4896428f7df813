package store

import (
	"slices"
	"sync"
	"time"

	"grille/ui/internal/store/engine"
)

const (
	// roundDelay is the time between two looks for a deleted database, and two tries of a failed write.
	roundDelay = 2 * time.Second
	// lockedDelay is the pause between tries while another program has the lock.
	lockedDelay = 50 * time.Millisecond
	// closePatience is how long Close goes on trying for that lock.
	closePatience = 3 * time.Second
)

// A change waits to be committed. It is plain data, so that reads can take it into account.
type change interface {
	// key says whose the change is, and lets a later one replace it.
	key() key
	apply(*commit) error
}

// A key with no kind is never replaced.
type key struct{ player, kind, name string }

// A commit is one transaction, and what to do once it is safe.
type commit struct {
	engine.Tx
	afterwards []func()
}

type queued struct {
	change
	key    key
	serial int
}

type queue struct {
	mu sync.Mutex
	// pending holds each change until it has been committed, the oldest first.
	pending []queued
	serial  int
	// committing is held through a commit, so that they keep their order.
	committing    sync.Mutex
	closed        bool
	wake          chan struct{}
	stop, stopped chan struct{}
}

// enqueue adds changes that are committed together.
func (s *Store) enqueue(changes ...change) {
	s.mu.Lock()
	for _, c := range changes {
		k := c.key()
		if k.kind != "" {
			s.pending = slices.DeleteFunc(s.pending, func(old queued) bool { return old.key == k })
		}
		s.serial++
		s.pending = append(s.pending, queued{c, k, s.serial})
	}
	s.mu.Unlock()
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// An overlay is the queue at one instant. A read takes it before it asks the
// database: a change committed in between is then in both, and never in neither.
type overlay []queued

func (s *Store) overlay() overlay {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.pending)
}

// overlay returns the player's changes, and whether their stored rows are about to be forgotten.
func (p *Player) overlay() (own overlay, forgotten bool) {
	for _, q := range p.store.overlay() {
		if f, ok := q.change.(forgetting); ok && f.first <= p.id && p.id <= f.last {
			own, forgotten = nil, true
		} else if q.key.player == p.id {
			own = append(own, q)
		}
	}
	return own, forgotten
}

// changesIn returns the changes of one type.
func changesIn[T change](o overlay) (changes []T) {
	for _, q := range o {
		if c, ok := q.change.(T); ok {
			changes = append(changes, c)
		}
	}
	return changes
}

func (s *Store) startWriter() {
	s.wake, s.stop, s.stopped = make(chan struct{}, 1), make(chan struct{}), make(chan struct{})
	go func() {
		defer close(s.stopped)
		for {
			wake, delay := s.wake, roundDelay
			// In trouble, a try at every move would only add work.
			if trouble := s.Trouble(); trouble == Locked {
				wake, delay = nil, lockedDelay
			} else if trouble != "" {
				wake = nil
			}
			select {
			case <-wake:
			case <-time.After(delay):
			case <-s.stop:
				return
			}
			s.Flush()
		}
	}()
}

func (s *Store) stopWriter() {
	close(s.stop)
	<-s.stopped
	for deadline := time.Now().Add(closePatience); !s.Flush() && s.Trouble() == Locked && time.Now().Before(deadline); {
		time.Sleep(lockedDelay)
	}
	s.committing.Lock()
	defer s.committing.Unlock()
	if s.Trouble() == Locked && len(s.overlay()) == 0 && !s.db.Blind() {
		s.report(nil) // the lock kept nothing from being read or saved
	}
	s.closed = true
	s.db.Close()
}

// Flush tries once to commit all that is queued, and reports whether it is saved.
func (s *Store) Flush() bool {
	s.committing.Lock()
	defer s.committing.Unlock()
	if s.closed {
		return len(s.overlay()) == 0
	}
	if s.db.Replaced() {
		s.rewrite()
	}
	batch := s.overlay()
	if len(batch) == 0 && s.Trouble() == "" {
		return true
	}
	var c commit
	err := s.db.Write(func(tx engine.Tx) error {
		c.Tx = tx
		for _, q := range batch {
			if err := q.apply(&c); err != nil {
				return err
			}
		}
		return nil
	})
	if err == nil && len(batch) > 0 {
		for _, done := range c.afterwards {
			done()
		}
		s.mu.Lock()
		s.pending = slices.DeleteFunc(s.pending, func(q queued) bool { return q.serial <= batch[len(batch)-1].serial })
		s.mu.Unlock()
	}
	s.report(err)
	return err == nil || len(batch) == 0
}
