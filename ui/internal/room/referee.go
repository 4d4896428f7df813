package room

import (
	"slices"

	"grille/game"
	"grille/ui/internal/match"
	"grille/ui/internal/store"
)

// referee applies the rules that no move triggers: absences and the end of the round.
func (t *table) referee() {
	r := t.round
	if t.deserted() {
		t.abandon()
		return
	}
	away := false
	for i, m := range r.players {
		switch {
		case m.seat != nil || !r.awaits(m):
		case t.hall.now.Before(m.deadline):
			away = true
		case !r.duel || r.players[1-i].seat != nil: // a duel is not won by someone who is away too
			r.stop(i, match.Forfeited)
			t.dismiss(m)
		}
	}
	if r.halted && !away {
		r.resume()
	}
	if views := r.views(); !slices.ContainsFunc(views, func(v match.View) bool { return !v.Over() }) {
		t.conclude(views)
	}
}

// deserted reports whether both players of a duel have stayed away too long.
func (t *table) deserted() bool {
	return t.duel && !slices.ContainsFunc(t.round.players, func(m *member) bool {
		return m.seat != nil || t.hall.now.Before(m.deadline) || !t.round.awaits(m)
	})
}

// abandon ends the round with no result.
func (t *table) abandon() {
	r := t.round
	r.matches[0].Stop(match.Forfeited, game.NoSeat)
	r.over, r.winner = true, game.NoSeat
	t.hall.config.Store.FinishRoom(r.id, nil)
	t.hall.config.Log.Info("game abandoned", "game", t.game.ID, "round", r.id)
}

func (t *table) conclude(views []match.View) {
	r := t.round
	switch r.over = true; {
	case r.duel:
		r.winner = views[0].End.Winner
	case t.game.Party != nil:
		states := make([]game.State, len(views))
		for i, v := range views {
			states[i] = finalState(v)
		}
		r.scores = t.game.Party(states)
		r.winner = highest(views, r.scores)
	default:
		r.winner = fastest(views)
	}
	winner := ""
	if r.winner == game.NoSeat {
		t.draws++
	} else {
		r.players[r.winner].wins++
		winner = r.players[r.winner].name
	}
	t.hall.config.Store.FinishRoom(r.id, t.results(views))
	t.hall.announce()
	t.hall.config.Log.Info("game over", "game", t.game.ID, "round", r.id, "winner", winner)
}

// results returns what goes into the statistics of the players who have keys.
func (t *table) results(views []match.View) map[string]store.Result {
	r, results := t.round, map[string]store.Result{}
	for i, m := range r.players {
		twice := slices.ContainsFunc(r.players, func(other *member) bool { return other != m && other.id == m.id })
		if m.keyedID() == "" || twice {
			continue
		}
		result := store.ResultOf(t.recordOf(views, i), []int{i}, t.hall.now.In(m.zone))
		if !r.duel && gaveUp(views[i]) {
			result.Outcome = store.Lost
		}
		if len(r.players) == 2 {
			result.Opponent = r.players[1-i].keyedID()
		}
		results[m.id] = result
	}
	return results
}

// recordOf returns a seat's record as a game among all the players. It has an
// end only when that gives nothing away: a party's answers, or a race's
// solution, stay hidden from one who has stopped while others play on.
func (t *table) recordOf(views []match.View, seat int) match.Record {
	r, record := t.round, views[seat].Record
	record.Players, record.Draws = t.players(), t.draws
	switch {
	case r.duel:
	case r.over:
		record.End = &match.End{Reason: record.End.Reason, Winner: r.winner}
		if r.scores != nil {
			record.End.Score = r.scores[seat]
		}
	case t.game.Party == nil && record.End != nil && record.End.Reason == match.Played:
		record.End = &match.End{Reason: match.Played, Winner: fastest(views)}
	default:
		record.End = nil
	}
	return record
}
