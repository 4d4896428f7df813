package ui_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const flagPuzzle = `title "Flag"
width 10
height 10
rows
7
7
1
1
1
1
1
1
1
1
columns
10
2
2
2
2
2
2
0
0
0
`

func TestNonogramFromAFileToItsPicture(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	file := filepath.Join(home, "flag.non")
	if err := os.WriteFile(file, []byte(flagPuzzle), 0o600); err != nil {
		t.Fatal(err)
	}
	first := start(t, home, "nonogram", file)
	x, y := first.find("[·]")
	first.mouse(0, x, y, 'M')
	first.mouse(32, x+19, y+1, 'M')
	first.expect("Length 7")
	first.mouse(0, x+19, y+1, 'm')
	first.mouse(2, x+22, y, 'M')
	first.mouse(2, x+22, y, 'm')
	first.expect("[✕]")
	first.send("q")
	if status := first.wait(); status != 0 {
		t.Fatalf("exit status %d", status)
	}

	second := start(t, home, "resume")
	second.expect("✕")
	second.send(down, " ", strings.Repeat("\x1b[1;2C", 6), "\x1b[H", down, " ", strings.Repeat("J", 7))
	second.expect("Solved!")
	second.expect("0 hints")
}

func TestNonogramAutoSolvesAPicture(t *testing.T) {
	t.Parallel()
	term := start(t, t.TempDir(), "nonogram")
	term.expect("Picture 1")
	term.send("S")
	term.expect("Are you sure?")
	term.send(enter, "++")
	term.expect("Solved!")
	term.send(enter)
	term.expect("Picture 2")
}

func TestNonogramPlaysAPublicPuzzle(t *testing.T) {
	t.Parallel()
	term := start(t, t.TempDir(), "nonogram", corpus(t, "nonogram/survey/cat.non"))
	term.expect("20×20")
	term.send("ii")
	term.expect("Hint 2/3")
}
