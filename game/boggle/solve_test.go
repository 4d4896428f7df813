package boggle_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"grille/game"
	"grille/game/boggle"
)

// spells is the oracle: it tries every path for one word.
func spells(b boggle.Board, word string, path []game.Cell) bool {
	spelt, ok := b.Spell(path)
	if !ok || !strings.HasPrefix(word, spelt) || spelt == word {
		return ok && spelt == word
	}
	rows, cols := b.Size()
	for i := range rows * cols {
		if spells(b, word, append(path, game.Cell{Row: i / cols, Col: i % cols})) {
			return true
		}
	}
	return false
}

func TestSolversAgreeWithTheOracle(t *testing.T) {
	faces := rapid.SampledFrom([]string{"a", "b", "u", "z", "[q]", "[qu]"})
	rapid.Check(t, func(r *rapid.T) {
		cols, notation := rapid.IntRange(1, 6).Draw(r, "cols"), ""
		for range rapid.IntRange(1, 6).Draw(r, "rows") {
			notation += strings.Join(rapid.SliceOfN(faces, cols, cols).Draw(r, "row"), "") + "/"
		}
		list := rapid.SliceOfDistinct(rapid.StringMatching("[abuzq]{1,6}"), rapid.ID).Draw(r, "words")
		b, minLength := board(t, notation), rapid.IntRange(1, 4).Draw(r, "min")
		d, err := boggle.Unpack(dictionary(strings.Join(list, " ")).Pack())
		if err != nil || d.Len() != len(list) {
			r.Fatalf("unpacking: %v", err)
		}
		var want []string
		score := 0
		for _, word := range slices.Sorted(slices.Values(list)) {
			_, traced := b.Trace(word)
			if traced != spells(b, word, nil) {
				r.Fatalf("tracing %q gives %v", word, traced)
			}
			if traced && len(word) >= minLength {
				want, score = append(want, word), score+boggle.Points(len(word))
			}
		}
		found := solve(t, d, b, minLength)
		for _, w := range found {
			if spelt, _ := b.Spell(w.Path); spelt != w.Letters {
				r.Fatalf("the path of %q spells %q", w.Letters, spelt)
			}
		}
		slices.SortStableFunc(want, func(a, b string) int { return len(b) - len(a) })
		words, points, _ := d.Count(t.Context(), b, minLength)
		if got := letters(found); !slices.Equal(got, want) || words != len(want) || points != score {
			r.Fatalf("listed %v and counted %d for %d; want %v for %d", got, words, points, want, score)
		}
	})
}

func TestPoints(t *testing.T) {
	for length, want := range []int{0, 0, 0, 1, 1, 2, 3, 5, 11, 11, 11} {
		if got := boggle.Points(length); got != want {
			t.Errorf("%d letters score %d", length, got)
		}
	}
}

func TestABoardOfOneLetterIsSolvedAtOnce(t *testing.T) {
	d := dictionary("aaa " + strings.Repeat("a", 20) + " " + strings.Repeat("a", 19) + "b")
	b := board(t, strings.Repeat("a", 25))
	if words, score, err := d.Count(t.Context(), b, 3); words != 2 || score != 12 || err != nil {
		t.Errorf("got %d words, %d points, %v", words, score, err)
	}
	if _, whole := b.Trace(strings.Repeat("a", 24) + "b"); whole {
		t.Error("traced a letter that is not there")
	}
}

func TestAHopelessSearchCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	_, _, err := dictionary(strings.Repeat("a", 37)).Count(ctx, board(t, strings.Repeat("a", 36)), 3)
	if !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}

func TestAccentsAreIgnoredAndShown(t *testing.T) {
	d := dictionary("Cœur e\u0301te\u0301 côté cote ex-æquo naïve STRASSE ægosome")
	for typed, want := range map[string]string{"COEUR": "cœur", "ete": "été", "côte": "côté", "naive": "naïve", "straße": "strasse", "aegosome": "ægosome", "exaequo": "", "": ""} {
		if got, _ := d.Lookup(typed); got.Spelling != want {
			t.Errorf("%q gives %q, want %q", typed, got.Spelling, want)
		}
	}
}

func zipped(text string) string {
	var out bytes.Buffer
	zip := gzip.NewWriter(&out)
	_, _ = io.WriteString(zip, text)
	_ = zip.Close()
	return out.String()
}

