package store

import (
	"database/sql"
	"sync"
	"time"
)

// Local is the id of the player at this machine's keyboard.
const Local = "local"

// A Player is one person's part of a store. No method reaches another's rows.
type Player struct {
	store *Store
	id    string
	// zone, if set, is the player's own time zone.
	zone *time.Location

	mu       sync.Mutex
	settings map[string]string
	// unsaved holds games until their writes are committed, so that one can be
	// left and resumed even when the disk is full.
	unsaved map[*Slot]Save
}

// Player returns the player who has an id.
func (s *Store) Player(id string) *Player {
	p := &Player{store: s, id: id, settings: map[string]string{}, unsaved: map[*Slot]Save{}}
	// Settings that cannot be read fall back on their defaults.
	_ = s.query(func(rows *sql.Rows) error {
		var name, value string
		err := rows.Scan(&name, &value)
		p.settings[name] = value
		return err
	}, "SELECT name, value FROM settings WHERE player = ?", id)
	return p
}

// ID returns the player's id.
func (p *Player) ID() string { return p.id }

// Trouble says why nothing is being saved, if so.
func (p *Player) Trouble() Trouble { return p.store.Trouble() }

// Setting returns a stored value, or "".
func (p *Player) Setting(name string) string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.settings[name]
}

// Set stores a value.
func (p *Player) Set(name, value string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.settings[name] != value {
		p.settings[name] = value
		p.store.exec("setting "+p.id+" "+name, "INSERT OR REPLACE INTO settings VALUES (?, ?, ?)", p.id, name, value)
	}
}
