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
	"\ufeffx;o;.\r\n\r\n.;.;.\r\n.;.;.":         "XO./.../...",
	"xo. ... ...":                               "XO./.../...",
	"Partie du 12/03\n\n\"XO./.../...\"\n":      "XO./.../...",
	"# a draw\n2020-01-01\nX|O|.\n.|.|.\n.|.|.": "XO./.../...",
	"D\xe9fi;;\n;;\n\"X\";;\"O\"\n;;\n":         ".../X.O/...",
	"X,O,X,\n,O,X,O\nO,X,,X\n":                  "XOX./.OXO/OX.X",
	"X,O,.,,\n.,.,.,,\n.,.,.,,\n,,,,":           "XO./.../...",
	"Title\n0.0\nX.X\n...\n...":                 "bad-mark@2",
	"Title\nXO.\n\n..\n...":                     "uneven-rows@4",
	"no position":                               "bad-mark@1",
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
	for file := range positionFiles {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file string) {
		if s, err := morpion.Read(strings.NewReader(file), 0); err == nil {
			parse(t, s.String(), 0)
		}
	})
}
