package ui_test

import (
	"os/exec"
	"strings"
	"testing"
)

// shortGames are each a command, the lines that play it to its end, and its result.
var shortGames = []struct{ command, lines, result string }{
	{"sudoku --size 4 --seed 1", "r1c1 2,r1c2 4,r1c3 1,r2c1 3,r2c2 1,r2c3 2,r3c2 2,r3c3 3,r3c4 1,r4c2 3,r4c3 4,r4c4 2", "Solved!"},
	{"nonogram --picture heart", "fill r1 c2,fill r1 c4,fill r2-3 c1-5,fill r4 c2-4,fill r5 c3", "Solved!"},
	{"boggle --seed 1 --mode untimed", "wakened,door,finish", "Round over, 6 points"},
	{"morpion --opponent human", "1 1,2 1,1 2,2 2,1 3", "X wins"},
}

func TestEachGameEndsInLineMode(t *testing.T) {
	t.Parallel()
	playAll := func(t *testing.T, program func(words []string) *exec.Cmd) {
		for _, g := range shortGames {
			cmd := program(strings.Fields(g.command))
			cmd.Stdin = strings.NewReader(strings.ReplaceAll(g.lines, ",", "\n"))
			if said, err := cmd.Output(); err != nil || !strings.Contains(string(said), g.result) || strings.Contains(string(said), "\x1b") {
				t.Errorf("%s: %v, after:\n%s", g.command, err, said)
			}
		}
	}
	t.Run("through a pipe", func(t *testing.T) {
		playAll(t, func(words []string) *exec.Cmd { return command(t.TempDir(), append(words, "--plain")...) })
	})
	t.Run("over SSH", func(t *testing.T) {
		f := newFriends(t)
		f.serve(t.TempDir())
		playAll(t, func(words []string) *exec.Cmd { return f.client("guest", "-T", words...) })
	})
}

func TestANonogramEndsOverSSHOnAPhone(t *testing.T) {
	t.Parallel()
	f := newFriends(t)
	f.serve(t.TempDir())
	term := f.ssh("guest", "nonogram", "--picture", "heart")
	term.expect("? help")
	term.resize(40, 20)
	term.expect("? help")
	term.send("lfllf", "jlflflflflf", "jlflflflflf", "jfhfhf", "jlf")
	term.expect("Solved!")
}

func TestLineModeSetsAnOptionByItsValue(t *testing.T) {
	t.Parallel()
	cmd := command(t.TempDir(), "--plain")
	cmd.Stdin = strings.NewReader("sudoku\nsize 6x6\nlevel soft\n4 medium\nplay\n")
	said, err := cmd.Output()
	for _, want := range []string{"Size: 6×6", "The choices are Beginner, Easy", "Sudoku, 6×6, Medium"} {
		if err != nil || !strings.Contains(string(said), want) {
			t.Fatalf("%v: no %q in:\n%s", err, want, said)
		}
	}
}
