package room

import (
	"slices"
	"time"

	"grille/game"
	"grille/ui/internal/match"
	"grille/ui/internal/store"
)

// referee applies the rules that no move triggers: absences and the end of the round.
func (t *table) referee() {
	r := t.round
	switch {
	case t.tournament == "" && slices.ContainsFunc(r.players, func(m *member) bool { return m.called && t.overdue(m) }):
		t.void(match.Aborted)
		return
	case t.duel && t.overdue(r.players[0]) && t.overdue(r.players[1]):
		t.void(match.Forfeited)
		return
	}
	away := false
	for i, m := range r.players {
		switch {
		case m.seat != nil || !r.awaits(m) || t.clock.Correspondence():
		case !t.overdue(m):
			away = true
		case !r.duel || r.players[1-i].seat != nil: // a duel is not won by someone who is away too
			r.stop(i, match.Forfeited)
			t.dismiss(m)
		}
	}
	if r.halted && (!away || t.goesOn()) {
		t.starts = time.Time{}
		r.resume()
	}
	t.dropStaleClaim()
	if limit := t.cutOff(); limit > 0 {
		for i, v := range r.views() {
			if !v.Over() && v.Elapsed >= limit {
				r.stop(i, match.TimeUp)
			}
		}
	}
	switch views := r.views(); {
	case slices.ContainsFunc(views, func(v match.View) bool { return !v.Over() }):
	case views[0].End.Reason == match.Aborted, r.duel && views[0].End.Reason == match.Forfeited && views[0].End.Winner == game.NoSeat:
		t.void(views[0].End.Reason) // a crash came between the end and its record
	default:
		t.conclude(views)
	}
}

// leastChase is the least time that a tournament's racers have left when the first finishes.
const leastChase = 3 * time.Minute

// cutOff returns the time at which a tournament's race ends, or 0. Once someone
// has finished, the others have as long again, so that one who is stuck does not hold up the next round.
func (t *table) cutOff() time.Duration {
	if t.tournament == "" || t.duel || t.game.Party != nil || !t.round.running() {
		return 0
	}
	views := t.round.views()
	first := fastest(views)
	if first == game.NoSeat {
		return 0
	}
	return (views[first].Elapsed + max(views[first].Elapsed, leastChase)).Round(time.Second)
}

// overdue reports whether a player has stayed away too long. By correspondence, only the clock says so.
func (t *table) overdue(m *member) bool {
	return m.seat == nil && !t.clock.Correspondence() && !t.hall.now.Before(m.deadline) && t.round.awaits(m)
}

// goesOn reports whether a halted race or party has waited long enough, since
// its first player came, for the others. They may still join within the grace time.
func (t *table) goesOn() bool {
	r, now := t.round, t.hall.now
	if r.duel || t.tournament == "" && r.calling() || !slices.ContainsFunc(r.players, func(m *member) bool { return m.seat != nil }) {
		t.starts = time.Time{}
		return false
	}
	if t.starts.IsZero() {
		t.starts = now.Add(lastCall)
	}
	if now.Before(t.starts) {
		return false
	}
	for _, m := range r.players {
		if limit := now.Add(t.hall.config.Grace); m.deadline.After(limit) {
			m.deadline = limit
		}
	}
	return true
}

// void ends the round with no result. In a tournament, nobody scores.
func (t *table) void(reason match.Reason) {
	r := t.round
	for _, m := range r.matches {
		m.Stop(reason, game.NoSeat)
	}
	r.over, r.winner, t.starts = true, game.NoSeat, time.Time{}
	t.saveEnd(store.Ending{Tournament: t.score(make([]int, len(r.players)))})
	t.hall.announce()
	t.hall.config.Log.Info("game abandoned", "game", t.game.ID, "round", r.id)
}

func (t *table) conclude(views []match.View) {
	r := t.round
	t.starts = time.Time{}
	switch r.over = true; {
	case r.duel:
		r.winner = views[0].End.Winner
	case t.game.Party != nil:
		states := make([]game.State, len(views))
		for i, v := range views {
			states[i] = finalState(v)
		}
		if t.game.Fillers != nil {
			states = append(states, t.game.Fillers(views[0].History[0], views[0].Options)...)
		}
		scores := t.game.Party(states)
		r.scores, r.outscored = scores[:len(views)], slices.Max(scores) > slices.Max(scores[:len(views)])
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
	points := r.points(views)
	t.saveEnd(store.Ending{Results: t.results(views), Rated: t.ratedGame(views, points), Tournament: t.score(points)})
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
		if r.outscored || !r.duel && gaveUp(views[i]) {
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
