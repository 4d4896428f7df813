package club

import (
	"cmp"
	"math"
	"slices"
)

// What a player gains from each rival.
const win, draw = 2, 1

// GaveUp is the merit of a player who did not finish.
const GaveUp = math.MinInt64

// Points scores a game from its players' merits, the higher the better: two
// for each rival beaten and one for each equalled, but none for giving up.
func Points(merits []int64) []int {
	points := make([]int, len(merits))
	for i, own := range merits {
		for j, other := range merits {
			if j != i && own != GaveUp {
				points[i] += pointsAgainst(own, other)
			}
		}
	}
	return points
}

func pointsAgainst[T cmp.Ordered](own, other T) int { return draw + cmp.Compare(own, other) }

// A Standing is a line of a tournament's table.
type Standing struct {
	Who
	// Rank is from 1, and shared by those whom nothing tells apart.
	Rank   int
	Points int
	// TieBreak is the sum of a series' scores. For duels it is Sonneborn-Berger's:
	// the points taken from each opponent, times that opponent's own.
	TieBreak int
	// In a series, to win is to be first alone, and to draw is to share that place.
	Played, Won, Drawn, Lost int
	Left, Playing            bool
}

// Standings returns the table, the leader first. Those who left without playing are not in it.
func (t Tournament) Standings() []Standing {
	standings := slices.DeleteFunc(t.tallies(), func(s Standing) bool { return s.Left && s.Played == 0 && !s.Playing })
	order := func(a, b Standing) int {
		return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(b.TieBreak, a.TieBreak), cmp.Compare(b.Won, a.Won))
	}
	slices.SortStableFunc(standings, order)
	for i := range standings {
		if standings[i].Rank = i + 1; i > 0 && order(standings[i-1], standings[i]) == 0 {
			standings[i].Rank = standings[i-1].Rank
		}
	}
	return standings
}

// PointsOf returns what an entrant took from each of their finished games, in order.
func (t Tournament) PointsOf(entrant int) (points []int) {
	for _, g := range t.Games {
		if seat := slices.Index(g.Players, entrant); seat >= 0 && g.Points != nil {
			points = append(points, g.Points[seat])
		}
	}
	return points
}

// tallies are indexed like the entrants.
func (t Tournament) tallies() []Standing {
	tallies := make([]Standing, len(t.Entrants))
	for i, e := range t.Entrants {
		tallies[i] = Standing{Who: e.Who, Left: e.Left}
	}
	games := slices.Concat(t.Games, t.walkovers())
	for _, g := range games {
		for seat, i := range g.Players {
			if g.Points == nil {
				tallies[i].Playing = true
			} else {
				tallies[i].add(g.Points, seat)
			}
		}
	}
	for _, g := range games {
		for seat, points := range g.Points {
			if s := &tallies[g.Players[seat]]; t.Format != Series {
				s.TieBreak += points * tallies[g.Players[1-seat]].Points
			} else if g.Scores != nil {
				s.TieBreak += g.Scores[seat]
			}
		}
	}
	return tallies
}

func (s *Standing) add(points []int, seat int) {
	own := points[seat]
	s.Played++
	s.Points += own
	switch {
	case own == 0 || own < slices.Max(points):
		s.Lost++
	case own == win*(len(points)-1):
		s.Won++
	default:
		s.Drawn++
	}
}

// walkovers are the games that the leavers of a round robin still owed, so
// that nobody gains by having met them early. They count only at the end,
// since a leaver may return.
func (t Tournament) walkovers() (games []Game) {
	if t.Format != RoundRobin || !t.Over {
		return nil
	}
	active := t.Active()
	for leaver, c := range t.careers() {
		for _, other := range active {
			if t.Entrants[leaver].Left && c.games > 0 && !c.met[other] {
				games = append(games, Game{Players: []int{other, leaver}, Points: []int{win, 0}})
			}
		}
	}
	return games
}
