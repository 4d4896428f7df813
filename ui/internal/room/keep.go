package room

import (
	"time"

	"grille/game"
	"grille/ui/internal/club"
	"grille/ui/internal/match"
	"grille/ui/internal/store"
)

// RestartGraces is how many grace times the players have to return after a restart, which none of them caused.
const RestartGraces = 5

// respite is the least time for a move by correspondence after a restart.
const respite = time.Hour

// save stores who is playing what, unless the ledger has it. The matches save themselves as they change.
func (t *table) save() {
	if t.hall.shared != nil {
		return
	}
	r := t.round
	record := r.seats[0].View().Record
	saved := store.Room{
		ID: r.id, Game: t.game.ID, Code: t.code, Private: t.private, Lang: t.lang,
		Clock: t.clock.Base.Milliseconds(), Increment: t.clock.Increment.Milliseconds(),
		Puzzle: record.Puzzle, Options: record.Options, Mode: record.Mode, Draws: t.draws, Rated: t.rated, Tournament: t.tournament,
	}
	if t.clock.Correspondence() {
		saved.Began = t.hall.now.Add(-record.Elapsed).UnixMilli()
	}
	for i, player := range t.players() {
		m := r.players[i]
		sitter := store.Sitter{Player: player, ID: m.id, Ticket: m.ticket}
		if m.ticket != "" {
			sitter.Origin, sitter.User = m.origin, m.user
		}
		saved.Sitters = append(saved.Sitters, sitter)
	}
	t.hall.config.Store.SaveRoom(saved)
}

func (t *table) saveMatch(round string, n int, record match.Record) {
	if h := t.hall; h.shared == nil {
		h.config.Store.SaveRoomMatch(round, n, record)
	} else {
		h.touch(pageName{matchPage, t.serial, n})
	}
}

// saveEnd stores what follows from the round, in the same commit as its end.
func (t *table) saveEnd(ending store.Ending) {
	if h := t.hall; h.shared == nil {
		h.config.Store.EndRoom(t.round.id, ending)
	} else {
		ending.Tournament = nil // it has its page
		h.shared.endings = append(h.shared.endings, ending)
	}
}

func (h *Hall) restoreAll(rooms []store.Room, tournaments []club.Tournament) {
	h.restoreTournaments(tournaments)
	for _, saved := range rooms {
		if err := h.restore(saved); err != nil {
			h.config.Log.Error("table not restored", "game", saved.Game, "error", err)
			h.config.Store.FinishRoom(saved.ID, nil)
		}
	}
}

// restore reopens a saved table, with everyone away and the clocks halted.
func (h *Hall) restore(saved store.Room) error {
	for i := range saved.Matches {
		record := &saved.Matches[i]
		record.ID, record.Game, record.Puzzle, record.Options, record.Mode = saved.ID, saved.Game, saved.Puzzle, saved.Options, saved.Mode
	}
	t, err := h.newTable(Setup{
		First: saved.Matches[0], Lang: saved.Lang, Code: saved.Code, Private: saved.Private, Rated: saved.Rated,
		Clock: time.Duration(saved.Clock) * time.Millisecond, Increment: time.Duration(saved.Increment) * time.Millisecond,
	})
	if err != nil {
		return err
	}
	if matches, seats := len(saved.Matches), len(saved.Sitters); t.duel && (matches != 1 || seats != 2) || !t.duel && matches != seats {
		return &game.Error{Code: game.BadPuzzle}
	}
	if t.tournament = saved.Tournament; t.clock.Correspondence() {
		saved.Matches[0].Elapsed = t.elapsedSince(time.UnixMilli(saved.Began), saved.Matches[0])
	}
	alignClocks(saved.Matches)
	var players []*member
	for _, s := range saved.Sitters {
		m := &member{
			id: s.ID, name: s.Name, ticket: s.Ticket, zone: time.Local, number: s.Number, wins: s.Wins, bot: s.Bot, origin: s.Origin, user: s.User,
			deadline: h.now.Add(RestartGraces * h.config.Grace),
		}
		// A turn has no time for these reads, and a player brings their rating as they return.
		if players, m.rating = append(players, m), club.Unrated(); t.rated && h.shared == nil {
			m.rating = ratingIn(ratingsOf(h.config.Store.Player(s.ID)), t.kind())
		}
		t.numbered = max(t.numbered, s.Number)
	}
	if err := t.newRound(players, saved.Matches); err != nil {
		return err
	}
	for _, m := range players {
		if t.round.awaits(m) {
			t.members = append(t.members, m)
		}
	}
	t.draws = saved.Draws
	h.add(t)
	if t.update(nil); t.clock.Correspondence() && t.round.running() {
		t.save()
	}
	h.config.Log.Info("game restored", "game", saved.Game, "round", saved.ID, "players", t.entry().Names)
	return nil
}

// alignClocks gives those who are still racing the latest time of any. After a
// crash, each match knows only when its own player last moved.
func alignClocks(matches []match.Record) {
	latest := matches[0].Elapsed
	for _, m := range matches {
		latest = max(latest, m.Elapsed)
	}
	for i := range matches {
		if matches[i].End == nil {
			matches[i].Elapsed = latest
		}
	}
}

// elapsedSince lets a correspondence clock run while the server was stopped, though never out.
func (t *table) elapsedSince(began time.Time, r match.Record) time.Duration {
	latest := t.clock.Base - respite
	if len(r.Entries) > 0 {
		latest += r.Entries[len(r.Entries)-1].At
	}
	return max(r.Elapsed, min(t.hall.now.Sub(began), latest))
}
