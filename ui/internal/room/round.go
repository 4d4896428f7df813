package room

import (
	"slices"
	"time"

	"grille/game"
	"grille/ui/internal/match"
)

// A round is one game at a table.
type round struct {
	id string
	// players, matches and seats are indexed by seat. In a duel both have the same match.
	players []*member
	matches []*match.Match
	seats   []match.Seat
	duel    bool
	// halted is set while the clocks wait for players who were called, or for all after a restart.
	halted bool
	// messagesBefore is the hall's serial when the round began.
	messagesBefore int
	// offer waits for an answer, and declined has just had one.
	offer, declined *offer
	made            map[offer]bool

	over   bool
	winner int
	// scores are a party's, once it is over.
	scores []int
	// outscored is set when one of the computer's players beat every person.
	outscored bool
	// gains are what the ratings have moved by, by seat, once that is stored.
	gains map[int]int
}

// newRound makes the table's round, halted, from one record for a duel or one for each player.
func (t *table) newRound(players []*member, records []match.Record) error {
	r := &round{id: records[0].ID, players: players, duel: t.duel, halted: true, messagesBefore: t.hall.serial, made: map[offer]bool{}, gains: map[int]int{}}
	sides := len(players) / len(records)
	for n, record := range records {
		record.Players, record.Clock = make([]match.Player, sides), t.clock
		m, err := match.New(t.game.Rules, record, t.now, func(changed match.Record) { t.saveMatch(r.id, n, changed) })
		if err != nil {
			return err
		}
		for side := range sides {
			r.matches, r.seats = append(r.matches, m), append(r.seats, m.Seat(side))
		}
	}
	t.round = r
	return nil
}

func (r *round) running() bool { return r != nil && !r.over }

// awaits reports whether a member still has a game to finish.
func (r *round) awaits(m *member) bool {
	if !r.running() {
		return false
	}
	i := slices.Index(r.players, m)
	return i >= 0 && !r.seats[i].View().Over()
}

// calling reports whether a player has yet to come to the round.
func (r *round) calling() bool {
	return slices.ContainsFunc(r.players, func(m *member) bool { return m.called })
}

func (r *round) resume() { r.setClocks(match.Resume) }
func (r *round) halt()   { r.setClocks(match.Pause) }

// haltAt is halt at a past instant.
func (r *round) haltAt(at time.Time) {
	r.halted = true
	for _, m := range r.matches {
		m.PauseAt(at)
	}
}

func (r *round) setClocks(verb match.Verb) {
	r.halted = verb == match.Pause
	for _, seat := range r.seats {
		_ = seat.Do(match.Action{Verb: verb}) // refused by a match that is over, or that the other seat has set
	}
}

func (r *round) views() []match.View {
	views := make([]match.View, len(r.seats))
	for i, seat := range r.seats {
		views[i] = seat.View()
	}
	return views
}

// waits returns how long until each countdown or clock runs out, or a race reaches its cut-off if it has one.
func (r *round) waits(cutOff time.Duration) []time.Duration {
	var waits []time.Duration
	for _, v := range r.views() {
		switch {
		case v.Over() || v.Paused:
		case v.Elapsed < 0:
			waits = append(waits, -v.Elapsed)
		case cutOff > 0:
			waits = append(waits, cutOff-v.Elapsed)
		case v.Limit > 0:
			waits = append(waits, v.Left())
		case v.Clock.Timed():
			waits = append(waits, v.TimeLeft(v.Turn()))
		}
	}
	return waits
}

// stop ends a player's game against them.
func (r *round) stop(seat int, reason match.Reason) {
	winner := game.NoSeat
	if r.duel {
		winner = 1 - seat
	}
	r.matches[seat].Stop(reason, winner)
}

func gaveUp(v match.View) bool {
	return v.Over() && (v.End.Reason == match.Resigned || v.End.Reason == match.Forfeited)
}

// finalState is what a player has to show at the end. One who gave up has
// nothing, so that their words cancel nobody's.
func finalState(v match.View) game.State {
	if gaveUp(v) {
		return v.History[0]
	}
	return v.State
}

// fastest returns the seat that has finished a race first so far, or [game.NoSeat].
func fastest(views []match.View) int {
	first := game.NoSeat
	for i, v := range views {
		if v.Over() && v.End.Reason == match.Played && (first == game.NoSeat || v.Elapsed < views[first].Elapsed) {
			first = i
		}
	}
	return first
}

// highest returns the seat with the best score among those who stayed, or [game.NoSeat] for a tie.
func highest(views []match.View, scores []int) int {
	winner, best := game.NoSeat, -1
	for i, score := range scores {
		switch {
		case gaveUp(views[i]):
		case score > best:
			winner, best = i, score
		case score == best:
			winner = game.NoSeat
		}
	}
	return winner
}
