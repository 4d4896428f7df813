package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"grille/game"
	"grille/ui/internal/disk"
	"grille/ui/internal/store/engine"
	"grille/ui/internal/store/sqlite"
)

// The other files of the data folder.
const (
	HostKeyName = "ssh_host_ed25519_key"
	lockName    = "serve.lock"
)

// The codes of the errors of this file's functions, beside the troubles' own.
// Each is wrapped in an [fs.PathError] that names the file.
const (
	Served       = "served"
	NotABackup   = "not-a-backup"
	WouldReplace = "would-replace"
)

func refusal(path, code string) error {
	return &fs.PathError{Op: "store", Path: path, Err: &game.Error{Code: code}}
}

// at gives an error the name of the file that it is about, and a code if it is a trouble.
func at(path string, err error) error {
	if err == nil {
		return nil
	}
	if onDraft, ok := errors.AsType[*fs.PathError](err); ok {
		err = onDraft.Err
	}
	if trouble := engine.TroubleOf(err); trouble != Failed {
		return refusal(path, string(trouble))
	}
	if errors.Is(err, sqlite.ErrNotOurs) {
		return refusal(path, NotABackup)
	}
	return &fs.PathError{Op: "store", Path: path, Err: err}
}

// Reserve keeps any server off a folder until it is released, or this process ends.
// A second server would take the first one's tables for its own.
func Reserve(folder string) (release func(), err error) {
	// A folder that cannot be written to has no lock, and no table to lose.
	_ = os.MkdirAll(folder, 0o700)
	lock := flock.New(filepath.Join(folder, lockName))
	if got, err := lock.TryLock(); !got && err == nil {
		return nil, refusal(folder, Served)
	}
	return func() { _ = lock.Close() }, nil
}

// Backup writes a folder's database and host key to one file, while others may be
// using them. It replaces an earlier backup, and no other file.
func Backup(folder, file string) (withKey bool, err error) {
	if info, err := os.Stat(file); err == nil && (info.Size() > 0 || !info.Mode().IsRegular()) && !sqlite.IsBackup(file) {
		return false, refusal(file, WouldReplace)
	}
	if target, err := filepath.EvalSymlinks(file); err == nil {
		file = target
	}
	keyPath, path := filepath.Join(folder, HostKeyName), filepath.Join(folder, FileName)
	key, err := os.ReadFile(keyPath)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return false, err
	}
	draft, err := sqlite.NewDraft(filepath.Dir(file))
	if err != nil {
		return false, at(file, err)
	}
	defer draft.Discard()
	if err := draft.Copy(path); engine.TroubleOf(err) == Full {
		return false, at(file, err)
	} else if err != nil {
		return false, at(path, err)
	}
	return key != nil, at(file, draft.SaveBackup(file, key, time.Now()))
}

// Restore puts a backup, or a bare database of any format, in a folder. It
// returns the folder that now has the files that it replaced, or "" if there were none.
func Restore(folder, file string) (aside string, err error) {
	release, err := Reserve(folder)
	if err != nil {
		return "", err
	}
	defer release()
	draft, err := sqlite.NewDraft(folder)
	if err != nil {
		return "", at(folder, err)
	}
	defer draft.Discard()
	key, err := unpack(draft, folder, file)
	if err != nil {
		return "", err
	}
	if aside, err = install(draft, folder, "before-restore"); err == nil && key != nil {
		err = replaceKey(folder, aside, key)
	}
	if os.Remove(aside) == nil { // it is empty
		aside = ""
	}
	return aside, err
}

// unpack fills a draft, which is in a folder, from a backup. It returns the host key that this held, or nil.
func unpack(draft *sqlite.Draft, folder, file string) (key []byte, err error) {
	if err = draft.Copy(file); err == nil {
		key, err = draft.Unpack()
	}
	switch engine.TroubleOf(err) {
	case Full:
		return nil, at(folder, err)
	case Damaged:
		return nil, refusal(file, NotABackup)
	}
	return key, at(file, err)
}

// install makes a draft the folder's database, and returns the new folder that has the old one.
func install(draft *sqlite.Draft, folder, why string) (aside string, err error) {
	if aside, err = os.MkdirTemp(folder, why+time.Now().Format("-2006-01-02-1504-")); err != nil {
		return "", at(folder, err)
	}
	path := filepath.Join(folder, FileName)
	return aside, at(path, draft.Install(path, aside))
}

func replaceKey(folder, aside string, key []byte) error {
	for _, name := range []string{HostKeyName, HostKeyName + ".pub"} {
		if err := os.Rename(filepath.Join(folder, name), filepath.Join(aside, name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return disk.CreateSecret(filepath.Join(folder, HostKeyName), key)
}

// A Salvaged is what became of a database.
type Salvaged struct {
	// Aside is the folder that has the damaged file. It is "" if the database was sound, and was left alone.
	Aside string
	// Saves and Results count the unfinished and finished games that were kept.
	Saves, Results int
}

// Salvage sets a damaged database aside, and puts all that can be read of it in
// a new one. Any game or server that is running moves to that within seconds.
func Salvage(folder string) (Salvaged, error) {
	path := filepath.Join(folder, FileName)
	if _, err := os.Stat(path); err != nil {
		return Salvaged{}, at(path, err)
	}
	draft, err := sqlite.NewDraft(folder)
	if err != nil {
		return Salvaged{}, at(folder, err)
	}
	defer draft.Discard()
	damaged, err := draft.Salvage(path)
	var s Salvaged
	if err == nil {
		s.Saves, s.Results, err = draft.Count()
	}
	if err != nil || !damaged {
		return s, at(path, err)
	}
	s.Aside, err = install(draft, folder, "damaged")
	return s, err
}

// Salvage is the function of that name for the player's store, if its Trouble is
// Damaged. It then saves what was waiting. Call it off the loop.
func (p *Player) Salvage() (Salvaged, error) {
	s := p.store
	if s.Trouble() != Damaged {
		return Salvaged{}, nil
	}
	defer s.Flush()
	s.committing.Lock()
	defer s.committing.Unlock()
	s.db.Close() // Windows moves no file that is open
	return Salvage(filepath.Dir(s.path))
}
