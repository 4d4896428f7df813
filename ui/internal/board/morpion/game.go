// Package morpion is morpion's board, and the review of a finished game.
package morpion

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"grille/game"
	"grille/game/morpion"
	"grille/ui/internal/board"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
)

// ID names the game, and the area of its errors.
const ID = "morpion"

// Game is morpion.
var Game = &board.Game{
	Rules:     match.Rules{ID: ID, Letter: 'M', Open: morpion.Open, Undo: true},
	Options:   options,
	AtTable:   map[string][]string{"opponent": {human}},
	Duel:      true,
	Deal:      deal,
	Adopt:     adopt,
	Describe:  describe,
	Preview:   preview,
	NewBoard:  newDuel,
	AutoSolve: true,
	Technique: func(l i18n.Lang, code string) string { return l.T("morpion-board.title." + code) },
}

// Values of the options.
const (
	human    = "human"
	computer = "computer"
	custom   = "custom"
)

// A preset is a board that the menu offers, with the length to align on it.
type preset struct {
	size  string
	align int
}

var presets = []preset{{"3x3", 3}, {"6x5", 4}, {"15x15", 5}}

// BoardFor returns a board that suits a length to align.
func BoardFor(align int) string {
	for _, p := range presets {
		if align <= p.align {
			return p.size
		}
	}
	return fmt.Sprintf("%dx%[1]d", morpion.MaxSide)
}

// Opponents returns the values of the option opponent.
func Opponents() []string {
	names := []string{human}
	for _, level := range morpion.Levels() {
		names = append(names, string(level))
	}
	return names
}

// Starters returns the values of the option first.
func Starters() []string { return []string{"you", computer} }

func option(name, initial string, values ...string) screen.Option {
	return screen.Option{Area: ID, Name: name, Values: values, Default: initial}
}

func numberOption(name string, initial, most int) screen.Option {
	o := option(name, strconv.Itoa(initial))
	for n := morpion.MinSide; n <= most; n++ {
		o.Values = append(o.Values, strconv.Itoa(n))
	}
	return o
}

func options(chosen match.Options) []screen.Option {
	all := []screen.Option{option("board", "")}
	for _, p := range presets {
		all[0].Values = append(all[0].Values, p.size)
	}
	all[0].Values = append(all[0].Values, custom)
	if chosen["board"] == custom {
		const side = 10
		rules, err := ReadRules(chosen["width"]+"x"+chosen["height"], "")
		if err != nil {
			rules, _ = morpion.NewRules(side, side, 0)
		}
		all = append(all,
			numberOption("width", side, morpion.MaxSide), numberOption("height", side, morpion.MaxSide),
			numberOption("align", rules.Align(), max(rules.Width(), rules.Height())))
	}
	all = append(all, option("opponent", string(morpion.Medium), Opponents()...))
	if chosen["opponent"] != human {
		all = append(all, option("first", "", Starters()...))
	}
	return all
}

// The codes of the errors of ReadRules, beside the engine's. Their detail is value.
const (
	badSize   = "bad-size"
	badLength = "bad-length"
)

// ReadRules reads a size, written WxH or as one side, and a length to align,
// which may be empty.
func ReadRules(size, length string) (morpion.Rules, error) {
	sides, ok := board.ParseSize(size)
	if !ok {
		return morpion.Rules{}, &game.Error{Code: badSize, Details: map[string]string{"value": size}}
	}
	align, err := strconv.Atoi(length)
	if length != "" && (err != nil || align == 0) {
		return morpion.Rules{}, &game.Error{Code: badLength, Details: map[string]string{"value": length}}
	}
	return morpion.NewRules(sides.Width, sides.Height, align)
}

// rulesOf returns the rules that options ask for. A preset brings its own length to align.
func rulesOf(options match.Options) (morpion.Rules, error) {
	size := options["board"]
	if size == custom {
		return ReadRules(options["width"]+"x"+options["height"], options["align"])
	}
	rules, err := ReadRules(size, options["align"])
	for _, p := range presets {
		if options["align"] == "" && p.size == board.SizeOf(rules).String() {
			return morpion.NewRules(rules.Width(), rules.Height(), p.align)
		}
	}
	return rules, err
}

func deal(_ context.Context, request board.Request) (board.Deal, error) {
	rules, err := rulesOf(request.Options)
	if err != nil {
		return board.Deal{}, err
	}
	seat := morpion.X
	if request.Options["first"] == computer {
		seat = morpion.O
	}
	d := against(request.Options["opponent"], morpion.NewState(rules), seat)
	d.Mode = strings.Join([]string{d.Options["board"], d.Options["align"], d.Options["opponent"]}, "/")
	d.Options["seed"] = strconv.FormatUint(request.Seed, 10)
	return d, nil
}

func adopt(_ context.Context, state game.State, _ i18n.Lang) (board.Deal, error) {
	start := state.(*morpion.State)
	return against(string(morpion.Medium), start, start.Turn()), nil
}

// against returns a game in which the player holds a seat and an opponent the other.
func against(opponent string, start *morpion.State, seat int) board.Deal {
	rules := start.Rules()
	d := board.Deal{
		State:   start,
		Options: match.Options{"board": board.SizeOf(rules).String(), "align": strconv.Itoa(rules.Align()), "opponent": human},
	}
	if slices.Contains(morpion.Levels(), morpion.Level(opponent)) {
		d.Options["opponent"] = opponent
		d.Players = make([]match.Player, 2)
		d.Players[seat], d.Players[1-seat] = match.Player{Number: 1}, match.Player{Number: 2, Computer: true}
	}
	return d
}

func describe(l i18n.Lang, options match.Options) string {
	opponent := option("opponent", "").Word(l, options["opponent"])
	rules, err := rulesOf(options)
	if err != nil {
		return opponent
	}
	parts := []string{strings.Replace(board.SizeOf(rules).String(), "x", "×", 1)}
	if board.SizeOf(rules).String() != presets[0].size || rules.Align() != presets[0].align {
		parts = append(parts, l.T("morpion.in-a-row", "n", strconv.Itoa(rules.Align())))
	}
	return strings.Join(append(parts, opponent), " · ")
}

func preview(s *screen.Session, c screen.Canvas) {
	state, _ := morpion.Parse("XO./.XO/X.O", 0) // a constant
	p := picture{state: state, size: smallFigures, bare: true}
	p.draw(s.Theme, c.Centre(p.extent()))
}
