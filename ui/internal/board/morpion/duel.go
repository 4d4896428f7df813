package morpion

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/game/morpion"
	"grille/ui/internal/board"
	"grille/ui/internal/command"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
)

// A duel is the board of a game in play, or under review.
type duel struct {
	pad
	view match.View
	// opponent makes the computer's player when it is first needed.
	opponent func() (*morpion.Opponent, error)
}

func newDuel(env *screen.Env, view match.View) board.Board {
	d := duel{pad: newPad(env, stateOf(view)), view: view}
	remote := env.Remote
	d.opponent = sync.OnceValues(func() (*morpion.Opponent, error) { return newOpponent(view.Record, remote) })
	return d
}

func (duel) Init() tea.Cmd { return nil }

func (d duel) Update(msg tea.Msg) (board.Board, tea.Cmd) {
	cmd, _ := duelCommands().Run(&d, msg)
	switch msg := msg.(type) {
	case board.Changed:
		d.view, d.active = msg.View, !msg.Over() && len(msg.Mine) > 0
		if msg.Moved {
			d.show(stateOf(msg.View))
			cmd = d.climb()
		}
	case chosen:
		cmd = d.choose(msg.Cell)
	}
	cmd = tea.Batch(cmd, d.update(msg))
	return d, cmd
}

// choose marks a cell. In a review, it goes to the move that did.
func (d *duel) choose(cell game.Cell) tea.Cmd {
	if len(d.view.Mine) > 0 {
		return board.Play(morpion.MoveAt(cell))
	}
	moves := slices.IndexFunc(d.view.Entries, func(e match.Entry) bool { return e.Moves[0] == morpion.MoveAt(cell) })
	if moves < 0 || d.view.Table != nil {
		return nil
	}
	return screen.Tell(board.Act{Action: match.Action{Verb: match.Seek, To: moves + 1}})
}

var duelCommands = sync.OnceValue(func() command.Table[duel] {
	choice := func(word, key string, move game.Move) command.Of[duel] {
		return command.Of[duel]{
			ID: "morpion." + word, Keys: key, Label: "morpion-board.key." + string(move), In: command.HelpLine | command.Side,
			When: func(d *duel) bool { return d.view.Can(match.Play) && slices.Contains(d.state.Choices(), move) },
			Run:  command.Does[duel](board.Play(move)),
		}
	}
	// Neither is fair while a game against a person goes on.
	studied := func(d *duel) bool { return !d.active && (d.view.Table == nil || !d.view.Table.Running) }
	return command.Table[duel]{
		choice("x", "x", morpion.TakeX), choice("o", "o", morpion.TakeO), choice("two", "t", morpion.PlaceTwo),
		{ID: "morpion.analyse", Keys: "a", Label: "morpion-board.key.analyse", In: command.Side, When: studied,
			Run: func(d *duel) tea.Cmd { return screen.Push(newAnalysis(d.env, d.state)) }},
		{ID: "morpion.export", Keys: "w", Label: "morpion-board.key.export", In: command.Side, When: studied, Run: (*duel).export},
	}
})

func (d duel) Commands() []command.Command {
	return slices.Concat(duelCommands().Open(&d), padCommands().Open(&d.pad))
}

func (d duel) Speak() screen.Speech {
	return screen.Speech{Intro: d.describe(), Lines: []string{cmp.Or(d.lastChoice(), d.lastMove()), d.sides(), d.status(), d.litMarks()}}
}

// The computer's limits. Its nodes run out first on most machines, and a seed
// then names the whole game. On a clock, it spends at most a share of what it has left.
const (
	thinkingTime  = 900 * time.Millisecond
	clockShare    = 20
	thinkingNodes = 800_000
	localMemory   = 4 << 20
	remoteMemory  = 512 << 10
)

// Ponders implements [board.Opponent]. The lower levels stop at a depth of their own.
func (d duel) Ponders() bool { return morpion.Level(d.view.Options["opponent"]) == morpion.Master }

// Reply implements [board.Opponent].
func (d duel) Reply() func(context.Context) (game.Move, error) {
	limit := thinkingTime
	if d.view.Clock.Timed() {
		limit = min(limit, d.view.TimeLeft(d.view.Turn())/clockShare)
	}
	return func(ctx context.Context) (game.Move, error) {
		opponent, err := d.opponent()
		if err != nil {
			return "", err
		}
		ctx, cancel := context.WithTimeout(ctx, limit)
		defer cancel()
		return opponent.Move(ctx, d.state)
	}
}

func newOpponent(r match.Record, remote bool) (*morpion.Opponent, error) {
	seed, _ := strconv.ParseUint(r.Options["seed"], 10, 64) // a game from a code has none
	// Each game of a series has mistakes of its own.
	seed += uint64(r.Draws + r.Players[0].Wins + r.Players[1].Wins)
	memory := localMemory
	if remote {
		memory = remoteMemory
	}
	return morpion.NewOpponent(morpion.Level(r.Options["opponent"]), seed, morpion.WithNodes(thinkingNodes), morpion.WithMemory(memory))
}
