package sudoku_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"net/url"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"grille/game"
	"grille/game/sudoku"
)

// mixed has one solution, mixedSolution.
var mixed = empty(6, `,"killercage":[{"cells":["R1C1","R1C2","R2C1"],"value":"7"},{"cells":["R5C5","R6C5","R6C6"],"value":"7"}],
	"thermometer":[{"lines":[["R1C3","R1C4","R1C5","R1C6"]]}],"arrow":[{"lines":[["R4C1","R3C1","R3C2"]],"cells":["R4C1"]}],
	"ratio":[{"cells":["R4C3","R4C4"]}],"difference":[{"cells":["R3C4","R3C5"]},{"cells":["R2C4","R2C5"]}],
	"xv":[{"cells":["R6C1","R6C2"],"value":"X"}],
	"sandwichsum":[{"cell":"R5C0","value":"2"}],"even":[{"cell":"R6C2"},{"cell":"R4C3"}],"odd":[{"cell":"R4C6"},{"cell":"R6C5"}],
	"littlekillersum":[{"cell":"R4C0","direction":"DR","value":"7"}]`)

const mixedSolution = "123456456123231564564231312645645312"

// mixedString is that puzzle as lz-string compresses it, under a title that needs 16 bits.
const mixedString = "N4IgzglgXgpiBcA2ANCALhNAbO8QFkBLrAQwDsBzGAAkGRyEVCgJwgBMEBtD4AX2V/58BwngF1k3IVMEze4ybOkj5IxYpVLNgjWtVzxIANYQsO" +
	"JgGMSVTqHMxTYTiABKARgDCrhi48Amb86+niAGAG4kWACuuCAA7CBCIHYOTs4ArO5pAYiZ2e6IIajhUTHxYqhoABYwTAC2APa1MGg1NiBYEGQw" +
	"jvBcPu4AzAEeACzDuahu+SGi5SAkTEz1AO5tHV09fc4jwZMDuy77/qIGyVibLjteswZMJBj1bWcX24MBO2M3qKwQAGa/NRgZDsT3s51S+zGe1y" +
	"s34STBLyCUJcQSyXxAAA9QqCUr0XDkvJMcscihFoggQAANBIGMDkVjLCDmSpgSK1HFYCnpdwABm8xXJeH8cxgoSBHK5xIScLOXJ2Qzm9VY7F6t" +
	"jBcumiVleGcOSycw6aGwMGMphqrPZqvhpg1fO+ECYMHMDzIFIAIs5+WTSjSeEA=="

// everyField has a clue of each kind. They need not agree.
var everyField = strings.Replace(empty(9, `,"ruleset":"Line one.\r\nLine \u001b[31mtwo.","diagonal+":true,"diagonal-":true,
	"antiknight":true,"antiking":true,"disjointgroups":true,"nonconsecutive":true,"negative":["ratio","xv"],
	"killercage":[{"cells":["R1C1","R1C2"],"value":9},{"cells":["R2C1"]},{"cells":["R3C1"],"value":"?"}],
	"extraregion":[{"cells":["R1C1","R5C5"]}],"thermometer":[{"lines":[["R4C1","R4C2"],["R4C1","R5C2"]]}],
	"arrow":[{"cells":["R6C2","R6C1"],"lines":[["R6C2","R7C3","R8C3"]]}],"odd":[{"cell":"R9C9"}],"even":[{"cell":"R9C8"}],
	"difference":[{"cells":["R1C8","R1C9"],"value":"3"}],"ratio":[{"cells":["R2C8","R2C9"],"value":"3"}],
	"xv":[{"cells":["R3C8","R3C9"],"value":"v"},{"cells":["R4C8","R4C9"]}],"minimum":[{"cell":"R5C7"}],"maximum":[{"cell":"R7C7"}],
	"littlekillersum":[{"cell":"R10C7","direction":"UR","value":"8"}],"sandwichsum":[{"cell":"R0C1","value":"0"}],
	"palindrome":[{"lines":[["R3C4","R4C5","R5C6"]]}],"renban":[{"lines":[["R8C1","R9C1"]]}],"whispers":[{"lines":[["R8C5","R9C5"]]}],
	"betweenline":[{"lines":[["R1C4","R1C5","R1C6"]]}],"quadruple":[{"cells":["R1C1","R1C2","R2C1","R2C2"],"values":[1,2]}],
	"clone":[{"cells":["R2C4"],"cloneCells":["R6C6"]}],"line":[{"lines":[["R8C1","R9C1"]]},{"lines":[["R0C1","R1C1"]]}],
	"cage":[{"cells":["R5C5"],"value":"A"}],"text":[{"cells":["R0C0"],"value":"x"}],"fogofwar":[]`), "{}", `{"givenPencilMarks":[1,2]}`, 1)

