package store

import (
	"database/sql"
	"encoding/json"
	"strconv"

	"grille/ui/internal/match"
)

// A Room is a game under way at a remote table, kept so that it outlives the server.
type Room struct {
	ID      string        `json:"-"`
	Game    string        `json:"game"`
	Code    string        `json:"code"`
	Private bool          `json:"private,omitempty"`
	Lang    string        `json:"lang"`
	Clock   int64         `json:"clock,omitempty"` // in milliseconds
	Puzzle  []byte        `json:"puzzle"`
	Options match.Options `json:"options"`
	Mode    string        `json:"mode"`
	Draws   int           `json:"draws,omitempty"`
	// Sitters are indexed by seat.
	Sitters []Sitter `json:"sitters"`
	// Matches have only what changes in play: entries, cursor, time used and end.
	// They are filled in by [Store.Rooms], and saved one by one.
	Matches []match.Record `json:"-"`
}

// A Sitter is whoever holds a seat in a room.
type Sitter struct {
	match.Player
	ID     string `json:"id"`
	Ticket string `json:"ticket,omitempty"`
}

// SaveRoom stores all of a room but its matches.
func (s *Store) SaveRoom(r Room) {
	s.exec("room "+r.ID, "INSERT OR REPLACE INTO rooms VALUES (?, ?)", r.ID, asJSON(r))
}

// SaveRoomMatch stores the nth match of a room.
func (s *Store) SaveRoomMatch(room string, n int, r match.Record) {
	s.enqueue(write{key: "room " + room + " " + strconv.Itoa(n), run: func(tx *sql.Tx) error {
		entries := make([]storedEntry, len(r.Entries))
		for i, entry := range r.Entries {
			entries[i] = entryToStore(entry)
		}
		var end match.End
		if r.End != nil {
			end = *r.End
		}
		_, err := tx.Exec("INSERT OR REPLACE INTO room_matches VALUES (?, ?, ?, ?, ?, ?, ?)",
			room, n, r.Cursor, r.Elapsed.Milliseconds(), end.Reason, end.Winner, asJSON(entries))
		return err
	}})
}

// FinishRoom deletes a room and stores its results, by player, as one change.
func (s *Store) FinishRoom(room string, results map[string]Result) {
	s.enqueue(write{run: func(tx *sql.Tx) error {
		for player, result := range results {
			if err := insertResult(tx, player, result); err != nil {
				return err
			}
		}
		_, err := tx.Exec("DELETE FROM rooms WHERE id = ?1; DELETE FROM room_matches WHERE room = ?1", room)
		return err
	}})
}

// Rooms returns the rooms that were never finished.
func (s *Store) Rooms() ([]Room, error) {
	var rooms []Room
	err := s.query(func(rows *sql.Rows) error {
		var room Room
		var record match.Record
		var end match.End
		var setup, entries []byte
		var elapsed int64
		if err := rows.Scan(&room.ID, &setup, &record.Cursor, &elapsed, (*string)(&end.Reason), &end.Winner, &entries); err != nil {
			return err
		}
		var stored []storedEntry
		if json.Unmarshal(setup, &room) != nil || json.Unmarshal(entries, &stored) != nil {
			return errDamaged
		}
		for _, e := range stored {
			record.Entries = append(record.Entries, e.entry())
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
