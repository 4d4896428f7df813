// Command wordlists rebuilds Boggle's word lists, their notice, and the French
// dice for the 5×5 board.
//
// It reads Debian's scowl and hunspell-fr-classical, which must be installed,
// and has npm download the French frequency list.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"grille/game/boggle"
)

func main() {
	out := flag.String("o", "boggle", "the `folder` to write to")
	flag.Parse()
	if err := run(*out); err != nil {
		log.Fatal(err)
	}
}

func run(out string) error {
	english, err := englishWords()
	if err != nil {
		return fmt.Errorf("reading Debian's scowl: %w", err)
	}
	frequencies, err := fetchFrequencies()
	if err != nil {
		return fmt.Errorf("fetching %s: %w", frequencyPackage, err)
	}
	french, err := frenchWords(frequencies.rank)
	if err != nil {
		return fmt.Errorf("reading Debian's hunspell-fr-classical: %w", err)
	}
	text, err := notice(frequencies.notice)
	if err != nil {
		return err
	}
	for name, content := range map[string][]byte{
		"en.words":        pack("English", english),
		"fr.words":        pack("French", french),
		"dice/fr-big.txt": bigDice(french),
		"NOTICE":          text,
	} {
		if err := os.WriteFile(filepath.Join(out, name), content, 0o644); err != nil {
			return err
		}
	}
	return nil
}

func pack(name string, words []boggle.Word) []byte {
	dictionary := boggle.NewDictionary(words)
	packed := dictionary.Pack()
	tiers, seen := map[boggle.Tier]int{}, set{}
	for _, w := range words {
		if kept, ok := dictionary.Lookup(w.Spelling); ok && !seen[kept.Letters] {
			seen[kept.Letters] = true
			tiers[kept.Tier]++
		}
	}
	fmt.Printf("%s: %d words, %d common, %d never volunteered, %d bytes\n",
		name, dictionary.Len(), tiers[boggle.Common], tiers[boggle.Offensive], len(packed))
	return packed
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
