package store

import (
	"slices"
	"strings"

	"grille/game"
	"grille/ui/internal/club"
)

// NameTaken is the code of the error for a name that another player has, or that passes for theirs.
const NameTaken = "name-taken"

// claim gives a player a name. An empty one only shows, until it is committed, that theirs was erased.
type claim struct{ player, name string }

func (n claim) key() key { return key{player: n.player} }

func (n claim) apply(c *commit) error {
	if n.name == "" {
		return nil
	}
	if err := c.Claim(n.player, n.name, fold(n.name)); err != nil {
		return err
	}
	// Names from format 1 have no skeleton, which only Go can work out.
	bare, err := c.Namesakes("")
	for _, who := range append(bare, club.Who{ID: n.player, Name: n.name}) {
		if err == nil {
			err = c.Rename(who.ID, who.Name, fold(who.Name), club.Skeleton(who.Name))
		}
	}
	return err
}

func fold(name string) string { return strings.ToLower(name) }

// queuedNames returns the names that are about to replace stored ones, by player.
func (s *Store) queuedNames() map[string]string {
	names := map[string]string{}
	for _, c := range changesIn[claim](s.overlay()) {
		names[c.player] = c.name
	}
	return names
}

// Name returns the name that the player has claimed, or "".
func (p *Player) Name() string {
	name, queued := p.store.queuedNames()[p.id]
	if !queued {
		var err error
		name, err = p.store.db.Name(p.id)
		_ = p.store.noticed(err) // a name that cannot be read is asked for again
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if queued || name != "" {
		p.name = name
	}
	return p.name
}

// Holder returns the id of the player who has a name, in any letter case, or "".
func (s *Store) Holder(name string) (string, error) {
	queued := s.queuedNames()
	for player, claimed := range queued {
		if claimed != "" && fold(claimed) == fold(name) {
			return player, nil
		}
	}
	holder, err := s.db.Holder(fold(name))
	if _, renamed := queued[holder]; renamed {
		holder = ""
	}
	return holder, s.noticed(err)
}

// NameIsFree reports whether a name can pass for no other player's.
func (p *Player) NameIsFree(name string) bool {
	// With the names unreadable, none is held against anyone.
	if holder, _ := p.store.Holder(name); holder != "" {
		return holder == p.id
	}
	queued := p.store.queuedNames()
	others, err := p.store.db.Namesakes(club.Skeleton(name))
	_ = p.store.noticed(err)
	others = slices.DeleteFunc(others, func(who club.Who) bool { _, renamed := queued[who.ID]; return renamed })
	for player, claimed := range queued {
		others = append(others, club.Who{ID: player, Name: claimed})
	}
	return !slices.ContainsFunc(others, func(who club.Who) bool { return who.ID != p.id && club.Alike(who.Name, name) })
}

// Claim gives the player a name, in place of any that they had, unless it passes for another's.
func (p *Player) Claim(name string) error {
	p.store.claiming.Lock()
	defer p.store.claiming.Unlock()
	taken := &game.Error{Code: NameTaken, Details: map[string]string{"name": name}}
	if !p.NameIsFree(name) {
		return taken
	}
	p.mu.Lock()
	former := p.name
	p.name = name
	p.store.enqueue(claim{p.id, name})
	p.mu.Unlock()
	if !p.store.Remote() || !p.store.Saved() {
		return nil
	}
	// Another server may have given the name away at the same moment.
	if holder, err := p.store.Holder(name); err == nil && holder != p.id {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.name = former
		return taken
	}
	return nil
}
