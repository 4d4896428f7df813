package store

import (
	"crypto/rand"
	"strings"
)

// guestPrefix begins the id of a player who has no key.
const guestPrefix = "guest:"

// Guest returns a new player, whose rows last until [Player.Forget].
func (s *Store) Guest() *Player { return s.Player(NewGuestID()) }

// NewGuestID returns an id that nobody has had.
func NewGuestID() string { return guestPrefix + rand.Text() }

// IsGuest reports whether an id is a guest's.
func IsGuest(id string) bool { return strings.HasPrefix(id, guestPrefix) }

// Forget deletes the player's saves, results and settings.
func (p *Player) Forget() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.settings, p.open = map[string]string{}, nil
	p.store.enqueue(forgetting{p.id, p.id})
}

// ForgetGuest deletes what a guest left behind when their server was lost.
func (s *Store) ForgetGuest(id string) { s.enqueue(forgetting{id, id}) }

// ForgetGuests is ForgetGuest for all, on a server that has the database to itself.
func (s *Store) ForgetGuests() { s.enqueue(forgetting{guestPrefix, guestPrefix + "~"}) }

// forgetting deletes the rows of a range of ids.
type forgetting struct{ first, last string }

func (forgetting) key() key                { return key{} }
func (f forgetting) apply(c *commit) error { return c.Forget(f.first, f.last) }
