package store

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
	"time"

	"grille/game"
)

const pageSize = 4096

// servedFolder returns a closed folder in which ann has 2 long games under way and some finished ones.
func servedFolder(t testing.TB, results int) string {
	folder := t.TempDir()
	s := Open(folder, time.Now)
	defer s.Close()
	p := s.Player("ann")
	p.Set("theme", "dusk")
	for i := range results {
		p.NewSlot().Save(ended(recordOf(fmt.Sprint(i), "a", "b")))
	}
	for _, id := range []string{"g", "h"} {
		p.NewSlot().Save(recordOf(id, slices.Repeat([]game.Move{"r1c1=1"}, 500)...))
	}
	return folder
}

func spoil(t *testing.T, folder string, change func(file []byte) []byte) []byte {
	path := filepath.Join(folder, FileName)
	spoilt := change(must(os.ReadFile(path)))
	if err := os.WriteFile(path, spoilt, 0o600); err != nil {
		t.Fatal(err)
	}
	return spoilt
}

func TestABackupOfALiveFolderComesBackAndKeepsWhatItReplaces(t *testing.T) {
	folder, file := t.TempDir(), filepath.Join(t.TempDir(), "odd ?#% name")
	keyPath := filepath.Join(folder, HostKeyName)
	s := open(t, folder)
	p := s.Player("ann")
	p.NewSlot().Save(ended(recordOf("done", "a")))
	p.NewSlot().Save(recordOf("g", "a"))
	if err := os.WriteFile(keyPath, []byte("first key"), 0o600); err != nil || !s.Flush() {
		t.Fatal(err, s.Trouble())
	}
	want := summarise(t, s)
	unlock := lock(t, folder)
	must(Backup(folder, file))
	unlock()

	p.NewSlot().Save(ended(recordOf("later", "a")))
	if err := os.WriteFile(keyPath, []byte("second key"), 0o600); err != nil || !s.Flush() {
		t.Fatal(err, s.Trouble())
	}
	aside := must(Restore(folder, file))
	if s.Close(); !reflect.DeepEqual(summarise(t, open(t, folder)), want) || len(summarise(t, open(t, aside)).History) != 2 {
		t.Errorf("restored %+v\nkept %+v", summarise(t, open(t, folder)), summarise(t, open(t, aside)))
	}
	if string(must(os.ReadFile(keyPath))) != "first key" || string(must(os.ReadFile(filepath.Join(aside, HostKeyName)))) != "second key" {
		t.Error("the keys are not where they should be")
	}
	if bytes.Contains(must(os.ReadFile(filepath.Join(folder, FileName))), []byte("first key")) {
		t.Error("the key is left in the database")
	}
}

func TestAFolderIsReservedByOneAtATime(t *testing.T) {
	folder := servedFolder(t, 0)
	release := must(Reserve(folder))
	_, second := Reserve(folder)
	_, restoring := Restore(folder, filepath.Join(firstFormat(t), FileName))
	if served := (&game.Error{Code: Served}); !errors.Is(second, served) || !errors.Is(restoring, served) {
		t.Errorf("got %v and %v", second, restoring)
	}
	release()
	must(Reserve(folder))()
}

func TestCopiesMadeBySQLiteOpenAndReturnToWALMode(t *testing.T) {
	// A dump loses the version and the mode, and VACUUM INTO the mode.
	for _, loss := range []string{"PRAGMA user_version = 0; PRAGMA journal_mode = DELETE", "PRAGMA journal_mode = DELETE"} {
		for folder, player := range map[string]string{firstFormat(t): Local, servedFolder(t, 2): "ann"} {
			execute(t, folder, loss)()
			s := open(t, folder)
			s.Player(player).Set("theme", "dawn")
			results := must(s.Player(player).Results())
			s.Close()
			const writeVersion, userVersion, wal = 18, 63, 2
			if file := must(os.ReadFile(s.Path())); len(results) != 2 || s.Trouble() != "" || file[writeVersion] != wal || file[userVersion] == 0 {
				t.Errorf("after %s: %d results, trouble %q, header %v", loss, len(results), s.Trouble(), file[:100])
			}
		}
	}
	folder := servedFolder(t, 0)
	execute(t, folder, "PRAGMA user_version = 0; UPDATE format SET version = 99")()
	if trouble := open(t, folder).Trouble(); trouble != Newer {
		t.Errorf("a newer grille's dump is %q", trouble)
	}
}

func TestSalvageLeavesEveryReleasedFormatAlone(t *testing.T) {
	for _, released := range must(filepath.Glob("../../testdata/formats/*")) {
		folder := t.TempDir()
		if err := os.CopyFS(folder, os.DirFS(released)); err != nil {
			t.Fatal(err)
		}
		if salvaged := must(Salvage(folder)); salvaged.Aside != "" || salvaged.Saves == 0 {
			t.Errorf("%s: %+v", released, salvaged)
		}
	}
}

