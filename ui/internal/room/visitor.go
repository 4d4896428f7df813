package room

import (
	"net/netip"
	"time"

	"grille/game"
	"grille/ui/internal/club"
	"grille/ui/internal/match"
	"grille/ui/internal/store"
)

// A Visitor is one connection to a hall.
type Visitor struct {
	hall   *Hall
	serial int
	// player is nil for a visitor of another server.
	player          *store.Player
	id, server      string
	pass            Pass
	since           time.Time
	zone            *time.Location
	changed, called chan struct{}
	// user is the name given at login, and origin that of the pass.
	user, origin string

	name, skeleton string
	named, bot     bool
	// draining is set once the visitor's server starts no more games, and left once the visit is over.
	draining, left bool
	// rings counts the times that something has concerned the visitor.
	rings int
	seats []*seat
	// overheard is the chat of the last table that they left, which they may want to report.
	overheard []match.Message
	// regards is replaced, never changed, so that a player's connections can share it.
	regards map[string]Regard
	ratings map[string]club.Rating
}

// A Pass is where a visitor comes from. A host who plays too has an empty one.
type Pass struct {
	// Key is the fingerprint of the one that they logged in with, if any.
	Key     string     `json:"key,omitempty"`
	Address netip.Addr `json:"address"`
	// Source is the same for all the addresses that one machine may have.
	Source string `json:"source"`
}

func (h *Hall) newVisitor() *Visitor {
	return &Visitor{hall: h, changed: make(chan struct{}, 1), called: make(chan struct{}, 1)}
}

// Enter lets a player in. One who has not claimed a name goes by the user name given. It reads the database.
func (h *Hall) Enter(player *store.Player, user string, pass Pass) (*Visitor, error) {
	v := h.newVisitor()
	v.player, v.id, v.server, v.pass, v.origin, v.zone = player, player.ID(), h.server, pass, pass.origin(), player.Now().Location()
	v.name, v.user, v.bot, v.regards, v.ratings = player.Name(), CleanName(user), player.Bot(), regardsOf(player), ratingsOf(player)
	if v.user == "" || !h.allows(v.user) {
		v.user = "player"
	}
	v.named = v.name != ""
	reserved := !v.named && !player.NameIsFree(v.user)
	return v, h.edit(func() error {
		if !v.named {
			used := map[string]bool{club.Skeleton(v.user): reserved}
			for _, other := range h.visitors {
				if other.id != v.id {
					used[other.skeleton] = true
				}
			}
			v.name = distinct(v.user, func(name string) bool { return used[club.Skeleton(name)] })
		}
		v.serial, v.since, v.skeleton, v.draining = h.nextSerial(), h.now, club.Skeleton(v.name), h.draining
		h.visitors = append(h.visitors, v)
		v.touch()
		h.announce()
		return nil
	})
}

// edit is [Hall.edit] for a visitor who is still there.
func (v *Visitor) edit(change func() error) error {
	return v.hall.edit(func() error {
		if v.left {
			return &game.Error{Code: Stopping}
		}
		return change()
	})
}

// connections returns a player's visits.
func (h *Hall) connections(id string) (visitors []*Visitor) {
	for _, v := range h.visitors {
		if v.ID() == id {
			visitors = append(visitors, v)
		}
	}
	return visitors
}

// ID returns the player's id in the store.
func (v *Visitor) ID() string { return v.id }

func (v *Visitor) who() club.Who { return club.Who{ID: v.ID(), Name: v.name, Bot: v.bot} }

// table returns the last that the visitor sat down at and has not left, or nil.
func (v *Visitor) table() *table {
	if len(v.seats) == 0 {
		return nil
	}
	return v.seats[len(v.seats)-1].table
}

// Leave ends the visit. Seats in a game under way are kept for the grace time.
func (v *Visitor) Leave() { v.hall.insist(v.leave) }

func (v *Visitor) leave() {
	h := v.hall
	if v.left {
		return
	}
	v.left = true
	v.touch()
	h.visitors = without(h.visitors, v)
	for len(v.seats) > 0 {
		v.seats[0].leave()
	}
	if len(h.connections(v.ID())) == 0 {
		h.dropChallenges(func(c club.Challenge) bool { return c.From.ID == v.ID() || c.To.ID == v.ID() })
	}
	for _, c := range h.tournaments {
		if v.Guest() && !c.Started(h.now) && c.Has(v.ID()) {
			h.change(c, c.Leave(v.ID())) // they cannot come back as the same player
		}
	}
	h.announce()
}

// Hall returns the hall being visited.
func (v *Visitor) Hall() *Hall { return v.hall }

// Guest reports whether the visitor has no key.
func (v *Visitor) Guest() bool { return store.IsGuest(v.id) }

// Name returns what the others call the visitor, and whether it is theirs for good.
func (v *Visitor) Name() (name string, claimed bool) {
	defer v.hall.lock()()
	return v.name, v.named
}
