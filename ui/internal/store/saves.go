package store

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"time"

	"grille/game"
	"grille/ui/internal/match"
)

// A Save is an unfinished game. One from [Player.Unfinished] may lack its
// entries until it is resumed.
type Save struct {
	match.Record
	Updated  time.Time
	revision int
	// slot is set while the game is in memory and ahead of the database.
	slot *Slot
}

// Unfinished lists the player's saves, the latest first.
func (p *Player) Unfinished() []Save {
	saves, _ := p.readSaves("") // what could be read is listed, and Trouble tells of damage
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, unsaved := range p.unsaved {
		saves = slices.DeleteFunc(saves, func(s Save) bool { return s.ID == unsaved.ID })
		if unsaved.End == nil {
			saves = append(saves, unsaved)
		}
	}
	slices.SortStableFunc(saves, func(a, b Save) int { return b.Updated.Compare(a.Updated) })
	return saves
}

// readSaves reads all the saves without their entries, or the one with an id whole.
// One statement reads both, so another process cannot change them in between.
func (p *Player) readSaves(id string) ([]Save, error) {
	var saves []Save
	err := p.store.query(func(rows *sql.Rows) error {
		var s Save
		var options, players, hints, entries []byte
		var elapsed, updated int64
		if err := rows.Scan(&s.ID, &s.Game, &s.Puzzle, &options, &s.Mode, &s.Tag, &players, &s.Draws,
			&s.Cursor, &elapsed, &hints, &s.Assisted, &s.revision, &updated, &entries); err != nil {
			return err
		}
		s.Elapsed, s.Updated = milliseconds(elapsed), p.local(time.UnixMilli(updated))
		var stored []storedEntry
		if errors.Join(json.Unmarshal(options, &s.Options), json.Unmarshal(players, &s.Players),
			json.Unmarshal(hints, &s.Hints), json.Unmarshal(entries, &stored)) != nil {
			return errDamaged
		}
		for _, e := range stored {
			s.Entries = append(s.Entries, e.entry())
		}
		saves = append(saves, s)
		return nil
	}, `SELECT id, game, puzzle, options, mode, tag, players, draws, cursor, elapsed, hints, assisted, revision, updated,
			(SELECT json_group_array(json_object('seat', seat, 'at', at, 'moves', moves) ORDER BY n) FROM entries WHERE save = ?2)
		FROM saves WHERE player = ?1 AND ?2 IN ('', id) ORDER BY rowid DESC`, p.id, id)
	return saves, err
}

type storedEntry struct {
	Seat  int    `json:"seat"`
	At    int64  `json:"at"`
	Moves string `json:"moves"`
}

func entryToStore(entry match.Entry) storedEntry {
	moves := make([]string, len(entry.Moves))
	for i, move := range entry.Moves {
		moves[i] = string(move)
	}
	return storedEntry{entry.Seat, entry.At.Milliseconds(), strings.Join(moves, " ")}
}

func (e storedEntry) entry() match.Entry {
	entry := match.Entry{Seat: e.Seat, At: milliseconds(e.At)}
	for move := range strings.FieldsSeq(e.Moves) {
		entry.Moves = append(entry.Moves, game.Move(move))
	}
	return entry
}

func milliseconds(n int64) time.Duration { return time.Duration(n) * time.Millisecond }

// Resume returns a save whole, and the slot to go on saving it in.
func (p *Player) Resume(save Save) (match.Record, *Slot, error) {
	if save.slot != nil {
		return save.Record, save.slot, nil
	}
	saves, err := p.readSaves(save.ID)
	if len(saves) == 0 {
		return match.Record{}, nil, cmp.Or[error](err, &game.Error{Code: "save-gone"})
	}
	slot := p.NewSlot()
	slot.stored = saves[0]
	return saves[0].Record, slot, nil
}

// Knows reports whether the player has finished a tagged puzzle, or had help with it and deleted it.
func (p *Player) Knows(gameID, tag string) bool {
	_, solved := p.Solved(gameID)[tag]
	return solved || p.Setting(helpedSetting(gameID, tag)) != ""
}

func helpedSetting(gameID, tag string) string { return gameID + ".helped." + tag }

// Discard deletes a save.
func (p *Player) Discard(save Save) {
	if save.Tag != "" && save.Assisted {
		p.Set(helpedSetting(save.Game, save.Tag), "yes")
	}
	if _, slot, err := p.Resume(save); err == nil {
		slot.Discard(save.ID)
	}
}
