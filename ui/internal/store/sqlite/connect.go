package sqlite

import (
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"time"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"grille/ui/internal/store/engine"
	"grille/ui/internal/store/tables"
)

// How long a connection waits for a lock. In WAL mode a reader meets one only
// in the instant when another process opens or closes the file.
const (
	writerPatience = 200 * time.Millisecond
	readerPatience = 500 * time.Millisecond
)

func connect(uri string, patience time.Duration, parameters string) *sql.DB {
	// sql.Open fails only for an unknown driver.
	db, _ := sql.Open("sqlite", fmt.Sprintf("%s?_txlock=immediate&_pragma=busy_timeout(%d)%s", uri, patience.Milliseconds(), parameters))
	db.SetMaxOpenConns(1)
	return db
}

func fileURI(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String()
}

// openReadOnly needs no room on the disk, nor any right to the folder.
func openReadOnly(path string) (*sql.DB, error) {
	db := connect(fileURI(path), readerPatience, "&mode=ro")
	_, _, err := versionOf(db)
	if trouble := engine.TroubleOf(classify(err)); trouble == engine.ReadOnly || trouble == engine.Full {
		_ = db.Close()
		db = connect(fileURI(path), readerPatience, "&mode=ro"+withoutSharedIndex(path))
		_, _, err = versionOf(db)
	}
	if err != nil {
		_ = db.Close()
		return nil, err
	}
	return db, nil
}

// withoutSharedIndex returns the parameters that read a database whose -shm file cannot be made.
func withoutSharedIndex(path string) string {
	if !holdsData(path + "-wal") {
		return "&immutable=1" // which would ignore a log
	}
	// In exclusive mode the log's index is built in memory, and these file systems take no lock for it.
	if runtime.GOOS == "windows" {
		return "&vfs=win32-none&_pragma=locking_mode(EXCLUSIVE)"
	}
	return "&vfs=unix-none&_pragma=locking_mode(EXCLUSIVE)"
}

// copyToMemory returns a file's contents in the present format, or nil. It
// serves reads while the file itself cannot be written or brought up to date.
func copyToMemory(path string) *sql.DB {
	file, err := openReadOnly(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	uri := "file:/" + rand.Text()
	memory := connect(uri, 0, "&vfs=memdb")
	// The copy lasts only while a connection is open, so one is made first.
	if err = memory.Ping(); err == nil {
		_, err = file.Exec("VACUUM INTO ?", uri+"?vfs=memdb")
	}
	if err != nil || migrate(memory, len(tables.Migrations)) != nil {
		_ = memory.Close()
		return nil
	}
	return memory
}

func holdsData(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Size() > 0 || errors.Is(err, os.ErrPermission)
}

// check looks for damage.
func check(db tables.Querier) error {
	var verdict string
	err := db.QueryRow("PRAGMA quick_check(1)").Scan(&verdict)
	if err == nil && verdict != "ok" {
		return engine.ErrDamaged
	}
	return err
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

// classify gives an error the trouble that it amounts to.
func classify(err error) error {
	var extended int
	if fault, ok := errors.AsType[*sqlite.Error](err); ok {
		extended = fault.Code()
	}
	var trouble engine.Trouble
	switch code := extended & 0xff; {
	case code == codes.SQLITE_BUSY, code == codes.SQLITE_LOCKED:
		trouble = engine.Locked
	case code == codes.SQLITE_CORRUPT, code == codes.SQLITE_NOTADB:
		trouble = engine.Damaged
	case errors.Is(err, syscall.ENOSPC), code == codes.SQLITE_FULL, extended == codes.SQLITE_IOERR_SHMSIZE:
		trouble = engine.Full
	case errors.Is(err, os.ErrPermission), errors.Is(err, syscall.EROFS),
		code == codes.SQLITE_READONLY, code == codes.SQLITE_CANTOPEN, code == codes.SQLITE_PERM:
		trouble = engine.ReadOnly
	default:
		return err
	}
	return &engine.Fault{Trouble: trouble, Cause: err}
}
