package daily

import (
	"strings"

	"grille/ui/internal/board"
	"grille/ui/internal/i18n"
	"grille/ui/internal/store"
)

// Boast words the result of a daily for friends. It tells nothing of the puzzle.
func Boast(l i18n.Lang, g *board.Game, date Date, result store.Result, log Log) string {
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
		"grille · " + g.Name(l) + " · " + date.String(),
		strings.Join(facts, " · "),
		week.String() + " " + l.N("daily.streak", streak),
		"grille daily " + g.ID + " --date " + date.String(),
	}, "\n")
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
