package boggle

import (
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/ui/internal/board"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

func (r round) Speak() screen.Speech {
	speech := screen.Speech{Intro: r.tray.speak(r.env) + r.env.T("boggle-board.rule") + " " + r.env.N("boggle-board.at-least", r.state.Rules().MinLength)}
	if len(r.found) > 0 && !r.view.Over() {
		speech.Lines = append(speech.Lines, r.env.N("play.points", r.state.Score())+" · "+r.env.N("boggle.words", len(r.found)))
	}
	speech.Lines = append(speech.Lines, r.tray.speakLight(r.env, r.hint)...)
	return speech
}

// speakLight says where the lit dice are, if there are any.
func (t tray) speakLight(env *screen.Env, lit light) []string {
	if lit.path == nil {
		return nil
	}
	dice := make([]string, len(lit.path))
	for i, die := range lit.path {
		dice[i] = t.board.Face(die) + " " + env.Cell(die)
	}
	return []string{env.T("boggle-board.lit", "dice", strings.Join(dice, ", "))}
}

func (t tray) speak(env *screen.Env) (text string) {
	for i, row := range t.rows() {
		text += t.speakLine(env, "plain.row", i, row) + "\n"
	}
	return text
}

func (t tray) speakLine(env *screen.Env, key string, index int, dice []game.Cell) string {
	faces := make([]string, len(dice))
	for i, die := range dice {
		faces[i] = t.board.Face(die)
	}
	return env.T(key, "n", strconv.Itoa(index+1), "cells", strings.Join(faces, ", "))
}

func (r *round) sayRow(number string) tea.Cmd {
	rows := r.tray.rows()
	row, refusal := board.ReadLineNumber(r.env, "plain.no-row", number, len(rows))
	if refusal != nil {
		return refusal
	}
	return widget.Say(r.tray.speakLine(r.env, "plain.row", row, rows[row]))
}

func (r *round) sayColumn(number string) tea.Cmd {
	rows := r.tray.rows()
	column, refusal := board.ReadLineNumber(r.env, "plain.no-column", number, len(rows[0]))
	if refusal != nil {
		return refusal
	}
	var dice []game.Cell
	for _, row := range rows {
		dice = append(dice, row[column])
	}
	return widget.Say(r.tray.speakLine(r.env, "plain.column", column, dice))
}

// sayMeaning defines any word after the round, and before that only one that was found.
func (r *round) sayMeaning(typed string) tea.Cmd {
	if typed == "" && len(r.found) > 0 {
		typed = r.found[len(r.found)-1].Spelling
	}
	w, listed := r.words.Lookup(typed)
	switch {
	case typed == "" || !r.view.Over() && !r.state.Has(w.Letters):
		return widget.Refuse(r.env.T("boggle-board.define-found"))
	case !listed:
		return widget.Refuse(r.env.T("boggle.error.not-a-word", "word", widget.Fit(typed, 30)))
	}
	m := r.define(r.env.Lang, r.state.Rules().Language, w)
	return widget.Say(m.heading + "\n" + m.text)
}

func sayList(name string) func(*round) tea.Cmd {
	return func(r *round) tea.Cmd { return r.sayTab(r.lists.tabs[r.lists.find(name)]) }
}

func (r *round) sayTab(t tab) tea.Cmd {
	lines := []string{t.about(r.env, 0)}
	for _, g := range t.groups {
		var words []string
		for _, it := range g.items {
			word := it.shown(it.Spelling)
			if it.cancelled {
				word = r.env.T("boggle-board.shared", "word", word)
			} else if it.from != "" {
				word = r.env.T("boggle-board.from", "word", word, "from", strings.ToLower(it.from))
			}
			words = append(words, word)
		}
		lines = append(lines, r.env.T("error.at", "place", g.title+", "+g.note, "cause", strings.Join(words, ", ")))
	}
	return widget.Say(strings.Join(lines, "\n"))
}
