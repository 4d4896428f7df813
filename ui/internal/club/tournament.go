package club

import (
	"slices"
	"time"
)

// A Format is how a tournament pairs its players.
type Format string

// The formats. The first two are for duels, and the last for races and parties.
const (
	// Arena pairs whoever is free with a neighbour in the standings, until the time is up.
	Arena Format = "arena"
	// RoundRobin has everyone meet everyone once.
	RoundRobin Format = "round-robin"
	// Series puts everyone on the same puzzle, for a number of rounds.
	Series Format = "series"
)

// A Tournament is a value: its methods return a changed copy, so it may be shared.
type Tournament struct {
	ID string `json:"id"`
	// Name may be empty.
	Name   string `json:"name"`
	Owner  Who    `json:"owner"`
	Format Format `json:"format"`
	Terms
	Starts time.Time `json:"starts"`
	// Length is an arena's, and Rounds a series'.
	Length time.Duration `json:"length,omitempty"`
	Rounds int           `json:"rounds,omitempty"`
	// Entrants are in the order of their coming, which is fixed from the first game.
	Entrants []Entrant `json:"entrants"`
	Games    []Game    `json:"games"`
	Over     bool      `json:"over,omitempty"`
}

// An Entrant is a player in a tournament.
type Entrant struct {
	Who
	// Left is set while they are not to be paired. Their results stand.
	Left bool `json:"left,omitempty"`
}

// A Game is one of a tournament's.
type Game struct {
	// Code names its table.
	Code string `json:"code"`
	// Players are indexes of entrants. They, Points and Scores are indexed by seat.
	Players []int `json:"players"`
	// Ended is zero, and the rest empty, while it is being played.
	Ended  time.Time `json:"ended,omitzero"`
	Points []int     `json:"points,omitempty"`
	// Scores are a party's own.
	Scores []int `json:"scores,omitempty"`
}

// Running reports whether the game is being played.
func (g Game) Running() bool { return g.Ended.IsZero() }

// Started reports whether games may be made.
func (t Tournament) Started(now time.Time) bool { return !now.Before(t.Starts) }

// Ends returns when an arena makes its last game.
func (t Tournament) Ends() time.Time { return t.Starts.Add(t.Length) }

// Round returns how many rounds of a series have begun.
func (t Tournament) Round() int { return len(t.Games) }

// Index returns a player's place among the entrants, or -1.
func (t Tournament) Index(id string) int {
	return slices.IndexFunc(t.Entrants, func(e Entrant) bool { return e.ID == id })
}

// Has reports whether a player has joined, and not left.
func (t Tournament) Has(id string) bool {
	i := t.Index(id)
	return i >= 0 && !t.Entrants[i].Left
}

// Active returns the indexes of the entrants who have not left.
func (t Tournament) Active() (active []int) {
	for i, e := range t.Entrants {
		if !e.Left {
			active = append(active, i)
		}
	}
	return active
}

// Join adds a player, at any time, or brings back one who left.
func (t Tournament) Join(who Who) Tournament {
	if t.Index(who.ID) >= 0 {
		return t.Replace(who.ID, Entrant{Who: who})
	}
	t.Entrants = append(slices.Clip(t.Entrants), Entrant{Who: who})
	return t
}

// Leave stops a player from being paired. Before the first game, it frees their place.
func (t Tournament) Leave(id string) Tournament {
	if len(t.Games) == 0 {
		t.Entrants = slices.DeleteFunc(slices.Clone(t.Entrants), func(e Entrant) bool { return e.ID == id })
	}
	if i := t.Index(id); i >= 0 {
		return t.Replace(id, Entrant{t.Entrants[i].Who, true})
	}
	return t
}

// Replace gives a player's place and results to another entrant.
func (t Tournament) Replace(id string, e Entrant) Tournament {
	if i := t.Index(id); i >= 0 {
		t.Entrants = slices.Clone(t.Entrants)
		t.Entrants[i] = e
	}
	if t.Owner.ID == id {
		t.Owner = e.Who
	}
	return t
}

// Begin notes a game that has been given a table.
func (t Tournament) Begin(code string, players []int) Tournament {
	t.Games = append(slices.Clip(t.Games), Game{Code: code, Players: players})
	return t
}

// Finish notes the result of the game at a table. A second result for it changes nothing.
func (t Tournament) Finish(code string, points, scores []int, now time.Time) Tournament {
	if i := slices.IndexFunc(t.Games, func(g Game) bool { return g.Code == code && g.Running() }); i >= 0 {
		t.Games = slices.Clone(t.Games)
		t.Games[i].Ended, t.Games[i].Points, t.Games[i].Scores = now, points, scores
	}
	return t
}

// Annul drops the unfinished games whose tables are lost, so that they are made again.
func (t Tournament) Annul(lost func(code string) bool) Tournament {
	t.Games = slices.DeleteFunc(slices.Clone(t.Games), func(g Game) bool { return g.Running() && lost(g.Code) })
	return t
}

// Sound reports whether a tournament that was read from outside holds together.
func (t Tournament) Sound() bool {
	return !slices.ContainsFunc(t.Games, func(g Game) bool {
		seats := len(g.Players)
		return seats < 2 || seats > 2 && t.Format != Series || slices.Min(g.Players) < 0 || slices.Max(g.Players) >= len(t.Entrants) ||
			g.Points != nil && len(g.Points) != seats || g.Scores != nil && len(g.Scores) != seats
	})
}
