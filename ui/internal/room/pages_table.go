package room

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"grille/game"
	"grille/ui/internal/club"
	"grille/ui/internal/match"
)

var errUnsound = errors.New("its parts do not fit together")

type storedTable struct {
	club.Terms
	Wish       match.Options   `json:"wish,omitempty"`
	Code       string          `json:"code"`
	Private    bool            `json:"private,omitempty"`
	Named      bool            `json:"named,omitempty"`
	Duel       bool            `json:"duel,omitempty"`
	Filled     bool            `json:"filled,omitempty"`
	Tournament string          `json:"tournament,omitempty"`
	Chat       []match.Message `json:"chat,omitempty"`
	// People are the members, then the round's players who are no longer. Seats and rounds have their indexes.
	People   []storedMember `json:"people"`
	Members  int            `json:"members"`
	Seats    []storedSeat   `json:"seats"`
	Numbered int            `json:"numbered"`
	Draws    int            `json:"draws,omitempty"`
	Round    *storedRound   `json:"round,omitempty"`
	Next     *match.Record  `json:"next,omitempty"`
	Dealer   string         `json:"dealer,omitempty"`
	Fault    *game.Error    `json:"fault,omitempty"`
	Starts   time.Time      `json:"starts,omitzero"`
	Due      time.Time      `json:"due,omitzero"`
}

type storedMember struct {
	club.Who
	Ticket   string      `json:"ticket,omitempty"`
	Zone     zoneOffset  `json:"zone,omitempty"`
	Number   int         `json:"number"`
	Wins     int         `json:"wins,omitempty"`
	Ready    bool        `json:"ready,omitempty"`
	Rating   club.Rating `json:"rating"`
	Origin   string      `json:"origin,omitempty"`
	User     string      `json:"user,omitempty"`
	Called   bool        `json:"called,omitempty"`
	Deadline time.Time   `json:"deadline,omitzero"`
}

type storedSeat struct {
	Serial  int `json:"serial"`
	Visitor int `json:"visitor"`
	// Member is -1 for a spectator.
	Member    int  `json:"member"`
	Displaced bool `json:"displaced,omitempty"`
}

type storedRound struct {
	ID             string        `json:"id"`
	Players        []int         `json:"players"`
	Halted         bool          `json:"halted,omitempty"`
	MessagesBefore int           `json:"messages_before"`
	Offer          *storedOffer  `json:"offer,omitempty"`
	Declined       *storedOffer  `json:"declined,omitempty"`
	Made           []storedOffer `json:"made,omitempty"`
	Over           bool          `json:"over,omitempty"`
	Winner         int           `json:"winner"`
	Scores         []int         `json:"scores,omitempty"`
	Outscored      bool          `json:"outscored,omitempty"`
	Gains          map[int]int   `json:"gains,omitempty"`
}

type storedOffer struct {
	Verb string `json:"verb"`
	Seat int    `json:"seat"`
	// Claimant is a seat's serial, or 0.
	Claimant int `json:"claimant,omitempty"`
	Cursor   int `json:"cursor"`
}

var offerWords = map[match.Verb]string{match.Draw: "draw", match.Takeback: "takeback", match.Reclaim: "reclaim"}

// standing returns the table that has a serial, unless nobody is left at it.
func (s *sharing) standing(serial int) *table {
	if t := s.tables[serial]; t != nil && len(t.members)+len(t.seats) > 0 {
		return t
	}
	return nil
}

func (s *sharing) writeTable(name pageName) []byte {
	t := s.standing(name.serial)
	if t == nil {
		return nil
	}
	page := storedTable{
		Terms: t.terms(), Wish: t.wish, Code: t.code, Private: t.private, Named: t.named, Duel: t.duel, Filled: t.filled, Tournament: t.tournament,
		Chat: t.chat, Members: len(t.members), Numbered: t.numbered, Draws: t.draws, Next: t.next, Starts: t.starts, Due: t.due,
	}
	if t.dealing {
		page.Dealer = t.dealer
	}
	if t.fault != nil {
		coded, _ := errors.AsType[*game.Error](t.fault)
		page.Fault = cmp.Or(coded, &game.Error{Code: game.BadPuzzle})
	}
	people := slices.Clone(t.members)
	if r := t.round; r != nil {
		page.Round = r.stored()
		for _, m := range r.players {
			if !slices.Contains(people, m) {
				people = append(people, m)
			}
			page.Round.Players = append(page.Round.Players, slices.Index(people, m))
		}
	}
	for _, m := range people {
		page.People = append(page.People, storedMember{
			club.Who{ID: m.id, Name: m.name, Bot: m.bot}, m.ticket, s.hall.offsetOf(m.zone), m.number, m.wins, m.ready, m.rating, m.origin, m.user, m.called, m.deadline,
		})
	}
	for _, seat := range t.seats {
		page.Seats = append(page.Seats, storedSeat{seat.serial, seat.visitor.serial, slices.Index(people, seat.member), seat.displaced})
	}
	return encode(page)
}

