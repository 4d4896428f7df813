package store

import (
	"database/sql"
	"slices"
	"sync"
	"time"
)

// retryDelay is the wait before a failed write is tried again.
const retryDelay = 2 * time.Second

// A write is a change waiting to be committed.
type write struct {
	// key, if not empty, lets a later write replace this one.
	key string
	run func(*sql.Tx) error
	// committed, if set, is called once the change is safe.
	committed func()
}

type queue struct {
	mu      sync.Mutex
	pending []write
	// committing is held through a commit, so that they keep their order.
	committing    sync.Mutex
	wake          chan struct{}
	stop, stopped chan struct{}
}

func (s *Store) enqueue(w write) {
	s.mu.Lock()
	s.pending = replacing(s.pending, w)
	s.mu.Unlock()
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

func replacing(writes []write, w write) []write {
	if w.key != "" {
		writes = slices.DeleteFunc(writes, func(old write) bool { return old.key == w.key })
	}
	return append(writes, w)
}

// exec queues one statement.
func (s *Store) exec(key, statement string, args ...any) {
	s.enqueue(write{key: key, run: func(tx *sql.Tx) error {
		_, err := tx.Exec(statement, args...)
		return err
	}})
}

func (s *Store) startWriter() {
	s.wake, s.stop, s.stopped = make(chan struct{}, 1), make(chan struct{}), make(chan struct{})
	go func() {
		defer close(s.stopped)
		var retry <-chan time.Time
		for {
			select {
			case <-s.wake:
			case <-retry:
			case <-s.stop:
				s.Flush()
				return
			}
			if retry = nil; !s.Flush() && s.Trouble() != Damaged {
				retry = time.After(retryDelay)
			}
		}
	}()
}

func (s *Store) stopWriter() {
	close(s.stop)
	<-s.stopped
}

// Flush commits all that is queued, and reports whether it could.
func (s *Store) Flush() bool {
	s.committing.Lock()
	defer s.committing.Unlock()
	s.mu.Lock()
	batch := s.pending
	s.pending = nil
	s.mu.Unlock()
	if len(batch) == 0 {
		return true
	}
	if err := s.commit(batch); err != nil {
		s.fail(err)
		s.mu.Lock()
		defer s.mu.Unlock()
		for _, later := range s.pending {
			batch = replacing(batch, later)
		}
		s.pending = batch
		return false
	}
	s.failure.Store(nil)
	for _, w := range batch {
		if w.committed != nil {
			w.committed()
		}
	}
	return true
}

func (s *Store) commit(batch []write) error {
	if s.detached {
		if err := s.attach(); err != nil {
			return err
		}
	}
	if err := s.checkOnce(); err != nil {
		return err
	}
	return transact(s.db, func(tx *sql.Tx) error {
		for _, w := range batch {
			if err := w.run(tx); err != nil {
				return err
			}
		}
		return nil
	})
}

// checkOnce looks for damage before the first write rather than at the start,
// where it would slow the menu of a player with many results.
func (s *Store) checkOnce() error {
	if failure := s.failure.Load(); failure != nil && *failure == Damaged {
		return errDamaged
	}
	if s.checked {
		return nil
	}
	var verdict string
	if err := s.db.QueryRow("PRAGMA quick_check(1)").Scan(&verdict); err != nil {
		return err
	}
	if verdict != "ok" {
		return errDamaged
	}
	s.checked = true
	return nil
}

func (s *Store) fail(err error) {
	trouble := troubleOf(err)
	s.failure.Store(&trouble)
}

// query calls scan on each row, as they are once the queue is committed.
func (s *Store) query(scan func(*sql.Rows) error, statement string, args ...any) (err error) {
	if s.failure.Load() == nil {
		s.Flush()
	}
	defer func() {
		if troubleOf(err) == Damaged {
			s.fail(err)
		}
	}()
	s.attaching.RLock()
	defer s.attaching.RUnlock()
	rows, err := s.db.Query(statement, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := scan(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}
