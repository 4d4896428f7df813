package ui_test

import (
	"regexp"
	"strings"
	"testing"
	"unicode"
)

func TestSettingsAreKept(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	first := start(t, home)
	first.click("Settings")
	first.expect("Language")
	first.send(left)
	first.expect("Réglages")
	first.send(ctrlC)
	if status := first.wait(); status != 0 {
		t.Fatalf("exit status %d", status)
	}
	start(t, home).expect("Quitter")
	start(t, home, "--lang", "en").expect("Settings")
}

func TestNoColourAndASCII(t *testing.T) {
	t.Parallel()
	colour := regexp.MustCompile(`\x1b\[(\d+;)*(3[0-8]|4[0-8]|9[0-7]|10[0-7])(;\d+)*m`)
	for _, game := range []string{"sudoku", "nonogram", "boggle", "morpion"} {
		cmd := command(t.TempDir(), game, "--ascii", "--lang", "fr")
		cmd.Env = append(cmd.Env, "NO_COLOR=any value")
		term := attach(t, cmd)
		term.expect("aide")
		term.send("?")
		term.expect("Aide")
		sent := term.sent()
		if found := colour.FindString(sent); found != "" {
			t.Errorf("%s sends the colour %q", game, found)
		}
		if i := strings.IndexFunc(sent, func(r rune) bool { return r > unicode.MaxASCII }); i >= 0 {
			t.Errorf("%s sends %.1q", game, sent[i:])
		}
	}
}

func TestTheTerminalsBackgroundChoosesThePalette(t *testing.T) {
	t.Parallel()
	term := start(t, t.TempDir())
	term.expect("Sudoku")
	term.send("\x1b]11;rgb:ffff/ffff/ffff\x1b\\")
	term.until("the light palette", func(string) bool { return strings.Contains(term.sent(), "48;5;26") })
}
