package ui_test

import (
	"os"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
)

func TestClosingTheTerminalEndsTheProgramAndLosesNothing(t *testing.T) {
	t.Parallel()
	for name, controlling := range map[string]bool{"with a hang-up signal": true, "with none": false} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			home := t.TempDir()
			cmd := command(home, "sudoku", "--seed", "1")
			master, err := pty.StartWithAttrs(cmd, &pty.Winsize{Cols: 80, Rows: 24}, &syscall.SysProcAttr{Setsid: true, Setctty: controlling})
			if err != nil {
				t.Fatal(err)
			}
			defer time.AfterFunc(patience, func() { _ = cmd.Process.Kill() }).Stop()
			readUntil(t, master, "undo")
			if _, err := master.WriteString("NNNuuuu"); err != nil {
				t.Fatal(err)
			}
			readUntil(t, master, "Nothing")
			_ = master.Close()
			if err := cmd.Wait(); err != nil {
				t.Error(err)
			}
			if counts := savedMoves(t, home); len(counts) != 1 || counts[0] != 3 {
				t.Errorf("saved %v moves, want 3", counts)
			}
		})
	}
}

// readUntil leaves no read under way, which would keep the terminal open.
func readUntil(t *testing.T, master *os.File, text string) {
	t.Helper()
	for seen, buffer := "", make([]byte, 4096); !strings.Contains(seen, text); {
		n, err := master.Read(buffer)
		if seen += string(buffer[:n]); err != nil {
			t.Fatalf("%v before %q in %q", err, text, seen)
		}
	}
}

func TestAScreenWithNoKeyboardIsRefusedInWords(t *testing.T) {
	t.Parallel()
	cmd := command(t.TempDir())
	cmd.Stdin = strings.NewReader("")
	master, err := pty.StartWithAttrs(cmd, nil, &syscall.SysProcAttr{Setsid: true})
	if err != nil {
		t.Fatal(err)
	}
	defer master.Close()
	readUntil(t, master, "playing needs a terminal")
	if err := cmd.Wait(); cmd.ProcessState.ExitCode() != 2 {
		t.Error(err)
	}
}
