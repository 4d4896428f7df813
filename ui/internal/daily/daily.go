// Package daily names each day's puzzles and counts streaks.
//
// A daily belongs to a date, not to an instant: the player's calendar only says
// which date is today. A streak is a run of dates whose puzzles were finished,
// whenever that was, so no change of clock or time zone can break one.
package daily

import (
	"context"
	"hash/fnv"
	"slices"
	"strings"
	"time"

	"grille/ui/internal/board"
	"grille/ui/internal/i18n"
	"grille/ui/internal/store"
)

// A Date is a day of the calendar, counted from 1 January 1970.
type Date int

const secondsPerDay = 24 * 60 * 60

// DateOf returns the date at t, where t is.
func DateOf(t time.Time) Date {
	year, month, day := t.Date()
	return Date(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsPerDay)
}

// Parse reads a date written as 2026-03-01.
func Parse(text string) (Date, bool) {
	t, err := time.Parse(time.DateOnly, text)
	return DateOf(t), err == nil
}

// Time returns the date's midnight in UTC.
func (d Date) Time() time.Time { return time.Unix(int64(d)*secondsPerDay, 0).UTC() }

func (d Date) String() string { return d.Time().Format(time.DateOnly) }

// Monday returns the first day of the date's week.
func (d Date) Monday() Date { return d - Date(d.Time().Weekday()+6)%7 }

const tagPrefix = "daily/"

// Tag returns the tag of the date's puzzles.
func (d Date) Tag() string { return tagPrefix + d.String() }

// FromTag returns the date of a daily's tag.
func FromTag(tag string) (Date, bool) {
	text, found := strings.CutPrefix(tag, tagPrefix)
	if !found {
		return 0, false
	}
	return Parse(text)
}

// Deal makes a game's puzzle for a date, the same on every machine.
func Deal(ctx context.Context, g *board.Game, date Date, lang i18n.Lang) (board.Deal, error) {
	seed := fnv.New64a()
	seed.Write([]byte(g.ID + date.Tag()))
	options := g.Defaults(g.Daily(date.Time().Weekday(), lang))
	deal, err := g.Deal(ctx, board.Request{Options: options, Seed: seed.Sum64(), Lang: lang})
	deal.Tag = date.Tag()
	return deal, err
}

// A Log is the dates on which a player has finished one game's daily.
type Log map[Date]store.Solved

// LogOf reads a player's log of a game.
func LogOf(player *store.Player, gameID string) Log {
	log := Log{}
	for tag, solved := range player.Solved(gameID) {
		if date, ok := FromTag(tag); ok {
			log[date] = solved
		}
	}
	return log
}

// Firsts returns the first result on each of a game's dailies, which is the one that counts.
func Firsts(results []store.Result, gameID string) map[Date]store.Result {
	firsts := map[Date]store.Result{}
	for _, r := range slices.Backward(results) {
		if date, ok := FromTag(r.Tag); ok && r.Game == gameID {
			firsts[date] = r
		}
	}
	return firsts
}

// Has reports whether a date's puzzle was finished.
func (log Log) Has(date Date) bool {
	_, found := log[date]
	return found
}

// Streak returns the run that is still alive, and the longest ever. Today's
// puzzle may be still to do, and tomorrow's done before a flight west.
func (log Log) Streak(today Date) (current, longest int) {
	for first := range log {
		if log.Has(first - 1) {
			continue
		}
		last := first
		for log.Has(last + 1) {
			last++
		}
		length := int(last-first) + 1
		longest = max(longest, length)
		if first <= today+1 && last >= today-1 {
			current = max(current, length)
		}
	}
	return current, longest
}
