// Package sudoku is the sudoku board, its course, and its pages for bringing a
// puzzle in and taking one out.
package sudoku

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/board"
	"grille/ui/internal/board/sudoku/explain"
	"grille/ui/internal/board/sudoku/picture"
	"grille/ui/internal/command"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/option"
	"grille/ui/internal/screen"
)

const id = "sudoku"

// Game is sudoku's line in the catalog.
var Game = &board.Game{
	Rules:     match.Rules{ID: id, Letter: 'S', Open: sudoku.Open, Undo: true},
	Options:   func(f *option.Form) { recipeOf(f) },
	Settings:  []option.Setting{mistakesSetting, lastCandidateSetting, glowSetting, notesSetting},
	Deal:      deal,
	Adopt:     adopt,
	Dailies:   []board.Daily{{Options: dailyClassic}, {Kind: "variant", Options: dailyVariant}},
	Preview:   preview,
	NewBoard:  newBoard,
	Commands:  func() []command.Command { return commands(usualSize).All() },
	AutoSolve: true,
	Pages:     []board.Page{{Label: "sudoku.page.enter", Open: newEntryPage}, filePage()},
	Technique: techniqueName,
	Course:    &board.Course{Topics: topics, Lesson: lesson, Drill: nextDrill},
	Analyse:   analyse,
}

// What becomes of a digit that breaks a rule.
const (
	markMistakes   = "mark"
	refuseMistakes = "refuse"
	ignoreMistakes = "silent"
)

var (
	mistakesSetting      = option.Choice[string]{Area: id, Name: "mistakes", Values: []string{markMistakes, refuseMistakes, ignoreMistakes}}
	lastCandidateSetting = option.Switch{Area: id, Name: "last-candidate"}
	glowSetting          = option.Choice[picture.Glow]{Area: id, Name: "glow", Values: []picture.Glow{picture.Full, picture.Discreet, picture.NoGlow}}
	notesSetting         = option.Choice[string]{Area: id, Name: "notes", Values: []string{"large", "small"}}
)

// The names in a record's options. The last four are only for a player's own puzzle.
const (
	variantKey, sizeKey, levelKey = "variant", "size", "level"
	titleKey, verdictKey          = "title", "verdict"
	rulesKey, ratingKey           = "rules", "rating"
)

const usualSize = 9

func recipeOf(f *option.Form) (r sudoku.Recipe) {
	fact := func(name string, word func(i18n.Lang, string) string) {
		option.Ask(f, option.Of[string]{Name: name, Parse: option.Text, Use: option.Fact, Word: word})
	}
	fact(titleKey, func(_ i18n.Lang, title string) string { return title })
	fact(rulesKey, func(l i18n.Lang, names string) string { return explain.VariantNames(l, strings.Fields(names)) })
	r.Variant = option.Ask(f, option.Of[string]{
		Name: variantKey, Offer: append([]string{classic}, sudoku.Variants()...), Label: option.IfUnusual,
		Word: variantName,
	})
	sizes := sudoku.VariantSizes(r.Variant)
	if r.Variant == classic {
		r.Variant, sizes = "", sudoku.Sizes()
	}
	r.Size = option.Ask(f, option.Of[int]{Name: sizeKey, Offer: sizes, Default: usualSize})
	levels := sudoku.LevelsOf(r.Size)
	if r.Variant != "" {
		levels = sudoku.VariantLevels(r.Variant, r.Size)
	}
	r.Level = option.Ask(f, option.Of[sudoku.Level]{Name: levelKey, Offer: levels, Default: sudoku.Easy})
	if asked := f.Given[levelKey]; string(r.Level) != asked && slices.Contains(sudoku.Levels(), sudoku.Level(asked)) {
		f.Err = &game.Error{Code: sudoku.LevelOutOfReach, Details: map[string]string{
			"size": strconv.Itoa(r.Size), "level": asked, "highest": string(levels[len(levels)-1]),
		}}
	}
	fact(ratingKey, scoreName)
	fact(verdictKey, func(l i18n.Lang, _ string) string { return l.T("sudoku.several") })
	return r
}

func deal(ctx context.Context, request board.Request) (board.Deal, error) {
	r := recipeOf(request.Form)
	r.Seed = request.Seed
	p, err := sudoku.Generate(ctx, r)
	if err != nil {
		return board.Deal{}, err
	}
	state, err := sudoku.NewState(p)
	d := board.Deal{State: state, Options: request.Choices(), Mode: strconv.Itoa(r.Size) + "/" + string(r.Level)}
	if r.Variant == "" {
		delete(d.Options, variantKey)
	} else {
		d.Mode = r.Variant + "/" + d.Mode
	}
	return d, err
}

func dailyClassic(day time.Time, _ i18n.Lang) match.Options {
	level := [...]sudoku.Level{
		time.Monday: sudoku.Beginner, time.Tuesday: sudoku.Easy, time.Wednesday: sudoku.Medium, time.Thursday: sudoku.Medium,
		time.Friday: sudoku.Hard, time.Saturday: sudoku.Hard, time.Sunday: sudoku.Expert,
	}[day.Weekday()]
	return match.Options{sizeKey: strconv.Itoa(usualSize), levelKey: string(level)}
}

func levelName(l i18n.Lang, level sudoku.Level) string {
	return l.T("sudoku.option.level." + string(level))
}

func preview(env *screen.Env, options *option.Form, position game.State, room board.Size) string {
	var scene picture.Scene
	if state, ok := position.(*sudoku.State); ok {
		scene = picture.Of(state)
	} else if r := recipeOf(options); r.Variant == "" {
		scene.Givens, scene.Position = sample(r.Size), sample(r.Size)
	} else {
		scene.Givens, scene.Position = variantSample(r), variantSample(r)
	}
	scene.SmallNotes = notesSetting.In(env) == "small"
	return picture.Within(env.Theme, scene.Givens, room).Draw(env.Theme, scene)
}

// sample returns a grid that keeps the rules and looks like a puzzle, with no search.
func sample(size int) sudoku.Puzzle {
	rows, cols := emptyGrid(size).Box()
	line := ""
	for c := range picture.Cells(size) {
		at, digit := c.Row*size+c.Col, 0
		if mirrored := min(at, size*size-1-at); mirrored*mirrored%13%5 < 2 {
			digit = (c.Row%rows*cols+c.Row/rows+c.Col)*(size/2*2-1)%size + 1
		}
		line += picture.Symbol(digit)
	}
	p, _ := sudoku.Parse(line) // it has the right cells
	return p
}
