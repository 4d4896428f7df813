package room

import (
	"slices"
	"strings"
	"time"

	"grille/game"
	"grille/ui/internal/match"
	"grille/ui/internal/store"
)

// MaxPlayers is the most who can race or party at one table.
const MaxPlayers = 8

// A member has a place at a table: in its round, or in the next.
type member struct {
	id, name string
	// ticket lets a guest back in.
	ticket string
	zone   *time.Location
	// number and wins are as in [match.Player].
	number, wins int
	ready        bool
	// seat is nil while the member is away, which they may be until the deadline.
	seat     *seat
	deadline time.Time
}

type table struct {
	hall       *Hall
	game       Game
	code, lang string
	options    match.Options
	private    bool
	duel       bool
	clock      match.TimeControl

	members []*member
	// seats are everyone connected, spectators too.
	seats    []*seat
	numbered int
	draws    int
	// round is nil while the table waits for players, and next until a puzzle is dealt.
	round   *round
	next    *match.Record
	dealing bool
	fault   error
	// starts, if set, is when those who are ready stop waiting for the others.
	starts time.Time
	// due, if set, is when time alone will next change something.
	due   time.Time
	alarm *time.Timer
}

func (h *Hall) newTable(setup Setup) (*table, error) {
	g, err := h.game(setup.First.Game)
	if err != nil {
		return nil, err
	}
	start, err := g.Open(setup.First.Puzzle)
	if err != nil {
		return nil, err
	}
	t := &table{hall: h, game: g, code: setup.Code, lang: setup.Lang, options: setup.First.Options, private: setup.Private}
	if _, t.duel = start.(game.Alternating); t.duel {
		t.clock = match.TimeControl{Base: setup.Clock, Increment: setup.Increment}
	}
	t.alarm = time.AfterFunc(time.Hour, func() {
		defer h.contain()
		defer h.lock()()
		t.update(nil)
	})
	t.alarm.Stop()
	return t, nil
}

func (t *table) capacity() int {
	if t.duel {
		return 2
	}
	return MaxPlayers
}

func (t *table) full() bool { return len(t.members) >= t.capacity() }

func (t *table) command(code string) string {
	return t.hall.config.Command + " " + t.game.ID + " " + code
}

// find looks among the members, then among the round's players who have left, if they can return.
func (t *table) find(wanted func(*member) bool) *member {
	candidates := t.members
	if t.round != nil && !t.full() {
		candidates = slices.Concat(t.members, t.round.players)
	}
	if i := slices.IndexFunc(candidates, wanted); i >= 0 {
		return candidates[i]
	}
	return nil
}

// placeOf returns the visitor's own place, a new one, or nil at a full table.
// A key that is already connected takes a second place while there is one
// to take, so that one person can try a table out from two terminals; in
// mid-game it takes the seat over, since a dead connection looks alive for a while.
func (t *table) placeOf(v *Visitor) *member {
	if m := t.find(func(m *member) bool { return v.is(m) && m.seat == nil }); m != nil {
		return m
	}
	if m := t.find(v.is); m != nil && (t.full() || t.round.running()) {
		if t.find(func(other *member) bool { return other != m && v.is(other) }) != nil {
			return nil // a third terminal watches the first two
		}
		return m
	}
	if t.full() {
		return nil
	}
	return t.newMember(v)
}

func (t *table) newMember(v *Visitor) *member {
	t.numbered++
	name := distinct(v.name, func(name string) bool {
		return t.find(func(m *member) bool { return strings.EqualFold(m.name, name) }) != nil
	})
	m := &member{name: name, number: t.numbered, ready: t.duel}
	if v.Guest() {
		m.ticket = newTicket()
	}
	return m
}

// admit gives a visitor a member's place, or a spectator's if m is nil.
func (t *table) admit(v *Visitor, m *member) *seat {
	if m == nil {
		return t.attach(v, nil)
	}
	if !slices.Contains(t.members, m) {
		t.members = append(t.members, m)
	}
	if old := m.seat; old != nil {
		old.member, old.displaced = nil, true
	}
	// A guest comes back under a new id.
	returned := m.id != "" && !v.is(m)
	m.id, m.zone = v.player.ID(), v.player.Now().Location()
	if returned && t.round.running() {
		t.save()
	}
	return t.attach(v, m)
}

func (t *table) attach(v *Visitor, m *member) *seat {
	s := &seat{table: t, visitor: v, member: m, changed: make(chan struct{}, 1)}
	if m != nil {
		m.seat = s
	}
	t.seats, v.seats = append(t.seats, s), append(v.seats, s)
	t.hall.announce()
	t.update(s)
	return s
}

func (t *table) dismiss(m *member) {
	m.ready = false
	t.members = slices.DeleteFunc(t.members, func(other *member) bool { return other == m })
	t.hall.announce()
}

// update brings the table up to date after any change, and tells everyone but the seat that made it.
func (t *table) update(by *seat) {
	h := t.hall
	if h.closed() {
		return
	}
	if t.round.running() {
		t.referee()
	}
	if !t.round.running() {
		t.gather()
	}
	if len(t.members) == 0 {
		h.tables = slices.DeleteFunc(h.tables, func(other *table) bool { return other == t })
	}
	t.setAlarm()
	for _, s := range t.seats {
		if s != by {
			signal(s.changed)
		}
	}
}

// catchUp does what the alarm is about to, so that no view or move is ahead of it.
func (t *table) catchUp() {
	if !t.due.IsZero() && !t.hall.now.Before(t.due) {
		t.update(nil)
	}
}

func (t *table) setAlarm() {
	now := t.hall.now
	moments := []time.Time{t.starts}
	if t.round.running() {
		for _, wait := range t.round.waits() {
			moments = append(moments, now.Add(wait))
		}
		for _, m := range t.members {
			if m.seat == nil {
				moments = append(moments, m.deadline)
			}
		}
	}
	moments = slices.DeleteFunc(moments, func(at time.Time) bool { return !at.After(now) })
	if len(moments) == 0 {
		t.due = time.Time{}
		t.alarm.Stop()
		return
	}
	t.due = slices.MinFunc(moments, time.Time.Compare)
	t.alarm.Reset(t.due.Sub(now))
}

func (t *table) players() []match.Player {
	players := make([]match.Player, len(t.round.players))
	for i, m := range t.round.players {
		players[i] = match.Player{Name: m.name, Number: m.number, Wins: m.wins}
	}
	return players
}

// keyedID returns the id of a member who has a key, or "".
func (m *member) keyedID() string {
	if store.IsGuest(m.id) {
		return ""
	}
	return m.id
}
