package store

import (
	"bytes"
	"database/sql"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"grille/game"
	"grille/ui/internal/match"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// execute runs statements on the folder's database as another program would, which keeps it open until the function is called.
func execute(t *testing.T, folder, statements string) (leave func()) {
	t.Helper()
	db := must(sql.Open("sqlite", filepath.Join(folder, FileName)+"?_pragma=busy_timeout(60000)"))
	db.SetMaxOpenConns(1)
	leave = func() { db.Close() }
	t.Cleanup(leave)
	if _, err := db.Exec(statements); err != nil {
		t.Fatal(err)
	}
	return leave
}

func lock(t *testing.T, folder string) (unlock func()) { return execute(t, folder, "BEGIN IMMEDIATE") }

func await(p *Player, want Trouble) {
	for changed := p.TroubleChanged(); p.Trouble() != want; changed = p.TroubleChanged() {
		<-changed
	}
}

func firstFormat(t *testing.T) string {
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS("../../testdata/formats/1")); err != nil {
		t.Fatal(err)
	}
	return folder
}

// A summary is all that can be read of a player.
type summary struct {
	Name, Theme string
	Saves       []match.Record
	History     []match.Record
	Best        Best
	Solved      map[string]Solved
	Tally       Tally
	Knows       bool
	Rooms       int
}

func summarise(t *testing.T, s *Store) summary {
	p := s.Player("ann")
	all := summary{
		Name: p.Name(), Theme: p.Setting("theme"), Best: p.Best("sudoku", "9/easy"), Solved: p.Solved("sudoku"),
		Tally: p.Against("sudoku", "bob"), Knows: p.Knows("sudoku", "cat"), Rooms: len(must(s.Rooms())),
	}
	all.Saves, _ = resumeAll(t, p)
	for _, r := range must(p.History()) {
		all.History = append(all.History, must(p.Replay(r.ID)))
	}
	return all
}

func TestWhileLockedEverythingAnswersAndIsSavedAfterwards(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	before := open(t, folder)
	before.Player("ann").NewSlot().Save(recordOf("discarded", "a"))
	before.Player("ann").NewSlot().Save(ended(recordOf("deleted", "a")))
	before.Close()

	unlock := lock(t, folder)
	s := open(t, folder)
	var log bytes.Buffer
	s.LogTo(slog.New(slog.NewTextHandler(&log, nil)))
	p := s.Player("ann")
	p.Set("theme", "dusk")
	await(p, Locked)
	p.Discard(p.Unfinished()[0])
	p.Delete(must(p.History())[0].ID)
	p.NewSlot().Save(recordOf("only looked at"))
	playing, solo, duel := recordOf("open", "a"), ended(recordOf("solo", "a", "b")), ended(recordOf("duel", "c"))
	solo.Tag, solo.Puzzle, duel.Players = "cat", []byte{9}, []match.Player{{Number: 1}, {Number: 2}}
	p.NewSlot().Save(playing)
	p.NewSlot().Save(solo)
	won := ResultOf(duel, []int{0}, time.Now())
	won.Opponent = "bob"
	for _, id := range []string{"live", "over"} {
		s.SaveRoomMatch(id, 0, playing)
		s.SaveRoom(Room{ID: id, Game: "sudoku"})
	}
	s.FinishRoom("over", map[string]Result{"ann": won})
	if p.Claim("Ann") != nil || !errors.Is(s.Player("bob").Claim("ANN"), &game.Error{Code: NameTaken}) {
		t.Error("a name goes to the first who claims it")
	}
	want := summary{
		"Ann", "dusk", []match.Record{playing}, []match.Record{duel, solo}, Best{Games: 1, Time: solo.Elapsed},
		map[string]Solved{"cat": {Time: solo.Elapsed}}, Tally{Won: 1}, true, 1,
	}
	if got := summarise(t, s); !reflect.DeepEqual(got, want) {
		t.Errorf("while locked:\n got %+v\nwant %+v", got, want)
	}
	provisional := must(p.History())[0].ID

	unlock()
	await(p, "")
	if got := summarise(t, open(t, folder)); !reflect.DeepEqual(got, want) {
		t.Errorf("afterwards:\n got %+v\nwant %+v", got, want)
	}
	if got := must(p.Replay(provisional)); got.ID != "duel" {
		t.Errorf("the provisional id now finds %q", got.ID)
	}
	s.Close()
	if text := log.String(); strings.Count(text, `reason=locked error="database is locked`) != 1 || !strings.Contains(text, "saving again") {
		t.Errorf("the log has:\n%s", text)
	}
}

func TestCloseGivesUpOnALock(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	s := open(t, folder)
	lock(t, folder)
	s.Player(Local).Set("theme", "dusk")
	if s.Close(); s.Trouble() != Locked {
		t.Errorf("trouble is %q", s.Trouble())
	}
}

