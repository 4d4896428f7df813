package tables

import (
	"database/sql"
	"encoding/json"
	"errors"
	"time"

	"grille/ui/internal/match"
	"grille/ui/internal/store/engine"
)

// text returns the one value that a statement finds, or "".
func (r reader) text(statement string, args ...any) (value string, err error) {
	err = r.each(func(rows *sql.Rows) error { return rows.Scan(&value) }, statement, args...)
	return value, err
}

func (r reader) Settings(player string) (map[string]string, error) {
	settings := map[string]string{}
	return settings, r.each(func(rows *sql.Rows) error {
		var name, value string
		err := rows.Scan(&name, &value)
		settings[name] = value
		return err
	}, "SELECT name, value FROM settings WHERE player = ?", player)
}

func (r reader) Name(player string) (string, error) {
	return r.text("SELECT name FROM names WHERE player = ?", player)
}

func (r reader) Holder(folded string) (string, error) {
	return r.text("SELECT player FROM names WHERE folded = ?", folded)
}

func (r reader) Knows(player, game, puzzle string) (bool, error) {
	found, err := r.text("SELECT puzzle FROM known WHERE player = ? AND game = ? AND puzzle = ?", player, game, puzzle)
	return found != "", err
}

func (r reader) Usage(player string) (bytes int64, err error) {
	// Each row is counted as its long columns, and about what the others take.
	err = r.each(func(rows *sql.Rows) error { return rows.Scan(&bytes) }, `SELECT coalesce(sum(size), 0) FROM (
		SELECT 200 + octet_length(puzzle) + octet_length(hints) AS size FROM saves WHERE player = ?1 UNION ALL
		SELECT 30 + octet_length(moves) FROM saves JOIN entries ON save = id WHERE player = ?1 UNION ALL
		SELECT 200 + octet_length(hints) + coalesce(octet_length(puzzle) + octet_length(entries), 0)`+withReplays+` WHERE player = ?1) AS sizes`, player)
	return bytes, err
}

func (r reader) Saves(player string) ([]engine.Save, error) { return r.saves(player, "") }

func (r reader) Save(player, id string) (*engine.Save, error) {
	saves, err := r.saves(player, id)
	if len(saves) == 0 || saves[0].ID != id {
		return nil, err
	}
	return &saves[0], err
}

// saves reads all the saves without their entries, or the one with an id whole.
func (r reader) saves(player, id string) (saves []engine.Save, err error) {
	err = r.each(func(rows *sql.Rows) error {
		var s engine.Save
		var options, players, hints []byte
		var entries string
		var elapsed, updated, clock, increment int64
		err := rows.Scan(&s.ID, &s.Game, &s.Puzzle, &options, &s.Mode, &s.Tag, &players, &s.Draws,
			&s.Cursor, &elapsed, &hints, &s.Assisted, &s.Revision, &updated, &clock, &increment, &s.Begun, &entries)
		if err != nil {
			return err
		}
		s.Elapsed, s.Updated, s.Clock = milliseconds(elapsed), time.UnixMilli(updated), timeControl(clock, increment)
		s.Entries, err = parseEntries(entries)
		if errors.Join(err, json.Unmarshal(options, &s.Options), json.Unmarshal(players, &s.Players), json.Unmarshal(hints, &s.Hints)) != nil {
			return engine.ErrDamaged
		}
		saves = append(saves, s)
		return nil
	}, `SELECT id, game, puzzle, options, mode, tag, players, draws, cursor, elapsed, hints, assisted, revision, updated,
			clock, increment, EXISTS (SELECT 1 FROM entries WHERE save = id),
			(SELECT coalesce(string_agg(seat || ' ' || at || ' ' || moves, ?3 ORDER BY n), '') FROM entries WHERE save = ?2)
		FROM saves WHERE player = ?1 AND ?2 IN ('', id) ORDER BY rowid DESC`, player, id, "\n")
	return saves, err
}

func (r reader) Rooms() (rooms []engine.Room, err error) {
	err = r.each(func(rows *sql.Rows) error {
		var room engine.Room
		var record match.Record
		var end match.End
		var setup, entries []byte
		var elapsed int64
		err := rows.Scan(&room.ID, &setup, &record.Cursor, &elapsed, (*string)(&end.Reason), &end.Winner, &entries)
		if err != nil {
			return err
		}
		if record.Entries, err = decodeEntries(entries); err != nil || json.Unmarshal(setup, &room) != nil {
			return engine.ErrDamaged
		}
		if record.Elapsed = milliseconds(elapsed); end.Reason != "" {
			record.End = &end
		}
		if len(rooms) == 0 || rooms[len(rooms)-1].ID != room.ID {
			rooms = append(rooms, room)
		}
		last := &rooms[len(rooms)-1]
		last.Matches = append(last.Matches, record)
		return nil
	}, "SELECT id, setup, cursor, elapsed, ended, winner, entries FROM rooms JOIN room_matches ON room = id ORDER BY id, n")
	return rooms, err
}
