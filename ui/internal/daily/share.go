package daily

import (
	"strings"

	"grille/ui/internal/board"
	"grille/ui/internal/i18n"
	"grille/ui/internal/store"
)

// Shareable words the player's first result on a daily for friends, if there
// is one. It tells nothing of the puzzle.
func (s Series) Shareable(l i18n.Lang, date Date, player Store) (text string, found bool) {
	results, _ := player.Results() // with none read, there is nothing to share
	result, found := s.Firsts(results)[date]
	if !found {
		return "", false
	}
	g, log := s.Game, s.Log(player)
	facts := []string{g.Describe(l, result.Options), Figure(l, g, result)}
	switch {
	case len(result.Hints) > 0:
		facts = append(facts, l.N("play.hints", len(result.Hints)))
	case result.Assisted:
		facts = append(facts, l.T("daily.assisted"))
	default:
		facts = append(facts, l.T("play.no-hints"))
	}
	var week strings.Builder
	for day := date.Monday(); day <= date; day++ {
		week.WriteRune(log.Mark(day))
	}
	streak, _ := log.Streak(date)
	return strings.Join([]string{
		"grille · " + s.Name(l) + " · " + date.String(),
		strings.Join(facts, " · "),
		week.String() + " " + l.N("daily.streak", streak),
		"grille daily " + s.ID() + " --date " + date.String(),
	}, "\n"), true
}

// Figure words what counts in a result: its points if the game has any, or else its time.
func Figure(l i18n.Lang, g *board.Game, result store.Result) string {
	if g.Score != nil {
		return l.N("play.points", result.Score)
	}
	return i18n.Clock(result.Elapsed)
}

// Mark is a day in one glyph: finished, finished with help, or not finished.
func (log Log) Mark(date Date) rune {
	switch solved, found := log[date]; {
	case !found:
		return '·'
	case solved.Assisted:
		return '□'
	}
	return '■'
}