func TestAnOlderFormatIsReadWhileLockedAndMigratedAfterwards(t *testing.T) {
	t.Parallel()
	folder := firstFormat(t)
	unlock := lock(t, folder)
	p := open(t, folder).Player(Local)
	if saves, _ := resumeAll(t, p); len(saves) != 5 || len(must(p.History())) != 2 || p.Setting("ui.theme") != "dusk" || p.Trouble() != Locked {
		t.Fatalf("%d saves, trouble %q", len(saves), p.Trouble())
	}
	p.Discard(p.Unfinished()[0])
	unlock()
	await(p, "")
	if saves := open(t, folder).Player(Local).Unfinished(); len(saves) != 4 {
		t.Errorf("%d saves", len(saves))
	}
}

func TestOneKeyOnTwoConnectionsWhileLocked(t *testing.T) {
	t.Parallel()
	for line, want := range map[game.Move]int{"": 1, "other": 2} {
		folder := t.TempDir()
		s := open(t, folder)
		unlock := lock(t, folder)
		first := s.Player("ann").NewSlot()
		first.Save(recordOf("g", "a"))
		_, second := resumeAll(t, s.Player("ann"))
		if line != "" {
			first.Save(recordOf("g", "a", line))
		}
		second[0].Save(recordOf("g", "a", "b"))
		unlock()
		s.Close()
		if saves := open(t, folder).Player("ann").Unfinished(); len(saves) != want {
			t.Errorf("%d saves, want %d", len(saves), want)
		}
	}
}

func TestADeletedFolderIsWrittenAgain(t *testing.T) {
	t.Parallel()
	folder := filepath.Join(t.TempDir(), "home")
	s, other := open(t, folder), open(t, folder)
	p, want := s.Player("ann"), recordOf("g", "a", "b")
	p.Set("theme", "dusk")
	p.NewSlot().Save(want)
	s.SaveRoomMatch("live", 0, want)
	s.SaveRoom(Room{ID: "live", Game: "sudoku"})
	bob := other.Player("bob")
	bob.NewSlot().Save(recordOf("h", "a"))
	if p.Claim("Ann") != nil || !s.Flush() || !other.Flush() {
		t.Fatal(s.Trouble())
	}
	if err := os.Rename(folder, folder+" in the bin"); err != nil {
		t.Fatal(err)
	}
	s.Close()
	other.Close()
	after := open(t, folder)
	got := summarise(t, after)
	if got.Name != p.Name() || got.Theme != "dusk" || got.Rooms != 1 || !reflect.DeepEqual(got.Saves, []match.Record{want}) {
		t.Errorf("got %+v", got)
	}
	if len(after.Player(bob.ID()).Unfinished()) != 1 {
		t.Error("the second process's game is lost")
	}
}

func TestADamagedOrNewerDatabaseIsLeftAlone(t *testing.T) {
	const userVersion = 63
	for name, c := range map[string]struct {
		spoil func(file []byte) []byte
		want  Trouble
	}{
		"not a database": {func([]byte) []byte { return bytes.Repeat([]byte("letter "), 999) }, Damaged},
		"cut short":      {func(file []byte) []byte { return file[:3*pageSize] }, Damaged},
		"a bad page":     {func(file []byte) []byte { clear(file[pageSize : 2*pageSize]); return file }, Damaged},
		"newer":          {func(file []byte) []byte { file[userVersion] = 99; return file }, Newer},
		"someone else's": {func([]byte) []byte {
			folder := t.TempDir()
			execute(t, folder, "CREATE TABLE settings (recipe)")()
			return must(os.ReadFile(filepath.Join(folder, FileName)))
		}, Damaged},
	} {
		t.Run(name, func(t *testing.T) {
			present := t.TempDir()
			open(t, present).Close()
			for _, folder := range []string{firstFormat(t), present} {
				path := filepath.Join(folder, FileName)
				spoilt := c.spoil(must(os.ReadFile(path)))
				if err := os.WriteFile(path, spoilt, 0o600); err != nil {
					t.Fatal(err)
				}
				s := open(t, folder)
				p := s.Player(Local)
				p.NewSlot().Save(recordOf("g", "a"))
				s.Flush()
				if got, _ := resumeAll(t, p); len(got) != 1 || s.Trouble() != c.want || !s.Unreadable() {
					t.Errorf("%d games in play, trouble %q", len(got), s.Trouble())
				}
				s.Close()
				if !bytes.Equal(must(os.ReadFile(path)), spoilt) {
					t.Error("the file was written to")
				}
			}
		})
	}
}

func TestADatabaseThatCouldNotBeOpenedIsTriedAgain(t *testing.T) {
	obstacle := filepath.Join(t.TempDir(), "home")
	if err := os.WriteFile(obstacle, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	s, want := open(t, obstacle), recordOf("g", "a")
	s.Player(Local).NewSlot().Save(want)
	if s.Flush() || s.Trouble() != Failed || s.Unreadable() {
		t.Fatalf("trouble is %q", s.Trouble())
	}
	if err := os.Remove(obstacle); err != nil {
		t.Fatal(err)
	}
	s.Close()
	if got, _ := resumeAll(t, open(t, obstacle).Player(Local)); s.Trouble() != "" || !reflect.DeepEqual(got, []match.Record{want}) {
		t.Errorf("not saved once it could be: %q", s.Trouble())
	}
}