func TestAPuzzleReadsTheSameHoweverItTravels(t *testing.T) {
	var indented bytes.Buffer
	if err := json.Indent(&indented, []byte(mixed), "", "  "); err != nil {
		t.Fatal(err)
	}
	want := sortedRules(readOne(t, mixed).Puzzle())
	for _, text := range []string{
		mixed, "\ufeff" + strings.ReplaceAll(indented.String(), "\n", "\r\n"), "[\n" + indented.String() + "\n]", "A title\n\n" + mixed,
		strings.NewReplacer(`"7"`, "7.0", `"size":6`, `"size":"6"`, "DR", "dr").Replace(mixed),
		mixedString, `"` + mixedString + `",,`, "fpuzzles" + mixedString,
		"https://www.f-puzzles.com/?load=" + mixedString,
		"f-puzzles.com/?load=" + strings.ReplaceAll(mixedString, "+", " "),
		"<https://sudokupad.app/fpuz" + url.QueryEscape(mixedString) + "?setting-nogrid=0>",
		"https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles" + mixedString,
	} {
		record := readOne(t, text)
		verdict, solution := sudoku.Solve(t.Context(), record.Puzzle())
		if verdict != game.Unique || solution.String() != mixedSolution || !slices.Equal(sortedRules(record.Puzzle()), want) {
			t.Errorf("%.60q: %v, %v", text, verdict, solution)
		}
		if strings.Contains(text, "N4I") && record.Title() != "Mélange ✓" {
			t.Errorf("%.60q has the title %q", text, record.Title())
		}
	}
}

func TestEveryFieldIsReadAndWritten(t *testing.T) {
	p := readOne(t, everyField).Puzzle()
	want := strings.Fields(`killer diagonal thermo arrow kropki anti-knight anti-king non-consecutive negative-ratio odd even xv
		negative-xv extra-region disjoint-groups little-killer sandwich palindrome renban whispers quadruple between-line clone
		minimum maximum pencil-marks`)
	if !slices.Equal(p.RuleNames(), want) || p.Text() != "Line one.\nLine [31mtwo." {
		t.Errorf("the rules are %v, with the text %q", p.RuleNames(), p.Text())
	}
	travels(t, p)
}

func TestAGameInProgressTravels(t *testing.T) {
	p := readOne(t, mixed).Puzzle()
	s := played(t, p, "r1c1=1", "r1c2+2", "r1c2+4")
	back := readOne(t, sudoku.NewRecord(p, s.Position(), s.Notes).FPuzzles())
	if back.Puzzle().Filled() != 0 || back.Position().Digit(game.Cell{}) != 1 || !slices.Equal(back.Marks(game.Cell{Col: 1}), []int{2, 4}) {
		t.Errorf("it came back as %s", back.FPuzzles())
	}
}

// These ids were dealt by Solo.
func TestSoloIDs(t *testing.T) {
	for id, want := range map[string]string{
		"2x3k:zj,___b_a_a__________a_aab_aa_aaaa_aaaa_ba,4_7_12_12f7_11_5a6_9b11_5b3c10b14_10e": "killer",
		"5jx:d4f3a5f2d,aaaa____aaaabbdbf": "jigsaw diagonal",
		"6jk:zj,adaa__b_a_a_cadbdd____baab,aaa_a____________a__aaaaaaa___a___aaaaaaa,14a7a7a6a11a4b7_7_6a9_4c11b6a9a11_7e": "killer jigsaw",
		"3x3x:b2d9c7a3c4_1a6_8g1e5_6b3_7_9b2_4e7g3_8a1_3c2a5c5d9b":                                                         "diagonal",
		"2x3:b3_1a5d4c2b6_6b5c2d5a1_6b": "",
	} {
		p := readOne(t, id).Puzzle()
		if verdict, _ := sudoku.Solve(t.Context(), p); verdict != game.Unique || strings.Join(p.RuleNames(), " ") != want {
			t.Errorf("%s: %v, with %v", id, verdict, p.RuleNames())
		}
		travels(t, p)
	}
}

