// Package boggle is Boggle's board: the round, and the words afterwards.
package boggle

import (
	"strings"
	"time"

	"charm.land/lipgloss/v2"

	"grille/game"
	"grille/game/boggle"
	"grille/levels"
	"grille/ui/internal/board"
	"grille/ui/internal/command"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/option"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// ID names the game, and the area of its errors.
const ID = "boggle"

// Game is Boggle.
var Game = &board.Game{
	Rules: match.Rules{
		ID: ID, Letter: 'B', Open: boggle.Open, Countdown: 3 * time.Second,
		Limit: func(s game.State) time.Duration { return time.Duration(s.(*boggle.State).Seconds()) * time.Second },
		Score: func(s game.State) int { return s.(*boggle.State).Score() },
		Party: partyScores, Fillers: fillers,
	},
	Options: func(f *option.Form) { ask(f) },
	Deal:    Custom{}.Deal, Adopt: adopt, Preview: preview, NewBoard: newRound,
	Dailies:   []board.Daily{{Options: daily}},
	Commands:  func() []command.Command { return roundCommands().All() },
	Typed:     true,
	Settings:  []option.Setting{familySetting, countsSetting},
	Technique: technique, Course: course, Analyse: lookBack,
	Pages: []board.Page{{Label: "boggle.credits", Open: openCredits}},
}

// technique names a kind of hint, or a topic of the course.
func technique(l i18n.Lang, code string) string {
	if key := "boggle-board.hint." + code; l.Has(key) {
		return l.T(key)
	}
	return l.T("boggle-learn." + code)
}

func preview(env *screen.Env, form *option.Form, position game.State, room board.Size) string {
	var t tray
	var lit light
	if state, given := position.(*boggle.State); given {
		t.board = state.Board()
	} else {
		t.board, lit.path = sample(Language(match.Options{"dict": ask(form).dict}, env.Lang), form.Values()["size"])
	}
	t.fit(room, env.Theme)
	return t.view(env.Theme, lit, 0)
}

// sample returns a board of a size, and a word on it.
func sample(language boggle.Language, size string) (boggle.Board, []game.Cell) {
	notation, large, word := "tear/sqin/loed/mate", "tears/sqinp/loedg/mateh/cirsn", "rained"
	if language == boggle.French {
		notation, large, word = "jous/ater/lien/grap", "jousm/atere/lienc/grapo/esuit", "jouer"
	}
	if size == "5" {
		notation = large
	}
	b, _ := boggle.ParseBoard(notation, language) // a constant
	path, _ := b.Trace(word)
	return b, path
}

// openCredits shows where the word lists come from, and their licences.
func openCredits(env *screen.Env, _ board.Progress) screen.Page {
	return widget.NewTextPage(env, screen.Title{Name: env.T("boggle.name"), Detail: env.T("boggle.credits")}, func(width int) string {
		return widget.Column(lipgloss.Left, 1, widget.Paragraph(env.Theme.Text, env.T("boggle-board.credits"), width),
			widget.Paragraph(env.Theme.Muted, strings.ReplaceAll(levels.WordListNotice(), "\t", " "), width))
	})
}
