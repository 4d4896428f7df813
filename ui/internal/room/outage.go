package room

import (
	"slices"
	"time"

	"grille/ui/internal/store"
)

// keepHouse begins a turn at a shared hall, with what has befallen the ledger and the other servers.
func (h *Hall) keepHouse(news store.News) {
	stalled := !news.Stalled.IsZero()
	if stalled {
		h.forgive(news.Stalled)
	}
	for _, server := range news.Lapsed {
		h.evict(server.ID, server.Seen)
	}
	if stalled {
		for _, t := range slices.Clone(h.tables) {
			t.update(nil)
		}
	}
	h.restoreAll(news.Rooms, news.Tournaments)
	h.expireChallenges()
}

// forgive has the time since an instant count against nobody. The caller must update the tables.
func (h *Hall) forgive(since time.Time) {
	pause := h.now.Sub(since)
	for _, t := range h.tables {
		if t.round.running() {
			t.round.haltAt(t.forgivenFrom(since))
		}
		if !t.starts.IsZero() {
			t.starts = t.starts.Add(pause)
		}
		for _, m := range t.members {
			if m.seat == nil {
				m.deadline = m.deadline.Add(pause)
			}
		}
	}
	for _, c := range h.tournaments {
		for id, deadline := range c.deadlines {
			c.deadlines[id] = deadline.Add(pause)
		}
		h.touch(c.pageName())
	}
}

// forgivenFrom lets a correspondence clock run through an outage, though never out.
func (t *table) forgivenFrom(outage time.Time) time.Time {
	if !t.clock.Correspondence() {
		return outage
	}
	s := t.round.matches[0].Snapshot()
	began := s.Since.Add(-s.Elapsed)
	s.Elapsed = outage.Sub(began)
	return began.Add(t.elapsedSince(began, s.Record))
}

// evict sends away the visitors of a server that was last seen at an instant. As after a restart, they have
// longer to return. Their games wait from that instant, but for a race or a party that others are still playing.
func (h *Hall) evict(server string, seen time.Time) {
	grace := RestartGraces * h.config.Grace
	visitors := slices.DeleteFunc(slices.Clone(h.visitors), func(v *Visitor) bool { return v.server != server })
	tables := map[*table]bool{}
	for _, t := range h.tables {
		if t.dealing && t.dealer == server {
			t.dealing, tables[t] = false, true
		}
		if t.round.running() && t.waitsFor(server) {
			t.round.haltAt(seen)
		}
	}
	for _, v := range visitors {
		for len(v.seats) > 0 {
			tables[v.seats[0].table] = true
			v.seats[0].vacate(grace)
		}
		for _, c := range h.tournaments {
			if !c.Over && c.Has(v.id) {
				c.deadlines[v.id] = h.now.Add(grace)
				h.touch(c.pageName())
			}
		}
		if v.leave(); v.Guest() {
			h.config.Store.ForgetGuest(v.id)
		}
	}
	for t := range tables {
		t.update(nil)
	}
	if len(visitors) > 0 && server != h.server {
		h.config.Log.Warn("server lost", "server", server, "players", len(visitors))
	}
}

// waitsFor reports whether the table's game cannot go on without a server's players.
func (t *table) waitsFor(server string) bool {
	players := t.round.players
	elsewhere := slices.ContainsFunc(players, func(m *member) bool { return m.seat != nil && !m.on(server) })
	return (t.duel || !elsewhere) && slices.ContainsFunc(players, func(m *member) bool { return m.on(server) })
}
