// Package sqlite is the store's engine for one SQLite file in WAL mode.
//
// Reads and writes have connections of their own, so a write that waits for
// another program holds no read up. A damaged or newer file is never written to.
package sqlite

import (
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"

	"grille/ui/internal/store/engine"
	"grille/ui/internal/store/tables"
)

// readConnections lets a login pass another player's statistics.
const readConnections = 4

// A DB is an [engine.Engine].
type DB struct {
	engine.Reader
	path string

	// mu guards view, which serves the reads: the file, a copy of it in memory, or nil.
	mu   sync.RWMutex
	view *sql.DB
	// damaged is set for good once damage is found in this file.
	damaged atomic.Bool

	// file is what was at the path when it was opened.
	file fs.FileInfo
	// attached is set while view is the file itself.
	attached bool
	// writer is nil until the file has been checked and brought up to date.
	writer *sql.DB
}

// Open opens a database, making it and its folder if need be. The DB works even
// with an error: it reads what it can, and each Write tries the file again.
func Open(path string) (*DB, error) {
	d := &DB{path: path}
	d.Reader = tables.Reader(d.query)
	return d, d.note(d.attach())
}

func (d *DB) attach() error {
	view, err := d.openFile()
	d.file, _ = os.Stat(d.path) // nil if it could not be made
	if d.attached = err == nil; d.attached {
		d.show(view)
	} else if d.view == nil && !hopeless(err) {
		d.show(copyToMemory(d.path))
	}
	return err
}

func hopeless(err error) bool {
	trouble := engine.TroubleOf(classify(err))
	return trouble == engine.Damaged || trouble == engine.Newer
}

func (d *DB) openFile() (*sql.DB, error) {
	if err := os.MkdirAll(filepath.Dir(d.path), 0o700); err != nil {
		return nil, err
	}
	view := connect(fileURI(d.path), readerPatience, "")
	view.SetMaxOpenConns(readConnections)
	version, _, err := versionOf(view)
	if err == nil && version < len(tables.Migrations) {
		err = d.openWriter()
	}
	if err != nil {
		_ = view.Close()
		return nil, err
	}
	return view, nil
}

// openWriter looks for damage before the first write rather than at the start,
// where it would slow the menu of a player with many results.
func (d *DB) openWriter() error {
	if d.writer != nil {
		return nil
	}
	// In WAL mode, NORMAL makes a commit outlive the process without waiting for the disk.
	writer := connect(fileURI(d.path), writerPatience, "&_pragma=foreign_keys(1)&_pragma=synchronous(NORMAL)")
	err := check(writer)
	if err == nil {
		// A new file is not in WAL mode, and neither is one made by VACUUM INTO or from a dump.
		_, err = writer.Exec("PRAGMA journal_mode = WAL")
	}
	if err == nil {
		err = migrate(writer, len(tables.Migrations))
	}
	if err != nil {
		_ = writer.Close()
		return err
	}
	d.writer = writer
	return nil
}

// show makes a database serve the reads, in place of the last.
func (d *DB) show(view *sql.DB) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.view != nil {
		_ = d.view.Close()
	}
	d.view = view
}

// note classifies an error, and remembers damage.
func (d *DB) note(err error) error {
	if err = classify(err); engine.TroubleOf(err) == engine.Damaged {
		d.damaged.Store(true)
	}
	return err
}

func (d *DB) query(scan func(*sql.Rows) error, statement string, args ...any) error {
	d.mu.RLock()
	defer d.mu.RUnlock()
	if d.view == nil {
		return nil
	}
	return d.note(tables.EachRow(d.view, scan, statement, args...))
}

// Write implements [engine.Engine].
func (d *DB) Write(work func(engine.Tx) error) error {
	if d.damaged.Load() {
		return engine.ErrDamaged
	}
	err := d.note(d.write(work))
	if d.attached && engine.TroubleOf(err) == engine.ReadOnly {
		// A connection that opened read-only stays so, whatever the file becomes.
		view := copyToMemory(d.path)
		d.Close()
		d.show(view)
	}
	return err
}

func (d *DB) write(work func(engine.Tx) error) error {
	if !d.attached {
		if err := d.attach(); err != nil {
			return err
		}
	}
	if err := d.openWriter(); err != nil {
		return err
	}
	return transact(d.writer, func(tx *sql.Tx) error {
		// A newer grille may have changed the format since the last write.
		var version int
		if err := tx.QueryRow("PRAGMA user_version").Scan(&version); err != nil {
			return err
		}
		if version > len(tables.Migrations) {
			return engine.ErrNewer
		}
		return work(tables.Writer(tx))
	})
}

// Replaced implements [engine.Engine]. Without it, SQLite would go on writing to a file that has no name.
func (d *DB) Replaced() bool {
	if d.file == nil {
		return false
	}
	now, err := os.Stat(d.path)
	if err == nil && os.SameFile(d.file, now) || err != nil && !errors.Is(err, fs.ErrNotExist) {
		return false
	}
	d.Close()
	d.file = nil
	d.damaged.Store(false)
	if err == nil {
		_ = d.note(d.attach()) // the next write tries again, and says why not
	}
	return true
}

// Blind implements [engine.Engine].
func (d *DB) Blind() bool {
	d.mu.RLock()
	defer d.mu.RUnlock()
	return d.damaged.Load() || d.view == nil && holdsData(d.path)
}

// Close implements [engine.Engine].
func (d *DB) Close() {
	d.show(nil)
	if d.writer != nil {
		_ = d.writer.Close() // all that can be is committed
	}
	d.writer, d.attached = nil, false
}
