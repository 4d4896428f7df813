package boggle

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/option"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// countsSetting shows on each die how many common words still use it.
var countsSetting = option.Switch{Area: ID, Name: "counts", Default: true}

// findingAll reports whether the round has no clock, and lasts until its common words are found.
func (r *round) findingAll() bool { return r.state.Seconds() == 0 }

func rankName(env *screen.Env, rank int) string {
	return env.T("boggle-board.rank." + strconv.Itoa(rank))
}

// remaining words the counts of the words left, by length and by first letter.
func (r *round) remaining(pair func(kind, count string) string) (byLength, byLetter []string) {
	p := r.progress
	for _, length := range slices.Sorted(maps.Keys(p.ByLength)) {
		byLength = append(byLength, pair(strconv.Itoa(length), strconv.Itoa(p.ByLength[length])))
	}
	for _, letter := range slices.Sorted(maps.Keys(p.ByLetter)) {
		byLetter = append(byLetter, pair(string(unicode.ToUpper(letter)), strconv.Itoa(p.ByLetter[letter])))
	}
	return byLength, byLetter
}

// viewProgress draws nothing for a round against the clock.
func (r *round) viewProgress(width int) (rank, byLength, byLetter string) {
	env, t, p := r.env, r.env.Theme, r.progress
	if p.Left == 0 {
		return "", "", ""
	}
	rank = t.Good.Render(rankName(env, p.Rank))
	if !stacked(r.room) {
		rank += t.Muted.Render(" · " + env.T("boggle-board.to-go", "n", strconv.Itoa(p.ToNextRank), "rank", rankName(env, p.Rank+1)))
	}
	lengths, letters := r.remaining(func(kind, count string) string { return t.Title.Cell(kind) + t.Muted.Cell(":") + count })
	line := func(key string, pairs []string) string {
		return widget.Flow(slices.Insert(pairs, 0, t.Muted.Render(env.T(key))), 1, width)
	}
	return rank, line("boggle-board.by-length", lengths), line("boggle-board.by-letter", letters)
}

func (r *round) sayRemaining() tea.Cmd {
	env, p := r.env, r.progress
	if p.Left == 0 {
		return widget.Say(env.Sentence(env.T("boggle.error." + noHintLeft)))
	}
	lengths, letters := r.remaining(func(kind, count string) string { return env.T("error.at", "place", kind, "cause", count) })
	lines := []string{
		env.T("boggle-board.rank", "rank", rankName(env, p.Rank)) + " · " + env.T("boggle-board.to-go", "n", strconv.Itoa(p.ToNextRank), "rank", rankName(env, p.Rank+1)),
		env.T("boggle-board.by-length") + ", " + strings.Join(lengths, ", "), env.T("boggle-board.by-letter") + ", " + strings.Join(letters, ", "),
	}
	for i, row := range r.tray.rows() {
		var dice []string
		for _, die := range row {
			dice = append(dice, r.tray.board.Face(die)+" "+strconv.Itoa(p.ByDie[die]))
		}
		lines = append(lines, env.T("plain.row", "n", strconv.Itoa(i+1), "cells", strings.Join(dice, ", ")))
	}
	return widget.Say(strings.Join(lines, "\n"))
}
