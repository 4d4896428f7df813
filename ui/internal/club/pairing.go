package club

import (
	"cmp"
	"slices"
	"time"
)

// The time to look at a result before the next game, and how long a
// tournament that has too few players waits for more.
const (
	DuelRest   = 5 * time.Second
	SeriesRest = 20 * time.Second
	Patience   = 10 * time.Minute
)

// A career is what pairing needs to know of an entrant's games.
type career struct {
	playing bool
	rested  time.Time
	games   int
	// lead counts the games in the first seat, less those in the second.
	lead int
	last int
	met  map[int]bool
}

func (t Tournament) careers() []career {
	careers := make([]career, len(t.Entrants))
	for i := range careers {
		careers[i] = career{last: -1, met: map[int]bool{}}
	}
	for _, g := range t.Games {
		for seat, i := range g.Players {
			c := &careers[i]
			c.playing, c.rested, c.games = c.playing || g.Running(), g.Ended.Add(DuelRest), c.games+1
			if t.Format != Series {
				c.last, c.lead = g.Players[1-seat], c.lead+1-2*seat
				c.met[c.last] = true
			}
		}
	}
	return careers
}

// Pairings returns the games to begin now, as indexes of entrants by seat.
// Only players who are free to come are given one.
func (t Tournament) Pairings(now time.Time, free func(id string) bool) [][]int {
	if t.Over || !t.Started(now) {
		return nil
	}
	careers, active := t.careers(), t.Active()
	waiting := slices.DeleteFunc(slices.Clone(active), func(i int) bool {
		return careers[i].playing || now.Before(careers[i].rested) || !free(t.Entrants[i].ID)
	})
	switch {
	case len(waiting) < 2:
	case t.Format == Series && t.Round() < t.Rounds && !t.running():
		// The rest is everyone's, so that two late joiners do not start a round alone.
		if t.Round() == 0 || !now.Before(t.lastActivity().Add(SeriesRest)) {
			return [][]int{waiting}
		}
	case t.Format == RoundRobin:
		// There are no rounds to wait for. Those who are behind, as a late joiner is, are served first.
		slices.SortStableFunc(waiting, func(a, b int) int { return cmp.Compare(careers[a].games, careers[b].games) })
		return pairUp(waiting, careers, func(a, b int) bool { return !careers[a].met[b] })
	case t.Format == Arena && now.Before(t.Ends()):
		tallies := t.tallies()
		// With an odd number, the one left out is one who has played the most.
		if len(waiting)%2 == 1 {
			most := slices.MaxFunc(waiting, func(a, b int) int { return cmp.Compare(careers[a].games, careers[b].games) })
			waiting = append(slices.DeleteFunc(waiting, func(i int) bool { return i == most }), most)
		}
		slices.SortStableFunc(waiting[:len(waiting)&^1], func(a, b int) int { return cmp.Compare(tallies[b].Points, tallies[a].Points) })
		return pairUp(waiting, careers, func(a, b int) bool { return len(active) == 2 || careers[a].last != b || careers[b].last != a })
	}
	return nil
}

// pairUp gives each player in turn the first opponent allowed. Whoever has begun fewer games begins.
func pairUp(waiting []int, careers []career, allowed func(a, b int) bool) (pairs [][]int) {
	for len(waiting) > 1 {
		a := waiting[0]
		waiting = waiting[1:]
		n := slices.IndexFunc(waiting, func(b int) bool { return allowed(a, b) })
		if n < 0 {
			continue
		}
		b := waiting[n]
		waiting = slices.Delete(waiting, n, n+1)
		if careers[a].lead > careers[b].lead {
			a, b = b, a
		}
		pairs = append(pairs, []int{a, b})
	}
	return pairs
}

func (t Tournament) running() bool { return slices.ContainsFunc(t.Games, Game.Running) }

func (t Tournament) lastActivity() time.Time {
	last := t.Starts
	for _, g := range t.Games {
		if g.Ended.After(last) {
			last = g.Ended
		}
	}
	return last
}

// Complete reports whether no game is being played, and none is to come.
func (t Tournament) Complete(now time.Time) bool {
	active := t.Active()
	switch {
	case !t.Started(now) || t.running():
		return false
	case t.Format == Arena:
		return !now.Before(t.Ends())
	case t.Format == Series && t.Round() >= t.Rounds:
		return true
	case len(active) < 2:
		return !now.Before(t.lastActivity().Add(Patience))
	case t.Format == Series:
		return false
	}
	careers := t.careers()
	return !slices.ContainsFunc(active, func(a int) bool {
		return slices.ContainsFunc(active, func(b int) bool { return a != b && !careers[a].met[b] })
	})
}
