// Package suite holds the tests that every engine passes.
package suite

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"grille/game"
)

// An Engine is what the suite needs to know of one.
type Engine struct {
	// Open is the engine's reader of [game.State.Puzzle].
	Open func([]byte) (game.State, error)
	// Start is a starting position, and Moves a legal game from it.
	Start game.State
	Moves []game.Move
	// Outcome is where Moves lead.
	Outcome game.Outcome
	// Describe renders all that a player can see of a state.
	Describe func(game.State) string
}

// Run checks that the engine keeps the promises of [game.State].
func Run(t *testing.T, e Engine) {
	t.Helper()
	t.Run("a save replays to the same states", e.replays)
	t.Run("states are immutable", e.immutable)
	t.Run("nonsense is refused with a code", e.refusesNonsense)
	t.Run("a damaged puzzle never panics", e.survivesDamage)
}

func (e Engine) play(t *testing.T, start game.State) []game.State {
	t.Helper()
	states := []game.State{start}
	for i, move := range e.Moves {
		if len(strings.Fields(string(move))) != 1 {
			t.Fatalf("move %q holds white space", move)
		}
		next, err := states[i].Apply(move)
		if err != nil {
			t.Fatalf("move %d, %q: %v", i+1, move, err)
		}
		states = append(states, next)
	}
	return states
}

func (e Engine) replays(t *testing.T) {
	played := e.play(t, e.Start)
	last := played[len(played)-1]
	if got := last.Outcome(); got != e.Outcome {
		t.Errorf("outcome %+v, want %+v", got, e.Outcome)
	}
	if !bytes.Equal(last.Puzzle(), e.Start.Puzzle()) {
		t.Error("moves changed the puzzle")
	}
	reopened, err := e.Open(last.Puzzle())
	if err != nil {
		t.Fatal(err)
	}
	for i, state := range e.play(t, reopened) {
		if got, want := e.Describe(state), e.Describe(played[i]); got != want {
			t.Fatalf("after %d moves:\n%s\nwant\n%s", i, got, want)
		}
	}
}

func (e Engine) immutable(t *testing.T) {
	states := e.play(t, e.Start)
	before := make([]string, len(states))
	for i, state := range states {
		before[i] = e.Describe(state)
	}
	for _, state := range states {
		for _, move := range e.Moves {
			_, _ = state.Apply(move) // legal or not, it must leave no trace
		}
	}
	for i, state := range states {
		if e.Describe(state) != before[i] {
			t.Fatalf("the state after %d moves changed", i)
		}
	}
}

func (e Engine) refusesNonsense(t *testing.T) {
	for _, move := range []game.Move{"", " ", "\x00", "\xff\xfe", "-1,-1", "99999999999999999999"} {
		if _, err := e.Start.Apply(move); !isCoded(err) {
			t.Errorf("move %q: got %v, want a coded error", move, err)
		}
	}
}

func (e Engine) survivesDamage(t *testing.T) {
	puzzle := e.Start.Puzzle()
	for i := range puzzle {
		flipped := bytes.Clone(puzzle)
		flipped[i] ^= 0xff
		for _, damaged := range [][]byte{puzzle[:i], flipped} {
			if _, err := e.Open(damaged); err != nil && !isCoded(err) {
				t.Errorf("puzzle %x: got %v, want a coded error", damaged, err)
			}
		}
	}
}

func isCoded(err error) bool {
	var coded *game.Error
	return errors.As(err, &coded) && coded.Code != ""
}
