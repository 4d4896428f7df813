package morpion_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"grille/game"
	"grille/game/morpion"
)

var recordFiles = map[string]string{
	"h8i9g7\n":                             "15x15 freestyle [r8c8 r9c9 r7c7] [ ]",
	"Club night\n1. H8 I9\n2. G7, a15 1-0": "15x15 freestyle [r8c8 r9c9 r7c7 r15c1] [ ]",
	"# board=9x7 rule=caro\nr2c3 r7c9":     "9x7 caro [r2c3 r7c9] [ ]",
	`{"moves": ["h8", "o1"]}`:              "15x15 freestyle [r8c8 r1c15] [ ]",
	"h8i9\nh8":                             "record-cell-taken@2",
	`{"board_size": 20, "rule": "Standard", "moves": "h8t20"}`: "20x20 exact [r8c8 r20c20] [ ]",
	"{\"moves\": \"h8\"}\n{\"moves\": \"a1\"}":                 "several-games@2",
	`[{"moves": "h8"}, {"moves": "a1"}]`:                       "several-games@1",
	`{"moves": [[7, 7], [7, 8]]}`:                              "numbered-moves@1",
	"Openings\n0,0, 1,-1, 2,3":                                 "numbered-moves@2",
	"7,7\n8,7\n6,6":                                            "numbered-moves@1",
	"h8i9g7\na1b2c3d4":                                         "several-games@2",
	"(;GM[1]SZ[15];B[hh])":                                     "15x15 freestyle [r8c8] [ ]",
	"Piskvorky 15x15, 0:0, 0\n8,8,0\na\nb\n-1\n2,Standard1":    "15x15 exact [r8c8] [a b]",
	"Piskvorky 15x15, 0:0, 0\n8,8,0\n1,Renju":                  "15x15 renju [r8c8] [ ]",
	"h8p1":                 "record-bad-move@1",
	"h8i9\ng7 ?? f6":       "bad-record@2",
	"a1a2b1b2c1c2d1d2e1e2": "record-game-over@1",
	"Piskvorky 20x18, 11:11, 0\r\n8,9,0\r\n20,1,130\r\none.zip\r\ntwo.zip\r\n-1\r\n":   "20x18 freestyle [r9c8 r1c20] [one.zip two.zip]",
	"Piskvorky 15x15, 0:0, 0\n8,8,0\n7,x,0\n9,9,0":                                     "bad-record@3",
	"Piskvorky 15x15, 0:0, 0\n8,8,0\n0,3,0":                                            "record-bad-move@3",
	"Piskvorky 40x40, 0:0, 0\n":                                                        "bad-board@0",
	"(;GM[4]RU[Renju]PB[A \\] \x1b[2J]PW[B]C[(;B[aa\\])]\n;B[hh](;W[ih];B[])(;W[aa]))": "15x15 renju [r8c8 r8c9] [A ]  [2J B]",
	"(;SZ[9:7]AB[aa][ba]AW[cc];W[dd])":                                                 "9x7 freestyle [r4c4] [ ]",
	"(;GM[1]SZ[19];B[dd])":                                                             "other-game@1",
	"(;GM[4];B[hh]\n;B[aa])":                                                           "record-out-of-turn@2",
	"(;GM[4];B[hh]\n;W[a":                                                              "bad-record@2",
	"(;B[hh])(;B[aa])":                                                                 "several-games@1",
	"# rule=renju\nh8a1i8a3j9a5j10a7j8":                                                "15x15 renju [r8c8 r1c1 r8c9 r3c1 r9c10 r5c1 r10c10 r7c1] [ ] &{{7 9} double-three}",
	"# rule=renju\nh8a1i8a3j9a5j10a7j8a9":                                              "record-double-three@2",
}

func TestReadRecords(t *testing.T) {
	for file, want := range recordFiles {
		var got string
		r, err := morpion.ReadRecord(strings.NewReader(file), morpion.ReadOptions{})
		if coded := new(game.Error); errors.As(err, &coded) {
			got = fmt.Sprintf("%s@%d", coded.Code, coded.Line)
		} else {
			rules := r.Start.Rules()
			got = strings.TrimSuffix(fmt.Sprintf("%dx%d %s %v %v %v", rules.Width(), rules.Height(), rules.Rule(), r.Moves, r.Players, r.Foul), " <nil>")
		}
		if got != want {
			t.Errorf("%q gives %s, want %s", file, got, want)
		}
	}
}

// reopen exports a record, and checks that the file reads back to the same end.
func reopen(t *testing.T, record morpion.Record, format morpion.Format) morpion.Record {
	t.Helper()
	file, err := record.Export(format)
	if err != nil {
		t.Fatal(err)
	}
	again, err := morpion.ReadRecord(strings.NewReader(file), morpion.ReadOptions{})
	if err != nil {
		t.Fatalf("%v:\n%s", err, file)
	}
	want, got := after(t, record.Start, record.Moves...), after(t, again.Start, again.Moves...)
	if got.String() != want.String() || got.Mark() != want.Mark() || !slices.Equal(got.WinningLine(), want.WinningLine()) ||
		got.Rules().Rule() != want.Rules().Rule() || got.Rules().Align() != want.Rules().Align() {
		t.Fatalf("%v reopens as %v from\n%s", want, got, file)
	}
	return again
}

func TestGamesUnderEveryRuleAreExportedAndReopened(t *testing.T) {
	starts := []*morpion.State{empty(t, 3, 3, 3), empty(t, 20, 7, 4), parse(t, "X.../.O../..X.", 3)}
	for _, rule := range morpion.AllRules() {
		for _, opening := range morpion.Openings() {
			starts = append(starts, club(t, 12, rule, opening))
		}
	}
	for i, start := range starts {
		levels := morpion.Ladder()
		record := morpion.Record{Start: start, Players: [2]string{"1,2,3", `Zoé [\]`}}
		_, record.Moves = finish(t, start, [2]*morpion.Opponent{opponent(t, levels[i%len(levels)], 1, 600), opponent(t, morpion.Keen, 2, 0)})
		for _, format := range morpion.Formats() {
			reopen(t, morpion.Record{Start: start}, format)
			again := reopen(t, record, format)
			if format == morpion.SGF && (!slices.Equal(again.Moves, record.Moves) || again.Players != record.Players || again.Start.Rules() != start.Rules()) {
				t.Errorf("%+v reopens as %+v", record, again)
			}
		}
	}
}

func TestOnlySGFHoldsAnyStart(t *testing.T) {
	start, err := morpion.SetUp(club(t, 15, morpion.Exact, "").Rules(), nil, []game.Cell{{Row: 1}, {Row: 2}}, morpion.O)
	if err != nil {
		t.Fatal(err)
	}
	record := morpion.Record{Start: start, Moves: []game.Move{"r5c5"}}
	reopen(t, record, morpion.SGF)
	if _, err := record.Export(morpion.PSQ); !errors.Is(err, &game.Error{Code: morpion.NeedsSGF}) {
		t.Errorf("got %v", err)
	}
	if again, err := morpion.Open(start.Puzzle()); err != nil || fmt.Sprint(again) != start.String() || again.(*morpion.State).Turn() != morpion.O {
		t.Errorf("the puzzle reopens as %v, %v", again, err)
	}
}
