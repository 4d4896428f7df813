package ui_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const (
	sudokuPuzzle   = "53..7...96.819..75......8..2...8.....8..2..41.7...9....539.1.28......1...4..37.5."
	sudokuSolution = "534678219628194375917253864261485793389726541475319682753961428896542137142837956"
)

// sudokuKeys fills in some rows, from the start of the first of them.
func sudokuKeys(from, to int) (keys []string) {
	for cell := 9 * from; cell < 9*to; cell++ {
		if sudokuPuzzle[cell] == '.' {
			keys = append(keys, sudokuSolution[cell:cell+1])
		}
		if keys = append(keys, right); cell%9 == 8 {
			keys = append(keys, down)
		}
	}
	return keys
}

func TestSudokuFromFileToResultThroughQuitAndResume(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	file := filepath.Join(home, "paper.sdk")
	if err := os.WriteFile(file, []byte(sudokuPuzzle+"\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	first := start(t, home, "sudoku", file)
	first.expect("0/51")
	first.send("7")
	first.expect("7 is already in this row")
	first.send("u", "n12n")
	first.expect("¹²")
	first.send(left, left)
	first.send(sudokuKeys(0, 4)...)
	first.expect("23/51")
	first.send("q")
	if status := first.wait(); status != 0 {
		t.Fatalf("exit status %d", status)
	}

	second := start(t, home, "resume")
	second.expect("23/51")
	second.send(sudokuKeys(4, 9)...)
	second.expect("Solved!")
	second.expect("no hints")
	second.expect("It needed:")
	second.send(enter)
	second.expect("Easy · 9×9")
}

func TestSudokuCursorMovesAreCheap(t *testing.T) {
	t.Parallel()
	cmd := command(t.TempDir(), "sudoku", sudokuPuzzle)
	cmd.Env = append(cmd.Env, "COLORFGBG=15;0") // a known background brings the chequer
	term := attach(t, cmd)
	term.expect("0/51")
	// The dearest moves are between digits that are placed all over a grid full of notes.
	term.send(left, left)
	term.send(sudokuKeys(0, 7)...)
	term.send("N", down, down, down)
	term.expect("38/51")
	worst := 0
	for _, key := range []string{right, right, right, down, down, down, down, down, down, down, left} {
		before, screen := term.settled(), term.screen()
		term.send(key)
		term.until("the cursor to move", func(now string) bool { return belowClock(now) != belowClock(screen) })
		worst = max(worst, term.settled()-before)
	}
	if t.Logf("the dearest move sent %d bytes", worst); worst > 600 {
		t.Error("that is more than 600")
	}
}

// belowClock leaves out the line of a screen that has the clock.
func belowClock(screen string) string { return screen[strings.IndexByte(screen, '\n'):] }
