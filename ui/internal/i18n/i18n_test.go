package i18n

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"text/template"

	"grille/game"
)

var placeholder = regexp.MustCompile(`\{\{\.\w+\}\}`)

func placeholders(text string) []string {
	found := placeholder.FindAllString(text, -1)
	slices.Sort(found)
	return slices.Compact(found)
}

func TestNeitherLanguageLacksAMessage(t *testing.T) {
	paths, _ := fs.Glob(files, "messages/*.json")
	for _, path := range paths {
		parts := strings.Split(filepath.Base(path), ".")
		id, other := areaID{parts[0], Lang(parts[1])}, French
		if id.lang == French {
			other = English
		}
		messages, err := readArea(id)
		if err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		for key, m := range messages {
			twin := other.area(key).messages[key]
			switch _, err := template.New("").Parse(m.One + m.Other); {
			case err != nil, m.Other == "", !strings.HasPrefix(key, id.name+"."):
				t.Errorf("%s: %s is malformed (%v)", path, key, err)
			case twin.Other == "":
				t.Errorf("%s has no %s message", key, other)
			case !slices.Equal(placeholders(m.Other), placeholders(twin.Other)):
				t.Errorf("%s has other placeholders in %s", key, other)
			}
		}
	}
}

func TestEveryKeyInTheSourceHasAMessage(t *testing.T) {
	use := regexp.MustCompile(`(?:\.[TN]\(|Usage\(|(?:Label|Action|Title|Note|Short|Long): +|return )"((?:` + strings.Join(Areas(), "|") + `)\.[\w.-]+)"[,)}\n]`)
	checked := 0
	err := filepath.WalkDir("..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := os.ReadFile(path)
		for _, found := range use.FindAllStringSubmatch(string(source), -1) {
			if checked++; !English.Has(found[1]) {
				t.Errorf("%s uses %s, which has no message", path, found[1])
			}
		}
		return err
	})
	if err != nil || checked == 0 {
		t.Fatal(checked, err)
	}
}

func TestTheEnvironmentChoosesTheLanguageAndTheGlyphs(t *testing.T) {
	for environment, want := range map[string]struct {
		lang    Lang
		unicode bool
	}{
		"":                                  {English, true},
		"LANG=C":                            {English, true},
		"LANG=fr_CA.utf8":                   {French, true},
		"LANG=fry_NL":                       {English, true},
		"LANG=fr_FR.ISO-8859-1":             {French, false},
		"LANGUAGE=fr":                       {French, true},
		"LANGUAGE=de:fr:en LANG=en_GB":      {French, true},
		"LANGUAGE=fr LC_ALL=C":              {English, true},
		"LC_MESSAGES=en_US LANG=fr_FR":      {English, true},
		"LC_CTYPE=ja_JP.eucJP LANG=C.UTF-8": {English, false},
	} {
		getenv := func(name string) string {
			_, value, _ := strings.Cut(" "+environment, " "+name+"=")
			value, _, _ = strings.Cut(value, " ")
			return value
		}
		if lang, unicode := Detect(getenv), Unicode(getenv); lang != want.lang || unicode != want.unicode {
			t.Errorf("%q gives %s and Unicode %v", environment, lang, unicode)
		}
	}
}

func TestPluralsFollowTheLanguage(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{English.N("play.hints", 0), "0 hints"},
		{English.N("play.hints", 1), "1 hint"},
		{French.N("play.hints", 0), "0 indice"},
		{French.N("play.hints", 2), "2 indices"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}

func TestFaultsNameFileLineAndCause(t *testing.T) {
	err := errors.Join(&game.Error{Code: "not-text", Line: 3}, fs.ErrNotExist)
	got := English.Faults("sudoku", "a\x1b[31m.sdk", err)
	want := []string{"a[31m.sdk, line 3: this is not a text file", "a[31m.sdk: no such file or folder"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestDetectTakesTheFirstVariableSet(t *testing.T) {
	for want, env := range map[Lang]map[string]string{
		French:  {"LC_MESSAGES": "fr_CA.UTF-8", "LANG": "en_GB"},
		English: {"LC_ALL": "C", "LANG": "fr_FR"},
	} {
		if got := Detect(func(name string) string { return env[name] }); got != want {
			t.Errorf("%v: got %s", env, got)
		}
	}
}
