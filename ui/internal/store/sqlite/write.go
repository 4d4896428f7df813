package sqlite

import (
	"database/sql"

	"grille/ui/internal/match"
	"grille/ui/internal/store/engine"
)

// A writer is an [engine.Tx].
type writer struct {
	reader
	tx *sql.Tx
}

func writerOn(tx *sql.Tx) writer {
	return writer{reader{func(scan func(*sql.Rows) error, statement string, args ...any) error {
		return eachRow(tx, scan, statement, args...)
	}}, tx}
}

func (w writer) exec(statement string, args ...any) error {
	_, err := w.tx.Exec(statement, args...)
	return err
}

func (w writer) Set(player, name, value string) error {
	return w.exec("INSERT OR REPLACE INTO settings VALUES (?, ?, ?)", player, name, value)
}

func (w writer) Claim(player, name, folded string) error {
	return w.exec("INSERT OR IGNORE INTO names (player, name, folded) VALUES (?, ?, ?)", player, name, folded)
}

func (w writer) Learn(player, game, puzzle string) error {
	return w.exec("INSERT OR IGNORE INTO known VALUES (?, ?, ?)", player, game, puzzle)
}

func (w writer) Forget(first, last string) error {
	for _, table := range []string{"saves", "results", "settings", "known"} {
		if err := w.exec("DELETE FROM "+table+" WHERE player BETWEEN ? AND ?", first, last); err != nil {
			return err
		}
	}
	return nil
}

func (w writer) InsertSave(player string, s engine.Save) error {
	err := w.exec("INSERT INTO saves VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
		s.ID, player, s.Game, s.Puzzle, asJSON(s.Options), s.Mode, s.Tag, asJSON(s.Players), s.Draws,
		s.Cursor, s.Elapsed.Milliseconds(), asJSON(s.Hints), s.Assisted, s.Revision, s.Updated.UnixMilli(),
		s.Clock.Base.Milliseconds(), s.Clock.Increment.Milliseconds())
	if err != nil {
		return err
	}
	return w.insertEntries(s, 0)
}

func (w writer) UpdateSave(s engine.Save, revision, kept int) (bool, error) {
	result, err := w.tx.Exec(`UPDATE saves SET cursor = ?, elapsed = max(elapsed, ?), hints = ?, assisted = ?, revision = ?, updated = ?
		WHERE id = ? AND revision = ?`, s.Cursor, s.Elapsed.Milliseconds(), asJSON(s.Hints), s.Assisted,
		s.Revision, s.Updated.UnixMilli(), s.ID, revision)
	if err != nil {
		return false, err
	}
	if changed, _ := result.RowsAffected(); changed == 0 || s.Revision == revision {
		return changed > 0, nil
	}
	if err := w.exec("DELETE FROM entries WHERE save = ? AND n >= ?", s.ID, kept); err != nil {
		return false, err
	}
	return true, w.insertEntries(s, kept)
}

func (w writer) insertEntries(s engine.Save, from int) error {
	for n := from; n < len(s.Entries); n++ {
		entry := entryToStore(s.Entries[n])
		if err := w.exec("INSERT INTO entries VALUES (?, ?, ?, ?, ?)", s.ID, n, entry.Seat, entry.At, entry.Moves); err != nil {
			return err
		}
	}
	return nil
}

func (w writer) DeleteSave(id string, revision int) error {
	return w.exec("DELETE FROM saves WHERE id = ? AND revision = ?", id, revision)
}

func (w writer) PutRoom(r engine.Room) error {
	return w.exec("INSERT INTO rooms VALUES (?, ?, 0) ON CONFLICT DO UPDATE SET setup = excluded.setup, revision = revision + 1", r.ID, asJSON(r))
}

func (w writer) PutRoomMatch(room string, n int, r match.Record) error {
	var end match.End
	if r.End != nil {
		end = *r.End
	}
	return w.exec("INSERT OR REPLACE INTO room_matches VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7); UPDATE rooms SET revision = revision + 1 WHERE id = ?1",
		room, n, r.Cursor, r.Elapsed.Milliseconds(), end.Reason, end.Winner, encodeEntries(r.Entries))
}

func (w writer) DeleteRoom(id string) error {
	return w.exec("DELETE FROM rooms WHERE id = ?1; DELETE FROM room_matches WHERE room = ?1", id)
}
