package store

import (
	"cmp"
	"crypto/rand"
	"slices"
	"strings"

	"grille/game"
)

// guestPrefix begins the id of a player who has no key.
const guestPrefix = "guest:"

// NameTaken is the code of the error for a name that another player has.
const NameTaken = "name-taken"

// Guest returns a new player, whose rows last until [Player.Forget].
func (s *Store) Guest() *Player { return s.Player(guestPrefix + rand.Text()) }

// IsGuest reports whether an id is a guest's.
func IsGuest(id string) bool { return strings.HasPrefix(id, guestPrefix) }

// Forget deletes the player's saves, results and settings.
func (p *Player) Forget() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.settings, p.open = map[string]string{}, nil
	p.store.enqueue(forgetting{p.id, p.id})
}

// ForgetGuests deletes what guests left behind when a server was killed.
func (s *Store) ForgetGuests() { s.enqueue(forgetting{guestPrefix, guestPrefix + "~"}) }

// forgetting deletes the rows of a range of ids.
type forgetting struct{ first, last string }

func (forgetting) key() key                { return key{} }
func (f forgetting) apply(c *commit) error { return c.Forget(f.first, f.last) }

type claim struct{ player, name string }

func (n claim) key() key              { return key{player: n.player} }
func (n claim) apply(c *commit) error { return c.Claim(n.player, n.name, fold(n.name)) }

func fold(name string) string { return strings.ToLower(name) }

// Name returns the name that the player has claimed, or "".
func (p *Player) Name() string {
	queued, _ := p.overlay()
	name, err := p.store.db.Name(p.id)
	_ = p.store.noticed(err) // a name that cannot be read is asked for again
	for _, c := range changesIn[claim](queued) {
		name = cmp.Or(name, c.name)
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.name = cmp.Or(name, p.name)
	return p.name
}

// NameIsFree reports whether no other player has claimed a name, in any letter case.
func (p *Player) NameIsFree(name string) bool {
	queued := changesIn[claim](p.store.overlay())
	holder, err := p.store.db.Holder(fold(name))
	_ = p.store.noticed(err) // with the names unreadable, none is held against anyone
	return cmp.Or(holder, p.id) == p.id &&
		!slices.ContainsFunc(queued, func(c claim) bool { return c.player != p.id && fold(c.name) == fold(name) })
}

// Claim gives the player a name for good, unless another has it.
func (p *Player) Claim(name string) error {
	p.store.claiming.Lock()
	defer p.store.claiming.Unlock()
	if !p.NameIsFree(name) {
		return &game.Error{Code: NameTaken, Details: map[string]string{"name": name}}
	}
	if p.Name() == "" {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.name = name
		p.store.enqueue(claim{p.id, name})
	}
	return nil
}
