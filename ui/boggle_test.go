package ui_test

import (
	"strings"
	"testing"
)

func TestABoggleRoundToItsDeadline(t *testing.T) {
	t.Parallel()
	term := start(t, t.TempDir(), "boggle", "tear/sqin/loed/mate", "--time", "4s")
	if strings.Contains(term.expect("Get ready"), "Qu") {
		t.Error("the board shows during the countdown")
	}
	x, y := term.find("L  ▌")
	term.send("quiet", enter, "rained", enter)
	term.mouse(0, x, y, 'M')
	term.mouse(32, x+8, y, 'M')
	term.mouse(32, x+16, y+3, 'M')
	term.mouse(0, x+16, y+3, 'm')
	term.expect("Time's up · 6 points")
	term.expect("Common: 3/88")
	term.expect("NEEDIEST")
	term.send(ctrlC)
	if status := term.wait(); status != 0 {
		t.Errorf("exit status %d", status)
	}
}

func TestABoggleRoundIsResumedAndSetsARecord(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	term := start(t, home, "boggle", "--seed", "1", "--dict", "fr", "--time", "0")
	term.expect("type a word")
	term.send("eutes", enter)
	term.expect("1 word")
	term.send(ctrlC)
	term.wait()

	term = start(t, home, "resume")
	term.expect("EÛTES")
	term.send("\x04\x04")
	term.expect("Your first record")
}

func TestBoggleOnAPhone(t *testing.T) {
	t.Parallel()
	term := start(t, t.TempDir(), "boggle", "ligdr/manes/ietil/dsrac/sepes", "--mode", "untimed", "--min", "3")
	term.expect("? help")
	term.resize(40, 20)
	term.expect("? help")
	term.send("man", enter)
	term.expect("MAN  +1")
	term.click("finish")
	term.expect("Once more")
	term.click("finish")
	term.expect("Round over · 1 point")
	term.click("w words")
	term.click("Found")
	term.expect("adult person")
}

func TestBoggleThroughAPipe(t *testing.T) {
	t.Parallel()
	cmd := command(t.TempDir(), "boggle", "help/suit/sxxx", "--plain")
	cmd.Stdin = strings.NewReader("help\nsuit\nboard\nfinish\n")
	said, err := cmd.Output()
	if err != nil || !strings.Contains(string(said), "Round over, 2 points") || strings.Contains(string(said), "\x1b") {
		t.Errorf("%v:\n%s", err, said)
	}
}
