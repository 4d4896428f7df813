package store

import (
	"maps"
	"slices"
	"strconv"

	"grille/ui/internal/club"
	"grille/ui/internal/match"
	"grille/ui/internal/store/engine"
)

type (
	// A Room is a game under way at a remote table, kept so that it outlives the server.
	Room = engine.Room
	// A Sitter is whoever holds a seat in a room.
	Sitter = engine.Sitter
)

type (
	roomSetup Room
	roomMatch struct {
		room   string
		n      int
		record match.Record
	}
	roomEnd string
)

func (r roomSetup) key() key              { return key{kind: "room", name: r.ID} }
func (r roomSetup) apply(c *commit) error { return c.PutRoom(Room(r)) }
func (m roomMatch) key() key              { return key{kind: "match", name: m.room + " " + strconv.Itoa(m.n)} }
func (m roomMatch) apply(c *commit) error { return c.PutRoomMatch(m.room, m.n, m.record) }
func (id roomEnd) key() key               { return key{kind: "room", name: string(id)} }
func (id roomEnd) apply(c *commit) error  { return c.DeleteRoom(string(id)) }

// room returns the store's own copy of a live room. The caller holds inUse.
func (s *Store) room(id string) *Room {
	if s.rooms[id] == nil {
		s.rooms[id] = &Room{ID: id}
	}
	return s.rooms[id]
}

// SaveRoom stores all of a room but its matches.
func (s *Store) SaveRoom(r Room) {
	s.inUse.Lock()
	defer s.inUse.Unlock()
	live := s.room(r.ID)
	r.Matches = live.Matches
	*live = r
	s.enqueue(roomSetup(r))
}

// SaveRoomMatch stores the nth match of a room.
func (s *Store) SaveRoomMatch(room string, n int, r match.Record) {
	s.inUse.Lock()
	defer s.inUse.Unlock()
	live := s.room(room)
	for len(live.Matches) <= n {
		live.Matches = append(live.Matches, match.Record{})
	}
	live.Matches[n] = r
	s.enqueue(roomMatch{room, n, r})
}

// FinishRoom deletes a room and stores its results, by player, as one change.
func (s *Store) FinishRoom(room string, results map[string]Result) {
	s.EndRoom(room, Ending{Results: results})
}

// An Ending is all that follows from a room's game.
type Ending struct {
	// Results are by player.
	Results map[string]Result
	Rated   *RatedGame
	// Tournament is the one that the game counted for, with its result.
	Tournament *club.Tournament
}

func (e Ending) changes() (changes []change) {
	for player, result := range e.Results {
		changes = append(changes, finishingOf(player, result))
	}
	if e.Rated != nil {
		changes = append(changes, *e.Rated)
	}
	if e.Tournament != nil {
		changes = append(changes, tournamentState(*e.Tournament))
	}
	return changes
}

// EndRoom deletes a room and stores its ending as one change, so that after a crash a game counts once.
func (s *Store) EndRoom(room string, e Ending) {
	changes := append([]change{roomEnd(room)}, e.changes()...)
	s.inUse.Lock()
	defer s.inUse.Unlock()
	delete(s.rooms, room)
	s.enqueue(changes...)
}

// Rooms returns the rooms that were never finished, which become this store's to keep.
func (s *Store) Rooms() ([]Room, error) {
	s.inUse.Lock()
	defer s.inUse.Unlock()
	ended := changesIn[roomEnd](s.overlay())
	stored, err := s.db.Rooms()
	for _, r := range stored {
		if s.rooms[r.ID] == nil && !slices.Contains(ended, roomEnd(r.ID)) {
			s.rooms[r.ID] = &r
		}
	}
	var rooms []Room
	for _, id := range slices.Sorted(maps.Keys(s.rooms)) {
		if r := *s.rooms[id]; playable(r) {
			r.Matches = slices.Clone(r.Matches)
			rooms = append(rooms, r)
		}
	}
	return rooms, s.noticed(err)
}

// playable reports whether both a room's setup and its matches were saved.
func playable(r Room) bool { return r.Game != "" && len(r.Matches) > 0 }
