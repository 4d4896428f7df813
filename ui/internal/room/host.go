package room

import (
	"slices"
	"time"

	"grille/game"
	"grille/ui/internal/match"
)

// Draining refuses a new game on a server that is about to stop.
const Draining = "draining"

var errDraining = &game.Error{Code: Draining}

// Drain lets the games under way go on, and starts no other for this server's players.
func (h *Hall) Drain() {
	h.insist(func() {
		h.draining = true
		for _, v := range h.visitors {
			if v.server == h.server {
				v.draining = true
				v.touch()
			}
		}
	})
}

// Busy returns how many games this server's players are at now. Those by correspondence can wait.
func (h *Hall) Busy() (games int) {
	defer h.lock()()
	for _, t := range h.tables {
		if t.round.running() && !t.clock.Correspondence() && slices.ContainsFunc(t.round.players, func(m *member) bool { return m.on(h.server) }) {
			games++
		}
	}
	return games
}

func (m *member) on(server string) bool { return m.seat != nil && m.seat.visitor.server == server }

// A Connection is a visitor as a host sees them, on any server.
type Connection struct {
	// Serial tells apart the connections of one player, whose id is ID.
	Serial   int
	ID, Name string
	Pass
	Since time.Time
	// Game is what they are at a table of, if any.
	Game string
}

// Connections returns all those that came with a pass, in the order of their arrival.
func (h *Hall) Connections() (all []Connection) {
	defer h.lock()()
	for _, v := range h.visitors {
		if v.pass.Address.IsValid() {
			all = append(all, v.connection())
		}
	}
	return all
}

func (v *Visitor) connection() Connection {
	c := Connection{Serial: v.serial, ID: v.id, Name: v.name, Pass: v.pass, Since: v.since}
	if t := v.table(); t != nil {
		c.Game = t.game.ID
	}
	return c
}

// Serial returns that of the visitor's [Connection].
func (v *Visitor) Serial() int { return v.serial }

// An Order is for the servers themselves. The hall only passes it on.
type Order struct {
	Verb string `json:"verb"`
	Text string `json:"text,omitempty"`
	// To are the serials of the connections that it concerns.
	To []int `json:"to,omitempty"`
}

// Dropped is the verb of the hall's own order, for visitors whom the other servers have taken to be cut off.
const Dropped = "dropped"

// Order has every server obey an order.
func (h *Hall) Order(order Order) error {
	if h.shared == nil {
		h.config.Obey(order)
		return nil
	}
	return h.edit(func() error {
		const kept = 64 // many more than a host gives between two turns of a server
		s := h.shared
		s.orders = append(s.orders[max(len(s.orders)+1-kept, 0):], postedOrder{order, h.nextSerial()})
		return nil
	})
}

// Heard returns what the visitor heard in the lobby and at the last table that they left, the oldest first.
func (v *Visitor) Heard() []match.Message {
	heard := v.Chat()
	defer v.hall.lock()()
	heard = append(heard, v.overheard...)
	slices.SortFunc(heard, func(a, b match.Message) int { return a.Serial - b.Serial })
	return heard
}
