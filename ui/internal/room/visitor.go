package room

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"grille/ui/internal/match"
	"grille/ui/internal/store"
)

// A Visitor is one connection to a hall.
type Visitor struct {
	hall    *Hall
	player  *store.Player
	changed chan struct{}

	name  string
	named bool
	seats []*seat
}

// Enter lets a player in. One who has not claimed a name goes by the user name given.
func (h *Hall) Enter(player *store.Player, user string) *Visitor {
	v := &Visitor{hall: h, player: player, changed: make(chan struct{}, 1), name: player.Name()}
	user = cmp.Or(CleanName(user), "player")
	v.named = v.name != ""
	reserved := !v.named && !player.NameIsFree(user)
	defer h.lock()()
	if !v.named {
		used := map[string]bool{strings.ToLower(user): reserved}
		for _, other := range h.visitors {
			if other.player.ID() != player.ID() {
				used[strings.ToLower(other.name)] = true
			}
		}
		v.name = distinct(user, func(name string) bool { return used[strings.ToLower(name)] })
	}
	h.visitors = append(h.visitors, v)
	h.announce()
	return v
}

// Leave ends the visit. Seats in a game under way are kept for the grace time.
func (v *Visitor) Leave() {
	h := v.hall
	defer h.lock()()
	h.visitors = slices.DeleteFunc(h.visitors, func(other *Visitor) bool { return other == v })
	for len(v.seats) > 0 {
		v.seats[0].leave()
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

// Claim takes a name for good.
func (v *Visitor) Claim(name string) error {
	if name == "" || CleanName(name) != name {
		return refusal(BadName, "limit", strconv.Itoa(MaxName))
	}
	if err := v.player.Claim(name); err != nil {
		return err
	}
	defer v.hall.lock()()
	v.name, v.named = name, true
	v.hall.announce()
	return nil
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
		return t.attach(v, nil), nil
	}
	return nil, refusal(NoSuchRoom, "code", code)
}

// Quick sits the visitor, ready to play, at the public table of a game that has waited longest, if any.
func (v *Visitor) Quick(gameID string) (seat match.Seat, found bool) {
	defer v.hall.lock()()
	return v.quick(gameID)
}

func (v *Visitor) quick(gameID string) (seat match.Seat, found bool) {
	for _, t := range v.hall.tables {
		if t.game.ID == gameID && !t.private && t.round == nil && !t.full() && t.find(v.is) == nil {
			m := t.newMember(v)
			m.ready = true
			return t.admit(v, m), true
		}
	}
	return nil, false
}

// A Setup is a table to open.
type Setup struct {
	// First is the table's first game, which gives it its game and options.
	First match.Record
	// Lang is the language that later games are dealt in.
	Lang string
	// Code is made up if it is empty.
	Code string
	// Private keeps the table out of the lobby.
	Private bool
	// Quick is for a player who wants any table of the game, and to start at once.
	Quick bool
	// Clock is each player's time for a whole duel, or 0, and Increment what each move adds.
	Clock, Increment time.Duration
}

// Open opens a table and sits the visitor at it. If someone else opened the
// one asked for while its game was being dealt, the visitor joins that.
func (v *Visitor) Open(setup Setup) (match.Seat, error) {
	h := v.hall
	defer h.lock()()
	if setup.Code == "" {
		for setup.Code == "" || h.find("", setup.Code) != nil {
			setup.Code = randomCode(6)
		}
	}
	if setup.Quick {
		if seat, found := v.quick(setup.First.Game); found {
			return seat, nil
		}
	}
	switch t := h.find(setup.First.Game, setup.Code); {
	case h.closed():
		return nil, refusal(Stopping, "code", setup.Code)
	case !validCode(setup.Code):
		return nil, refusal(BadRoom, "limit", strconv.Itoa(MaxCode))
	case t != nil:
		return t.admit(v, t.placeOf(v)), nil
	case len(h.tables) >= h.config.Rooms:
		return nil, refusal(TooManyRooms, "limit", strconv.Itoa(h.config.Rooms))
	}
	t, err := h.newTable(setup)
	if err != nil {
		return nil, err
	}
	t.next = &setup.First
	h.tables = append(h.tables, t)
	m := t.newMember(v)
	m.ready = m.ready || setup.Quick
	return t.admit(v, m), nil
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

// A Held is a visitor's seat in a game under way.
type Held struct {
	Entry
	// Away is false while another of the player's connections is at the table.
	Away bool
	// Command takes the player back to it.
	Command string
}

// Held lists the games that wait for the visitor.
func (v *Visitor) Held() []Held {
	defer v.hall.lock()()
	var held []Held
	for _, t := range v.hall.tables {
		if m := t.find(v.is); m != nil && t.round.awaits(m) {
			held = append(held, Held{t.entry(), m.seat == nil, t.command(cmp.Or(m.ticket, t.code))})
		}
	}
	return held
}
