// Package glossary stores the base forms and definitions of a language, so
// that looking a word up inflates a few pages of text and keeps none.
//
// A glossary is a zip archive with two files for each pair of first letters.
// "senses/ab" has a line for each base and part of speech:
//
//	abeille <tab> n <tab> definition
//
// "forms/ab" has a line for each word, in order. It gives how many bytes to cut
// from the word before and what to add, then the same from the word to its
// base, then the part of speech and the inflection:
//
//	0s <tab> 1 <tab> n <tab> plural
//
// Since no line holds a stem, all the verbs of one conjugation have the same
// lines, and compress to next to nothing.
package glossary

import (
	"archive/zip"
	"bytes"
	"cmp"
	"compress/flate"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"grille/game/boggle"
)

// A Lemma is a base form as one part of speech.
type Lemma struct{ Base, Part string }

// A Reading says what a spelling is: a lemma, or one of its forms.
type Reading struct {
	Lemma
	Form string
}

// A Sense is a short definition. Dated says that it is from an old dictionary.
type Sense struct {
	Text  string
	Dated bool
}

const datedMark = "†"

func page(kind, spelling string) string {
	letters, _ := boggle.Fold(spelling)
	return kind + "/" + letters[:min(2, len(letters))]
}

// edit says how to turn one word into another, and apply does it.
func edit(from, to string) string {
	kept := 0
	for kept < min(len(from), len(to)) && from[kept] == to[kept] {
		kept++
	}
	return string([]byte{'0' + byte(len(from)-kept)}) + to[kept:]
}

func apply(from, edit string) string { return from[:len(from)-int(edit[0]-'0')] + edit[1:] }

// Pack returns the glossary of some spellings, with the senses that they use.
func Pack(readings map[string]Reading, senses map[Lemma]Sense) ([]byte, error) {
	pages, previous, used := map[string][]byte{}, map[string]string{}, map[Lemma]bool{}
	for _, spelling := range slices.Sorted(maps.Keys(readings)) {
		r, name := readings[spelling], page("forms", spelling)
		pages[name] = fmt.Appendf(pages[name], "%s\t%s\t%s\t%s\n", edit(previous[name], spelling), edit(spelling, r.Base), r.Part, r.Form)
		previous[name], used[r.Lemma] = spelling, true
	}
	for _, lemma := range slices.SortedFunc(maps.Keys(used), func(a, b Lemma) int {
		return cmp.Or(strings.Compare(a.Base, b.Base), strings.Compare(a.Part, b.Part))
	}) {
		if sense, name := senses[lemma], page("senses", lemma.Base); sense.Text != "" {
			if sense.Dated {
				sense.Text += datedMark
			}
			pages[name] = fmt.Appendf(pages[name], "%s\t%s\t%s\n", lemma.Base, lemma.Part, sense.Text)
		}
	}
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) { return flate.NewWriter(w, flate.BestCompression) })
	for _, name := range slices.Sorted(maps.Keys(pages)) {
		file, err := archive.Create(name)
		if err != nil {
			return nil, err
		}
		if _, err := file.Write(pages[name]); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}

// A Glossary reads what [Pack] returned. It is safe for concurrent use.
type Glossary struct{ pages fs.FS }

// Open reads the glossary's table of pages.
func Open(packed string) (Glossary, error) {
	archive, err := zip.NewReader(strings.NewReader(packed), int64(len(packed)))
	return Glossary{archive}, err
}

func (g Glossary) read(kind, spelling string) string {
	text, _ := fs.ReadFile(g.pages, page(kind, spelling)) // a page with no word is absent
	return string(text)
}

// Reading returns what a spelling is, and whether the glossary has it.
func (g Glossary) Reading(spelling string) (Reading, bool) {
	word := ""
	for line := range strings.Lines(g.read("forms", spelling)) {
		step, rest, _ := strings.Cut(line, "\t")
		if word = apply(word, step); word == spelling {
			fields := strings.Split(strings.TrimSuffix(rest, "\n"), "\t")
			return Reading{Lemma{apply(word, fields[0]), fields[1]}, fields[2]}, true
		}
	}
	return Reading{}, false
}

// Sense returns a lemma's definition, which is empty if there is none.
func (g Glossary) Sense(lemma Lemma) Sense {
	key := lemma.Base + "\t" + lemma.Part + "\t"
	for line := range strings.Lines(g.read("senses", lemma.Base)) {
		if text, ok := strings.CutPrefix(line, key); ok {
			text, dated := strings.CutSuffix(strings.TrimSuffix(text, "\n"), datedMark)
			return Sense{text, dated}
		}
	}
	return Sense{}
}
