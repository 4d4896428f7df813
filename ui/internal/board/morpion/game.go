// Package morpion is morpion's board, with its course and its analysis board.
package morpion

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"grille/game"
	"grille/game/morpion"
	"grille/ui/internal/board"
	"grille/ui/internal/command"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/option"
	"grille/ui/internal/picker"
	"grille/ui/internal/screen"
)

// ID names the game, and the area of its errors.
const ID = "morpion"

var matchRules = match.Rules{ID: ID, Letter: 'M', Open: morpion.Open, Undo: true}

// Game is morpion.
var Game = &board.Game{
	Rules:   matchRules,
	Options: func(f *option.Form) { ask(f) },
	Aliases: []board.Alias{
		{Name: "tictactoe", Options: match.Options{"board": "3x3"}},
		{Name: "gomoku", Options: match.Options{"board": "15x15", "rule": string(morpion.Freestyle)}},
		{Name: "renju", Options: match.Options{"board": "15x15", "rule": string(morpion.Renju)}},
	},
	Duel: true, AutoSolve: true,
	Deal: deal, Adopt: adopt, Preview: preview, NewBoard: newDuel,
	Commands: func() []command.Command { return slices.Concat(duelCommands().All(), padCommands().All()) },
	Pages: []board.Page{
		{Label: "morpion-board.analysis", Open: openAnalysis},
		picker.Page(ID, ID, readFile),
	},
	Technique: func(l i18n.Lang, code string) string { return l.T("morpion-board.title." + code) },
	Dailies:   []board.Daily{{Options: dailyOptions}},
	Course:    course, Analyse: lookBack, PlayOn: playOn,
}

func stateOf(v match.View) *morpion.State { return v.State.(*morpion.State) }

func deal(_ context.Context, request board.Request) (board.Deal, error) {
	o := ask(request.Form)
	if request.Err != nil {
		return board.Deal{}, request.Err
	}
	if o.day != "" {
		return o.daily(), nil
	}
	seat := 0
	if o.computerStarts {
		seat = 1
	}
	d := o.against(morpion.NewState(o.rules), seat)
	kind := []string{d.Options["board"], d.Options["align"], d.Options["opponent"], d.Options["rule"], d.Options["opening"]}
	d.Mode = strings.Join(slices.DeleteFunc(kind, func(part string) bool { return part == "" }), "/")
	d.Options["seed"] = strconv.FormatUint(request.Seed, 10)
	return d, nil
}

func adopt(_ context.Context, state game.State, _ i18n.Lang) (board.Deal, error) {
	start := state.(*morpion.State)
	return options{opponent: morpion.Medium}.against(start, start.Turn()), nil
}

// against returns a game in which the player holds a seat and the opponent the other.
func (o options) against(start *morpion.State, seat int) board.Deal {
	o.rules = start.Rules()
	d := board.Deal{State: start, Options: o.recorded(), Clock: o.clock}
	if o.opponent != human {
		d.Players = make([]match.Player, 2)
		d.Players[seat], d.Players[1-seat] = match.Player{Number: 1}, match.Player{Number: 2, Computer: true}
	}
	return d
}

// playOn keeps the player's seat against the computer, and goes back to their
// own turn rather than into a loss. Someone who is not there gives way to the computer.
func playOn(d board.Deal, v match.View) board.Deal {
	moves := len(d.Entries)
	opponent, seat := morpion.Level(v.Options["opponent"]), stateOf(v.At(moves)).Turn()
	switch people := v.People(); {
	case len(people) == 1:
		if seat != people[0] && moves > 0 && v.History[min(moves+1, v.Cursor)].Outcome().Over {
			moves--
		}
		seat = people[0]
	case v.Players[0].Name != "":
		opponent = morpion.Hard
	}
	on := options{opponent: opponent}.against(stateOf(v.At(0)), seat)
	on.Entries, on.Assisted = d.Entries[:moves], true
	return on
}

func preview(env *screen.Env, form *option.Form, position game.State, room board.Size) string {
	if position == nil {
		position = sample(ask(form).rules)
	}
	p := picture{state: position.(*morpion.State), bare: true}
	p.fit(env.Theme, func(s board.Size) bool { return s.Within(room) }, room)
	last, _ := p.state.Last()
	p.follow(last, morpion.MaxSide)
	return p.view(env.Theme)
}

// sample returns a few marks round the middle of a board.
func sample(rules morpion.Rules) *morpion.State {
	var marks [2][]game.Cell
	for i, step := range [][2]int{{0, 0}, {-1, 0}, {-1, -1}, {1, 1}, {1, -1}, {0, -1}, {2, -2}, {-1, 1}, {0, 2}, {-2, 1}, {2, 0}} {
		if cell := (game.Cell{Row: rules.Height()/2 + step[0], Col: rules.Width()/2 + step[1]}); rules.Contains(cell) && i < 2*rules.Align()+1-min(3, 7-rules.Align()) {
			marks[i%2] = append(marks[i%2], cell)
		}
	}
	state, err := morpion.SetUp(rules, marks[morpion.X], marks[morpion.O], morpion.X)
	if err != nil { // the line to make is so short that these marks have it
		return morpion.NewState(rules)
	}
	return state
}
