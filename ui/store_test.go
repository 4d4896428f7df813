package ui_test

import (
	"database/sql"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"grille/ui/internal/store"
)

func TestHistoryListsGamesWithAndWithoutMoves(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	if err := os.CopyFS(home, os.DirFS("testdata/formats/1")); err != nil {
		t.Fatal(err)
	}
	term := start(t, home, "morpion", "--opponent", "human")
	term.expect("X to play")
	term.send("11", enter, "21", enter, "12", enter, "22", enter, "13", enter)
	term.expect("wins")
	term.send(ctrlC)
	term.wait()
	output, err := command(home, "history", "--json").Output()
	got := regexp.MustCompile(`\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ`).ReplaceAllString(string(output), "TIME")
	want := `{"id":3,"game":"morpion","finished":"TIME","outcome":"finished","code":"M-041G6-0Z9J4","moves":["r1c1","r2c1","r1c2","r2c2","r1c3"]}
{"id":2,"game":"morpion","finished":"TIME","outcome":"finished","code":null,"moves":null}
{"id":1,"game":"sudoku","finished":"TIME","outcome":"finished","code":null,"moves":null}
`
	if err != nil || got != want {
		t.Errorf("%v\n%s", err, output)
	}
}

func TestALockedDatabaseIsNamedAndSavedToOnceFree(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	store.Open(home, time.Now).Close()
	other, _ := sql.Open("sqlite", filepath.Join(home, store.FileName))
	defer other.Close()
	if _, err := other.Exec("BEGIN IMMEDIATE"); err != nil {
		t.Fatal(err)
	}
	term := start(t, home, "sudoku", "--seed", "1")
	playThenUndo(term)
	term.expect("database locked")
	term.send(esc)
	term.expect("Continue")
	other.Close()
	term.send(ctrlC)
	term.wait()
	if counts := savedMoves(t, home); len(counts) != 1 || counts[0] != 3 {
		t.Errorf("saved %v moves, want 3", counts)
	}
}

func TestAGameOutlivesItsDataFolder(t *testing.T) {
	t.Parallel()
	home := filepath.Join(t.TempDir(), "home")
	term := start(t, home, "sudoku", "--seed", "1")
	playThenUndo(term)
	term.until("the folder to go", func(string) bool { return os.RemoveAll(home) == nil })
	term.send(ctrlC)
	term.wait()
	if counts := savedMoves(t, home); len(counts) != 1 || counts[0] != 3 {
		t.Errorf("saved %v moves, want 3", counts)
	}
}

func TestASecondServerOnAFolderIsRefusedUntilTheFirstIsGone(t *testing.T) {
	t.Parallel()
	f, home := &friends{t: t}, t.TempDir()
	first, _ := f.serve(home)
	second := start(t, home, "serve", "--listen", "127.0.0.1:0")
	if status := second.wait(); status != 2 || !strings.Contains(second.sent(), "a server is running on this data folder") {
		t.Errorf("status %d:\n%s", status, second.screen())
	}
	_, _ = first.Process.Kill(), first.Wait()
	if _, printed := f.serve(home); printed == "" {
		t.Error("a killed server keeps the folder")
	}
}
