package review

import (
	"cmp"
	"slices"
	"time"

	"grille/ui/internal/board"
	"grille/ui/internal/match"
)

// A Kind is why a moment is worth a look.
type Kind int

// The kinds, in the order in which they happen at one position.
const (
	none Kind = iota
	Mistake
	Hint
	Pause
	kinds
)

// A Moment is a place in a game where its review stops.
type Moment struct {
	Kind Kind
	// Remark has only its cursor and a hint's technique, unless the moment is a mistake.
	board.Remark
	// Length is that of a pause.
	Length time.Duration
}

// A pause is long if it lasts this long, and several times the player's usual move. The longest few are kept.
const (
	longPause   = 20 * time.Second
	pauseFactor = 4
	mostPauses  = 5
)

// Moments returns the hints that were taken in a game, and its long pauses.
func Moments(record match.Record) []Moment {
	var moments, pauses []Moment
	for _, taken := range record.Hints {
		moment := Moment{Kind: Hint}
		moment.Cursor, moment.Technique = min(taken.Entry, record.Cursor), taken.Technique
		moments = append(moments, moment)
	}
	since := time.Duration(0)
	for cursor, entry := range record.Entries[:record.Cursor] {
		if entry.Seat < len(record.Players) && !record.Players[entry.Seat].Computer {
			pauses = append(pauses, Moment{Kind: Pause, Remark: board.Remark{Cursor: cursor}, Length: entry.At - since})
		}
		since = entry.At
	}
	slices.SortStableFunc(pauses, func(a, b Moment) int { return cmp.Compare(b.Length, a.Length) })
	for _, pause := range pauses[:min(len(pauses), mostPauses)] {
		if pause.Length >= max(longPause, pauseFactor*pauses[len(pauses)/2].Length) {
			moments = append(moments, pause)
		}
	}
	return moments
}
