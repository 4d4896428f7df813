package daily

import (
	"context"
	"hash/fnv"
	"slices"
	"strings"

	"grille/ui/internal/board"
	"grille/ui/internal/i18n"
	"grille/ui/internal/store"
)

// A Series is one of a game's dailies.
type Series struct {
	Game *board.Game
	board.Daily
}

// SeriesOf lists the dailies of some games: each game's main one, then the others.
func SeriesOf(games board.Games) []Series {
	var main, others []Series
	for _, g := range games {
		for _, d := range g.Dailies {
			if d.Kind == "" {
				main = append(main, Series{g, d})
			} else {
				others = append(others, Series{g, d})
			}
		}
	}
	return append(main, others...)
}

// ID names the series on the command line: "sudoku", "sudoku-variant".
func (s Series) ID() string { return strings.TrimSuffix(s.Game.ID+"-"+s.Kind, "-") }

// Name words the series.
func (s Series) Name(l i18n.Lang) string {
	if s.Kind == "" {
		return s.Game.Name(l)
	}
	return l.T(s.Game.ID + ".daily." + s.Kind)
}

const tagPrefix = "daily/"

// Tag returns the tag of a date's puzzle: "daily/2026-03-01", then the series' kind if it has one.
func (s Series) Tag(date Date) string {
	return strings.TrimSuffix(tagPrefix+date.String()+"/"+s.Kind, "/")
}

// FromTag returns the series and the date of a daily's tag.
func FromTag(g *board.Game, tag string) (series Series, date Date, found bool) {
	text, found := strings.CutPrefix(tag, tagPrefix)
	day, kind, _ := strings.Cut(text, "/")
	i := slices.IndexFunc(g.Dailies, func(d board.Daily) bool { return d.Kind == kind })
	if !found || i < 0 {
		return series, 0, false
	}
	date, found = Parse(day)
	return Series{g, g.Dailies[i]}, date, found
}

func (s Series) dateOf(tag string) (Date, bool) {
	series, date, found := FromTag(s.Game, tag)
	return date, found && series.Kind == s.Kind
}

// Deal makes the puzzle of a date, the same on every machine.
func (s Series) Deal(ctx context.Context, date Date, lang i18n.Lang) (board.Deal, error) {
	seed := fnv.New64a()
	seed.Write([]byte(s.Game.ID + s.Tag(date)))
	deal, err := s.Game.DealWith(ctx, s.Game.Form(lang, s.Options(date.Time(), lang)), seed.Sum64())
	deal.Tag = s.Tag(date)
	return deal, err
}

// Store is what dailies read of a player's.
type Store interface {
	board.Progress
	Results() ([]store.Result, error)
}

// Log reads a player's log of the series.
func (s Series) Log(player board.Progress) Log {
	log := Log{}
	for tag, solved := range player.Solved(s.Game.ID) {
		if date, ok := s.dateOf(tag); ok {
			log[date] = solved
		}
	}
	return log
}

// Firsts returns the first result on each of the series' dailies, which is the one that counts.
func (s Series) Firsts(results []store.Result) map[Date]store.Result {
	firsts := map[Date]store.Result{}
	for _, r := range slices.Backward(results) {
		if date, ok := s.dateOf(r.Tag); ok && r.Game == s.Game.ID {
			firsts[date] = r
		}
	}
	return firsts
}

// DateOfTag returns the date of a daily's tag, if it is of a game's main series.
func DateOfTag(tag string) (Date, bool) {
	text, found := strings.CutPrefix(tag, tagPrefix)
	date, ok := Parse(text)
	return date, found && ok
}
