package main

import (
	"cmp"
	"encoding/base64"
	"maps"
	"math/big"
	"os"
	"regexp"
	"slices"
	"strings"

	"grille/levels/internal/glossary"
)

// FreeDict's dictionaries from French come from the French Wiktionary, and head
// each group of translations with a gloss in French. The more languages
// translate a word or a sense, the better known it is.
var translatedInto = strings.Fields("deu ell fin ita jpn pol rus spa swe")

type wiktionary struct {
	languages map[string]int                    // by word
	glosses   map[glossary.Lemma]map[string]int // languages, by gloss
}

var (
	freeDictHeading = regexp.MustCompile(`^(\S+) (?:/.*/ ?)?(?:<(\w+).*>)?$`)
	freeDictNumber  = regexp.MustCompile(`^ ?\d+\.`)
	freeDictParts   = map[string]string{"n": noun, "v": verb, "adj": adjective, "adv": other, "": other}
	// An unfit gloss is an editor's note, a label, or cut short.
	unfitGloss = regexp.MustCompile(`(?i)[?{}|=#<>\[\]→]|\d\)|\(\d|^\d|trier|traduction|\bsens\b|à classer|\bvoir\b|vieilli|désuet|injur|péjoratif|vulgaire|argot|ébauche|définition|^\(.*\)$|\.\.\.|…`)
)

func readWiktionary() (wiktionary, error) {
	w := wiktionary{map[string]int{}, map[glossary.Lemma]map[string]int{}}
	for _, language := range translatedInto {
		stem := "/usr/share/dictd/freedict-fra-" + language
		text, err := readGzip(stem + ".dict.dz")
		if err != nil {
			return w, err
		}
		index, err := os.ReadFile(stem + ".index")
		if err != nil {
			return w, err
		}
		seen := set{}
		for line := range strings.Lines(string(index)) {
			fields := strings.Split(strings.TrimSuffix(line, "\n"), "\t")
			start := dictdNumber(fields[1])
			w.add(strings.Split(text[start:start+dictdNumber(fields[2])], "\n"), seen)
		}
	}
	return w, nil
}

// dictdNumber reads a number in the digits of base 64.
func dictdNumber(digits string) int {
	bytes, _ := base64.StdEncoding.DecodeString(strings.Repeat("A", 8-len(digits)) + digits)
	return int(new(big.Int).SetBytes(bytes).Int64())
}

// add takes an entry: a heading, then numbered lines of translations among the glosses.
func (w wiktionary) add(lines []string, seen set) {
	heading := freeDictHeading.FindStringSubmatch(lines[0])
	if heading == nil || len(lines) < 2 {
		return
	}
	lemma := glossary.Lemma{Base: heading[1], Part: freeDictParts[heading[2]]}
	if !seen[lemma.Base] {
		seen[lemma.Base] = true
		w.languages[lemma.Base]++
	}
	for _, gloss := range lines[2:] {
		if gloss != "" && !freeDictNumber.MatchString(gloss) {
			if w.glosses[lemma] == nil {
				w.glosses[lemma] = map[string]int{}
			}
			w.glosses[lemma][gloss]++
		}
	}
}

// definition returns the longest of a lemma's most translated glosses, and
// whether it says enough to be a definition: some only tell two senses apart.
func (w wiktionary) definition(lemma glossary.Lemma, unclean bool) (text string, whole bool) {
	const wholeWords = 3
	languages := w.glosses[lemma]
	glosses := slices.SortedFunc(maps.Keys(languages), func(a, b string) int {
		return cmp.Or(languages[b]-languages[a], len(b)-len(a), strings.Compare(a, b))
	})
	for _, gloss := range glosses {
		if languages[gloss]*4 < languages[glosses[0]]*3 {
			break
		}
		if unfitGloss.MatchString(gloss) || !unclean && len(glosses) > 1 && isSexual(gloss) {
			continue
		}
		if _, after, labelled := strings.Cut(gloss, " : "); labelled {
			gloss = after
		}
		if strings.HasPrefix(gloss, "(") {
			gloss = aside.ReplaceAllString(gloss, "")
		}
		gloss = lowerFirst(shorten(sentenceEnd.Split(gloss, 2)[0]))
		if len(strings.Fields(gloss)) >= wholeWords {
			return gloss, true
		}
		if text == "" && gloss != lemma.Base {
			text = gloss
		}
	}
	return text, false
}
