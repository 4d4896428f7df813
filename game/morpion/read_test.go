package morpion_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"grille/game"
	"grille/game/morpion"
)

var positionFiles = map[string]string{
	"\ufeffx;o;.\r\n\r\n.;.;.\r\n.;.;.":                       "XO./.../...",
	"xo. ... ...":                                             "XO./.../...",
	"Partie du 12/03\n\n\"XO./.../...\"\n":                    "XO./.../...",
	"# a draw\n2020-01-01\nX|O|.\n.|.|.\n.|.|.":               "XO./.../...",
	"D\xe9fi;;\n;;\n\"X\";;\"O\"\n;;\n":                       ".../X.O/...",
	"X,O,X,\n,O,X,O\nO,X,,X\n":                                "XOX./.OXO/OX.X",
	"X,O,.,,\n.,.,.,,\n.,.,.,,\n,,,,":                         "XO./.../...",
	"Title\n0.0\nX.X\n...\n...":                               "bad-mark@2",
	"Title\nXO.\n\n..\n...":                                   "uneven-rows@4",
	"X | O |  \n---------\n  | X |  \n---------\n  |   |  \n": "XO./.X./...",
	"X|O|\n-+-+-\n | |\n-+-+-\n |X|":                          "XO./.../.X.",
	"   |   |\n---+---+---\n   | X |\n---+---+---\n   |   |":  ".../.X./...",
	"  +---+---+---+\n  |   | X |   |\n  +---+---+---+\n  |   |   |   |\n  +---+---+---+\n  | O |   |   |\n  +---+---+---+": ".X./.../O..",
	"┌─┬─┬─┐\n│X│ │ │\n├─┼─┼─┤\n│ │ │ │\n├─┼─┼─┤\n│ │ │O│\n└─┴─┴─┘":                                                         "X../.../..O",
	"-------------\n| X |   |   |\n-------------\n|   |   |   |\n-------------\n|   |   | O |\n-------------":               "X../.../..O",
	"| X | O | |\n|---|---|---|\n| | | |\n| | | X |":                           "XO./.../..X",
	"_X_|_O_|___\n___|___|___\n   |   | X ":                                    "XO./.../..X",
	" X | O |\n___|___|___\n   |   |\n___|___|___\n   |   | X":                 "XO./.../..X",
	"X|_|X\n_|O|_\n_|_|_":                                                      "X.X/.O./...",
	"X|O|X\n-|-|-\nO|X|O":                                                      "XOX/.../OXO",
	"X|O|.\n-|-|-\n.|.|.\n-|-|-\n.|.|X":                                        "XO./.../..X",
	"---\n-X-\n---":                                                            ".../.X./...",
	"X--\n---\n--O\n---\nX--":                                                  "X../.../..O/.../X..",
	"_ _ _\nX _ _\n_ _ _":                                                      ".../X../...",
	"X O .\n-----\n. . .\n-----\n. . .":                                        "XO./.../...",
	"Game 3\n   1 2 3\n1  X . .\n2  . O .\n3  . . .":                           "X../.O./...",
	"  A B C\n3 X . . 3\n2 . O . 2\n1 . . . 1\n  A B C":                        "X../.O./...",
	"  123\na X..\nb .O.\nc ...":                                               "X../.O./...",
	"  a   b   c\n1 X |   |\n ---+---+---\n2   | O |\n ---+---+---\n3   |   |": "X../.O./...",
	"    1   2   3\n  +---+---+---+\nA | X |   |   |\n  +---+---+---+\nB |   |   |   |\n  +---+---+---+\nC |   |   | O |\n  +---+---+---+": "X../.../..O",
	",A,B,C\n1,X,,\n2,,,\n3,,,O":                            "X../.../..O",
	"O..\nXO.\n...":                                         "O../XO./...",
	`{"board": [["X","",""],["","",""],["","","O"]]}`:       "X../.../..O",
	"{\"board\":\n[\"X..\" \"...\"]}":                       "bad-record@2",
	`{"board": [1, 2]}`:                                     "no-board-field@1",
	"OO.\n...\n...":                                         "bad-mark-count@1",
	"1 X . .\n2 . O .\n4 . . .":                             "bad-mark@1",
	"Report||\n||\nX|_|_|\n||\n_|O|_|\nX|_|_|":              "X../.O./X..",
	"```json\n[\"X..\", \"...\", \"...\"]\n```":             "X../.../...",
	"0 1 2\n0 0 0\n1 0 0":                                   ".XO/.../X..",
	"1 | 2 | 3\n---------\n4 | X | 6\n---------\n7 | 8 | O": ".../.X./..O",
	`{"board": [[1,0,0],[0,2,0],[0,0,0]]}`:                  "X../.O./...",
	`["X",null,null,null,"O","","",""," "]`:                 "X../.O./...",
	`{"board": [[{"mark": "X"}]]}`:                          "no-board-field@1",
	"- - -\n- X O\n- - -\n1":                                "bad-mark@4",
	"{easy}\nA1\nX,O,\n,,\n,,":                              "XO./.../...",
	"{\"board\":\n// mine\n\"XO./.../...\"}":                "XO./.../...",
	"no position":                                           "bad-mark@1",
}

func TestReadOrdinaryFiles(t *testing.T) {
	for file, want := range positionFiles {
		s, err := morpion.Read(strings.NewReader(file), 3)
		got := fmt.Sprint(s)
		if coded := new(game.Error); errors.As(err, &coded) {
			got = fmt.Sprintf("%s@%d", coded.Code, coded.Line)
		}
		if got != want {
			t.Errorf("%q gives %s, want %s", file, got, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, files := range []map[string]string{positionFiles, recordFiles} {
		for file := range files {
			f.Add(file)
		}
	}
	f.Fuzz(func(t *testing.T, file string) {
		record, err := morpion.ReadRecord(strings.NewReader(file), morpion.ReadOptions{})
		if coded := new(game.Error); err == nil {
			reopen(t, record, morpion.SGF)
		} else if !errors.As(err, &coded) {
			t.Errorf("%v has no code", err)
		}
	})
}
