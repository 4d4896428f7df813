package store

import (
	"maps"
	"strings"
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

	// mu guards the rest, and the player's slots. It is never held while the database is used.
	mu       sync.Mutex
	settings map[string]string
	// name is the claimed one, once it has been seen.
	name string
	// open are the slots of the unfinished games that were played through this value.
	open []*Slot
}

// Player returns the player who has an id.
func (s *Store) Player(id string) *Player {
	p := &Player{store: s, id: id, settings: map[string]string{}}
	queued, forgotten := p.overlay()
	// Settings that cannot be read fall back on their defaults.
	if stored, err := s.db.Settings(id); s.noticed(err) == nil && !forgotten {
		p.settings = stored
	}
	for _, c := range changesIn[setting](queued) {
		p.settings[c.name] = c.value
	}
	s.track(p)
	return p
}

// ID returns the player's id.
func (p *Player) ID() string { return p.id }

// Setting returns a stored value, or "".
func (p *Player) Setting(name string) string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.settings[name]
}

// Settings returns all the stored values.
func (p *Player) Settings() map[string]string {
	p.mu.Lock()
	defer p.mu.Unlock()
	settings := maps.Clone(p.settings)
	maps.DeleteFunc(settings, func(_, value string) bool { return value == "" })
	return settings
}

// Usage returns about how many bytes the player's games take. Call it off the loop.
func (p *Player) Usage() (int64, error) {
	p.store.Saved() // so that a game just deleted no longer counts
	bytes, err := p.store.db.Usage(p.id)
	return bytes, p.store.noticed(err)
}

// Reread returns the settings whose names have a prefix, with what other programs have stored since this one began.
func (p *Player) Reread(prefix string) map[string]string {
	queued, _ := p.overlay()
	stored, err := p.store.db.Settings(p.id)
	p.mu.Lock()
	defer p.mu.Unlock()
	since, _ := p.overlay()
	for _, c := range changesIn[setting](append(queued, since...)) {
		delete(stored, c.name) // what this program is still to write is newer
	}
	for name, value := range stored {
		if err == nil && strings.HasPrefix(name, prefix) {
			p.settings[name] = value
		}
	}
	found := maps.Clone(p.settings)
	maps.DeleteFunc(found, func(name, value string) bool { return value == "" || !strings.HasPrefix(name, prefix) })
	return found
}

// Set stores a value.
func (p *Player) Set(name, value string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.settings[name] != value {
		p.settings[name] = value
		p.store.enqueue(setting{p.id, name, value})
	}
}

type setting struct{ player, name, value string }

func (s setting) key() key              { return key{s.player, "setting", s.name} }
func (s setting) apply(c *commit) error { return c.Set(s.player, s.name, s.value) }

// rewrite queues the player's settings, name and open games again.
func (p *Player) rewrite() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for name, value := range p.settings {
		p.store.enqueue(setting{p.id, name, value})
	}
	if p.name != "" {
		p.store.enqueue(claim{p.id, p.name})
	}
	for _, slot := range p.open {
		slot.doubtful, slot.lost = true, true
		p.store.enqueue(saving{slot, slot.latest})
	}
}

// SetZone gives the player a time zone other than the machine's. Call it before any game opens.
func (p *Player) SetZone(zone *time.Location) { p.zone = zone }

// Now returns the time on the player's own clock and calendar.
func (p *Player) Now() time.Time { return p.local(p.store.now()) }

func (p *Player) local(t time.Time) time.Time {
	if p.zone == nil {
		return t
	}
	return t.In(p.zone)
}
