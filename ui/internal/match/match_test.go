package match_test

import (
	"errors"
	"testing"
	"time"

	"grille/game"
	"grille/game/morpion"
	"grille/ui/internal/match"
)

type fixture struct {
	*testing.T
	*match.Match
	now   time.Time
	saved match.Record
}

func newFixture(t *testing.T, rules match.Rules, players ...match.Player) *fixture {
	board, _ := morpion.NewRules(3, 3, 3)
	rules.Open = morpion.Open
	f := &fixture{T: t, now: time.Unix(1e9, 0)}
	var err error
	f.Match, err = match.New(rules, match.NewRecord(rules, morpion.NewState(board), players...),
		func() time.Time { return f.now }, func(r match.Record) { f.saved = r })
	if err != nil {
		t.Fatal(err)
	}
	f.do(f.Seat(0), match.Action{Verb: match.Resume}, "")
	return f
}

// do checks that an action is refused with a code, or accepted when that is "".
func (f *fixture) do(seat match.Seat, action match.Action, code string) {
	f.Helper()
	if err := seat.Do(action); (err != nil || code != "") && !errors.Is(err, &game.Error{Code: code}) {
		f.Fatalf("%+v: got %v, want %q", action, err, code)
	}
}

func play(moves ...game.Move) match.Action { return match.Action{Verb: match.Play, Moves: moves} }

func TestTwoSeatsPlayAMatch(t *testing.T) {
	f := newFixture(t, match.Rules{})
	x, o, spectator := f.Seat(0), f.Seat(1), f.Seat()
	f.do(o, play("r1c1"), match.NotYourTurn)
	f.do(spectator, play("r1c1"), match.NotNow)
	f.do(x, play("r1c1"), "")
	if len(o.Changed()) != 1 || len(spectator.Changed()) != 1 || len(x.Changed()) != 0 {
		t.Error("the other seats, and they alone, should hear of a move")
	}
	f.do(o, play("r1c1"), "cell-taken")
	f.do(o, play("r2c1"), "")
	f.do(x, play("r1c2"), "")
	f.do(o, play("r2c2"), "")
	f.do(x, play("r1c3"), "")
	f.do(o, play("r2c3"), game.GameOver)
	for _, seat := range []match.Seat{x, o, spectator} {
		if v := seat.View(); *v.End != (match.End{Reason: match.Played, Winner: 0}) || v.Cursor != 5 {
			t.Errorf("seat %v sees the end %+v after %d moves", v.Mine, v.End, v.Cursor)
		}
	}
	if next := f.saved.Rematch(); next.Players[1] != (match.Player{Number: 1, Wins: 1}) || len(next.Entries) != 0 {
		t.Errorf("the rematch is %+v", next)
	}
}

func TestUndoGoesBackToTheSeatsOwnTurn(t *testing.T) {
	f := newFixture(t, match.Rules{Undo: true}, match.Player{Computer: true}, match.Player{})
	computer, person := f.Seat(0), f.Seat(1)
	f.do(computer, play("r1c1"), "")
	f.do(person, match.Action{Verb: match.Undo}, match.NothingToUndo)
	f.do(person, play("r2c2"), "")
	f.do(computer, play("r3c3"), "")
	before := person.View()
	f.do(person, match.Action{Verb: match.Undo}, "")
	if f.saved.Cursor != 1 || !f.saved.Assisted {
		t.Errorf("after undo: %+v", f.saved)
	}
	f.do(person, match.Action{Verb: match.Redo}, "")
	if f.saved.Cursor != 3 {
		t.Errorf("redo stops at %d, want 3", f.saved.Cursor)
	}
	f.do(person, match.Action{Verb: match.Undo}, "")
	f.do(person, play("r1c2"), "")
	f.do(person, match.Action{Verb: match.Redo}, match.NothingToRedo)
	if before.Entries[1].Moves[0] != "r2c2" {
		t.Error("a new line of play changed an old view")
	}
}

func TestClockStopsWhenPausedAndEndsExactly(t *testing.T) {
	f := newFixture(t, match.Rules{Countdown: 3 * time.Second, Limit: func(game.State) time.Duration { return time.Minute }})
	seat := f.Seat(0, 1)
	f.do(seat, play("r1c1"), match.NotNow)
	f.now = f.now.Add(13 * time.Second)
	f.do(seat, match.Action{Verb: match.Pause}, "")
	f.now = f.now.Add(time.Hour)
	f.do(seat, play("r1c1"), match.NotNow)
	f.do(seat, match.Action{Verb: match.Resume}, "")
	f.now = f.now.Add(50*time.Second - 1)
	f.do(seat, play("r1c1"), "")
	f.now = f.now.Add(time.Second)
	f.do(seat, play("r2c2"), game.GameOver)
	if f.saved.End.Reason != match.TimeUp || f.saved.Elapsed != time.Minute {
		t.Errorf("ended by %s after %v", f.saved.End.Reason, f.saved.Elapsed)
	}
}

func TestRestartThenRedoAgainstTheComputerIsAssisted(t *testing.T) {
	f := newFixture(t, match.Rules{Undo: true}, match.Player{}, match.Player{Computer: true})
	person, computer := f.Seat(0), f.Seat(1)
	f.do(person, play("r1c1"), "")
	f.do(computer, play("r2c2"), "")
	f.do(person, match.Action{Verb: match.Seek}, "")
	if f.saved.Assisted {
		t.Error("a restart alone is no help")
	}
	f.do(person, match.Action{Verb: match.Redo}, "")
	if !f.saved.Assisted {
		t.Error("moves were taken back for free")
	}
}
