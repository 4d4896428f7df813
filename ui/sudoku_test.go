package ui_test

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/creack/pty"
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
	first.expect("7 is already in")
	first.send("u", "n12n")
	first.expect("12")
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
	second.send(enter)
	second.expect("9×9 · Easy")
}

func TestSudokuOnAPhone(t *testing.T) {
	t.Parallel()
	term := start(t, t.TempDir(), "sudoku", sudokuPuzzle)
	term.expect("0/51")
	term.mu.Lock()
	term.emulator.Resize(40, 20)
	term.mu.Unlock()
	if err := pty.Setsize(term.pty, &pty.Winsize{Cols: 40, Rows: 20}); err != nil {
		t.Fatal(err)
	}
	term.expect("Strike  Corner")
	term.click("Note")
	term.send("1", "2", "n", "h", "h")
	term.expect("¹²")
	letters := strings.NewReplacer(right, "l", down, "j")
	term.send(letters.Replace(strings.Join(sudokuKeys(0, 9), "")))
	term.expect("Solved!")
}

func TestSudokuThroughAPipe(t *testing.T) {
	t.Parallel()
	var lines strings.Builder
	for cell, given := range sudokuPuzzle {
		if given == '.' {
			lines.WriteString("r" + strconv.Itoa(cell/9+1) + "c" + strconv.Itoa(cell%9+1) + " " + sudokuSolution[cell:cell+1] + "\n")
		}
	}
	cmd := command(t.TempDir(), "sudoku", sudokuPuzzle, "--plain")
	cmd.Stdin = strings.NewReader(lines.String())
	if said, err := cmd.Output(); err != nil || !strings.Contains(string(said), "r1c3 is 4.") || !strings.Contains(string(said), "Solved!") {
		t.Errorf("%v, after:\n%s", err, said)
	}
}
