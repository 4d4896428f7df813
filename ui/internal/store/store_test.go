package store

import (
	"fmt"
	"reflect"
	"sync"
	"testing"
	"time"

	"grille/game"
	"grille/ui/internal/match"
)

func open(t *testing.T, folder string) *Store {
	s := Open(folder, time.Now)
	t.Cleanup(s.Close)
	return s
}

func recordOf(id string, moves ...game.Move) match.Record {
	r := match.Record{
		ID: id, Game: "sudoku", Puzzle: []byte{1, 0, 2}, Options: match.Options{"title": `'; DROP TABLE saves; --"`},
		Mode: "9/easy", Players: []match.Player{{Number: 1}}, Cursor: len(moves), Elapsed: 90 * time.Second,
	}
	for i, move := range moves {
		r.Entries = append(r.Entries, match.Entry{At: time.Duration(i) * time.Second, Moves: []game.Move{move, "then"}})
	}
	return r
}

// resumeAll returns the unfinished games, the latest first.
func resumeAll(t *testing.T, p *Player) (records []match.Record, slots []*Slot) {
	t.Helper()
	for _, save := range p.Unfinished() {
		record, slot, err := p.Resume(save)
		if err != nil {
			t.Fatal(err)
		}
		records, slots = append(records, record), append(slots, slot)
	}
	return records, slots
}

func aSaveComesBackWholeAndToItsPlayerAlone(t *testing.T, open func() *Store) {
	s := open()
	slot := s.Player("ann").NewSlot()
	first, want := recordOf("g", "a", "b", "c", "d"), recordOf("g", "a", "x", "y")
	first.Clock = match.TimeControl{Base: time.Minute, Increment: time.Second}
	slot.Save(first)
	s.Flush()
	want.Clock = first.Clock
	want.Cursor, want.Assisted, want.Hints = 2, true, []match.Hint{{Technique: "x-wing", Stage: 2, Entry: 1}}
	slot.Save(want)
	s.Close()

	s = open()
	if got, _ := resumeAll(t, s.Player("ann")); !reflect.DeepEqual(got, []match.Record{want}) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
	if _, _, err := s.Player("bob").Resume(Save{Record: want}); err == nil || len(s.Player("bob").Unfinished()) > 0 {
		t.Error("another player reaches the save")
	}
}

func TestTwoProcessesInOneGameKeepBothLines(t *testing.T) {
	folder := t.TempDir()
	first, second := open(t, folder), open(t, folder)
	mine := first.Player(Local).NewSlot()
	mine.Save(recordOf("g", "a"))
	first.Flush()
	_, theirs := resumeAll(t, second.Player(Local))
	mine.Save(recordOf("g", "a", "mine"))
	first.Flush()
	theirs[0].Save(recordOf("g", "a"))
	second.Flush()
	if records, _ := resumeAll(t, second.Player(Local)); len(records) != 1 || len(records[0].Entries) != 2 {
		t.Fatalf("a clock alone changed the saves: %+v", records)
	}
	theirs[0].Save(recordOf("g", "a", "theirs"))
	second.Flush()
	records, _ := resumeAll(t, second.Player(Local))
	if len(records) != 2 || records[0].Entries[1].Moves[0] != "theirs" || records[1].Entries[1].Moves[0] != "mine" {
		t.Errorf("got %+v", records)
	}
}

func TestSimultaneousFirstOpensAllSucceed(t *testing.T) {
	for range 5 {
		folder := t.TempDir()
		var all sync.WaitGroup
		for i := range 8 {
			all.Go(func() {
				s := Open(folder, time.Now)
				s.Player(Local).NewSlot().Save(recordOf(fmt.Sprint(i), "a"))
				s.Close()
			})
		}
		all.Wait()
		if saves := open(t, folder).Player(Local).Unfinished(); len(saves) != 8 {
			t.Fatalf("%d of 8 games were kept", len(saves))
		}
	}
}

func anEndedGameBecomesOneResult(t *testing.T, open func() *Store) {
	p := open().Player(Local)
	for i, assisted := range []bool{false, true} {
		slot, record := p.NewSlot(), recordOf(fmt.Sprint(i), "a")
		record.Tag, record.Assisted, record.Elapsed = "picture/cat", assisted, time.Minute/time.Duration(i+1)
		slot.Save(record)
		p.store.Flush()
		record.End = &match.End{Reason: match.Played}
		slot.Save(record)
		p.store.Flush()
		slot.Save(record)
	}
	if results, err := p.Results(); len(results) != 2 || len(p.Unfinished()) != 0 {
		t.Errorf("%d results and %d saves, %v", len(results), len(p.Unfinished()), err)
	}
	if best := p.Best("sudoku", "9/easy"); best != (Best{Games: 1, Time: time.Minute}) {
		t.Errorf("the assisted game counts: %+v", best)
	}
	if solved := p.Solved("sudoku")["picture/cat"]; solved != (Solved{Time: time.Minute}) {
		t.Errorf("got %+v", solved)
	}
}
