package room

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"grille/ui/internal/club"
	"grille/ui/internal/match"
	"grille/ui/internal/store"
)

// A Visitor is one connection to a hall.
type Visitor struct {
	hall            *Hall
	player          *store.Player
	changed, called chan struct{}
	// user is the name given at login, and origin a digest of the address.
	user, origin string

	name, skeleton string
	named, bot     bool
	seats          []*seat
	// overheard is the chat of the last table that they left, which they may want to report.
	overheard []match.Message
	// regards is replaced, never changed, so that a player's connections can share it.
	regards map[string]Regard
	ratings map[string]club.Rating
}

// Enter lets a player in. One who has not claimed a name goes by the user name given. It reads the database.
func (h *Hall) Enter(player *store.Player, user string) *Visitor {
	v := &Visitor{
		hall: h, player: player, changed: make(chan struct{}, 1), called: make(chan struct{}, 1),
		name: player.Name(), user: CleanName(user), bot: player.Bot(), regards: regardsOf(player), ratings: ratingsOf(player),
	}
	if v.user == "" || !h.allows(v.user) {
		v.user = "player"
	}
	v.named = v.name != ""
	reserved := !v.named && !player.NameIsFree(v.user)
	defer h.lock()()
	if !v.named {
		used := map[string]bool{club.Skeleton(v.user): reserved}
		for _, other := range h.visitors {
			if other.ID() != player.ID() {
				used[other.skeleton] = true
			}
		}
		v.name = distinct(v.user, func(name string) bool { return used[club.Skeleton(name)] })
	}
	v.skeleton = club.Skeleton(v.name)
	h.visitors = append(h.visitors, v)
	h.announce()
	return v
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
func (v *Visitor) ID() string { return v.player.ID() }

func (v *Visitor) who() club.Who { return club.Who{ID: v.ID(), Name: v.name, Bot: v.bot} }

// Leave ends the visit. Seats in a game under way are kept for the grace time.
func (v *Visitor) Leave() {
	h := v.hall
	defer h.lock()()
	h.visitors = slices.DeleteFunc(h.visitors, func(other *Visitor) bool { return other == v })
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
func (v *Visitor) Guest() bool { return store.IsGuest(v.player.ID()) }

// Name returns what the others call the visitor, and whether it is theirs for good.
func (v *Visitor) Name() (name string, claimed bool) {
	defer v.hall.lock()()
	return v.name, v.named
}

// Join sits the visitor at the table that has a code, as a player if there is
// room and as a spectator if not. A guest's ticket is a code too. With gameID
// empty, a table of any game will do.
func (v *Visitor) Join(gameID, code string) (match.Seat, error) {
	defer v.hall.lock()()
	if v.hall.closed() {
		return nil, refusal(Stopping, "code", code)
	}
	for _, t := range v.hall.tables {
		if m := t.find(func(m *member) bool { return sameTicket(m.ticket, code) }); m != nil {
			return t.admit(v, m), nil
		}
	}
	if t := v.hall.find(gameID, code); t != nil {
		return t.admit(v, t.placeOf(v)), nil
	}
	if isTicket(code) {
		return nil, refusal(SeatLost, "code", code)
	}
	return nil, refusal(NoSuchRoom, "code", code)
}

// Watch makes the visitor a spectator at a table.
func (v *Visitor) Watch(gameID, code string) (match.Seat, error) {
	defer v.hall.lock()()
	if t := v.hall.find(gameID, code); t != nil {
		return t.admit(v, nil), nil
	}
	return nil, refusal(NoSuchRoom, "code", code)
}

// A Setup is a table to open.
type Setup struct {
	// First is the table's first game, which gives it its game and options.
	First match.Record
	// Wish is the options that it was dealt with, which a quick match must share.
	Wish match.Options
	// Lang is the language that later games are dealt in.
	Lang string
	// Code is made up if it is empty.
	Code string
	// Private keeps the table out of the lobby.
	Private bool
	// Clock is each player's time for a whole duel, or 0, and Increment what each move adds.
	Clock, Increment time.Duration
	// Rated games move the players' ratings, and allow no takeback. They need keys.
	Rated bool
}

// Open opens a table and sits the visitor at it. If someone else opened the
// one asked for while its game was being dealt, the visitor joins that.
func (v *Visitor) Open(setup Setup) (match.Seat, error) {
	h := v.hall
	defer h.lock()()
	named := setup.Code != ""
	setup.Code = cmp.Or(setup.Code, h.freeCode())
	switch t := h.find(setup.First.Game, setup.Code); {
	case h.closed():
		return nil, refusal(Stopping, "code", setup.Code)
	case !validCode(setup.Code):
		return nil, refusal(BadRoom, "limit", strconv.Itoa(MaxCode))
	case t != nil:
		return t.admit(v, t.placeOf(v)), nil
	}
	t, err := h.newTable(setup)
	if err == nil {
		err = v.mayPlay(t.terms())
	}
	if err != nil {
		return nil, err
	}
	if err := h.roomFor(t.terms()); err != nil {
		return nil, err
	}
	t.named = named
	t.offerFirst(&setup.First)
	h.tables = append(h.tables, t)
	return t.admit(v, t.newMember(v.who())), nil
}

func (v *Visitor) is(m *member) bool { return m.id == v.player.ID() }

// find returns the latest table that has a code.
func (h *Hall) find(gameID, code string) *table {
	for _, t := range slices.Backward(h.tables) {
		if strings.EqualFold(t.code, code) && (gameID == "" || gameID == t.game.ID) {
			return t
		}
	}
	return nil
}
