package stats

import (
	"slices"
	"strconv"

	"grille/ui/internal/board"
	"grille/ui/internal/i18n"
)

// Name words a mode of a game.
func (m *Mode) Name(l i18n.Lang, g *board.Game) string {
	if m.Mode == "" {
		return l.T("stats.own")
	}
	options := m.Options
	if m.tagged {
		options = g.Read(g.Form(l, options)).Choices()
	}
	return i18n.Plain(g.Describe(l, options))
}

// Record words the player's standing in a mode: wins, the best score or the best time.
func (m *Mode) Record(l i18n.Lang, g *board.Game) string {
	switch {
	case m.Duels() > 0:
		return l.T("stats.duels", "won", strconv.Itoa(m.Won), "drawn", strconv.Itoa(m.Drawn), "lost", strconv.Itoa(m.Lost))
	case len(m.Times) == 0 || !m.Ranked(g):
		return ""
	case g.Score != nil:
		return l.T("stats.best", "best", l.N("play.points", slices.Max(m.Scores)), "median", strconv.Itoa(Median(m.Scores)))
	}
	return l.T("stats.best", "best", i18n.Clock(slices.Min(m.Times)), "median", i18n.Clock(Median(m.Times)))
}

// Ranked reports whether times or scores mean anything: two players at one keyboard race no clock.
func (m *Mode) Ranked(g *board.Game) bool { return !g.Duel && len(m.Times) > 0 }
