package ui_test

import (
	"regexp"
	"strings"
	"testing"
	"time"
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

var colour = regexp.MustCompile(`\x1b\[(\d+;)*(3[0-8]|4[0-8]|9[0-7]|10[0-7])(;\d+)*m`)

func beyondASCII(r rune) bool { return r > unicode.MaxASCII }

func TestNoColourAndASCII(t *testing.T) {
	t.Parallel()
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
		if i := strings.IndexFunc(sent, beyondASCII); i >= 0 {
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

func TestTheEnvironmentIsHonoured(t *testing.T) {
	t.Parallel()
	for variable, want := range map[string]struct{ ascii, colourless bool }{
		"LANG=C": {}, "RUNEWIDTH_EASTASIAN=1": {ascii: true}, "LANG=en_GB.ISO-8859-1": {ascii: true}, "TERM=vt100": {true, true},
		"CLICOLOR=0": {colourless: true}, "TERM=xterm-mono": {colourless: true},
	} {
		cmd := command(t.TempDir(), "morpion")
		cmd.Env = append(cmd.Env, variable)
		term := attach(t, cmd)
		term.expect("? help")
		term.settled()
		// A grid is straight if its rules are all as long as one another.
		rules := regexp.MustCompile(`[+╭├╰]([-─]+[+┬┼┴]){2}[-─]+[+╮┤╯]`).FindAllString(term.screen(), -1)
		if len(rules) != 4 || len([]rune(rules[0])) != len([]rune(rules[3])) {
			t.Errorf("with %s the grid is not straight:\n%s", variable, term.screen())
		}
		if ascii, colourless := !strings.ContainsFunc(term.sent(), beyondASCII), !colour.MatchString(term.sent()); ascii != want.ascii || colourless != want.colourless {
			t.Errorf("with %s, ASCII is %v and colourless %v", variable, ascii, colourless)
		}
	}
}

func TestATerminalWithWideLinesGetsASCII(t *testing.T) {
	t.Parallel()
	term := start(t, t.TempDir(), "morpion")
	term.expect("╭─")
	term.send("\x1b[5;3R") // the one glyph that it was asked about took two cells
	term.until("plain glyphs", func(screen string) bool {
		return strings.Contains(screen, "+---") && !strings.ContainsFunc(screen, beyondASCII)
	})
}

func TestAScreenWithNoClockIsNotRedrawnAndNamesItsWindow(t *testing.T) {
	t.Parallel()
	term := start(t, t.TempDir(), "sudoku")
	term.expect("undo")
	term.send("p")
	term.click("Show the clock")
	term.send(esc)
	term.expect("undo")
	time.Sleep(300 * time.Millisecond)
	before := term.settled()
	time.Sleep(1500 * time.Millisecond)
	if sent := term.sent(); len(sent) != before || !strings.Contains(sent, ";Sudoku · grille") {
		t.Errorf("it has no title, or went on to send %q", sent[before:])
	}
}
