package server

import (
	"bytes"
	"math/rand/v2"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
)

func TestATerminalThatIsSentOnlyChangesHasTheWholeFrame(t *testing.T) {
	const width = 12
	pieces := []string{" ", "  ", "a", "bc", "─", "碁", "\x1b[1mx\x1b[m", "\x1b[1my\x1b[m", "\x1b[41m  \x1b[m", "\x1b[32m碁\x1b[m", "\x1b[4mz\x1b[7mw\x1b[m"}
	random := rand.New(rand.NewPCG(1, 2))
	show := func(on *vt.Emulator, before, frame string) {
		p := painter{profile: colorprofile.TrueColor, size: tea.WindowSizeMsg{Width: width, Height: 1}}
		if before != "" {
			p.lines = []string{before}
		}
		changes := bytes.NewBufferString(ansi.ResetModeAutoWrap)
		p.paint(changes, []string{frame})
		_, _ = on.Write(changes.Bytes())
	}
	line, before := make([]string, 8), ""
	patched, whole := vt.NewEmulator(width, 1), vt.NewEmulator(width, 1)
	for range 3000 {
		for range 1 + random.IntN(2) {
			line[random.IntN(len(line))] = pieces[random.IntN(len(pieces))]
		}
		frame := strings.Join(line, "")
		if ansi.StringWidth(frame) > width {
			continue
		}
		show(patched, before, frame)
		if show(whole, "", frame); patched.Render() != whole.Render() {
			t.Fatalf("from %q to %q, the terminal has %q", before, frame, patched.Render())
		}
		before = frame
	}
}

func TestAClockBesideABoardIsSentWithoutTheBoard(t *testing.T) {
	line := func(clock string) string { return "\x1b[43m┼─┼\x1b[m \x1b[1m" + clock + "\x1b[m  0" }
	if column, text, toEnd := difference(line("09:59"), line("09:58")); column != 3 || text != " \x1b[1m09:58\x1b[m" || toEnd {
		t.Errorf("%q goes at column %d, and to the end is %v", text, column, toEnd)
	}
}

func TestAClockKeepsItsPlaceAndItsStyle(t *testing.T) {
	const start = "\x1b[43m碁─\x1b[m \x1b[1m\x1b[38;2;255;0;0mtime "
	p := painter{profile: colorprofile.ANSI}
	if pen := p.penAfter(start, 2); pen != "\x1b[3;10H\x1b[m\x1b[1m\x1b[91m" {
		t.Errorf("got %q", pen)
	}
}
