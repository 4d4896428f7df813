package main

import (
	"cmp"
	_ "embed"
	"math"
	"os"
	"slices"
	"strings"

	"grille/game/boggle"
)

const hunspellFrench = "/usr/share/hunspell/fr"

var (
	//go:embed withheld-fr.txt
	withheldFrench string

	// Short words turn up on most boards, so the worst misgradings among them are
	// mended here. Model-labelled.
	//go:embed common-fr.txt
	alsoCommon string
	//go:embed rare-fr.txt
	neverCommon string

	// notWordTags mark names, titles, numerals, affixes and mistakes.
	notWordTags = setOf("npr prn patr titr nbro pfx sfx err sign ponc div")
	// notWordFlags mark symbols, abbreviations and forbidden spellings.
	notWordFlags = setOf("|| -- {} U.")
	// unitName flags a unit, whose plural comes with its prefixes.
	unitName      = setOf("Um")
	everydayUnits = setOf("gramme litre mètre seconde watt")
	// inPhrasesOnly are French words, unlike "ipso" and "facto", though they too
	// are tagged only as parts of a phrase.
	inPhrasesOnly = setOf("antan api berzingue catimini confer croupetons emblée envi jeun perpète tapinois traviole")
	// harmless are everyday words that are also forms of a withheld verb.
	harmless = setOf("violent violons")
	// everydayTenses are the infinitive, the participles, the present and the imperfect.
	everydayTenses = setOf("infi ppas ppre ipre iimp")
)

func frenchWords(rank map[string]int) ([]boggle.Word, error) {
	aff, err := os.ReadFile(hunspellFrench + ".aff")
	if err != nil {
		return nil, err
	}
	dic, err := os.ReadFile(hunspellFrench + ".dic")
	if err != nil {
		return nil, err
	}
	rules, err := parseSuffixes(string(aff))
	if err != nil {
		return nil, err
	}
	entries := parseEntries(string(dic))
	foreign, err := namesAndEnglish(entries)
	if err != nil {
		return nil, err
	}
	g := grader{rank, foreign, setOf(withheldFrench), setOf(alsoCommon), setOf(neverCommon)}
	var words []boggle.Word
	for _, e := range entries {
		if !isWord(e) {
			continue
		}
		if !unitName.hasAny(e.flags) {
			words = append(words, g.grade(e, rules.forms(e))...)
			continue
		}
		for _, unit := range multiples(e.spelling) {
			words = append(words, g.grade(entry{spelling: unit}, withPlural(unit))...)
		}
	}
	// Of "côté", "côte" and "cote", the most frequent comes first and is shown.
	slices.SortStableFunc(words, func(a, b boggle.Word) int {
		return cmp.Compare(cmp.Or(rank[a.Spelling], math.MaxInt), cmp.Or(rank[b.Spelling], math.MaxInt))
	})
	return words, nil
}

// multiples returns a unit and, for the everyday ones, its multiples.
func multiples(unit string) []string {
	units := []string{unit}
	if everydayUnits[unit] {
		for prefix := range strings.FieldsSeq("kilo hecto déca déci centi milli") {
			units = append(units, prefix+unit)
		}
	}
	return units
}

func withPlural(unit string) []entry {
	if strings.ContainsAny(unit[len(unit)-1:], "sxz") {
		return []entry{{spelling: unit}}
	}
	return []entry{{spelling: unit}, {spelling: unit + "s"}}
}

func isWord(e entry) bool {
	hasWordTag := inPhrasesOnly[e.spelling] || slices.ContainsFunc(e.tags, func(tag string) bool { return !notWordTags[tag] && !strings.HasPrefix(tag, "loc.") })
	return e.spelling == strings.ToLower(e.spelling) && !notWordFlags.hasAny(e.flags) && (hasWordTag || len(e.tags) == 0)
}

// namesAndEnglish returns what subtitles may hold for another reason than its
// French meaning: "jenny" is frequent, but not as a spinning machine.
func namesAndEnglish(entries []entry) (set, error) {
	foreign, err := readScowl(largestCommonSize, "english-words")
	if err != nil {
		return nil, err
	}
	names, err := readScowl(largestSize, "english-upper", "english-proper-names")
	if err != nil {
		return nil, err
	}
	for _, e := range entries {
		names[e.spelling] = true
	}
	for name := range names {
		if lower := strings.ToLower(name); lower != name {
			foreign[lower] = true
		}
	}
	return foreign, nil
}

// A grader derives the French tiers from a list of frequent forms.
type grader struct {
	rank              map[string]int // from 1
	foreign, withheld set
	common, rare      set
}

// surelyFrench is the rank down to which a form is frequent enough to be French,
// whatever else it might be.
const surelyFrench = 600

func (g grader) grade(e entry, forms []entry) []boggle.Word {
	isVerb := slices.ContainsFunc(e.tags, func(tag string) bool { return tag[0] == 'v' })
	frequent := set{}
	for _, f := range forms {
		if g.rank[f.spelling] > 0 {
			frequent[f.spelling] = true
		}
	}
	// A form alone proves nothing, since "tara" is a name before it is a verb:
	// the entry's own spelling must be frequent, with a second form if in doubt.
	rank := g.rank[e.spelling]
	known := g.common[e.spelling] || rank > 0 && (rank <= surelyFrench || len(frequent) > 1 || !g.foreign[e.spelling])
	var words []boggle.Word
	for _, f := range forms {
		if !playable(f.spelling) || !hasVowel(f.spelling) {
			continue
		}
		word := boggle.Word{Spelling: f.spelling}
		switch {
		case g.withheld[e.spelling] && !harmless[f.spelling], g.withheld[f.spelling]:
			word.Tier = boggle.Offensive
		case g.rare[e.spelling], g.rare[f.spelling]:
			word.Tier = boggle.Rare
		case known && (!isVerb || everydayTenses.hasAny(f.tags) || frequent[f.spelling] && !g.foreign[f.spelling]):
			word.Tier = boggle.Common
		}
		words = append(words, word)
	}
	return words
}
