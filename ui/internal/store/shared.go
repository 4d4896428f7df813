package store

import (
	"io/fs"
	"os"
	"time"

	"grille/ui/internal/store/engine"
	"grille/ui/internal/store/postgres"
	"grille/ui/internal/store/sqlite"
)

// OpenShared returns the store of a PostgreSQL database.
func OpenShared(db *postgres.DB, now func() time.Time) *Store {
	return start(db, nil, db.Address(), now)
}

// Remote reports whether the database is across a network, where other servers may share it.
func (s *Store) Remote() bool {
	_, remote := s.db.(engine.Remote)
	return remote
}

// MoveIn puts a backup, or a bare database, in an empty PostgreSQL database, and returns the name of that.
func MoveIn(url, file string) (name string, err error) {
	db, err := postgres.Open(url)
	if err != nil {
		return "", err
	}
	defer db.Close()
	draft, err := sqlite.NewDraft(os.TempDir())
	if err != nil {
		return "", at(os.TempDir(), err)
	}
	defer draft.Discard()
	key, err := unpack(draft, os.TempDir(), file)
	if err != nil {
		return "", err
	}
	source, tables := draft.Contents()
	if err := db.MoveIn(source, tables, key); err != nil {
		return "", &fs.PathError{Op: "store", Path: db.Address(), Err: err}
	}
	return db.Address(), nil
}
