package main

import (
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"

	"grille/game/boggle"
)

const (
	scowlFolder = "/usr/share/dict/scowl"
	// SCOWL files its words by size: the smaller, the better known.
	largestSize       = 80
	largestCommonSize = 35
)

var (
	//go:embed withheld-en.txt
	withheldEnglish string

	// vowelless are the real words among those with no vowel. The others are
	// units and the plurals of letters.
	vowelless = setOf("brr brrr crwth crwths cwm cwms hmm nth pfft pht psst pst pwn pwns shh tsk tsks tsktsk tsktsks zzz")
	// notWords are abbreviations and names that SCOWL files among its words.
	notWords = setOf("aeq aws bern bidi borg dora emmy esc kcal neglig negligs psia psid poe")
	// notCommon are filed as common, but would puzzle as hints.
	notCommon = setOf("chi hes mas mes ohs pas pis qua wot dos ins")
)

// readScowl returns the words of some of SCOWL's lists, up to a size.
func readScowl(largest int, lists ...string) (set, error) {
	words := set{}
	for _, list := range lists {
		for size := 10; size <= largest; size += 5 {
			text, err := os.ReadFile(fmt.Sprintf("%s/%s.%d", scowlFolder, list, size))
			if err != nil && !errors.Is(err, fs.ErrNotExist) {
				return nil, err
			}
			maps.Copy(words, setOf(string(text)))
		}
	}
	if len(words) == 0 {
		return nil, fmt.Errorf("no %s in %s", lists[0], scowlFolder)
	}
	return words, nil
}

func englishWords() ([]boggle.Word, error) {
	standard := []string{"english-words", "american-words", "british-words"}
	// Players do write "donut" and "dwarves", so the usual variants are accepted.
	variants := []string{"variant_1-words", "variant_2-words", "british_variant_1-words"}
	all, err := readScowl(largestSize, slices.Concat(standard, variants)...)
	if err != nil {
		return nil, err
	}
	common, err := readScowl(largestCommonSize, standard...)
	if err != nil {
		return nil, err
	}
	withheld := inflect(setOf(withheldEnglish))
	var words []boggle.Word
	// Byte order puts "resume" before "résumé", and the first spelling is shown.
	for _, spelling := range slices.Sorted(maps.Keys(all)) {
		if !playable(spelling) || notWords[spelling] || !hasVowel(spelling) && !vowelless[spelling] {
			continue
		}
		word := boggle.Word{Spelling: spelling}
		if withheld(spelling) {
			word.Tier = boggle.Offensive
		} else if common[spelling] && !notCommon[spelling] {
			word.Tier = boggle.Common
		}
		words = append(words, word)
	}
	return words, nil
}

// inflect returns a test for the words of withheld-en.txt, which explains its marks.
func inflect(stems set) func(string) bool {
	forms := set{}
	var fragments []string
	for stem := range stems {
		if fragment, ok := strings.CutPrefix(stem, "*"); ok {
			fragments = append(fragments, fragment)
			continue
		}
		stem, isVerb := strings.CutSuffix(stem, "+")
		forms[stem], forms[stem+"s"] = true, true
		if body, ok := strings.CutSuffix(stem, "y"); ok {
			forms[body+"ies"] = true
		}
		if strings.ContainsAny(stem[len(stem)-1:], "hosxz") {
			forms[stem+"es"] = true
		}
		for _, ending := range strings.Fields("ed er ers ing ings ish y ier iest") {
			if isVerb {
				forms[strings.TrimSuffix(stem, "e")+ending], forms[stem+stem[len(stem)-1:]+ending] = true, true
			}
		}
	}
	return func(word string) bool {
		return forms[word] || slices.ContainsFunc(fragments, func(f string) bool { return strings.HasPrefix(word, f) })
	}
}
