// Package stats sums up a player's results.
package stats

import (
	"cmp"
	"math"
	"slices"
	"time"

	"grille/ui/internal/board"
	"grille/ui/internal/daily"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/option"
	"grille/ui/internal/store"
)

// A Summary is all that the statistics show.
type Summary struct {
	Games int
	Time  time.Duration
	// Days counts the games finished on each date.
	Days map[daily.Date]int
	// Modes are the most played first.
	Modes []*Mode
	// Techniques are those that hints were taken for, the most often first.
	Techniques []*Technique
	// Dailies are by game.
	Dailies map[string]daily.Log
}

// A Mode is the results that can be compared with each other, such as hard 9×9 sudoku.
type Mode struct {
	Game, Mode string
	// Options are those of the latest game.
	Options match.Options
	// tagged is set if that was a particular puzzle, whose options also name it.
	tagged           bool
	Played, Assisted int
	// Won leaves out assisted wins.
	Won, Drawn, Lost int
	// Times and Scores are of the unassisted solo games, the oldest first.
	Times  []time.Duration
	Scores []int
}

// A Technique is how often hints were taken for one.
type Technique struct {
	Game, Code string
	Hints      int
}

// Summarise sums up results, which come oldest first.
func Summarise(results []store.Result) Summary {
	s := Summary{Games: len(results), Days: map[daily.Date]int{}, Dailies: map[string]daily.Log{}}
	modes, techniques := map[[2]string]*Mode{}, map[[2]string]*Technique{}
	for _, r := range results {
		s.Time += r.Elapsed
		if date, ok := daily.Parse(r.Day); ok {
			s.Days[date]++
		}
		if date, ok := daily.DateOfTag(r.Tag); ok {
			if s.Dailies[r.Game] == nil {
				s.Dailies[r.Game] = daily.Log{}
			}
			s.Dailies[r.Game][date] = store.Solved{}
		}
		id := [2]string{r.Game, r.Mode}
		if modes[id] == nil {
			modes[id] = &Mode{Game: r.Game, Mode: r.Mode}
			s.Modes = append(s.Modes, modes[id])
		}
		modes[id].add(r)
		for _, hint := range r.Hints {
			id := [2]string{r.Game, hint.Technique}
			if techniques[id] == nil {
				techniques[id] = &Technique{Game: r.Game, Code: hint.Technique}
				s.Techniques = append(s.Techniques, techniques[id])
			}
			techniques[id].Hints++
		}
	}
	s.Techniques = slices.DeleteFunc(s.Techniques, func(t *Technique) bool { return t.Code == match.Mistake })
	slices.SortStableFunc(s.Modes, func(a, b *Mode) int { return b.Played - a.Played })
	slices.SortStableFunc(s.Techniques, func(a, b *Technique) int { return b.Hints - a.Hints })
	return s
}

// ModesOf returns a game's modes in the order of its options, and the player's own puzzles last.
func (s Summary) ModesOf(g *board.Game) []*Mode {
	modes := slices.DeleteFunc(slices.Clone(s.Modes), func(m *Mode) bool { return m.Game != g.ID })
	slices.SortStableFunc(modes, func(a, b *Mode) int { return slices.Compare(a.place(g), b.place(g)) })
	return modes
}

// place returns the rank of each option's value. One that the menu does not offer comes last.
func (m *Mode) place(g *board.Game) []uint {
	if m.Mode == "" {
		return []uint{math.MaxUint, math.MaxUint}
	}
	var ranks []uint
	for _, field := range g.Read(g.Form(i18n.English, m.Options)).Fields {
		if field.Use != option.Unused && field.Use != option.Fact {
			ranks = append(ranks, uint(slices.Index(field.Values, field.Value)))
		}
	}
	return ranks
}

func (m *Mode) add(r store.Result) {
	m.Played++
	m.Options, m.tagged = r.Options, r.Tag != ""
	if r.Assisted {
		m.Assisted++
	}
	switch {
	case r.Outcome == store.Lost:
		m.Lost++
	case r.Assisted:
	case r.Outcome == store.Won:
		m.Won++
	case r.Outcome == store.Drawn:
		m.Drawn++
	case m.Mode != "":
		m.Times, m.Scores = append(m.Times, r.Elapsed), append(m.Scores, r.Score)
	}
}

// Duels returns how many games had a winner or were drawn.
func (m *Mode) Duels() int { return m.Won + m.Drawn + m.Lost }

// Median returns the middle of some values, which must not be none.
func Median[T cmp.Ordered](values []T) T {
	return slices.Sorted(slices.Values(values))[len(values)/2]
}

// Trend returns by what percentage the median of the last ten values is above
// that of the ten before. It halves fewer values, and needs four.
func Trend[T ~int | ~int64](values []T) (percent int, known bool) {
	window := min(len(values)/2, 10)
	if window < 2 {
		return 0, false
	}
	recent := values[len(values)-2*window:]
	before, after := Median(recent[:window]), Median(recent[window:])
	if before == 0 {
		return 0, false
	}
	return int((after - before) * 100 / before), true
}
