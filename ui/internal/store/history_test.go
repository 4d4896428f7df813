package store

import (
	"errors"
	"reflect"
	"testing"
	"time"

	"grille/game"
	"grille/ui/internal/match"
)

func ended(r match.Record) match.Record {
	r.End = &match.End{Reason: match.Played}
	return r
}

func aFinishedGameIsKeptWholeAndForItsPlayerAlone(t *testing.T, open func() *Store) {
	s := open()
	p, want := s.Player("ann"), recordOf("g", "a", "b", "undone")
	want.Players, want.Draws = []match.Player{{Number: 2, Computer: true}, {Number: 1, Wins: 3}}, 2
	want.Cursor, want.Assisted, want.Hints = 2, true, []match.Hint{{Technique: "fork", Stage: 2, Entry: 1}}
	want.Clock, want.End = match.TimeControl{Base: time.Minute, Increment: time.Second}, &match.End{Reason: match.TimeUp, Winner: 1, Score: 7}
	p.NewSlot().Save(want)
	s.Flush()
	r := must(p.History())[0]
	if r.ID != 1 || r.Moves != 2 || r.Seat != 1 || r.Outcome != Won || !reflect.DeepEqual(r.Puzzle, want.Puzzle) {
		t.Errorf("listed as %+v", r)
	}
	bob := s.Player("bob")
	if _, err := bob.Replay(r.ID); !errors.Is(err, &game.Error{Code: NoSuchGame}) {
		t.Errorf("another player gets %v", err)
	}
	bob.Delete(r.ID)
	s.Flush()
	if got := must(p.Replay(r.ID)); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}

func TestOldResultsStayAndNoIDIsGivenTwice(t *testing.T) {
	s := open(t, firstFormat(t))
	p := s.Player(Local)
	last := must(p.History())[0]
	if _, err := p.Replay(last.ID); last.Game != "morpion" || last.Puzzle != nil || !errors.Is(err, &game.Error{Code: NoReplay}) {
		t.Errorf("%+v: %v", last, err)
	}
	p.Delete(last.ID)
	s.Flush()
	p.NewSlot().Save(ended(recordOf("g", "a")))
	s.Flush()
	if history := must(p.History()); len(history) != 2 || history[0].ID != last.ID+1 {
		t.Errorf("got %+v", history)
	}
}

func aKnownPuzzleSetsNoRecord(t *testing.T, open func() *Store) {
	s := open()
	for name, learn := range map[string]func(*Player, match.Record){
		"finished and deleted": func(p *Player, r match.Record) {
			p.NewSlot().Save(ended(r))
			p.Delete(must(p.History())[0].ID)
		},
		"helped and discarded": func(p *Player, r match.Record) {
			r.Assisted = true
			p.NewSlot().Save(r)
			p.Discard(p.Unfinished()[0])
		},
	} {
		p, record := s.Player(name), recordOf("g", "a")
		record.Tag = "cat"
		learn(p, record)
		for range 2 {
			if !p.Knows("sudoku", "cat") || !p.KnowsPuzzle("sudoku", record.Puzzle) || p.KnowsPuzzle("sudoku", []byte{7}) {
				t.Errorf("%s: the wrong puzzles are known", name)
			}
			s.Flush()
		}
		p.NewSlot().Save(ended(recordOf("again", "a")))
		if s.Flush(); p.Best("sudoku", "9/easy").Games != 0 || len(must(p.Results())) != 1 {
			t.Errorf("%s: a record was set", name)
		}
	}
}

func aResultIsListedOnceWhileItIsBeingCommitted(t *testing.T, open func() *Store) {
	p := open().Player(Local)
	for n := 1; n <= 100; n++ {
		p.AddResult(Result{Game: "sudoku"})
		if got := len(must(p.Results())); got != n {
			t.Fatalf("%d results, want %d", got, n)
		}
	}
}

func BenchmarkResultsOfTenThousandGames(b *testing.B) {
	s := Open(b.TempDir(), time.Now)
	defer s.Close()
	p, record := s.Player(Local), ended(recordOf("g", make([]game.Move, 50)...))
	for range 10_000 {
		p.AddResult(ResultOf(record, []int{0}, time.Now()))
	}
	s.Flush()
	for b.Loop() {
		must(p.Results())
	}
}
