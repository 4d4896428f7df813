package room

import (
	"crypto/sha256"
	"encoding/base64"
	"slices"

	"grille/ui/internal/match"
)

// A guest who is cut off loses the screen that showed their ticket. Anyone can
// type their name, so the seat is offered only to that name from their address.
// Where others use the address too, as in a class, a player must also vouch for them.

// origin is a digest of the pass's source, which a saved table keeps in its place.
func (p Pass) origin() string {
	if p.Source == "" {
		return ""
	}
	sum := sha256.Sum256([]byte(p.Source))
	return base64.RawStdEncoding.EncodeToString(sum[:12])
}

// Lost lists the tables where a guest who was cut off may be this visitor. Join one, then [match.Reclaim].
func (v *Visitor) Lost() (entries []Entry) {
	defer v.hall.lock()()
	for _, t := range v.hall.tables {
		if t.lostBy(v) >= 0 {
			entries = append(entries, t.entry())
		}
	}
	return entries
}

// lostBy returns the seat that the visitor may have been cut off from, or -1.
func (t *table) lostBy(v *Visitor) int {
	if !v.Guest() || v.origin == "" || !t.round.running() {
		return -1
	}
	seat := slices.IndexFunc(t.round.players, func(m *member) bool {
		return m.seat == nil && m.ticket != "" && m.origin == v.origin && m.user == v.user && t.round.awaits(m)
	})
	if seat < 0 || slices.ContainsFunc(t.round.players, v.is) {
		return -1
	}
	return seat
}

func (s *seat) mayReclaim() bool {
	r := s.table.round
	return s.table.lostBy(s.visitor) >= 0 && !r.made[offer{verb: match.Reclaim, claimant: s}] && (r.offer == nil || r.offer.claimant == nil)
}

func (s *seat) reclaim() {
	t, r, v := s.table, s.table.round, s.visitor
	number := t.lostBy(v)
	shared := slices.ContainsFunc(t.hall.visitors, func(other *Visitor) bool { return other != v && other.origin == v.origin }) ||
		slices.ContainsFunc(r.players, func(m *member) bool { return m != r.players[number] && m.origin == v.origin })
	if !shared {
		t.place(s, r.players[number])
		return
	}
	r.offer, r.made[offer{verb: match.Reclaim, claimant: s}] = &offer{verb: match.Reclaim, seat: number, claimant: s}, true
}

// dropStaleClaim withdraws a claim whose claimant has gone, or whose seat is no longer free.
func (t *table) dropStaleClaim() {
	if o := t.round.offer; o != nil && o.claimant != nil && (!o.claimant.taken() || t.lostBy(o.claimant.visitor) != o.seat) {
		t.round.offer = nil
	}
}
