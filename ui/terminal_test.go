package ui_test

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
)

// Keys, as a terminal sends them.
const (
	up, down, right, left = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
	enter, tab, ctrlC     = "\r", "\t", "\x03"
	// esc is in the form that cannot be mistaken for the start of another key.
	esc = "\x1b[27u"
)

const patience = 20 * time.Second

// A terminal is a program on an 80×24 pseudo-terminal, and the screen that it draws.
type terminal struct {
	tb     testing.TB
	cmd    *exec.Cmd
	pty    *os.File
	exited chan struct{}

	mu       sync.Mutex
	emulator *vt.Emulator
	// raw is every byte that the program has sent.
	raw []byte
}

// start runs grille with a data folder.
func start(tb testing.TB, home string, args ...string) *terminal {
	tb.Helper()
	return attach(tb, command(home, args...))
}

// command returns grille with an environment of its own.
func command(home string, args ...string) *exec.Cmd {
	cmd := exec.Command(binary, args...)
	cmd.Env = []string{"GRILLE_HOME=" + home, "TERM=xterm-256color", "LANG=C.UTF-8"}
	return cmd
}

// attach runs any program on a terminal that answers no queries.
func attach(tb testing.TB, cmd *exec.Cmd) *terminal {
	tb.Helper()
	master, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: 80, Rows: 24})
	if err != nil {
		tb.Fatal(err)
	}
	t := &terminal{tb: tb, cmd: cmd, pty: master, exited: make(chan struct{}), emulator: vt.NewEmulator(80, 24)}
	go func() { _, _ = io.Copy(io.Discard, t.emulator) }()
	go func() {
		_, _ = io.Copy(t, master) // it ends in an error when the program does
		_ = cmd.Wait()
		close(t.exited)
	}()
	tb.Cleanup(func() {
		_ = cmd.Process.Kill()
		<-t.exited
		_ = master.Close()
	})
	return t
}

func (t *terminal) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.raw = append(t.raw, p...)
	return t.emulator.Write(p)
}

func (t *terminal) screen() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.emulator.String()
}

func (t *terminal) sent() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return string(t.raw)
}

func (t *terminal) send(keys ...string) {
	t.tb.Helper()
	if _, err := t.pty.WriteString(strings.Join(keys, "")); err != nil {
		t.tb.Fatal(err)
	}
}

// until waits for a screen that passes a check, and returns it.
func (t *terminal) until(what string, check func(screen string) bool) string {
	t.tb.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(3 * time.Millisecond) {
		screen := t.screen()
		if check(screen) {
			return screen
		}
		if time.Now().After(deadline) {
			t.tb.Fatalf("waited in vain for %s on:\n%s", what, screen)
		}
	}
}

func (t *terminal) expect(text string) string {
	t.tb.Helper()
	return t.until(fmt.Sprintf("%q", text), func(screen string) bool { return strings.Contains(screen, text) })
}

// settled waits until the program has sent nothing for a while, and returns how much it has sent.
func (t *terminal) settled() int {
	for before := -1; ; time.Sleep(30 * time.Millisecond) {
		now := len(t.sent())
		if now == before {
			return now
		}
		before = now
	}
}

func (t *terminal) resize(width, height int) {
	t.tb.Helper()
	t.mu.Lock()
	defer t.mu.Unlock()
	t.emulator.Resize(width, height)
	if err := pty.Setsize(t.pty, &pty.Winsize{Cols: uint16(width), Rows: uint16(height)}); err != nil {
		t.tb.Fatal(err)
	}
}

// mouse sends a press ('M') or a release ('m') at a cell, counted from 0.
// The buttons are 0 for left and 2 for right, plus 32 for a drag.
func (t *terminal) mouse(button, x, y int, kind byte) {
	t.tb.Helper()
	t.send(fmt.Sprintf("\x1b[<%d;%d;%d%c", button, x+1, y+1, kind))
}

// find waits for text, and returns where it starts.
func (t *terminal) find(text string) (x, y int) {
	t.tb.Helper()
	before, _, _ := strings.Cut(t.expect(text), text)
	return len([]rune(before[strings.LastIndexByte(before, '\n')+1:])), strings.Count(before, "\n")
}

func (t *terminal) click(text string) {
	t.tb.Helper()
	x, y := t.find(text)
	t.mouse(0, x, y, 'M')
	t.mouse(0, x, y, 'm')
}

// wait returns the program's exit status.
func (t *terminal) wait() int {
	t.tb.Helper()
	select {
	case <-t.exited:
	case <-time.After(patience):
		t.tb.Fatalf("the program goes on:\n%s", t.screen())
	}
	return t.cmd.ProcessState.ExitCode()
}
