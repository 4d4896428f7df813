package room

import (
	"slices"
	"strings"
	"time"

	"grille/ui/internal/club"
	"grille/ui/internal/match"
	"grille/ui/internal/store"
)

// MaxPlayers is the most who can race or party at one table.
const MaxPlayers = 40

// A member has a place at a table: in its round, or in the next.
type member struct {
	id, name string
	// ticket lets a guest back in.
	ticket string
	zone   *time.Location
	// number and wins are as in [match.Player].
	number, wins int
	ready, bot   bool
	rating       club.Rating
	// origin and user are as in [Visitor].
	origin, user string
	// called is set until a member whose place was kept for them first sits down.
	called bool
	// seat is nil while the member is away, which they may be until the deadline.
	seat     *seat
	deadline time.Time
}

type table struct {
	hall       *Hall
	serial     int
	game       Game
	code, lang string
	// options and wish are as in [club.Terms].
	options, wish match.Options
	private       bool
	// named is set when a player chose the code.
	named bool
	duel  bool
	// filled is set when the computer's players join the party.
	filled bool
	clock  match.TimeControl
	mode   string
	rated  bool
	// tournament, if set, is the id of the one that the table's only round counts for.
	tournament string
	chat       []match.Message

	members []*member
	// seats are everyone connected, spectators too.
	seats    []*seat
	numbered int
	draws    int
	// round is nil while the table waits for players, and next until a puzzle is dealt.
	round   *round
	next    *match.Record
	dealing bool
	// dealer is the server that is dealing.
	dealer string
	fault  error
	// starts, if set, is when those who are ready stop waiting for the others.
	starts time.Time
	// due, if set, is when time alone will next change something.
	due   time.Time
	alarm *time.Timer
}

func (h *Hall) newTable(setup Setup) (*table, error) {
	terms, duel, err := h.termsOf(setup)
	if err != nil {
		return nil, err
	}
	t := &table{
		hall: h, code: setup.Code, private: setup.Private, duel: duel,
		lang: terms.Lang, options: terms.Options, wish: terms.Wish, mode: terms.Mode, clock: terms.Clock, rated: terms.Rated,
	}
	t.game, _ = h.game(terms.Game) // termsOf has found it
	if t.game.Fillers != nil {
		start, _ := t.game.Open(terms.Puzzle) // and opened that
		t.filled = len(t.game.Fillers(start, terms.Options)) > 0
	}
	t.alarm = h.after(time.Hour, func() { t.update(nil) })
	t.alarm.Stop()
	return t, nil
}

// add puts a new table in the hall. The caller must update it.
func (h *Hall) add(t *table) {
	t.serial, h.tables = h.nextSerial(), append(h.tables, t)
	if h.shared != nil {
		h.shared.tables[t.serial] = t
	}
}

func (t *table) capacity() int {
	if t.duel {
		return 2
	}
	return MaxPlayers
}

// quorum is how many players a game needs. The computer's are company enough, where nothing is at stake.
func (t *table) quorum() int {
	if t.filled && !t.rated && t.tournament == "" {
		return 1
	}
	return 2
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
	if t.preparing() {
		return nil
	}
	if m := t.find(func(m *member) bool { return v.is(m) && m.seat == nil }); m != nil {
		return m
	}
	if m := t.find(v.is); m != nil && (t.full() || t.round.running() || needsKey(t.terms())) {
		if t.find(func(other *member) bool { return other != m && v.is(other) }) != nil {
			return nil // a third terminal watches the first two
		}
		return m
	}
	if !t.welcomes(v) || t.lostBy(v) >= 0 {
		return nil
	}
	return t.newMember(v.who())
}

func (t *table) newMember(who club.Who) *member {
	t.numbered++
	name := distinct(who.Name, func(name string) bool {
		return t.find(func(m *member) bool { return strings.EqualFold(m.name, name) }) != nil
	})
	m := &member{name: name, number: t.numbered, ready: t.duel, bot: who.Bot, rating: club.Unrated()}
	if store.IsGuest(who.ID) {
		m.ticket = newTicket()
	}
	return m
}

// admit gives a visitor a member's place, or a spectator's if m is nil.
func (t *table) admit(v *Visitor, m *member) *seat {
	s := &seat{serial: t.hall.nextSerial(), table: t, visitor: v, changed: make(chan struct{}, 1)}
	t.seats, v.seats = append(t.seats, s), append(v.seats, s)
	if m != nil {
		t.place(s, m)
	}
	t.hall.announce()
	t.update(s)
	return s
}

// place makes a seat a member's, in place of any other.
func (t *table) place(s *seat, m *member) {
	v := s.visitor
	if !slices.Contains(t.members, m) {
		t.members = append(t.members, m)
	}
	if old := m.seat; old != nil {
		old.member, old.displaced = nil, true
	}
	if m.called {
		t.hall.ring(m.id)
	}
	former := m.id
	s.member, m.seat, m.called = m, s, false
	if m.adopt(v, t.kind()); t.rated && !v.named && v.player != nil {
		go v.keepName(v.name)
	}
	// A guest comes back under a new id.
	if former != "" && former != m.id {
		if t.transfer(former, club.Who{ID: m.id, Name: m.name, Bot: m.bot}); t.round.running() {
			t.save()
		}
	}
}

func (m *member) adopt(v *Visitor, kind string) {
	m.id, m.zone, m.origin, m.user, m.bot = v.ID(), v.zone, v.origin, v.user, m.bot || v.bot
	m.rating = ratingIn(v.ratings, kind)
}

func (t *table) dismiss(m *member) {
	if m.ready = false; m.called {
		t.hall.ring(m.id)
	}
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
	h.touch(t.pageName())
	for _, s := range t.seats {
		if s != by {
			signal(s.changed)
		}
	}
}

// catchUp does what the alarm is about to, so that no view or move is ahead of it.
func (t *table) catchUp() {
	if t.late() && !t.hall.reading {
		t.update(nil)
	}
}

func (t *table) late() bool { return !t.due.IsZero() && !t.hall.now.Before(t.due) }

// now is the matches' clock. For a reader it stops short of what is due, since another server may have a move that came in time.
func (t *table) now() time.Time {
	if t.late() && t.hall.reading {
		return t.due.Add(-time.Nanosecond)
	}
	return t.hall.now
}

func (t *table) setAlarm() {
	now := t.hall.now
	moments := []time.Time{t.starts}
	if t.round.running() {
		for _, wait := range t.round.waits(t.cutOff()) {
			moments = append(moments, now.Add(wait))
		}
	}
	for _, m := range t.members {
		if m.seat == nil {
			moments = append(moments, m.deadline)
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
		players[i] = match.Player{Name: m.name, Number: m.number, Wins: m.wins, Bot: m.bot}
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
