// Package boggle is Boggle's board: the round, and the words afterwards.
package boggle

import (
	"strconv"
	"strings"
	"time"

	"grille/game"
	"grille/game/boggle"
	"grille/ui/internal/board"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
)

// ID names the game, and the area of its errors.
const ID = "boggle"

// The values of options that the command line also gives.
const (
	Classic    = "classic"
	Sprint     = "sprint"
	Untimed    = "untimed"
	RandomDice = "random"
	AnyBoard   = "any"

	realDice = "real"
	// own stands, in a record's options, for what came from a file or a code.
	own = "own"
)

// Game is Boggle.
var Game = &board.Game{
	Rules: match.Rules{
		ID: ID, Letter: 'B', Open: boggle.Open, Countdown: 3 * time.Second,
		Limit: func(s game.State) time.Duration { return time.Duration(s.(*boggle.State).Seconds()) * time.Second },
		Score: func(s game.State) int { return s.(*boggle.State).Score() },
		Party: partyScores,
	},
	Options:   options,
	AtTable:   map[string][]string{"mode": {Classic}},
	Deal:      Custom{}.Deal,
	Adopt:     adopt,
	Daily:     daily,
	Describe:  describe,
	Preview:   preview,
	NewBoard:  newRound,
	Typed:     true,
	Technique: func(l i18n.Lang, code string) string { return l.T("boggle-board.hint." + code) },
	Pages:     []board.Page{{Label: "boggle.credits", Open: openCredits}},
}

func partyScores(seats []game.State) []int {
	states := make([]*boggle.State, len(seats))
	for i, state := range seats {
		states[i] = state.(*boggle.State)
	}
	sheets, _ := boggle.ScoreParty(states)
	scores := make([]int, len(sheets))
	for i, sheet := range sheets {
		scores[i] = sheet.Score
	}
	return scores
}

func option(name string, values ...string) screen.Option {
	return screen.Option{Area: ID, Name: name, Values: values}
}

func options(chosen match.Options) []screen.Option {
	dice := option("dice", realDice, RandomDice)
	if chosen["dict"] != string(boggle.French) {
		older := "en-classic"
		if chosen["size"] == "5" {
			older = "en-master"
		}
		dice = option("dice", realDice, older, RandomDice)
	}
	all := []screen.Option{
		option("dict", "auto", string(boggle.English), string(boggle.French)),
		option("size", "4", "5"),
		option("mode", Classic, Sprint, Untimed),
	}
	if chosen["mode"] != Sprint && chosen["mode"] != Untimed {
		length := option("time", "1m", "2m", "3m", "5m", "10m")
		length.Default = "3m"
		all = append(all, length)
	}
	if all = append(all, dice); chosen["dice"] != RandomDice {
		all = append(all, option("boards", "lively", AnyBoard))
	}
	return all
}

// daily shortens the round from Monday to Friday, and brings out the large
// board, whose words need four letters, at the weekend.
func daily(day time.Weekday, l i18n.Lang) match.Options {
	options := match.Options{"dict": string(l), "size": "4", "mode": Classic, "dice": realDice, "boards": "lively"}
	options["time"] = [...]string{"3m", "5m", "4m", "3m", "3m", "2m", "4m"}[day]
	if day == time.Saturday || day == time.Sunday {
		options["size"] = "5"
	}
	return options
}

func describe(l i18n.Lang, options match.Options) string {
	size := options["shape"]
	if size == "" {
		size = options["size"] + "x" + options["size"]
	}
	words := option("dict").Word(l, string(Language(options, l)))
	if options["words"] == own {
		words = l.T("boggle.own-words")
	}
	parts := []string{words, strings.ReplaceAll(size, "x", "×")}
	if mode := options["mode"]; mode == Sprint || mode == Untimed {
		parts = append(parts, option("mode").Word(l, mode))
	} else if length, err := time.ParseDuration(options["time"]); err == nil {
		parts = append(parts, wordLength(length))
	}
	if options["dice"] == RandomDice {
		parts = append(parts, l.T("boggle.random-dice"))
	}
	return strings.Join(parts, " · ")
}

func wordLength(d time.Duration) string {
	if d%time.Minute == 0 {
		return strconv.Itoa(int(d/time.Minute)) + " min"
	}
	return strconv.Itoa(int(d/time.Second)) + " s"
}

func preview(s *screen.Session, c screen.Canvas) {
	notation, word := "tear/sqin/loed/mate", "rained"
	if s.Lang == i18n.French {
		notation, word = "jous/ater/lien/grap", "jouer"
	}
	b, _ := boggle.ParseBoard(notation, boggle.Language(s.Lang)) // a constant
	path, _ := b.Trace(word)
	t := tray{board: b, size: plainDie}
	t.draw(s.Theme, c.Centre(t.extent()), light{path: path, ink: s.Theme.Accent})
}
