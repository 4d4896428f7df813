package text_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"grille/game"
	"grille/game/internal/text"
)

func TestEverySavedFormReadsAlike(t *testing.T) {
	want := []string{"é 1", "", " b"}
	for name, file := range map[string]string{
		"clean":           "é 1\n\n b\n",
		"no last newline": "é 1\n\n b",
		"mark and CRLF":   "\ufeffé 1\r\n\r\n b\r\n",
		"CR":              "é 1\r\r b\r",
		"Latin-1":         "\xe9\xa01\n\n b\n",
		"hard spaces":     "é\u00a01\n\n\u202fb\n",
		"UTF-16LE":        "\xff\xfe\xe9\x00 \x001\x00\n\x00\n\x00 \x00b\x00",
		"UTF-16BE":        "\xfe\xff\x00\xe9\x00 \x001\x00\n\x00\n\x00 \x00b",
	} {
		got, err := text.Lines(iotest.OneByteReader(strings.NewReader(file)), 100)
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestRefusals(t *testing.T) {
	for code, file := range map[string]string{
		text.LineTooLong:  strings.Repeat("x", text.MaxLine+1),
		text.FileTooLarge: strings.Repeat("\n", 101),
		text.NotText:      "PK\x03\x04\x00\x00",
	} {
		if _, err := text.Lines(strings.NewReader(file), 100); !errors.Is(err, &game.Error{Code: code}) {
			t.Errorf("got %v, want %s", err, code)
		}
	}
}
