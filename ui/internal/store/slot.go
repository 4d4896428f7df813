package store

import (
	"database/sql"
	"encoding/json"
	"slices"

	"grille/ui/internal/match"
)

// A Slot is where one open game saves itself.
//
// A write succeeds only on the revision that the slot last saw. If another
// process has played on in the same game, the slot moves to a copy, and both
// lines of play are kept.
type Slot struct {
	player *Player
	key    string
	// sequence counts calls of Save, under the player's lock.
	sequence int
	// stored is what the database holds. Only a commit touches it.
	stored Save
}

// NewSlot returns a slot for a new game.
func (p *Player) NewSlot() *Slot { return &Slot{player: p, key: match.NewID()} }

// Save queues the game as it now stands. One that has ended becomes a result.
func (s *Slot) Save(record match.Record) {
	save := Save{Record: record, Updated: s.player.Now(), slot: s}
	s.enqueue(save, func(tx *sql.Tx) (Save, error) {
		if record.End == nil {
			return s.write(tx, save)
		}
		if s.stored.End != nil {
			return s.stored, nil
		}
		if err := insertResult(tx, s.player.id, ResultOf(record, record.People(), save.Updated)); err != nil {
			return save, err
		}
		return save, s.delete(tx)
	})
}

// Discard deletes the game that has an id.
func (s *Slot) Discard(id string) {
	gone := Save{Record: match.Record{ID: id, End: &match.End{}}}
	s.enqueue(gone, func(tx *sql.Tx) (Save, error) { return gone, s.delete(tx) })
}

func (s *Slot) enqueue(save Save, change func(*sql.Tx) (Save, error)) {
	p := s.player
	p.mu.Lock()
	defer p.mu.Unlock()
	s.sequence++
	sequence := s.sequence
	p.unsaved[s] = save
	var stored Save
	p.store.enqueue(write{
		key: s.key,
		run: func(tx *sql.Tx) (err error) {
			stored, err = change(tx)
			return err
		},
		committed: func() {
			s.stored = stored
			p.mu.Lock()
			defer p.mu.Unlock()
			if s.sequence == sequence {
				delete(p.unsaved, s)
			}
		},
	})
}

func (s *Slot) delete(tx *sql.Tx) error {
	_, err := tx.Exec("DELETE FROM saves WHERE id = ? AND revision = ?", s.stored.ID, s.stored.revision)
	return err
}

func (s *Slot) write(tx *sql.Tx, save Save) (Save, error) {
	old := s.stored
	if old.ID == "" {
		return s.insert(tx, save)
	}
	save.ID, save.revision = old.ID, old.revision
	kept := commonEntries(old.Entries, save.Entries)
	if kept != len(old.Entries) || kept != len(save.Entries) || save.Cursor != old.Cursor ||
		save.Assisted != old.Assisted || !slices.Equal(save.Hints, old.Hints) {
		save.revision++
	}
	result, err := tx.Exec(`UPDATE saves SET cursor = ?, elapsed = max(elapsed, ?), hints = ?, assisted = ?, revision = ?, updated = ?
		WHERE id = ? AND revision = ?`, save.Cursor, save.Elapsed.Milliseconds(), asJSON(save.Hints), save.Assisted,
		save.revision, save.Updated.UnixMilli(), old.ID, old.revision)
	if err != nil || save.revision == old.revision {
		return save, err
	}
	if changed, _ := result.RowsAffected(); changed == 0 {
		save.ID = match.NewID()
		return s.insert(tx, save)
	}
	if _, err := tx.Exec("DELETE FROM entries WHERE save = ? AND n >= ?", save.ID, kept); err != nil {
		return save, err
	}
	return save, insertEntries(tx, save, kept)
}

func (s *Slot) insert(tx *sql.Tx, save Save) (Save, error) {
	// A dealt puzzle that was only looked at gives way to the next one.
	_, err := tx.Exec(`DELETE FROM saves WHERE player = ? AND game = ? AND mode != '' AND tag = '' AND NOT assisted
		AND NOT EXISTS (SELECT 1 FROM entries WHERE save = id)`, s.player.id, save.Game)
	if err != nil {
		return save, err
	}
	_, err = tx.Exec("INSERT INTO saves VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
		save.ID, s.player.id, save.Game, save.Puzzle, asJSON(save.Options), save.Mode, save.Tag, asJSON(save.Players), save.Draws,
		save.Cursor, save.Elapsed.Milliseconds(), asJSON(save.Hints), save.Assisted, save.revision, save.Updated.UnixMilli())
	if err != nil {
		return save, err
	}
	return save, insertEntries(tx, save, 0)
}

func insertEntries(tx *sql.Tx, save Save, from int) error {
	for n := from; n < len(save.Entries); n++ {
		entry := entryToStore(save.Entries[n])
		_, err := tx.Exec("INSERT INTO entries VALUES (?, ?, ?, ?, ?)",
			save.ID, n, entry.Seat, entry.At, entry.Moves)
		if err != nil {
			return err
		}
	}
	return nil
}

func commonEntries(a, b []match.Entry) int {
	n := 0
	for n < len(a) && n < len(b) && a[n].Seat == b[n].Seat && a[n].At == b[n].At && slices.Equal(a[n].Moves, b[n].Moves) {
		n++
	}
	return n
}

func asJSON[T match.Options | []match.Player | []match.Hint | []storedEntry | Room](value T) string {
	text, _ := json.Marshal(value) // these types always encode
	return string(text)
}
