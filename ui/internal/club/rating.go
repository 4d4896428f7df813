package club

import (
	"math"
	"strings"
	"time"
)

// Glicko-2, by Mark Glickman, holds a player's strength as a bell curve: a
// value, and a deviation that says how unsure it is. A result moves an unsure
// rating far and a settled one little. The volatility is how fast the
// deviation grows back, and rises with results that surprise.

const (
	firstValue, firstDeviation, firstVolatility = 1500, 350, 0.06
	// scale turns rating points into the units that the formulas use.
	scale = 173.7178
	// tau limits how fast the volatility changes.
	tau = 0.5
	// period is the idle time over which the deviation grows by one volatility.
	period = 5 * 24 * time.Hour
	// settled is the deviation above which a rating is provisional.
	settled = 110
)

// A Rating is a player's strength in one kind of game.
type Rating struct {
	Value      float64 `json:"rating"`
	Deviation  float64 `json:"deviation"`
	Volatility float64 `json:"volatility"`
}

// Unrated returns the rating of a player who has played no rated game.
func Unrated() Rating { return Rating{firstValue, firstDeviation, firstVolatility} }

// Kind names what a rating is for, such as "sudoku/9/hard".
func Kind(gameID, mode string) string { return strings.TrimSuffix(gameID+"/"+mode, "/") }

// SplitKind reverses [Kind].
func SplitKind(kind string) (gameID, mode string) {
	gameID, mode, _ = strings.Cut(kind, "/")
	return gameID, mode
}

// Shown returns the rating as players read it.
func (r Rating) Shown() int { return int(math.Round(r.Value)) }

// Provisional reports whether too few recent games stand behind the rating.
func (r Rating) Provisional() bool { return r.Deviation > settled }

// Idle returns the rating after a time without games, which makes it less sure.
func (r Rating) Idle(d time.Duration) Rating {
	periods := float64(max(d, 0)) / float64(period)
	r.Deviation = min(math.Hypot(r.Deviation, scale*r.Volatility*math.Sqrt(periods)), firstDeviation)
	return r
}

// An Encounter is a result against one opponent: 1 for a win, 0.5 for a draw, 0 for a loss.
type Encounter struct {
	Opponent Rating
	Score    float64
}

// After returns the rating at the end of a rating period that held some encounters.
func (r Rating) After(encounters ...Encounter) Rating {
	if len(encounters) == 0 {
		return r.Idle(period)
	}
	var information, surprise float64
	for _, e := range encounters {
		doubt := e.Opponent.Deviation / scale
		weight := 1 / math.Sqrt(1+3*doubt*doubt/(math.Pi*math.Pi))
		expected := 1 / (1 + math.Exp(-weight*(r.Value-e.Opponent.Value)/scale))
		information += weight * weight * expected * (1 - expected)
		surprise += weight * (e.Score - expected)
	}
	phi := r.Deviation / scale
	volatility := nextVolatility(r.Volatility, phi*phi+1/information, surprise/information)
	phi = 1 / math.Sqrt(1/(phi*phi+volatility*volatility)+information)
	return Rating{r.Value + scale*phi*phi*surprise, min(scale*phi, firstDeviation), volatility}
}

// nextVolatility finds the volatility that best explains an improvement, by the Illinois method.
func nextVolatility(volatility, variance, improvement float64) float64 {
	start, excess := 2*math.Log(volatility), improvement*improvement-variance
	f := func(x float64) float64 {
		e := math.Exp(x)
		return e*(excess-e)/(2*(variance+e)*(variance+e)) - (x-start)/(tau*tau)
	}
	a, b := start, start-tau
	if excess > 0 {
		b = math.Log(excess)
	} else {
		for f(b) < 0 {
			b -= tau
		}
	}
	for fa, fb := f(a), f(b); math.Abs(b-a) > 1e-6; {
		c := a + (a-b)*fa/(fb-fa)
		fc := f(c)
		if fc*fb <= 0 {
			a, fa = b, fb
		} else {
			fa /= 2
		}
		b, fb = c, fc
	}
	return math.Exp(a / 2)
}

// Rate returns the ratings of a game's players after it. Each has beaten those
// with fewer points, and drawn with those who have as many.
func Rate(before []Rating, points []int) []Rating {
	after := make([]Rating, len(before))
	for i, own := range before {
		var encounters []Encounter
		for j, other := range before {
			if j != i {
				encounters = append(encounters, Encounter{other, float64(pointsAgainst(points[i], points[j])) / win})
			}
		}
		after[i] = own.After(encounters...)
	}
	return after
}
