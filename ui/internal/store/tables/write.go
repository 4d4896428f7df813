package tables

import (
	"grille/ui/internal/match"
	"grille/ui/internal/store/engine"
)

func (w writer) Set(player, name, value string) error {
	if value == "" {
		return w.exec("DELETE FROM settings WHERE player = ? AND name = ?", player, name)
	}
	return w.exec("INSERT INTO settings VALUES (?, ?, ?) ON CONFLICT (player, name) DO UPDATE SET value = excluded.value", player, name, value)
}

func (w writer) Claim(player, name, folded string) error {
	return w.exec("INSERT INTO names (player, name, folded) VALUES (?, ?, ?) ON CONFLICT DO NOTHING", player, name, folded)
}

func (w writer) Learn(player, game, puzzle string) error {
	return w.exec("INSERT INTO known VALUES (?, ?, ?) ON CONFLICT DO NOTHING", player, game, puzzle)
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
	err := w.exec(`INSERT INTO saves (id, player, game, puzzle, options, mode, tag, players, draws, cursor, elapsed, hints, assisted,
		revision, updated, clock, increment) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		s.ID, player, s.Game, s.Puzzle, asJSON(s.Options), s.Mode, s.Tag, asJSON(s.Players), s.Draws,
		s.Cursor, s.Elapsed.Milliseconds(), asJSON(s.Hints), s.Assisted, s.Revision, s.Updated.UnixMilli(),
		s.Clock.Base.Milliseconds(), s.Clock.Increment.Milliseconds())
	if err != nil {
		return err
	}
	return w.insertEntries(s, 0)
}

func (w writer) UpdateSave(s engine.Save, revision, kept int) (bool, error) {
	result, err := w.tx.Exec(`UPDATE saves SET cursor = ?1, elapsed = CASE WHEN elapsed > ?2 THEN elapsed ELSE ?2 END,
		hints = ?3, assisted = ?4, revision = ?5, updated = ?6 WHERE id = ?7 AND revision = ?8`, s.Cursor, s.Elapsed.Milliseconds(), asJSON(s.Hints), s.Assisted,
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
	return w.exec("INSERT INTO rooms VALUES (?, ?, 0) ON CONFLICT (id) DO UPDATE SET setup = excluded.setup, revision = rooms.revision + 1", r.ID, asJSON(r))
}

func (w writer) PutRoomMatch(room string, n int, r match.Record) error {
	var end match.End
	if r.End != nil {
		end = *r.End
	}
	return w.exec(`INSERT INTO room_matches VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
		ON CONFLICT (room, n) DO UPDATE SET cursor = ?3, elapsed = ?4, ended = ?5, winner = ?6, entries = ?7`,
		room, n, r.Cursor, r.Elapsed.Milliseconds(), end.Reason, end.Winner, encodeEntries(r.Entries))
}

func (w writer) DeleteRoom(id string) error {
	if err := w.exec("DELETE FROM rooms WHERE id = ?", id); err != nil {
		return err
	}
	return w.exec("DELETE FROM room_matches WHERE room = ?", id)
}