func (r *round) stored() *storedRound {
	page := &storedRound{
		ID: r.id, Halted: r.halted, MessagesBefore: r.messagesBefore, Offer: r.offer.stored(), Declined: r.declined.stored(),
		Over: r.over, Winner: r.winner, Scores: r.scores, Outscored: r.outscored, Gains: r.gains,
	}
	for o := range r.made {
		if made := o.stored(); made != nil {
			page.Made = append(page.Made, *made)
		}
	}
	slices.SortFunc(page.Made, func(a, b storedOffer) int {
		return cmp.Or(a.Cursor-b.Cursor, a.Seat-b.Seat, a.Claimant-b.Claimant, cmp.Compare(a.Verb, b.Verb))
	})
	return page
}

// stored returns nil for a claim whose claimant has gone.
func (o *offer) stored() *storedOffer {
	if o == nil || o.claimant != nil && !o.claimant.taken() {
		return nil
	}
	page := &storedOffer{Verb: offerWords[o.verb], Seat: o.seat, Cursor: o.cursor}
	if o.claimant != nil {
		page.Claimant = o.claimant.serial
	}
	return page
}

func (s *sharing) readTable(name pageName, body []byte) error {
	h, t := s.hall, s.tables[name.serial]
	page, err := decode[storedTable](body)
	switch {
	case err != nil, t == nil && body == nil:
		return err
	case t == nil:
		t = &table{hall: h, serial: name.serial}
		if t.game, err = h.game(page.Game); err != nil {
			return err
		}
		t.alarm = h.after(time.Hour, func() { t.update(nil) })
		s.tables[t.serial] = t
	}
	if err = s.fill(t, page); err != nil {
		_ = s.fill(t, storedTable{Terms: page.Terms}) // an empty table is sound
	}
	if err != nil || body == nil {
		delete(s.tables, t.serial)
	}
	if h.tables = with(h.tables, t); len(t.members) == 0 {
		h.tables = without(h.tables, t)
	}
	if t.alarm.Stop(); !t.due.IsZero() {
		t.alarm.Reset(t.due.Sub(h.now))
	}
	return err
}

// fill makes a table what its page says. Its seats and matches stay the same values, and its members do not.
func (s *sharing) fill(t *table, page storedTable) error {
	t.options, t.wish, t.mode, t.lang, t.clock, t.rated = page.Options, page.Wish, page.Mode, page.Lang, page.Clock, page.Rated
	t.code, t.private, t.named, t.duel, t.filled, t.tournament = page.Code, page.Private, page.Named, page.Duel, page.Filled, page.Tournament
	t.chat, t.numbered, t.draws, t.next, t.starts, t.due = page.Chat, page.Numbered, page.Draws, page.Next, page.Starts, page.Due
	if t.dealing, t.dealer, t.fault = page.Dealer != "", page.Dealer, nil; page.Fault != nil {
		t.fault = page.Fault
	}
	var people []*member
	for _, m := range page.People {
		people = append(people, &member{
			id: m.ID, name: m.Name, bot: m.Bot, ticket: m.Ticket, zone: m.Zone.zone(), number: m.Number, wins: m.Wins,
			ready: m.Ready, rating: m.Rating, origin: m.Origin, user: m.User, called: m.Called, deadline: m.Deadline,
		})
	}
	t.members = slices.Clone(people[:page.Members])
	s.fillSeats(t, page.Seats, people)
	if page.Round == nil {
		t.round = nil
		return nil
	}
	return s.fillRound(t, *page.Round, people)
}

func (s *sharing) fillSeats(t *table, stored []storedSeat, people []*member) {
	old := t.seats
	for _, seat := range old {
		seat.member, seat.visitor.seats = nil, without(seat.visitor.seats, seat)
		signal(seat.changed)
	}
	t.seats = nil
	for _, page := range stored {
		v, own := withSerial(s.hall.visitors, page.Visitor), withSerial(old, page.Serial)
		if v == nil {
			continue
		}
		if own == nil {
			own = &seat{serial: page.Serial, table: t, visitor: v, changed: make(chan struct{}, 1)}
			if v.server == s.hall.server {
				s.insistOn(own.leave) // as for a visitor
			}
		}
		if own.displaced = page.Displaced; page.Member >= 0 {
			own.member, people[page.Member].seat = people[page.Member], own
		}
		t.seats, v.seats = append(t.seats, own), with(v.seats, own)
	}
}

func (s *sharing) fillRound(t *table, page storedRound, people []*member) error {
	var players []*member
	for _, i := range page.Players {
		players = append(players, people[i])
	}
	if t.round == nil || t.round.id != page.ID {
		if err := s.openRound(t, players); err != nil {
			return err
		}
	}
	r := t.round
	r.players, r.halted, r.messagesBefore = players, page.Halted, page.MessagesBefore
	r.over, r.winner, r.scores, r.outscored, r.gains = page.Over, page.Winner, page.Scores, page.Outscored, filled(page.Gains)
	r.offer, r.declined, r.made = t.offerOf(page.Offer), t.offerOf(page.Declined), map[offer]bool{}
	for _, made := range page.Made {
		if o := t.offerOf(&made); o != nil {
			r.made[*o] = true
		}
	}
	return nil
}

func (t *table) offerOf(page *storedOffer) *offer {
	for verb, word := range offerWords {
		if page == nil || page.Verb != word {
			continue
		}
		if claimant := withSerial(t.seats, page.Claimant); claimant != nil || page.Claimant == 0 {
			return &offer{verb, page.Seat, claimant, page.Cursor}
		}
	}
	return nil
}