func TestBadVariantsAreRefusedByCause(t *testing.T) {
	bomb, err := os.ReadFile("testdata/expands-too-far.txt")
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]string{
		empty(4, `,"killercage":[{"cells":["R1C1"],"value":"<3"}]`):         `line 1: sudoku-unknown-rule count="1" rule="killercage \"<3\""`,
		empty(4, `,"zipperline":[{}],"entropicline":[{}]`):                  `line 1: sudoku-unknown-rule count="2" rule="entropicline, zipperline"`,
		empty(4, `,"negative":["sums"]`):                                    `line 1: sudoku-unknown-rule count="1" rule="negative sums"`,
		empty(4, `,"killercage":[{"cells":["R1C5"]}]`):                      `line 1: sudoku-bad-rule r1c5 rule="killer"`,
		empty(4, `,"ratio":[{"cells":["R1C1"]}]`):                           `line 1: sudoku-bad-rule r1c1 rule="black-dot"`,
		empty(4, `,"sandwichsum":[{"cell":"R1C1","value":"2"}]`):            `line 1: sudoku-bad-rule rule="sandwich"`,
		empty(4, `,"thermometer":[{"cells":["R1C1","R1C2"]}]`):              `line 1: sudoku-bad-field field="thermometer"`,
		empty(4, `,"odd":[{"cell":"here"}]`):                                `line 1: sudoku-bad-field field="odd"`,
		empty(4, `,"odd":[`+strings.Repeat(`{"cell":"R1C1"},`, 1024)+`{}]`): `line 1: sudoku-too-many-rules`,
		strings.Replace(empty(4, ""), "{}", `{"region":1}`, 1):              `line 1: sudoku-bad-regions r1c1 got="5" want="4"`,
		strings.Replace(empty(4, ""), "{}", `{"value":5}`, 1):               `line 1: sudoku-bad-field field="grid"`,
		empty(17, ""):                             `line 1: sudoku-bad-size size="17"`,
		"\n" + empty(4, ",\n\n,"):                 `line 4: sudoku-bad-json`,
		empty(4, "")[:40]:                         `line 1: sudoku-bad-json`,
		mixedString[:200]:                         `line 1: sudoku-bad-string`,
		string(bomb):                              `line 1: sudoku-too-large limit="1048576"`,
		"https://f-puzzles.com/?id=yabc123":       `line 1: sudoku-short-link`,
		"https://sudokupad.app/abcdefghij":        `line 1: sudoku-short-link`,
		"https://sudokupad.app/scl" + mixedString: `line 1: sudoku-pad-format`,
		"3x3k#12345":                              `line 1: sudoku-solo-seed`,
		"3x3k:zzzc":                               `line 1: sudoku-bad-solo-id`,
		"5jx:d4f3a5f2d,aaaa____aaaabbdb":          `line 1: sudoku-bad-solo-id`,
		"3x3q:zzzc":                               `line 1: sudoku-unknown-rule count="1" rule="q"`,
	} {
		var got []error
		for _, err := range sudoku.ReadAll(strings.NewReader(text)) {
			got = append(got, err)
		}
		if len(got) != 1 || got[0] == nil || got[0].Error() != want {
			t.Errorf("%.70q: %v, want %s", text, got, want)
		}
	}
}

func TestWhatWasAClassicFileStillIs(t *testing.T) {
	const line = "1.....2..3.....4"
	classic := "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	for _, text := range []string{
		"https://sudokupad.app/abcdefghij\n" + classic, `{"puzzle":"` + classic + `"}`, "2x2 for beginners\n" + line,
	} {
		if p := readOne(t, text).Puzzle(); !p.Classic() || p.String() != classic && p.String() != line {
			t.Errorf("%q reads as %v", text, p)
		}
	}
}

// exercise does to a puzzle from outside what a board would.
func exercise(t *testing.T, p sudoku.Puzzle) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	if verdict, solution := sudoku.Solve(ctx, p); (verdict == game.Unique || verdict == game.Multiple) && !solution.Solved() {
		t.Errorf("%v is no solution", solution)
	}
	s, err := sudoku.NewState(p)
	if err != nil {
		return
	}
	if _, err := sudoku.Open(s.Puzzle()); err != nil {
		t.Errorf("its save does not open: %v", err)
	}
	if _, err := sudoku.Hint(ctx, s); errors.Is(err, &game.Error{Code: sudoku.Mistaken}) {
		t.Error("the start is a mistake")
	}
	if !json.Valid([]byte(sudoku.NewRecord(p, p, nil).FPuzzles())) {
		t.Error("its JSON is not valid")
	}
}

func FuzzReadVariant(f *testing.F) {
	for _, text := range []string{mixed, everyField, mixedString, "5jx:d4f3a5f2d,aaaa____aaaabbdbf", "2x2k:p,_a_a_b_aaaa_ab,3a7a7a3_4b6"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for record, err := range sudoku.ReadAll(strings.NewReader(text)) {
			if err == nil {
				exercise(t, record.Puzzle())
			}
		}
	})
}
