// Package sudoku is the sudoku board, and its pages for bringing a puzzle in,
// taking one out, and learning the techniques.
package sudoku

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"grille/game/sudoku"
	"grille/ui/internal/board"
	"grille/ui/internal/board/picker"
	"grille/ui/internal/board/sudoku/explain"
	"grille/ui/internal/board/sudoku/picture"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
)

const id = "sudoku"

// Game is sudoku's line in the catalog.
var Game = &board.Game{
	Rules:     match.Rules{ID: id, Letter: 'S', Open: sudoku.Open, Undo: true},
	Options:   options,
	Settings:  []screen.Option{mistakesSetting, lastCandidateSetting, glowSetting},
	Deal:      deal,
	Adopt:     adopt,
	Daily:     daily,
	Describe:  describe,
	Preview:   preview,
	NewBoard:  newBoard,
	AutoSolve: true,
	Pages: []board.Page{
		{Label: "sudoku.page.learn", Open: newLearnPage},
		{Label: "sudoku.page.enter", Open: newEntryPage},
		picker.Page(id, fileArea, readFile),
	},
	Technique: explain.Name,
	Drill:     newDrillPage,
}

// What becomes of a digit that is already in its row, column or box.
const (
	markMistakes   = "mark"
	refuseMistakes = "refuse"
	ignoreMistakes = "silent"
)

var (
	mistakesSetting      = screen.Option{Area: id, Name: "mistakes", Values: []string{markMistakes, refuseMistakes, ignoreMistakes}}
	lastCandidateSetting = screen.Option{Area: id, Name: "last-candidate", Values: []string{"off", "on"}}
	glowSetting          = screen.Option{Area: id, Name: "glow", Values: []string{string(picture.Discreet), string(picture.Full), string(picture.NoGlow)}}
)

// The names in a record's options. The last two are only for a player's own puzzle.
const (
	sizeKey, levelKey    = "size", "level"
	titleKey, verdictKey = "title", "verdict"
)

const usualSize = 9

func options(chosen match.Options) []screen.Option {
	size := screen.Option{Area: id, Name: sizeKey, Default: strconv.Itoa(usualSize)}
	for _, n := range sudoku.Sizes() {
		size.Values = append(size.Values, strconv.Itoa(n))
	}
	n, _ := strconv.Atoi(size.Or(chosen[sizeKey]))
	level := screen.Option{Area: id, Name: levelKey, Default: string(sudoku.Easy)}
	for _, l := range sudoku.LevelsOf(n) {
		level.Values = append(level.Values, string(l))
	}
	return []screen.Option{size, level}
}

func deal(ctx context.Context, r board.Request) (board.Deal, error) {
	size, level := r.Options[sizeKey], r.Options[levelKey]
	n, err := strconv.Atoi(size)
	if err != nil {
		n = -1 // for the generator to refuse
	}
	p, err := sudoku.Generate(ctx, sudoku.Recipe{Size: n, Level: sudoku.Level(level), Seed: r.Seed})
	if err != nil {
		return board.Deal{}, err
	}
	state, err := sudoku.NewState(p)
	return board.Deal{State: state, Options: match.Options{sizeKey: size, levelKey: level}, Mode: size + "/" + level}, err
}

func daily(day time.Weekday, _ i18n.Lang) match.Options {
	level := [...]sudoku.Level{
		time.Monday: sudoku.Beginner, time.Tuesday: sudoku.Easy, time.Wednesday: sudoku.Medium, time.Thursday: sudoku.Medium,
		time.Friday: sudoku.Hard, time.Saturday: sudoku.Hard, time.Sunday: sudoku.Expert,
	}[day]
	return match.Options{sizeKey: strconv.Itoa(usualSize), levelKey: string(level)}
}

func describe(l i18n.Lang, o match.Options) string {
	parts := []string{o[titleKey], "", screen.Option{Area: id, Name: sizeKey}.Word(l, o[sizeKey])}
	switch {
	case o[verdictKey] != "":
		parts[1] = l.T("sudoku.several")
	case o[levelKey] != "":
		parts[1] = levelName(l, sudoku.Level(o[levelKey]))
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

func levelName(l i18n.Lang, level sudoku.Level) string {
	return screen.Option{Area: id, Name: levelKey}.Word(l, string(level))
}

func preview(s *screen.Session, c screen.Canvas) {
	givens, _ := sudoku.Parse("98..2..53..67......7..3..8....2.....2..1.7..9.....5....6..4..7......25..89..7..32")
	position, _ := sudoku.Parse("98..2.753..67......75.3..8....2.4...2..1.7..94....5....62.4..7.....125..89..7..32")
	picture.Fit(s.Theme, c, givens).Draw(picture.Scene{Givens: givens, Position: position})
}
