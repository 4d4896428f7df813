package ui_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"grille/ui/internal/catalog"
	"grille/ui/internal/match"
	"grille/ui/internal/store"
)

// savedMoves opens a data folder, replays each game in it, and returns how many moves each has.
func savedMoves(tb testing.TB, home string) []int {
	tb.Helper()
	db := store.Open(home, time.Now)
	defer db.Close()
	player := db.Player(store.Local)
	var counts []int
	for _, save := range player.Unfinished() {
		record, _, err := player.Resume(save)
		if err == nil {
			_, err = match.New(catalog.Games().Find(record.Game).Rules, record, time.Now, nil)
		}
		if err != nil {
			tb.Fatal(err)
		}
		counts = append(counts, len(record.Entries))
	}
	if db.Trouble() != "" {
		tb.Fatalf("the database is in trouble: %s", db.Trouble())
	}
	return counts
}

// playThenUndo makes three moves and takes them back, which only the saved history can show.
func playThenUndo(t *terminal) {
	t.expect("undo")
	t.send("NNN", "uuuu")
	t.expect("Nothing to undo")
}

func TestEveryWayOfStoppingLosesNothing(t *testing.T) {
	t.Parallel()
	for name, stop := range map[string]func(*terminal) error{
		"q":       func(t *terminal) error { _, err := t.pty.WriteString("q"); return err },
		"Ctrl+C":  func(t *terminal) error { _, err := t.pty.WriteString(ctrlC); return err },
		"SIGTERM": func(t *terminal) error { return t.cmd.Process.Signal(syscall.SIGTERM) },
		"hang-up": func(t *terminal) error { return t.cmd.Process.Signal(syscall.SIGHUP) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			home := t.TempDir()
			first := start(t, home, "sudoku", "--seed", "1")
			playThenUndo(first)
			if err := stop(first); err != nil || first.wait() != 0 {
				t.Fatalf("exit status %d, %v", first.wait(), err)
			}
			second := start(t, home, "resume")
			second.expect("undo")
			second.send("\x12\x12\x12\x12")
			second.expect("Nothing to redo")
			if counts := savedMoves(t, home); len(counts) != 1 || counts[0] != 3 {
				t.Errorf("saved %v moves, want 3", counts)
			}
		})
	}
}

func TestTwoProcessesAtOnceLoseNothing(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	both := []*terminal{start(t, home, "sudoku"), start(t, home, "sudoku")}
	for _, term := range both {
		playThenUndo(term)
	}
	for _, term := range both {
		term.send(ctrlC)
		term.wait()
	}
	if counts := savedMoves(t, home); len(counts) != 2 || counts[0] != 3 || counts[1] != 3 {
		t.Errorf("saved %v moves, want 3 and 3", counts)
	}
}

func TestKilledInMidPlayTheGameIsAlwaysThere(t *testing.T) {
	t.Parallel()
	kills := 8
	if os.Getenv("GRILLE_EXHAUSTIVE") != "" {
		kills = 200
	}
	home, delays := t.TempDir(), rand.New(rand.NewPCG(1, 2))
	first := start(t, home, "sudoku", "--seed", "1")
	playThenUndo(first)
	first.send("\x12\x12\x12q")
	first.wait()
	saved := 3
	for range kills {
		term := start(t, home, "resume")
		term.expect("undo")
		term.send(strings.Repeat("N", 30))
		time.Sleep(time.Duration(delays.IntN(20_000)) * time.Microsecond)
		if err := term.cmd.Process.Kill(); err != nil {
			t.Fatal(err)
		}
		term.wait()
		counts := savedMoves(t, home)
		if len(counts) != 1 || counts[0] < saved {
			t.Fatalf("%v moves are left of %d", counts, saved)
		}
		saved = counts[0]
	}
}

func TestPlayGoesOnWithAWarningWhenNothingCanBeSaved(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	path := filepath.Join(home, store.FileName)
	if err := os.WriteFile(path, []byte(strings.Repeat("a letter ", 99)), 0o600); err != nil {
		t.Fatal(err)
	}
	for folder, warning := range map[string]string{home: "Not saved: damaged", filepath.Join(path, "below a file"): "Not saved: write failed"} {
		term := start(t, folder, "sudoku")
		playThenUndo(term)
		term.expect(warning)
		term.send(esc)
		term.expect("Continue")
	}
}

func TestTheMenuRepairsADamagedDatabaseAndKeepsTheGameUnderWay(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	if err := os.WriteFile(filepath.Join(home, "grille.db"), []byte(strings.Repeat("a letter ", 99)), 0o600); err != nil {
		t.Fatal(err)
	}
	term := start(t, home, "sudoku")
	playThenUndo(term)
	term.send(esc)
	term.expect("Repair the database")
	term.send(enter)
	term.expect("The damaged one is kept in")
	start(t, home).expect("Continue")
}
