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
	first.mouse(32, x+18, y+1, 'M')
	first.expect("Length 7")
	first.mouse(0, x+18, y+1, 'm')
	first.mouse(2, x+21, y, 'M')
	first.mouse(2, x+21, y, 'm')
	first.expect("[✕]")
	first.send("q")
	if status := first.wait(); status != 0 {
		t.Fatalf("exit status %d", status)
	}

	second := start(t, home, "resume")
	second.expect("✕")
	second.send(down, " ", strings.Repeat("\x1b[1;2C", 6), "\x1b[H", down, " ", strings.Repeat("J", 7))
	second.expect("Solved!")
	second.expect("no hints")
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

// BenchmarkNonogramCursor counts the bytes that light a new row, and a new column.
func BenchmarkNonogramCursor(b *testing.B) {
	for _, way := range []struct{ name, line, there, back string }{{"down", "Row", down, up}, {"right", "Column", right, left}} {
		b.Run(way.name, func(b *testing.B) {
			term := start(b, b.TempDir(), "nonogram", "--size", "15x15", "--seed", "1")
			term.expect(way.line + " 1")
			before := len(term.sent())
			for b.Loop() {
				term.send(way.there)
				term.expect(way.line + " 2")
				term.send(way.back)
				term.expect(way.line + " 1")
			}
			b.ReportMetric(float64(len(term.sent())-before)/float64(2*b.N), "bytes/move")
		})
	}
}
