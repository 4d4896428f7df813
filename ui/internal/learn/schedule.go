package learn

import (
	"fmt"
	"math"
	"time"

	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/board"
	"grille/ui/internal/screen"
)

// A memory is how well the player knows a topic, in the model of the Free
// Spaced Repetition Scheduler, version 4.5. Its stability is the days that the
// chance of recall takes to fall to 90%. A success raises it, the more so when
// recall had become unlikely, and a failure cuts it. The zero value is a topic never met.
type memory struct {
	stability, difficulty float64
	reviewed              time.Time
}

// A grade is how a review went.
type grade int

const (
	again grade = iota + 1
	hard
	good
)

// w are the scheduler's published default weights.
var w = [...]float64{
	0.4872, 1.4003, 3.7145, 13.8206, 5.1618, 1.2298, 0.8975, 0.031, 1.6474, 0.1367, 1.0461, 2.1072, 0.0793, 0.3246, 1.587, 0.2272,
}

// recall returns the chance that the player still knows the topic.
func (m memory) recall(now time.Time) float64 {
	days := max(now.Sub(m.reviewed).Hours()/24, 0)
	return 1 / math.Sqrt(1+19.0/81*days/m.stability)
}

// after returns the memory once it has been reviewed.
func (m memory) after(g grade, now time.Time) memory {
	if m.stability == 0 {
		return memory{w[g-1], w[4] - float64(g-good)*w[5], now}
	}
	s, d, forgotten := m.stability, m.difficulty, 1-m.recall(now)
	growth := math.Exp(w[8]) * (11 - d) * math.Pow(s, -w[9]) * math.Expm1(w[10]*forgotten)
	switch g {
	case again:
		s = min(s, w[11]*math.Pow(d, -w[12])*(math.Pow(s+1, w[13])-1)*math.Exp(w[14]*forgotten))
	case hard:
		s *= 1 + growth*w[15]
	case good:
		s *= 1 + growth
	}
	d = w[7]*w[4] + (1-w[7])*(d-w[6]*float64(g-good))
	return memory{s, max(min(d, 10), 1), now}
}

func memorySetting(g *board.Game, topic string) string { return g.ID + ".memory." + topic }

const memoryFormat = "%g %g %d"

func memoryOf(setting func(string) string, g *board.Game, topic string) memory {
	var m memory
	var seconds int64
	if _, err := fmt.Sscanf(setting(memorySetting(g, topic)), memoryFormat, &m.stability, &m.difficulty, &seconds); err != nil || m.stability <= 0 {
		return memory{}
	}
	m.reviewed = time.Unix(seconds, 0)
	return m
}

func (m memory) store(g *board.Game, topic string) tea.Cmd {
	return screen.Set(memorySetting(g, topic), fmt.Sprintf(memoryFormat, m.stability, m.difficulty, m.reviewed.Unix()))
}

func (how solved) grade() grade {
	switch {
	case how.helped >= board.Why, how.misses > 1:
		return again
	case how.helped == board.Look, how.misses == 1:
		return hard
	}
	return good
}
