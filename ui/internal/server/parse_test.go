package server

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"grille/ui/internal/catalog"
	"grille/ui/internal/i18n"
)

func FuzzRequest(f *testing.F) {
	for _, seed := range []string{
		"", "help", "morpion den --board 15x15 --clock=5m --watch", "nonogram --level hard", "boggle --dict ../words", "sudoku --", "morpion \x1b[2J",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, command string) {
		r, err := parseRequest(command, catalog.Games())
		if r.words != i18n.Plain(r.words) {
			t.Errorf("the words %q are not plain", r.words)
		}
		for name, value := range r.route.Options {
			if err == nil && strings.ContainsAny(value, `/\.~`) {
				t.Errorf("--%s took %q, which may be a path", name, value)
			}
		}
	})
}

const aKey = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8g"

func TestKeysAreReadFromOrdinaryFiles(t *testing.T) {
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(aKey + "\r\n" + aKey)
	for _, text := range []string{
		wide, "\ufeff" + aKey + "\r" + aKey, "\n\t" + aKey + " Zo\xe9 \n\n# two\n" + strings.Replace(aKey, " ", "\u00a0", 1),
	} {
		if keys, err := parseAuthorizedKeys(strings.NewReader(text)); len(keys) != 2 || err != nil {
			t.Errorf("%q: %d keys, %v", text, len(keys), err)
		}
	}
}

func FuzzAuthorizedKeys(f *testing.F) {
	for _, seed := range []string{aKey, `from="a,b",restrict ` + aKey, "\xff\xfe", "ssh-rsa AAAA"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if keys, err := parseAuthorizedKeys(strings.NewReader(text)); err == nil && len(keys) == 0 && strings.HasPrefix(text, "ssh-") {
			t.Errorf("%q is neither read nor refused", text)
		}
	})
}
