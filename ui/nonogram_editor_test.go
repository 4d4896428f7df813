package ui_test

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestADrawingSurvivesAClosedTerminalAndIsPlayed(t *testing.T) {
	t.Parallel()
	home, path := t.TempDir(), filepath.Join(t.TempDir(), "steps.non")
	term := start(t, home, "nonogram", "edit", path)
	term.expect("A blank grid")
	term.send("r", "2x2", enter, " ", down, right, " ")
	term.expect("Several solutions")
	if err := term.cmd.Process.Signal(syscall.SIGHUP); err != nil {
		t.Fatal(err)
	}
	term.wait()

	term = start(t, home, "nonogram", "edit")
	term.expect("steps.non · draft")
	term.expect("Several solutions")
	term.send(down, " s")
	term.expect("Saved as")
	if content, _ := os.ReadFile(path); !strings.HasSuffix(string(content), "rows\n1\n2\n\ncolumns\n2\n1\n\ngoal \"1011\"\n") {
		t.Errorf("the file holds\n%s", content)
	}
	term.send("p")
	term.expect("hint")
	term.send(esc)
	term.expect("One solution")
}
