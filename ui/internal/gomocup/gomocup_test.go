package gomocup

import (
	"errors"
	"io"
	"regexp"
	"strings"
	"testing"
	"time"

	"grille/game"
	"grille/game/morpion"
)

func serve(t *testing.T, level morpion.Level, input string) string {
	t.Helper()
	var out strings.Builder
	if err := (Engine{Level: level, Version: "1.2"}).Serve(t.Context(), strings.NewReader(input), &out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestSessions(t *testing.T) {
	const fourOfTheirs = "0,0,2\n9,9,1\n1,0,2\n9,11,1\n2,0,2\n5,13,1\n"
	const sixOrBlock = "INFO max_node 2000\nBOARD\n2,7,1\n10,1,2\n3,7,1\n10,2,2\n4,7,1\n10,3,2\n6,7,1\n10,4,2\n7,7,1\n0,0,2\n10,0,1\n0,14,2\nDONE\n"
	const quick = "START 15\nINFO rule 1\nINFO timeout_turn 60000\nINFO max_node 5000\n"
	for name, c := range map[string]struct{ input, want string }{
		"about":             {"\ufeffabout\r\n", `name="grille", version="1.2"`},
		"opening":           {"START 15\nBEGIN", "OK\n7,7"},
		"x is the column":   {"START 15\nBOARD\n" + fourOfTheirs + "3,0,2\nDONE\n", "OK\n4,0"},
		"our win first":     {"RECTSTART 9,5\nBOARD\n0,0,2\n1,0,2\n2,0,2\n3,0,2\n8,0,1\n8,1,1\n8,2,1\n8,3,1\nDONE\nTURN 4,0", "OK\n8,4\nERROR the game is over"},
		"take back":         {"START 15\nBEGIN\nTAKEBACK 7,7\nTAKEBACK 7,7\nPLAY 1,2\nRESTART\nBEGIN", "OK\n7,7\nOK\nERROR 7,7 holds no stone\n1,2\nOK\n7,7"},
		"quick answer":      {"START 20\nINFO timeout_turn 0\nINFO folder /x\nTURN 3, 4\n", `OK\n\d+,\d+`},
		"end":               {"START 15\nEND\nBEGIN\n", "OK"},
		"not started":       {"BEGIN\nBOARD\n1,1,1\nDONE\n", "ERROR START.*\nERROR START.*"},
		"sizes":             {"START 21\nSTART 4\nSTART\nSTART 5", "ERROR .*5 to 20\nERROR .*5 to 20\nERROR .*\nOK"},
		"bad moves":         {"START 15\nBEGIN\nTURN 7,7\nTURN 15,0\nTURN a", "OK\n7,7\nERROR 7,7 is taken\nERROR 15,0 is off the board\nERROR expected.*"},
		"bad boards":        {"START 15\nBOARD\n1,1,3\n2,2,1\nDONE\nBOARD\n1,1,1\nDONE\nBOARD", "OK\nERROR a stone.*\nERROR the engine must.*\nERROR BOARD has no DONE"},
		"other rules":       {"INFO rule 2\nSTART 15\nBEGIN\nINFO rule 4\nBEGIN", "OK\nERROR rule 2 is not played.*\n7,7"},
		"freestyle":         {"START 15\n" + sixOrBlock, "OK\n5,7"},
		"exact five":        {"START 15\nINFO rule 1\n" + sixOrBlock, "OK\n10,5"},
		"renju as black":    {"START 15\nINFO rule 4\n" + sixOrBlock, "OK\n10,5"},
		"renju as white":    {"START 15\nINFO rule 4\n" + strings.Replace(sixOrBlock, "DONE", "14,14,2\nDONE", 1), "OK\n5,7"},
		"caro":              {"START 15\nINFO rule 8\n" + sixOrBlock, "OK\n5,7"},
		"exact caro":        {"START 15\nINFO rule 9\n" + sixOrBlock, "OK\n10,[56]"},
		"swap2 opens":       {quick + "SWAP2BOARD\nDONE", `OK\n\d+,\d+ \d+,\d+ \d+,\d+`},
		"swap2 takes black": {quick + "SWAP2BOARD\n7,7\n0,0\n8,7\nDONE\nTURN 7,7\nTURN 0,14", `OK\nSWAP\nERROR 7,7 is taken\n\d+,\d+`},
		"swap2 takes white": {quick + "SWAP2BOARD\n0,0\n7,7\n14,14\n8,7\n0,14\nDONE\nTURN 14,0", `OK\n\d+,\d+\n\d+,\d+`},
		"bad swap2":         {quick + "SWAP2BOARD\n1,1\nDONE\nSWAP2BOARD\n1,1\n1,1\n2,2\nDONE", "OK\nERROR SWAP2BOARD takes.*\nERROR 1,1 is taken"},
		"unknown commands":  {"\x1b[2Jdance\n", `UNKNOWN command "\\x1b\[2JDANCE"`},
	} {
		if got := serve(t, morpion.Master, c.input); !regexp.MustCompile("^" + c.want + "\n$").MatchString(got) {
			t.Errorf("%s: got\n%swant\n%s", name, got, c.want)
		}
	}
}

func TestAnEndlessLineIsRefused(t *testing.T) {
	err := Engine{Level: morpion.Easy}.Serve(t.Context(), strings.NewReader(strings.Repeat("x", 1<<17)), io.Discard)
	if !errors.Is(err, &game.Error{Code: "line-too-long"}) {
		t.Errorf("got %v", err)
	}
}

func TestThinkingTime(t *testing.T) {
	for info, want := range map[string]time.Duration{
		"TIMEOUT_TURN 200":                   171 * time.Millisecond,
		"TIMEOUT_TURN 0":                     leastTime,
		"TIMEOUT_TURN 30000 TIME_LEFT 16000": 955 * time.Millisecond,
		"TIME_LEFT 900":                      leastTime,
		"TIMEOUT_MATCH 0 TIME_LEFT 0":        955 * time.Millisecond,
	} {
		l, words := defaultLimits, strings.Fields(info)
		for ; len(words) > 0; words = words[2:] {
			l.set(words[0], words[1])
		}
		if got := l.thinkingTime(200); got != want {
			t.Errorf("%s: %v, want %v", info, got, want)
		}
	}
}

func FuzzServe(f *testing.F) {
	f.Add("START 5\nTURN 1,1\nTAKEBACK 1,1\nBOARD\n0,0,2\nDONE\nINFO time_left -1\nBEGIN")
	f.Fuzz(func(t *testing.T, input string) {
		if out := serve(t, morpion.Easy, input[:min(len(input), 4096)]); strings.ContainsAny(out, "\x1b\x00\r") {
			t.Errorf("control characters in %q", out)
		}
	})
}
