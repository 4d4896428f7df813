// Command wordlists rebuilds Boggle's word lists, their meanings and their notice.
//
// It reads these Debian packages, which must be installed: scowl, wordnet-base,
// hunspell-fr-classical, stardict-xmlittre, and dict-freedict-fra-deu, -ell, -fin,
// -ita, -jpn, -pol, -rus, -spa and -swe. It has npm download three frequency lists.
// The files in lists/ mend what those sources get wrong.
//
// It also reads the lists that it is about to replace, for the words that were
// common when they were first released: the test for a dull board counts those
// for ever, so that a seed always deals the same board.
package main

import (
	"embed"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"grille/game/boggle"
	"grille/levels/internal/glossary"
)

//go:embed lists
var lists embed.FS

// list returns a file of lists/.
func list(name string) string {
	text, err := lists.ReadFile("lists/" + name + ".txt")
	if err != nil {
		log.Fatal(err)
	}
	return string(text)
}

func main() {
	out := flag.String("o", "boggle", "the `folder` to write to")
	flag.Parse()
	if err := run(*out); err != nil {
		log.Fatal(err)
	}
}

// A lexicon is all that is kept of a language.
type lexicon struct {
	words    []boggle.Word
	readings map[string]glossary.Reading // by spelling
	senses   map[glossary.Lemma]glossary.Sense
}

// firstCommon is how many words each list had as common at its first release.
var firstCommon = map[boggle.Language]int{boggle.English: 40_130, boggle.French: 38_987}

func run(out string) error {
	spoken, err := fetchFrequencies()
	if err != nil {
		return err
	}
	for language, build := range map[boggle.Language]func(frequencies) (lexicon, error){boggle.English: english, boggle.French: french} {
		l, err := build(spoken)
		if err == nil {
			err = l.write(filepath.Join(out, string(language)), firstCommon[language])
		}
		if err != nil {
			return fmt.Errorf("%s: %w", language, err)
		}
	}
	text, err := notice(spoken)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(out, "NOTICE"), text, 0o644)
}

func (l lexicon) write(stem string, firstCommon int) error {
	if err := markRegraded(l.words, stem+".words", firstCommon); err != nil {
		return err
	}
	dictionary := boggle.NewDictionary(l.words)
	meanings, err := glossary.Pack(l.readings, l.senses)
	if err != nil {
		return err
	}
	l.report(stem, dictionary.Family())
	if err := os.WriteFile(stem+".words", dictionary.Pack(), 0o644); err != nil {
		return err
	}
	return os.WriteFile(stem+".meanings", meanings, 0o644)
}

// markRegraded compares the words with the first release, as the list in a file remembers it.
func markRegraded(words []boggle.Word, file string, firstCommon int) error {
	packed, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	before, err := boggle.Unpack(packed)
	if err != nil {
		return err
	}
	kept := set{}
	for i, w := range words {
		old, _ := before.Lookup(w.Spelling)
		wasCommon := (old.Tier == boggle.Common) != old.Regraded
		if words[i].Regraded = wasCommon != (w.Tier == boggle.Common); wasCommon {
			kept[old.Letters] = true
		}
	}
	if len(kept) != firstCommon {
		return fmt.Errorf("%d of the %d words that seeds rely on are left; grade a word rare instead of removing it", len(kept), firstCommon)
	}
	return nil
}

func (l lexicon) report(name string, dictionary *boggle.Dictionary) {
	var words, defined [boggle.Offensive + 1]int
	for _, w := range l.words {
		if kept, _ := dictionary.Lookup(w.Spelling); kept.Spelling == w.Spelling {
			if words[kept.Tier]++; l.senses[l.readings[w.Spelling].Lemma].Text != "" {
				defined[kept.Tier]++
			}
		}
	}
	fmt.Printf("%s: %d words; %d common, of which %d defined; %d rare, of which %d defined; %d never volunteered to a family\n", name,
		dictionary.Len(), words[boggle.Common], defined[boggle.Common], words[boggle.Rare], defined[boggle.Rare], words[boggle.Offensive])
}

// playable reports whether a spelling is a word for Boggle: in lower case, with
// no hyphen or apostrophe, and of three letters at least.
func playable(spelling string) bool {
	letters, _ := boggle.Fold(spelling)
	return len(letters) >= 3 && spelling == strings.ToLower(spelling)
}

func hasVowel(spelling string) bool {
	letters, _ := boggle.Fold(spelling)
	return strings.ContainsAny(letters, "aeiouy")
}

type set map[string]bool

// setOf reads words from text in which # starts a comment.
func setOf(text string) set {
	words := set{}
	for line := range strings.Lines(text) {
		line, _, _ = strings.Cut(line, "#")
		for word := range strings.FieldsSeq(line) {
			words[word] = true
		}
	}
	return words
}

func (s set) hasAny(words []string) bool {
	return slices.ContainsFunc(words, func(w string) bool { return s[w] })
}

// admitted reads a list in which "word+" stands for a word and its plural in S.
func admitted(name string) map[string]glossary.Reading {
	readings := map[string]glossary.Reading{}
	for word := range setOf(list(name)) {
		word, hasPlural := strings.CutSuffix(word, "+")
		lemma := glossary.Lemma{Base: word, Part: noun}
		if readings[word] = (glossary.Reading{Lemma: lemma}); hasPlural {
			readings[word+"s"] = glossary.Reading{Lemma: lemma, Form: plural}
		}
	}
	return readings
}
