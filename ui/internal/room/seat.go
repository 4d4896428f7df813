package room

import (
	"cmp"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"grille/game"
	"grille/ui/internal/match"
)

// seat is one connection's [match.Seat] at a table.
type seat struct {
	serial  int
	table   *table
	visitor *Visitor
	// member is nil for a spectator.
	member    *member
	displaced bool
	changed   chan struct{}
	// ink is nil until the seat first writes to a ledger.
	ink *rate.Limiter
}

func (s *seat) Changed() <-chan struct{} { return s.changed }

func (s *seat) Leave() { s.table.hall.insist(s.leave) }

func (s *seat) leave() {
	s.vacate(s.table.hall.config.Grace)
	s.table.update(nil)
}

// vacate keeps a player's place for a time. The caller must update the table.
func (s *seat) vacate(grace time.Duration) {
	if chat := s.chat(); len(chat) > 0 {
		s.visitor.overheard = chat
	}
	t, h := s.table, s.table.hall
	this := func(other *seat) bool { return other == s }
	t.seats, s.visitor.seats = slices.DeleteFunc(t.seats, this), slices.DeleteFunc(s.visitor.seats, this)
	if m := s.member; m != nil {
		s.member, m.seat, m.deadline = nil, nil, h.now.Add(grace)
		if !t.round.awaits(m) {
			t.dismiss(m)
		}
	}
	h.announce()
}

// taken reports whether the seat has not been left.
func (s *seat) taken() bool { return slices.Contains(s.table.seats, s) }

// number returns the seat's place in the round, or -1.
func (s *seat) number() int {
	if s.table.round == nil {
		return -1
	}
	return slices.Index(s.table.round.players, s.member)
}

// open returns the verbs of the seat. There is never a hint or a pause, and no undo in a duel.
func (s *seat) open() match.Verb {
	t, number := s.table, s.number()
	switch {
	case t.hall.closed(), !s.taken():
		return 0
	case s.member == nil && s.mayReclaim():
		return match.Say | match.Reclaim
	case s.member != nil && !t.round.running() && t.tournament == "":
		return match.Say | match.Rematch
	case number < 0 || !t.round.running():
		return match.Say
	case !t.round.awaits(s.member):
		return match.Say | s.bargains()&(match.Accept|match.Decline)
	}
	moves := match.Play
	if !t.duel {
		moves |= match.Extend | match.Undo | match.Redo
	}
	return t.round.seats[number].View().Open&moves | match.Say | match.Resign | s.bargains()
}

func (s *seat) Do(action match.Action) error {
	return s.visitor.edit(func() error { return s.try(action) })
}

func (s *seat) try(action match.Action) error {
	t := s.table
	t.catchUp()
	// One entry of two moves would play the opponent's as well.
	if s.open()&action.Verb == 0 || t.duel && len(action.Moves) > 1 {
		return &game.Error{Code: s.refusal(action.Verb)}
	}
	if !s.mayWrite() {
		return &game.Error{Code: TooFast}
	}
	if err := s.do(action); err != nil {
		return err
	}
	t.update(s)
	return nil
}

func (s *seat) do(action match.Action) error {
	t, r := s.table, s.table.round
	switch action.Verb {
	case match.Say:
		return s.say(action)
	case match.Rematch:
		s.member.ready = true
	case match.Resign:
		r.stop(s.number(), match.Resigned)
	case match.Abort:
		t.void(match.Aborted)
	case match.Draw, match.Takeback:
		s.propose(action.Verb)
	case match.Reclaim:
		s.reclaim()
	case match.Accept:
		t.accept()
	case match.Decline:
		r.offer, r.declined = nil, r.offer
	default:
		if err := r.seats[s.number()].Do(action); err != nil {
			return err
		}
		r.moved(s.number())
	}
	if t.clock.Correspondence() {
		for _, m := range t.members {
			t.hall.ring(m.id) // it may now be their turn
		}
	}
	return nil
}

func (s *seat) refusal(verb match.Verb) string {
	switch r := s.table.round; {
	case s.number() < 0 || verb == match.Rematch:
		return match.NotNow
	case !r.awaits(s.member):
		return game.GameOver
	case r.halted:
		return Halted
	case r.duel && verb == match.Play:
		return match.NotYourTurn
	case !r.duel && verb == match.Undo:
		return match.NothingToUndo
	case !r.duel && verb == match.Redo:
		return match.NothingToRedo
	}
	return match.NotNow
}

