// Package daily names each day's puzzles and counts streaks.
//
// A daily belongs to a date, not to an instant: the player's calendar only says
// which date is today. A streak is a run of dates whose puzzles were finished,
// whenever that was, so no change of clock or time zone can break one.
package daily

import (
	"time"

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

// A Log is the dates on which a player has finished the dailies of one series.
type Log map[Date]store.Solved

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
