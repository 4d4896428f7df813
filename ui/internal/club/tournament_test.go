package club_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"grille/ui/internal/club"
)

var start = time.Unix(1e9, 0)

func entered(format club.Format, players int) club.Tournament {
	t := club.Tournament{Format: format, Starts: start, Length: 10 * time.Minute, Rounds: 2}
	for i := range players {
		t = t.Join(player(i))
	}
	return t
}

func player(i int) club.Who { return club.Who{ID: strconv.Itoa(i), Name: string(rune('a' + i))} }

// playOut has the earlier entrant win every game, and calls between before each minute.
func playOut(t club.Tournament, between func(minute int, t club.Tournament) club.Tournament) club.Tournament {
	for minute := range 200 {
		now := start.Add(time.Duration(minute) * time.Minute)
		if between != nil {
			t = between(minute, t)
		}
		if t.Over = t.Complete(now); t.Over {
			break
		}
		for n, players := range t.Pairings(now, func(string) bool { return true }) {
			var merits []int64
			for _, i := range players {
				merits = append(merits, int64(-i))
			}
			code := fmt.Sprint(minute, "/", n)
			t = t.Begin(code, players).Finish(code, club.Points(merits), nil, now)
		}
	}
	return t
}

func table(t club.Tournament) string {
	var lines []string
	for _, s := range t.Standings() {
		lines = append(lines, fmt.Sprintf("%d%s:%d/%d", s.Rank, s.Name, s.Points, s.Played))
	}
	return strings.Join(lines, " ")
}

func TestARoundRobinHasEveryoneMeetOnceAndSharesTheFirstMove(t *testing.T) {
	for players := 2; players <= 17; players++ {
		over := playOut(entered(club.RoundRobin, players), nil)
		firsts := make([]int, players)
		for _, g := range over.Games {
			firsts[g.Players[0]]++
		}
		for i, s := range over.Standings() {
			if lead := 2*firsts[i] - s.Played; !over.Over || s.Who != player(i) || s.Played != players-1 || s.Won != players-1-i || lead < -3 || lead > 3 {
				t.Errorf("of %d players: %+v, first %d times", players, s, firsts[i])
			}
		}
	}
}

func TestALateJoinerCatchesUpAndALeaverForfeitsTheRest(t *testing.T) {
	over := playOut(entered(club.RoundRobin, 4), func(minute int, t club.Tournament) club.Tournament {
		if minute == 1 {
			return t.Leave("0").Join(player(4)).Join(player(5)).Leave("5")
		}
		return t
	})
	if got := table(over); got != "1b:6/4 2c:6/4 3d:4/4 4a:2/4 5e:2/4" {
		t.Error(got)
	}
}

func TestAnArenaAvoidsRematchesAndEndsOnTime(t *testing.T) {
	over := playOut(entered(club.Arena, 5), nil)
	last := map[int]int{}
	for _, g := range over.Games {
		a, b := g.Players[0], g.Players[1]
		if last[a] == b+1 && last[b] == a+1 || !g.Ended.Before(over.Ends()) {
			t.Errorf("game %+v", g)
		}
		last[a], last[b] = b+1, a+1
	}
	for _, s := range over.Standings() {
		if s.Played < 5 || !over.Over {
			t.Error(table(over))
		}
	}
	if got := table(playOut(entered(club.Arena, 2), nil)); got != "1a:20/10 2b:0/10" {
		t.Error(got)
	}
}

func TestASeriesScoresEachRivalBeaten(t *testing.T) {
	if got := table(playOut(entered(club.Series, 3), nil)); got != "1a:8/2 2b:4/2 3c:0/2" {
		t.Error(got)
	}
	if got := fmt.Sprint(club.Points([]int64{7, 7, 0, club.GaveUp, club.GaveUp})); got != "[7 7 4 0 0]" {
		t.Error(got)
	}
	if alone := playOut(entered(club.Series, 1), nil); !alone.Over || len(alone.Games) > 0 {
		t.Errorf("alone: %+v", alone)
	}
}