func TestSalvageLosesLittleMoreThanTheDamagedPages(t *testing.T) {
	t.Parallel()
	const results, perPage = 150, 45
	sound := must(os.ReadFile(filepath.Join(servedFolder(t, results), FileName)))
	pages, random := len(sound)/pageSize, rand.New(rand.NewPCG(1, 2))
	tried := random.Perm(pages)
	if os.Getenv("GRILLE_EXHAUSTIVE") == "" {
		tried = tried[:12]
	}
	wholeTables := 0
	for _, page := range tried {
		folder := servedFolder(t, 0)
		spoilt := spoil(t, folder, func([]byte) []byte {
			file := slices.Clone(sound)
			clear(file[page*pageSize:][:pageSize])
			return file
		})
		salvaged := must(Salvage(folder))
		if salvaged.Aside != "" && !bytes.Equal(must(os.ReadFile(filepath.Join(salvaged.Aside, FileName))), spoilt) {
			t.Errorf("page %d: the damaged file has changed", page)
		}
		if salvaged.Results == 0 {
			wholeTables++
		} else if salvaged.Results < results-perPage {
			t.Errorf("page %d: %d results are left", page, salvaged.Results)
		}
		s := open(t, folder)
		s.Player("ann").Set("language", "fr")
		records, _ := resumeAll(t, s.Player("ann"))
		for _, r := range records {
			if r.Cursor != len(r.Entries) || !reflect.DeepEqual(r.Entries, recordOf("", slices.Repeat([]game.Move{"r1c1=1"}, r.Cursor)...).Entries) {
				t.Errorf("page %d: a game has a gap", page)
			}
		}
		if history := must(s.Player("ann").History()); !s.Flush() || len(history) != salvaged.Results || len(records) != salvaged.Saves {
			t.Errorf("page %d: %+v, but %d results, %d saves and trouble %q", page, salvaged, len(history), len(records), s.Trouble())
		}
	}
	// Only the schema's pages and the table's root lead to every result.
	if wholeTables > 4 {
		t.Errorf("%d pages each cost all the results", wholeTables)
	}
}

func TestAnOpenStoreGoesOnAfterSalvage(t *testing.T) {
	for name, damage := range map[string]func(folder string){
		"cut short":  func(folder string) { spoil(t, folder, func(file []byte) []byte { return file[:len(file)-pageSize] }) },
		"a bad save": func(folder string) { execute(t, folder, "UPDATE saves SET players = '7' WHERE id = 'g'")() },
	} {
		folder := servedFolder(t, 3)
		if salvaged := must(Salvage(folder)); salvaged != (Salvaged{Saves: 2, Results: 3}) {
			t.Errorf("a sound database: %+v", salvaged)
		}
		damage(folder)
		s := open(t, folder)
		p := s.Player("ann")
		p.Unfinished()
		p.NewSlot().Save(ended(recordOf("meanwhile", "a")))
		if s.Flush(); s.Trouble() != Damaged || must(p.Salvage()).Aside == "" || s.Trouble() != "" {
			t.Errorf("%s: trouble is %q", name, s.Trouble())
		}
		if got := summarise(t, open(t, folder)); len(got.History) != 4 || len(got.Saves) == 0 || got.Theme != "dusk" {
			t.Errorf("%s: %d results and %d saves", name, len(got.History), len(got.Saves))
		}
	}
}

func FuzzRestoreAndSalvage(f *testing.F) {
	sound := must(os.ReadFile(filepath.Join(servedFolder(f, 3), FileName)))
	f.Add(uint32(0), []byte("not a database"))
	f.Add(uint32(3*pageSize), []byte{13, 0, 0, 255})
	f.Add(uint32(0), []byte{})
	f.Add(uint32(bytes.Index(sound, []byte("revision INTEGER NOT NULL, --"))), []byte("x"))
	f.Fuzz(func(t *testing.T, offset uint32, patch []byte) {
		file, spoilt, restored := slices.Clone(sound), t.TempDir(), t.TempDir()
		copy(file[int(offset%uint32(len(file))):], patch)
		if err := os.WriteFile(filepath.Join(spoilt, FileName), file, 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := Restore(restored, filepath.Join(spoilt, FileName)); err != nil && len(must(os.ReadDir(restored))) > 1 {
			t.Errorf("a refused file left more than the lock: %v", err)
		}
		if _, err := Salvage(spoilt); errors.Is(err, &game.Error{Code: string(Newer)}) {
			return
		} else if err != nil {
			t.Fatal(err)
		}
		s := open(t, spoilt)
		s.Player("ann").NewSlot().Save(ended(recordOf("afterwards", "a")))
		s.Player("ann").Unfinished()
		if _, err := s.Player("ann").History(); err != nil || !s.Flush() {
			t.Errorf("after salvage: %v, trouble %q", err, s.Trouble())
		}
	})
}
