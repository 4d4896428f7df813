// Package store keeps saves, finished games and settings, for any number of
// players and of processes. Its database is an [engine.Engine].
//
// Nothing here waits for a write. A change is queued, and another goroutine
// commits the queue at once; if that fails the queue is kept and tried again,
// and Trouble says why. A read lays the queue over what the database holds, so
// this process sees its own changes whether or not they could be saved.
package store

import (
	"path/filepath"
	"slices"
	"sync"
	"time"
	"weak"

	"grille/ui/internal/store/engine"
	"grille/ui/internal/store/sqlite"
)

// FileName is the database's name in the data folder.
const FileName = "grille.db"

// A Store is an open database. It is safe for concurrent use.
type Store struct {
	path string
	now  func() time.Time
	db   engine.Engine

	queue
	health
	// claiming makes one step of finding a name free and taking it.
	claiming sync.Mutex

	// inUse guards what is written again if the database is deleted.
	inUse   sync.Mutex
	players []weak.Pointer[Player]
	rooms   map[string]*Room

	closing sync.Once
}

// Open opens the database in a folder, making both if need be. It always returns
// a store that works: failing the file, its changes wait in memory.
func Open(folder string, now func() time.Time) *Store {
	path := filepath.Join(folder, FileName)
	db, err := sqlite.Open(path)
	return start(db, err, path, now)
}

func start(db engine.Engine, opening error, path string, now func() time.Time) *Store {
	s := &Store{path: path, now: now, db: db, rooms: map[string]*Room{}}
	s.report(opening)
	s.startWriter()
	return s
}

// Unreadable reports whether the database holds what cannot be read.
func (s *Store) Unreadable() bool { return s.db.Blind() }

// Path returns where the database is.
func (s *Store) Path() string { return s.path }

// Close commits what is queued and closes the database. It waits a few seconds
// at most for another program's lock. Trouble then says why anything was not saved.
func (s *Store) Close() {
	s.closing.Do(s.stopWriter)
}

func (s *Store) track(p *Player) {
	s.inUse.Lock()
	defer s.inUse.Unlock()
	if len(s.players) == cap(s.players) {
		s.players = slices.DeleteFunc(s.players, func(old weak.Pointer[Player]) bool { return old.Value() == nil })
	}
	s.players = append(s.players, weak.Make(p))
}

// rewrite queues all that is in use, for a database that has lost it.
func (s *Store) rewrite() {
	s.inUse.Lock()
	defer s.inUse.Unlock()
	for _, pointer := range s.players {
		if p := pointer.Value(); p != nil {
			p.rewrite()
		}
	}
	for id, room := range s.rooms {
		s.enqueue(roomSetup(*room))
		for n, record := range room.Matches {
			s.enqueue(roomMatch{id, n, record})
		}
	}
}
