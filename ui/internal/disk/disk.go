// Package disk writes a player's files so that a failure destroys nothing.
package disk

import (
	"cmp"
	"crypto/rand"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// MaxPath is the longest path that a player may type.
const MaxPath = 4096

// Expand reads a leading ~ in a typed path as a shell would.
func Expand(path string) string {
	if rest, found := strings.CutPrefix(filepath.ToSlash(path), "~/"); found {
		if home, err := os.UserHomeDir(); err == nil {
			return home + string(filepath.Separator) + rest
		}
	}
	return path
}

// Create writes a new file, whole or not at all. It fails with [fs.ErrExist] rather than replace one.
func Create(path string, content []byte) error { return create(path, content, 0o666) }

// CreateSecret is Create for a file that only its owner may read.
func CreateSecret(path string, content []byte) error { return create(path, content, 0o600) }

// Replace writes beside a file and then renames, so that a full disk or a crash
// leaves the old one as it was. It keeps its permissions, and any link that leads there.
func Replace(path string, content []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	mode := fs.FileMode(0o666)
	old, missing := os.Stat(path)
	if missing == nil {
		if mode = old.Mode(); !mode.IsRegular() || mode&0o200 == 0 {
			return fs.ErrPermission
		}
	}
	draft := filepath.Join(filepath.Dir(path), ".grille-"+rand.Text())
	if err := create(draft, content, mode); err != nil {
		return err
	}
	defer os.Remove(draft)
	if missing == nil {
		_ = os.Chmod(draft, mode) // past the umask; some file systems have no permissions
	}
	return os.Rename(draft, path)
}

func create(path string, content []byte, mode fs.FileMode) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	if _, err = file.Write(content); err == nil {
		err = file.Sync()
	}
	if err = cmp.Or(err, file.Close()); err != nil {
		_ = os.Remove(path)
	}
	return err
}
