package morpion

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"grille/game/morpion"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/option"
	"grille/ui/internal/screen"
)

// beatenSetting holds the highest rung that the player has beaten at five in a row, unaided.
const beatenSetting = ID + ".beaten"

func rung(level string) int { return slices.Index(morpion.Ladder(), morpion.Level(level)) }

func opponentName(l i18n.Lang, level morpion.Level) string {
	return l.T(ID + ".option.opponent." + string(level))
}

// nextRung words whom to play after beating a level, or "" at the top.
func nextRung(l i18n.Lang, beaten string) string {
	ladder := morpion.Ladder()
	if next := rung(beaten) + 1; next < len(ladder) {
		return l.T("morpion-board.next-rung", "name", opponentName(l, ladder[next]))
	}
	return ""
}

// onLadder reports whether a board is one on which the rungs are even steps.
func onLadder(r morpion.Rules) bool { return lettered(r) && r.Align() == 5 }

func nextRungAdvice(f *option.Form, rules morpion.Rules) string {
	if f.Remembered == nil || f.AtTable || !onLadder(rules) {
		return ""
	}
	return nextRung(f.Lang, f.Remembered(beatenSetting))
}

// climbed reports whether a game is a win that counts on the ladder.
func climbed(v match.View) bool {
	return v.Over() && v.Holds(v.End.Winner) && !v.Assisted && v.Tag == "" && rung(v.Options["opponent"]) >= 0 && onLadder(stateOf(v).Rules())
}

func (d *duel) climb() tea.Cmd {
	if beaten := d.view.Options["opponent"]; climbed(d.view) && rung(beaten) > rung(d.env.Setting(beatenSetting)) {
		return screen.Set(beatenSetting, beaten)
	}
	return nil
}