func (s *seat) View() match.View {
	t := s.table
	unlock := t.hall.lock()
	late := t.late()
	if unlock(); late {
		_ = t.hall.edit(func() error { t.catchUp(); return nil }) // failing that, the view stops short of what is due
	}
	defer t.hall.lock()()
	t.catchUp()
	if t.round == nil {
		return match.View{Record: match.Record{Game: t.game.ID, Options: t.options}, Open: s.open(), Paused: true, Table: s.tableView(nil)}
	}
	views, number := t.round.views(), s.number()
	var v match.View
	if number >= 0 {
		v = views[number]
		v.Record, v.Mine = t.recordOf(views, number), []int{number}
	} else {
		v = t.spectatorView(views)
	}
	// A player who has stopped follows the clock of those who have not.
	if !v.Over() {
		v.Elapsed = slices.MaxFunc(views, func(a, b match.View) int { return cmp.Compare(a.Elapsed, b.Elapsed) }).Elapsed
	} else {
		v.Version++
	}
	v.Open, v.Paused, v.Table = s.open(), t.round.halted && !v.Over(), s.tableView(views)
	return v
}

// spectatorView shows a duel as it stands, since both players see that. Of a
// race or a party it shows only the start until the end, and then the winner's.
func (t *table) spectatorView(views []match.View) match.View {
	r := t.round
	shown := 0
	if r.over && !r.duel {
		shown = max(r.winner, 0)
	}
	v := views[shown]
	v.Record, v.Mine = t.recordOf(views, shown), nil
	if !r.duel && !r.over {
		v.State, v.History, v.Version = v.History[0], v.History[:1:1], -2
		v.Entries, v.Cursor, v.End = nil, 0, nil
	}
	return v
}

func (s *seat) tableView(views []match.View) *match.Table {
	t := s.table
	view := &match.Table{
		Code: t.code, Invite: t.command(t.code), Waiting: t.round == nil, Running: t.round.running(),
		Capacity: t.capacity(), Quorum: t.quorum(), Clock: t.clock.Base, Increment: t.clock.Increment, Fault: t.fault, Displaced: s.displaced,
		Halted: t.round.running() && t.round.halted, Rated: t.rated, Tournament: t.tournament, Chat: s.chat(),
	}
	view.CutOff = t.cutOff()
	s.showOffers(view)
	if !t.starts.IsZero() {
		view.StartsIn = max(t.starts.Sub(t.hall.now), 0)
	}
	if s.member != nil {
		view.Ticket = s.member.ticket
	}
	for _, other := range t.seats {
		if other.number() < 0 && (other.member == nil || view.Running) {
			view.Spectators++
		}
	}
	for _, m := range t.members {
		view.Company = append(view.Company, match.Companion{Name: m.name, Ready: m.ready, Me: m == s.member, Bot: m.bot})
	}
	// One who has the solution learns nothing from the others' grids.
	number := s.number()
	solved := number >= 0 && !t.duel && t.game.Party == nil && views[number].Over() && views[number].End.Reason == match.Played
	for i, v := range views {
		p := t.presence(i, v)
		if solved && view.Running {
			p.State = v.State
		}
		view.Seats = append(view.Seats, p)
	}
	return view
}

func (t *table) presence(seat int, v match.View) match.Presence {
	r, m := t.round, t.round.players[seat]
	p := match.Presence{ID: m.keyedID(), Gone: !slices.Contains(t.members, m), WantsRematch: m.ready}
	if p.Away = m.seat == nil && !p.Gone; p.Away && !t.clock.Correspondence() {
		p.Called, p.Grace = m.called, max(m.deadline.Sub(t.hall.now), 0)
	}
	if t.rated {
		p.Rating, p.Provisional = m.rating.Shown(), m.rating.Provisional()
		p.Gain, p.Moved = r.gains[seat]
	}
	if r.duel {
		if p.Timed = v.Clock.Timed(); p.Timed {
			p.Left = v.TimeLeft(seat)
		}
		return p
	}
	if measured, ok := v.State.(game.Measured); ok && t.game.Party == nil {
		p.Done, p.Total = measured.Progress()
	}
	if t.game.Party != nil {
		p.Words = finds(v)
	}
	if v.Over() {
		p.Ended, p.Elapsed = v.End.Reason, v.Elapsed
	}
	if r.over {
		p.State = v.State
	}
	if r.scores != nil {
		p.State, p.Score = finalState(v), r.scores[seat]
	}
	return p
}

// finds counts the moves of a party, but for the one by which a player stops.
func finds(v match.View) (count int) {
	for _, entry := range v.Entries[:v.Cursor] {
		count += len(entry.Moves)
	}
	if v.State.Outcome().Over {
		count--
	}
	return max(count, 0)
}
