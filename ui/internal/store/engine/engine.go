// Package engine says what the store needs of a database. An engine only reads
// and writes rows: queueing, retrying and the rules of saving are the store's.
package engine

import (
	"errors"

	"grille/ui/internal/match"
)

// An Engine is a database. Its reads may run at any time and never wait for a
// writer. The other methods are called by one goroutine at a time.
type Engine interface {
	Reader
	// Write makes all the changes of work, or none. It waits only a moment for a lock.
	Write(work func(Tx) error) error
	// Replaced reports, once, that the database has been deleted or swapped for
	// another, so that what was written may be gone. The next Write goes to the new one.
	Replaced() bool
	// Blind reports whether the database holds rows that reads cannot reach.
	Blind() bool
	Close()
}

// A Reader returns what has been committed.
type Reader interface {
	ClubReader
	Settings(player string) (map[string]string, error)
	// Name returns a player's name, and Holder the player who has a folded name, or "".
	Name(player string) (string, error)
	Holder(folded string) (string, error)
	// Saves returns a player's saves without their entries, the last made first.
	Saves(player string) ([]Save, error)
	// Save returns one save whole, or nil.
	Save(player, id string) (*Save, error)
	// Results returns results without their records, the oldest first.
	Results(Filter) ([]Result, error)
	// Result returns one result with its record, or nil.
	Result(player string, id int64) (*Result, error)
	// Knows reports whether Learn was called with the same words.
	Knows(player, game, puzzle string) (bool, error)
	// Usage returns about how many bytes a player's games take.
	Usage(player string) (int64, error)
	Rooms() ([]Room, error)
}

// A Tx is a transaction. Its reads see its writes.
type Tx interface {
	Reader
	ClubTx
	Set(player, name, value string) error
	// Claim does nothing if the player has a name, or the folded name a holder.
	Claim(player, name, folded string) error
	InsertSave(player string, save Save) error
	// UpdateSave writes a save, and its entries after the first kept, provided
	// that the stored one still has the revision given.
	UpdateSave(save Save, revision, kept int) (done bool, err error)
	DeleteSave(id string, revision int) error
	// AddResult gives a result its lasting id. Its provisional one goes on finding it.
	AddResult(player string, result Result) error
	DeleteResult(player string, id int64) error
	// Learn notes that a player has seen the answer to a puzzle.
	Learn(player, game, puzzle string) error
	PutRoom(Room) error
	PutRoomMatch(room string, n int, record match.Record) error
	DeleteRoom(id string) error
	// Forget deletes the games and settings of the players whose ids are from first to last.
	Forget(first, last string) error
}

// Trouble is why nothing is being saved, or "" when all is well.
type Trouble string

// The troubles.
const (
	Damaged  Trouble = "damaged"
	Newer    Trouble = "newer"
	Full     Trouble = "full"
	ReadOnly Trouble = "read-only"
	Locked   Trouble = "locked"
	Failed   Trouble = "failed"
	// Unreachable is a database server that does not answer.
	Unreachable Trouble = "unreachable"
)

// The faults that any engine may find.
var (
	ErrNewer   = &Fault{Newer, errors.New("the database is from a newer version")}
	ErrDamaged = &Fault{Damaged, errors.New("the database is damaged")}
)

// A Fault is an engine's error, with the trouble that it amounts to.
type Fault struct {
	Trouble Trouble
	Cause   error
}

func (f *Fault) Error() string { return f.Cause.Error() }
func (f *Fault) Unwrap() error { return f.Cause }

// TroubleOf returns the trouble that an error amounts to.
func TroubleOf(err error) Trouble {
	if err == nil {
		return ""
	}
	if fault, ok := errors.AsType[*Fault](err); ok {
		return fault.Trouble
	}
	return Failed
}
