package sqlite

import (
	"cmp"
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"grille/ui/internal/store/engine"
	"grille/ui/internal/store/tables"
)

// maxHostKey is the size of the largest host key that a backup holds, far above that of any real one.
const maxHostKey = 1 << 16

// ErrNotOurs is the error for a file that is not a database of grille's.
var ErrNotOurs = errors.New("not a database of grille's")

// A Draft is a new database in a hidden file, until it is whole and takes its name.
type Draft struct {
	path string
	db   *sql.DB
}

// NewDraft makes an empty file that only its owner can read.
func NewDraft(folder string) (*Draft, error) {
	file, err := os.CreateTemp(folder, ".grille-")
	if err != nil {
		return nil, err
	}
	return &Draft{file.Name(), connect(fileURI(file.Name()), 0, "")}, file.Close()
}

// Discard deletes the draft, unless it has taken its name.
func (d *Draft) Discard() {
	_ = d.db.Close()
	_ = os.Remove(d.path)
}

// openOurs opens, to read it, a file that must be a database of some format of ours.
func openOurs(path string) (*sql.DB, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() || info.Size() == 0 {
		return nil, ErrNotOurs
	}
	db, err := openReadOnly(path)
	return db, classify(err)
}

// Copy fills the draft with a sound database as it is at one instant. Others may go on writing to that.
func (d *Draft) Copy(path string) error {
	source, err := openOurs(path)
	if err != nil {
		return err
	}
	defer source.Close()
	if err = check(source); err == nil {
		_, err = source.Exec("VACUUM INTO ?", fileURI(d.path))
	}
	return classify(err)
}

// IsBackup reports whether a file was written by [Draft.SaveBackup].
func IsBackup(path string) bool {
	db, err := openOurs(path)
	if err != nil {
		return false
	}
	defer db.Close()
	_, err = db.Exec("SELECT made FROM backup")
	return err == nil
}

// SaveBackup adds a host key, which may be nil, and makes the draft the backup at a path.
func (d *Draft) SaveBackup(path string, hostKey []byte, now time.Time) error {
	_, err := d.db.Exec(`DROP TABLE IF EXISTS backup; CREATE TABLE backup (made INTEGER NOT NULL, host_key BLOB);
		INSERT INTO backup VALUES (?, ?)`, now.UnixMilli(), hostKey)
	if err = cmp.Or(err, d.db.Close()); err != nil {
		return classify(err)
	}
	return os.Rename(d.path, path)
}

// Unpack turns a draft of a backup, or of a bare database, into one in the
// present format. It returns the host key that it held, or nil.
func (d *Draft) Unpack() (hostKey []byte, err error) {
	// A bare database has no such table.
	_ = d.db.QueryRow("SELECT host_key FROM backup WHERE length(host_key) <= ?", maxHostKey).Scan(&hostKey)
	if version, _, err := versionOf(d.db); err != nil || version == 0 {
		return nil, ErrNotOurs
	}
	if _, err = d.db.Exec("PRAGMA secure_delete = ON; DROP TABLE IF EXISTS backup"); err == nil {
		err = migrate(d.db, len(tables.Migrations))
	}
	if err = classify(err); engine.TroubleOf(err) == engine.Failed {
		return nil, ErrNotOurs
	}
	return hostKey, err
}

// Contents returns the draft to read from, and its tables of rows, each after those that it refers to.
func (d *Draft) Contents() (db *sql.DB, names []string) {
	return d.db, texts(d.db, `SELECT name FROM sqlite_schema WHERE type = 'table' AND name <> 'format' AND name NOT LIKE 'sqlite%'
		ORDER BY sql LIKE '%REFERENCES%', rowid`)
}

// Install makes the draft the database at a path. The one that was there, if
// any, goes with its log to another folder.
func (d *Draft) Install(path, aside string) error {
	if err := d.db.Close(); err != nil {
		return err
	}
	kept := filepath.Join(aside, filepath.Base(path))
	// A link leaves no instant without a file, in which a running game would make a new one.
	if os.Link(path, kept) != nil {
		if err := moveIfAny(path, kept); err != nil {
			return err
		}
	}
	companions := []string{"-wal", "-shm", "-journal"}
	var err error
	for _, suffix := range companions {
		err = cmp.Or(err, moveIfAny(path+suffix, kept+suffix))
	}
	if err == nil {
		err = os.Rename(d.path, path)
	}
	if err != nil {
		for _, suffix := range append(companions, "") {
			_ = moveIfAny(kept+suffix, path+suffix) // what cannot be put back is still in the other folder
		}
	}
	return err
}

func moveIfAny(from, to string) error {
	if err := os.Rename(from, to); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
