package review

import (
	"cmp"
	"slices"
	"time"

	"grille/ui/internal/board"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
)

// A stop is what the review shows at once: a mistake, or else the hints and the pause before one move.
type stop struct {
	// Moment is the first of them.
	Moment
	// hints counts those taken, and corrected is set if one of them pointed out a mistake.
	hints     int
	corrected bool
	pause     time.Duration
}

// stopsAt puts moments in the order of the game. A mistake comes before the
// pause that follows it, though both have the same position on the board.
func stopsAt(moments []Moment) (stops []stop) {
	inOrder := func(a, b Moment) int { return cmp.Or(cmp.Compare(a.Cursor, b.Cursor), cmp.Compare(a.Kind, b.Kind)) }
	for _, moment := range slices.SortedStableFunc(slices.Values(moments), inOrder) {
		if last := len(stops) - 1; last < 0 || stops[last].Cursor != moment.Cursor || stops[last].Kind == Mistake {
			stops = append(stops, stop{Moment: moment})
		}
		s := &stops[len(stops)-1]
		if s.pause += moment.Length; moment.Kind == Hint {
			s.hints, s.corrected = s.hints+1, s.corrected || moment.Technique == match.Mistake
		}
	}
	return stops
}

// story says what the player did at a stop that is no mistake.
func (s stop) story(l i18n.Lang) string {
	story, paused := l.N("review.hinted", s.hints), l.T("review.paused", "time", i18n.Clock(s.pause.Round(time.Second)))
	switch {
	case s.hints == 0:
		return paused
	case s.corrected:
		story = l.T("review.corrected")
	}
	if s.pause > 0 {
		return paused + " " + story
	}
	return story
}

// told puts a stop's story before the step that was there to find.
func (s stop) told(l i18n.Lang, step board.Hint) board.Hint {
	step.Why = s.story(l) + "\n" + step.Why
	return step
}
