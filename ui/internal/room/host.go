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

// Drain lets the games under way go on, and starts no other.
func (h *Hall) Drain() {
	defer h.lock()()
	h.draining = true
}

// Busy returns how many games are being played now. Those by correspondence, or that all have left, can wait.
func (h *Hall) Busy() (games int) {
	defer h.lock()()
	for _, t := range h.tables {
		if t.round.running() && !t.clock.Correspondence() && slices.ContainsFunc(t.round.players, func(m *member) bool { return m.seat != nil }) {
			games++
		}
	}
	return games
}

// Freeze stops every clock and refuses every move, until [Hall.Thaw].
func (h *Hall) Freeze() {
	defer h.lock()()
	if h.closed() {
		return
	}
	h.frozen = h.now
	for _, t := range h.tables {
		if t.round.running() {
			t.round.halt()
		}
	}
}

// Thaw has play go on. The time that has passed counts against nobody.
func (h *Hall) Thaw() {
	defer h.lock()()
	if h.frozen.IsZero() {
		return
	}
	pause := h.now.Sub(h.frozen)
	h.frozen = time.Time{}
	for _, t := range slices.Clone(h.tables) {
		for _, m := range t.members {
			m.deadline = m.deadline.Add(pause)
		}
		t.update(nil)
	}
	for _, c := range slices.Clone(h.tournaments) {
		for id, deadline := range c.deadlines {
			c.deadlines[id] = deadline.Add(pause)
		}
		h.direct(c)
	}
}

// Heard returns what the visitor heard in the lobby and at the last table that they left, the oldest first.
func (v *Visitor) Heard() []match.Message {
	heard := v.Chat()
	defer v.hall.lock()()
	heard = append(heard, v.overheard...)
	slices.SortFunc(heard, func(a, b match.Message) int { return a.Serial - b.Serial })
	return heard
}
