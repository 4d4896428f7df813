package boggle_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"grille/game"
	"grille/game/boggle"
)

func board(tb testing.TB, notation string) boggle.Board {
	tb.Helper()
	b, err := boggle.ParseBoard(notation, boggle.English)
	if err != nil {
		tb.Fatal(err)
	}
	return b
}

func dictionary(words string) *boggle.Dictionary {
	var list []boggle.Word
	for word := range strings.FieldsSeq(words) {
		list = append(list, boggle.Word{Spelling: word, Tier: boggle.Common})
	}
	return boggle.NewDictionary(list)
}

func solve(tb testing.TB, d *boggle.Dictionary, b boggle.Board, minLength int) []boggle.Word {
	found, err := d.Solve(tb.Context(), b, minLength)
	if err != nil {
		tb.Fatal(err)
	}
	return found
}

func letters(words []boggle.Word) (list []string) {
	for _, w := range words {
		list = append(list, w.Letters)
	}
	return list
}

// faults renders each fault of an error as its code and its line, if any.
func faults(err error) string {
	var coded *game.Error
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		var all []string
		for _, each := range joined.Unwrap() {
			all = append(all, faults(each))
		}
		return strings.Join(all, " ")
	}
	switch {
	case err == nil:
		return ""
	case !errors.As(err, &coded):
		return "uncoded: " + err.Error()
	case coded.Line == 0:
		return coded.Code
	}
	return fmt.Sprintf("%s@%d", coded.Code, coded.Line)
}