var wordFiles = map[string]string{
	"plain":          "tea\neat\nété\n",
	"gzipped":        zipped("tea\neat\nété\n"),
	"windows":        "\ufeffTEA \r\n\r\nEAT\r\nÉTÉ",
	"latin-1":        "tea\reat\r\xe9t\xe9\r",
	"titled":         "My word list\n# mine\ntea\neat\nété\nice cream\nx-ray\ncat's\n",
	"counted":        "tea 120\neat\t7\n\"été\";3.5\n",
	"defined":        "tea\ta hot drink\neat\tto take food\nété\tla belle saison\n",
	"one line":       "tea eat été",
	"headed":         "word,count\ntea,3\neat,2\nété,1\n",
	"spreadsheet":    "tea,eat,\nété,,\n",
	"hunspell":       "3\ntea/S\neat/GZ\nété\n",
	"marked":         "tea+\neat#\nété²\n",
	"one-word title": "Ate\n\ntea\neat\nété\n",
	"glossary":       "word,definition\ntea,tee\neat,ate\nété,summer\n",
	"other glossary": "Vocabulary;Meaning\ntea;tee\neat;ate\nété;summer\n",
	"glossed":        "tea: a drink\neat - to dine\nété (n)\n",
	"word game's":    "TEA a drink [n -S]\nEAT to dine [v]\nÉTÉ a season [n]\n",
	"bullets":        "- tea\n- eat\n- été\n",
	"quoted":         "'tea',\n'eat',\n'été'\n",
	"with notes":     "Source: a book\ntea\neat\nété\nNote: the end\n",
	"JSON list":      `["tea", "eat", "\u00e9t\u00e9"]`,
	"JSON set":       "{\n\"tea\": \"tee\",\n\"eat\": 1,\n\"été\": 1\n}",
	"JSON objects":   `{"name": "ate", "list": [{"word": "tea", "rhyme": "tee"}, {"word": "eat"}, {"word": "été"}]}`,
	"JSON lines":     "{\"word\": \"tea\"}\n{\"word\": \"eat\"}\n{\"word\": \"été\"}\n",
}

func TestWordFilesAsPeopleHaveThem(t *testing.T) {
	for name, file := range wordFiles {
		d, err := boggle.ReadDictionary(strings.NewReader(file))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if got := letters(solve(t, d, board(t, "etea"), 3)); d.Len() != 3 || !slices.Equal(got, []string{"eat", "ete", "tea"}) {
			t.Errorf("%s: %d words, found %v", name, d.Len(), got)
		}
	}
}

type endless string

func (e endless) Read(p []byte) (int, error) {
	return copy(p, strings.Repeat(string(e), len(p)/len(e)+1)), nil
}

func TestBadWordFiles(t *testing.T) {
	for want, file := range map[string]io.Reader{
		"word-list-empty":      strings.NewReader("\n12\n"),
		"word-list-prose@2":    strings.NewReader("\nIt was a dark\nand stormy night\n"),
		"word-list-damaged":    strings.NewReader(wordFiles["gzipped"][:25]),
		"not-text@1":           strings.NewReader("\x7fELF\x00\x00"),
		"file-too-large@32769": endless(strings.Repeat("#", 1023) + "\n"),
		"line-too-long@1":      endless("a"),
	} {
		if _, err := boggle.ReadDictionary(file); faults(err) != want {
			t.Errorf("got %s, want %s", faults(err), want)
		}
	}
}

func FuzzReadDictionary(f *testing.F) {
	for _, file := range wordFiles {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file string) {
		d, err := boggle.ReadDictionary(strings.NewReader(file))
		if err != nil {
			return
		}
		if again, err := boggle.Unpack(d.Pack()); err != nil || again.Len() != d.Len() {
			t.Fatalf("packing loses words: %v", err)
		}
	})
}

func FuzzUnpack(f *testing.F) {
	zip, _ := gzip.NewReader(bytes.NewReader(dictionary("tea tee été quête").Pack()))
	seed, _ := io.ReadAll(zip)
	f.Add(string(seed))
	f.Fuzz(func(t *testing.T, data string) {
		if d, err := boggle.Unpack([]byte(zipped(data))); err == nil {
			b := board(t, "teaqetabc")
			if words, _, _ := d.Count(t.Context(), b, 1); words != len(solve(t, d, b, 1)) {
				t.Fatal("the solvers disagree")
			}
		}
	})
}
