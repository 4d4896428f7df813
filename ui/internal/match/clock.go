package match

import (
	"strconv"
	"strings"
	"time"

	"grille/game"
)

// BadClock is the code of the error for a time control that cannot be read.
const BadClock = "bad-clock"

const (
	day = 24 * time.Hour
	// maxClock is the most time that a player may have, or gain by a move.
	maxClock = day
	// maxDays is the most days for a move by correspondence.
	maxDays = 14
)

// A TimeControl gives each player of a duel Base for the whole game, and
// Increment more after each of their moves. The zero value is no clock.
type TimeControl struct{ Base, Increment time.Duration }

// Timed reports whether there is a clock.
func (c TimeControl) Timed() bool { return c.Base > 0 }

// Correspondence reports whether each move has days of its own. Both Base and
// Increment are then that time, and none is carried over.
func (c TimeControl) Correspondence() bool { return c.Base >= day && c.Increment == c.Base }

// ParseTimeControl reads "5m", "3m+2s", or "3+2" as clubs write it: minutes,
// then seconds. "3d", or "3j" in French, is three days for each move.
func ParseTimeControl(text string) (TimeControl, error) {
	if count, found := strings.CutSuffix(strings.Replace(strings.TrimSpace(text), "j", "d", 1), "d"); found {
		if days, err := strconv.Atoi(count); err == nil && days >= 1 && days <= maxDays {
			return TimeControl{time.Duration(days) * day, time.Duration(days) * day}, nil
		}
	}
	base, increment, found := strings.Cut(text, "+")
	if !found {
		increment = "0"
	}
	c := TimeControl{durationIn(base, "m"), durationIn(increment, "s")}
	if c.Base < time.Second || c.Base > maxClock || c.Increment < 0 || c.Increment > maxClock {
		return TimeControl{}, &game.Error{Code: BadClock, Details: map[string]string{"value": text}}
	}
	return c, nil
}

// durationIn reads a duration whose unit may be left out. It is negative if it cannot be read.
func durationIn(text, unit string) time.Duration {
	text = strings.TrimSpace(text)
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += unit
	}
	d, err := time.ParseDuration(text)
	if err != nil {
		return -1
	}
	return d.Truncate(time.Millisecond)
}

// String writes a time control as [ParseTimeControl] reads it: "3+2", or "40s+1" when the base is not whole minutes.
func (c TimeControl) String() string {
	if !c.Timed() {
		return ""
	}
	if c.Correspondence() {
		return strconv.Itoa(int(c.Base/day)) + "d"
	}
	seconds := func(d time.Duration) string { return strconv.FormatFloat(float64(d.Milliseconds())/1000, 'f', -1, 64) }
	if c.Base%time.Minute != 0 {
		return seconds(c.Base) + "s+" + seconds(c.Increment)
	}
	return strconv.Itoa(int(c.Base/time.Minute)) + "+" + seconds(c.Increment)
}

// timeLeft works a seat's clock out from when the moves were made, so it needs
// no saving of its own. It is negative once the flag has fallen.
func (r Record) timeLeft(seat, toMove int) time.Duration {
	left, since := r.Clock.Base, time.Duration(0)
	for _, entry := range r.Entries[:r.Cursor] {
		if entry.Seat == seat && !r.Clock.Correspondence() {
			left += r.Clock.Increment - (entry.At - since)
		}
		since = entry.At
	}
	if toMove == seat {
		left -= r.Elapsed - since
	}
	return left
}

// TimeLeft returns what is on a seat's clock, in a duel whose Clock is timed.
func (v View) TimeLeft(seat int) time.Duration { return max(v.timeLeft(seat, v.Turn()), 0) }

// Turn returns the seat to move, whose clock is the one that runs.
func (v View) Turn() int { return turn(v.State) }

// checkFlag ends a duel at the instant when the player to move ran out of time.
func (m *Match) checkFlag() {
	if !m.record.Clock.Timed() || len(m.record.Players) != 2 || m.record.End != nil {
		return
	}
	seat := turn(m.state())
	if left := m.record.timeLeft(seat, seat); left <= 0 {
		m.record.Elapsed += left
		m.end(TimeUp, 1-seat)
		m.publish(nil)
	}
}
