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
	// remoteDelay is roundDelay for a database across a network.
	remoteDelay = 500 * time.Millisecond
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
	// through is the serial of its last change.
	through int
}

func (c *commit) finish() {
	for _, done := range c.afterwards {
		done()
	}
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
	// saved is the last serial committed. tried is closed after the next try, if anyone waits for it.
	saved int
	tried chan struct{}
	// doubtful is the last commit, if it failed on a remote engine and so may have taken effect.
	doubtful *commit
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
			if s.Remote() {
				delay = remoteDelay
			}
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
	defer s.release()
	if err := s.settleDoubt(); err != nil {
		s.report(err)
		return len(s.overlay()) == 0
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
			c.through = q.serial
		}
		return nil
	})
	if err == nil {
		s.retire(&c)
	} else if s.Remote() {
		s.doubtful = &c
	}
	s.report(err)
	return err == nil || len(batch) == 0
}

// settleDoubt keeps a commit whose answer was lost from being made twice.
func (s *Store) settleDoubt() error {
	if s.doubtful == nil {
		return nil
	}
	committed, err := s.db.(engine.Remote).Committed()
	if committed {
		s.retire(s.doubtful)
	}
	if err == nil {
		s.doubtful = nil
	}
	return err
}

// retire takes what has been committed out of the queue.
func (s *Store) retire(c *commit) {
	c.finish()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.pending = slices.DeleteFunc(s.pending, func(q queued) bool { return q.serial <= c.through })
	s.saved = max(s.saved, c.through)
}

// release wakes those who wait in [Store.Saved].
func (s *Store) release() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.tried != nil {
		close(s.tried)
		s.tried = nil
	}
}

// Saved waits for the commit of all that is queued now. It reports false at once in trouble.
func (s *Store) Saved() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	for wanted := s.serial; s.saved < wanted; {
		if s.Trouble() != "" {
			return false
		}
		if s.tried == nil {
			s.tried = make(chan struct{})
		}
		tried := s.tried
		s.mu.Unlock()
		select {
		case <-tried:
			s.mu.Lock()
		case <-s.stop:
			s.mu.Lock()
			return s.saved >= wanted
		}
	}
	return true
}
