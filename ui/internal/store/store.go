// Package store keeps saves, results and settings in SQLite, for any number of
// players and of processes.
//
// Nothing here stops a game. Writes are queued and committed at once by another
// goroutine; when they fail they are kept and tried again, and Trouble says why.
package store

import (
	"cmp"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

// FileName is the database's name in the data folder.
const FileName = "grille.db"

// Trouble is why nothing is being saved, or "" when all is well.
type Trouble string

// The troubles. A damaged or newer database is never written to.
const (
	Damaged  Trouble = "damaged"
	Newer    Trouble = "newer"
	Full     Trouble = "full"
	ReadOnly Trouble = "read-only"
	Failed   Trouble = "failed"
)

var (
	errNewer   = errors.New("the database is from a newer version")
	errDamaged = errors.New("the database is damaged")
)

// A Store is an open database. It is safe for concurrent use.
type Store struct {
	path string
	now  func() time.Time
	// attaching guards db against attach, which only a commit calls once the store is open.
	attaching sync.RWMutex
	db        *sql.DB
	// detached is set while db is only there to be read, and writes wait for the file.
	detached bool
	// blind is set when the file is there but db is not it.
	blind atomic.Bool
	// standIn is why writes go to a database in memory, and failure why they wait.
	standIn, failure atomic.Pointer[Trouble]
	checked          bool

	queue
	closing sync.Once
}

// Open opens the database in a folder, making both if need be. It always returns
// a store that works: failing the file, one that only reads it, or one in memory.
func Open(folder string, now func() time.Time) *Store {
	s := &Store{path: filepath.Join(folder, FileName), now: now}
	if err := s.attach(); err != nil {
		s.fail(err)
	}
	s.startWriter()
	return s
}

// attach opens the file, or the best there is instead. It returns an error
// if writes should wait for another try, as they should on a full disk.
func (s *Store) attach() error {
	s.attaching.Lock()
	defer s.attaching.Unlock()
	if s.db != nil {
		_ = s.db.Close() // first, because closing a file drops all the process's locks on it
	}
	db, err := openWritable(s.path)
	trouble := troubleOf(err)
	hopeless := trouble == Damaged || trouble == Newer
	if err != nil && !hopeless {
		db = openReadOnly(s.path)
	}
	s.blind.Store(db == nil && holdsData(s.path))
	if db == nil {
		if db = openMemory(); hopeless || trouble == ReadOnly {
			s.standIn.Store(&trouble)
			err = nil
		}
	}
	s.db, s.detached = db, err != nil
	return err
}

func holdsData(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Size() > 0 || errors.Is(err, os.ErrPermission)
}

// Unreadable reports whether the database holds what cannot be read.
func (s *Store) Unreadable() bool { return s.blind.Load() || s.Trouble() == Damaged }

// Path returns where the database is.
func (s *Store) Path() string { return s.path }

// Trouble says why nothing is being saved, if so.
func (s *Store) Trouble() Trouble {
	if trouble := cmp.Or(s.failure.Load(), s.standIn.Load()); trouble != nil {
		return *trouble
	}
	return ""
}

// Close commits what is queued and closes the database.
func (s *Store) Close() {
	s.closing.Do(func() {
		s.stopWriter()
		_ = s.db.Close() // all is committed, or Trouble says why not
	})
}

func connect(name, query string) *sql.DB {
	// sql.Open fails only for an unknown driver.
	db, _ := sql.Open("sqlite", name+"?_txlock=immediate&_pragma=busy_timeout(5000)&_pragma=foreign_keys(1)"+query)
	db.SetMaxOpenConns(1)
	return db
}

func fileURI(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String()
}

func openWritable(path string) (*sql.DB, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	// Switching to WAL does not wait for the busy time-out, so processes that
	// make the file at the same moment must take turns by trying again.
	for attempt := 1; ; attempt++ {
		// In WAL mode, NORMAL makes a commit outlive the process without waiting for the disk.
		db := connect(fileURI(path), "&_pragma=synchronous(NORMAL)")
		err := migrate(db)
		if err == nil {
			return db, nil
		}
		_ = db.Close()
		if code := primaryCode(err); attempt == 10 || code != codes.SQLITE_BUSY && code != codes.SQLITE_LOCKED {
			return nil, err
		}
		time.Sleep(time.Duration(attempt) * 10 * time.Millisecond)
	}
}

// openReadOnly needs no room on the disk, nor any right to the folder.
func openReadOnly(path string) *sql.DB {
	db := connect(fileURI(path), "&mode=ro&immutable=1")
	if version, err := versionOf(db); err != nil || version != len(migrations) {
		_ = db.Close()
		return nil
	}
	return db
}

func openMemory() *sql.DB {
	db := connect(":memory:", "")
	_ = migrate(db) // it fails only when memory runs out, and then so do the writes
	return db
}

type querier interface {
	QueryRow(query string, args ...any) *sql.Row
}

func versionOf(db querier) (int, error) {
	var version, tables int
	err := db.QueryRow("SELECT user_version, (SELECT count(*) FROM sqlite_schema) FROM pragma_user_version").Scan(&version, &tables)
	switch {
	case err != nil:
		return 0, err
	case version > len(migrations):
		return 0, errNewer
	case version < 0, (version == 0) != (tables == 0):
		return 0, errDamaged
	}
	return version, nil
}

func migrate(db *sql.DB) error {
	version, err := versionOf(db)
	if err != nil || version == len(migrations) {
		return err
	}
	if _, err := db.Exec("PRAGMA journal_mode = WAL"); err != nil {
		return err
	}
	return transact(db, func(tx *sql.Tx) error {
		// Another process may have got here first.
		version, err := versionOf(tx)
		if err != nil {
			return err
		}
		_, err = tx.Exec(strings.Join(migrations[version:], ";") + fmt.Sprintf("; PRAGMA user_version = %d", len(migrations)))
		return err
	})
}

func transact(db *sql.DB, work func(*sql.Tx) error) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	if err := work(tx); err != nil {
		_ = tx.Rollback()
		return err
	}
	return tx.Commit()
}

func primaryCode(err error) int { return extendedCode(err) & 0xff }

func extendedCode(err error) int {
	var fault *sqlite.Error
	if errors.As(err, &fault) {
		return fault.Code()
	}
	return 0
}

func troubleOf(err error) Trouble {
	switch code := primaryCode(err); {
	case err == nil:
		return ""
	case errors.Is(err, errNewer):
		return Newer
	case errors.Is(err, errDamaged), code == codes.SQLITE_CORRUPT, code == codes.SQLITE_NOTADB:
		return Damaged
	case errors.Is(err, syscall.ENOSPC), code == codes.SQLITE_FULL, extendedCode(err) == codes.SQLITE_IOERR_SHMSIZE:
		return Full
	case errors.Is(err, os.ErrPermission), errors.Is(err, syscall.EROFS),
		code == codes.SQLITE_READONLY, code == codes.SQLITE_CANTOPEN, code == codes.SQLITE_PERM:
		return ReadOnly
	}
	return Failed
}
