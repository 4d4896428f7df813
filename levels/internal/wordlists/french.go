package main

import (
	"cmp"
	"maps"
	"math"
	"os"
	"slices"
	"strings"

	"grille/game/boggle"
	"grille/levels/internal/glossary"
)

const hunspellFrench = "/usr/share/hunspell/fr"

var (
	// notWordTags mark names, titles, numerals, affixes and mistakes.
	notWordTags = setOf("npr prn patr titr nbro pfx sfx err sign ponc div")
	// notWordFlags mark symbols, abbreviations and forbidden spellings.
	notWordFlags = setOf("|| -- {} U.")
	// notFrench are abbreviations and pieces of English phrases that the dictionary tags as words.
	notFrench = setOf("avr bibl big chap circ coll dpi env févr good high ibid janv juil litt made new nov oct")
	// unitName flags a unit, whose plural comes with its prefixes.
	unitName      = setOf("Um")
	everydayUnits = setOf("gramme litre mètre seconde watt")
	// inPhrasesOnly are French words, unlike "ipso" and "facto", though they too
	// are tagged only as parts of a phrase.
	inPhrasesOnly = setOf("antan api berzingue catimini confer croupetons emblée envi jeun perpète tapinois traviole")
	// harmless are everyday words that are also forms of a withheld verb.
	harmless = setOf("fous violent violons")
	// everydayTenses are the infinitive, the participles, the present and the imperfect.
	everydayTenses = setOf("infi ppas ppre ipre iimp")
)

// A family is an entry of the dictionary, with its forms.
type family struct {
	entry
	forms []entry
}

func readFamilies() (families []family, entries []entry, err error) {
	aff, err := os.ReadFile(hunspellFrench + ".aff")
	if err != nil {
		return nil, nil, err
	}
	dic, err := os.ReadFile(hunspellFrench + ".dic")
	if err != nil {
		return nil, nil, err
	}
	rules, err := parseSuffixes(string(aff))
	if err != nil {
		return nil, nil, err
	}
	entries = parseEntries(string(dic))
	for _, e := range entries {
		switch {
		case !isWord(e):
		case unitName.hasAny(e.flags):
			for _, unit := range multiples(e.spelling) {
				families = append(families, family{entry{spelling: unit, tags: []string{"nom"}}, withPlural(unit)})
			}
		default:
			families = append(families, family{e, rules.forms(e)})
		}
	}
	for _, word := range slices.Sorted(maps.Keys(setOf(list("admitted-fr")))) {
		word, hasPlural := strings.CutSuffix(word, "+")
		f := family{entry{spelling: word, tags: []string{"nom"}}, withPlural(word)}
		if !hasPlural {
			f.forms = f.forms[:1]
		}
		families = append(families, f)
	}
	return families, entries, nil
}

func french(spoken frequencies) (lexicon, error) {
	families, entries, err := readFamilies()
	if err != nil {
		return lexicon{}, err
	}
	g := frenchGrader{
		rank: spoken.french, withheld: setOf(list("withheld-fr")), coarse: setOf(list("coarse-fr")),
		common: setOf(list("common-fr")), rare: setOf(list("rare-fr")),
	}
	if g.foreign, err = namesAndEnglish(entries); err != nil {
		return lexicon{}, err
	}
	if g.wiktionary, err = readWiktionary(); err != nil {
		return lexicon{}, err
	}
	littre, err := readLittre()
	if err != nil {
		return lexicon{}, err
	}
	l := lexicon{readings: map[string]glossary.Reading{}, senses: map[glossary.Lemma]glossary.Sense{}}
	own := readOwnMeanings("meanings-fr")
	for _, f := range families {
		l.senses[f.lemma()] = g.define(f, littre)
		if text := own.definition(f.lemma()); text != "" {
			l.senses[f.lemma()] = glossary.Sense{Text: text}
		}
	}
	tiers, merits := map[string]boggle.Tier{}, map[string]int{}
	for _, f := range families {
		known := g.isKnown(f)
		for _, form := range f.forms {
			if !playable(form.spelling) || !hasVowel(form.spelling) && !g.common[form.spelling] {
				continue
			}
			tier, r := g.tier(f, form, known), glossary.Reading{Lemma: f.lemma(), Form: f.formOf(form)}
			tiers[form.spelling] = max(tiers[form.spelling], tier)
			if merit := g.merit(r, known, l.senses[r.Lemma]); merit > merits[form.spelling] {
				l.readings[form.spelling], merits[form.spelling] = r, merit
			}
		}
	}
	l.mend(own)
	// Of "côté", "côte" and "cote", the most frequent comes first and is shown.
	for _, spelling := range slices.SortedFunc(maps.Keys(tiers), func(a, b string) int {
		return cmp.Or(cmp.Compare(cmp.Or(g.rank[a], math.MaxInt), cmp.Or(g.rank[b], math.MaxInt)), merits[b]-merits[a], strings.Compare(a, b))
	}) {
		r := l.readings[spelling]
		coarse := g.coarse[spelling] || g.coarse[r.Base] || isSexual(l.senses[r.Lemma].Text)
		l.words = append(l.words, boggle.Word{Spelling: spelling, Tier: tiers[spelling], Coarse: coarse})
	}
	return l, nil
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
	return []entry{{spelling: unit}, {spelling: unit + "s", traits: []string{"pl"}}}
}

func isWord(e entry) bool {
	hasWordTag := inPhrasesOnly[e.spelling] || slices.ContainsFunc(e.tags, func(tag string) bool { return !notWordTags[tag] && !strings.HasPrefix(tag, "loc.") })
	return e.spelling == strings.ToLower(e.spelling) && !notFrench[e.spelling] && !notWordFlags.hasAny(e.flags) && (hasWordTag || len(e.tags) == 0)
}

// parts returns the parts of speech of an entry, the likeliest first.
func (e entry) parts() (parts []string) {
	if slices.ContainsFunc(e.tags, func(tag string) bool { return tag[0] == 'v' }) {
		return []string{verb}
	}
	if slices.Contains(e.tags, "adj") {
		parts = append(parts, adjective)
	}
	if slices.Contains(e.tags, "nom") {
		parts = append(parts, noun)
	}
	if len(parts) == 0 {
		return []string{other}
	}
	return parts
}

func (e entry) lemma() glossary.Lemma { return glossary.Lemma{Base: e.spelling, Part: e.parts()[0]} }

// tenses gives the form for each tag, the likeliest first where a spelling has several.
var tenses = [][2]string{
	{"ppas", pastParticiple}, {"ipre", "present"}, {"iimp", "imperfect"}, {"ppre", presentParticiple}, {"ifut", "future"}, {"cond", "conditional"},
	{"ipsi", "simple-past"}, {"spre", "subjunctive"}, {"impe", "imperative"}, {"simp", "imperfect-subjunctive"},
}

func (f family) formOf(form entry) string {
	if form.spelling == f.spelling {
		return ""
	}
	for _, tense := range tenses {
		if slices.Contains(form.tags, tense[0]) {
			return tense[1]
		}
	}
	isFeminine := slices.Contains(form.traits, "fem") && !slices.Contains(f.traits, "fem")
	switch {
	case !isFeminine:
		return plural
	case slices.Contains(form.traits, "pl"):
		return femininePlural
	}
	return "feminine"
}
