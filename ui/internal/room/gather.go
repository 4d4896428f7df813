package room

import (
	"slices"
	"time"

	"grille/game"
	"grille/ui/internal/club"
	"grille/ui/internal/match"
)

const (
	// lastCall is how long two players who are ready wait for those who are not.
	lastCall = 20 * time.Second
	// raceCountdown lets everyone start together in a game that has no countdown of its own.
	raceCountdown = 3 * time.Second
)

// gather starts the next round once it has its players and its puzzle.
func (t *table) gather() {
	now := t.hall.now
	for _, m := range slices.Clone(t.members) {
		if m.seat == nil && (!m.called || t.round != nil || !now.Before(m.deadline)) {
			t.dismiss(m)
		}
	}
	ready := slices.DeleteFunc(slices.Clone(t.members), func(m *member) bool { return !m.ready })
	if len(ready) > 0 && t.next == nil {
		t.deal()
	}
	if len(ready) < t.quorum() {
		t.starts = time.Time{}
		if len(ready) == 1 && len(t.members) == 1 && t.round != nil {
			t.round = nil // left alone, a player who wants more waits for company
			t.hall.announce()
		}
		return
	}
	if len(ready) == 1 && len(t.members) > 1 { // one player does not hurry the others
		t.starts = time.Time{}
		return
	}
	if len(ready) < len(t.members) && t.starts.IsZero() {
		t.starts = now.Add(lastCall)
	}
	if t.next != nil && (len(ready) == len(t.members) || !now.Before(t.starts)) {
		t.begin(ready)
	}
}

func (t *table) deal() {
	if t.dealing {
		return
	}
	h, deal, options, lang := t.hall, t.game.Deal, t.options, t.lang
	t.dealing, t.dealer, t.fault = true, h.server, nil
	go func() {
		defer h.contain()
		var record match.Record
		var err error = &game.Error{Code: game.BadPuzzle} // it stands if Deal panics
		defer h.insist(func() { t.dealt(record, err) })
		record, err = deal(h.ctx, options, lang)
	}()
}

func (t *table) dealt(record match.Record, err error) {
	if !t.dealing || t.dealer != t.hall.server {
		return
	}
	if t.dealing = false; err == nil {
		t.next = &record
	} else {
		t.fail(err)
	}
	t.update(nil)
}

// fail tells the players why there is no next game, and lets them ask again.
func (t *table) fail(err error) {
	t.fault, t.next = err, nil
	for _, m := range t.members {
		m.ready = false
	}
}

func (t *table) begin(players []*member) {
	if slices.ContainsFunc(players, func(m *member) bool { return m.seat != nil && m.seat.visitor.draining }) {
		t.fail(errDraining)
		return
	}
	dealt := *t.next
	if t.duel {
		t.takeSides(players)
	}
	record := match.Record{ID: match.NewID(), Game: dealt.Game, Puzzle: dealt.Puzzle, Options: dealt.Options, Mode: dealt.Mode}
	records := []match.Record{record}
	if !t.duel {
		record.Elapsed = -max(t.game.Countdown, raceCountdown)
		records = slices.Repeat([]match.Record{record}, len(players))
	}
	if err := t.newRound(players, records); err != nil {
		t.fail(err)
		return
	}
	// A duel's board is the same each time; any other puzzle is spent.
	if !t.duel {
		t.next = nil
	}
	t.starts = time.Time{}
	for _, m := range t.members {
		m.ready = false
	}
	t.round.resume()
	for _, m := range players {
		if m.called {
			t.hall.ring(m.id)
		}
		if !t.clock.Correspondence() {
			// Nobody is to be called away from this game.
			t.hall.dropChallenges(func(c club.Challenge) bool { return c.From.ID == m.id && !c.Clock.Correspondence() })
		}
	}
	if !t.clock.Correspondence() && t.round.calling() {
		t.round.halt()
	}
	t.save()
	t.hall.announce()
	t.hall.config.Log.Info("game started", "game", t.game.ID, "round", record.ID, "players", t.entry().Names)
}

// takeSides swaps the sides for a rematch, and starts a new series for a new pair.
func (t *table) takeSides(pair []*member) {
	if last := t.round; last != nil && slices.Contains(pair, last.players[0]) && slices.Contains(pair, last.players[1]) {
		pair[0], pair[1] = last.players[1], last.players[0]
		return
	}
	t.draws = 0
	for i, m := range pair {
		m.number, m.wins = i+1, 0
	}
}
