package main

import (
	"iter"
	"maps"
	"strings"

	"grille/levels/internal/glossary"
)

// regularForms returns the spellings that English rules allow for each form of a lemma.
func regularForms(lemma glossary.Lemma) map[string][]string {
	base := lemma.Base
	switch lemma.Part {
	case noun:
		plurals := withS(base)
		if stem, ok := strings.CutSuffix(base, "man"); ok {
			plurals = append(plurals, stem+"men")
		}
		return map[string][]string{plural: plurals}
	case verb:
		return map[string][]string{thirdPerson: withS(base), past: withEnding(base, "ed"), presentParticiple: withEnding(base, "ing")}
	case adjective:
		return map[string][]string{comparative: withEnding(base, "er"), superlative: withEnding(base, "est")}
	}
	return nil
}

func endsIn(word string, endings string) bool {
	for ending := range strings.FieldsSeq(endings) {
		if strings.HasSuffix(word, ending) {
			return true
		}
	}
	return false
}

func endsInConsonantY(word string) bool { return endsIn(word, "y") && !endsIn(word, "ay ey oy") }

func withS(base string) []string {
	switch {
	case endsIn(base, "s x z sh"):
		return []string{base + "es", base + base[len(base)-1:] + "es"}
	case endsIn(base, "o ch i"):
		return []string{base + "es", base + "s"}
	case endsInConsonantY(base):
		return []string{base[:len(base)-1] + "ies", base + "s"}
	}
	return []string{base + "s"}
}

// withEnding adds an ending that begins with a vowel.
func withEnding(base, ending string) []string {
	stem, last := base[:len(base)-1], base[len(base)-1:]
	switch {
	case ending == "ing" && endsIn(base, "ie"):
		return []string{base[:len(base)-2] + "ying", base + ending}
	case last == "e" && ending == "ing":
		return []string{stem + ending, base + ending}
	case last == "e":
		return []string{stem + ending}
	case endsInConsonantY(base) && ending != "ing":
		return []string{stem + "i" + ending, base + ending}
	case last == "c":
		return []string{base + "k" + ending, base + ending}
	case strings.ContainsAny(last, "aiouwxy") || !endsIn(stem, "a e i o u y"):
		return []string{base + ending}
	case !strings.ContainsAny(stem[:len(stem)-1], "aeiou"): // "hop" never gives "hoped"
		return []string{base + last + ending}
	}
	return []string{base + ending, base + last + ending}
}

func irregularForm(spelling, part string) string {
	switch {
	case part == noun:
		return plural
	case part != verb && endsIn(spelling, "st"):
		return superlative
	case part != verb:
		return comparative
	case endsIn(spelling, "ing"):
		return presentParticiple
	case endsIn(spelling, "s"):
		return thirdPerson
	case endsIn(spelling, "en wn rn rne one ain"):
		return pastParticiple
	}
	return past
}

// classicalPlurals pairs the endings of singulars with those of their plurals.
var classicalPlurals = [][2]string{
	{"a", "ae"}, {"us", "i"}, {"um", "a"}, {"sis", "ses"}, {"ma", "mata"}, {"eau", "eaux"}, {"ix", "ices"}, {"ex", "ices"}, {"lf", "lves"}, {"fe", "ves"}, {"foot", "feet"}, {"child", "children"},
	{"xis", "xes"}, {"olis", "oles"}, {"leaf", "leaves"}, {"loaf", "loaves"}, {"ief", "ieves"}, {"ieu", "ieux"}, {"menon", "mena"}, {"hedron", "hedra"}, {"taxon", "taxa"}, {"or", "ores"}, {"ad", "ades"},
}

// verbPrefixes leave a verb its forms: "outswam" is to "outswim" as "swam" is to "swim".
var verbPrefixes = strings.Fields("back be co counter cross de dis down en for fore in inter mis off out over pre re sub super un under up with")

// inherit gives a base to the words that are a prefix and a form of a known verb.
func (l lexicon) inherit() {
	for spelling, r := range maps.Clone(l.readings) {
		if r.Form != "" || l.senses[r.Lemma].Text != "" {
			continue
		}
		for _, prefix := range verbPrefixes {
			rest, found := strings.CutPrefix(spelling, prefix)
			simple, ok := l.readings[rest]
			if _, listed := l.readings[prefix+simple.Base]; found && ok && listed && simple.Part == verb && simple.Form != "" && l.senses[simple.Lemma].Text != "" {
				l.readings[spelling] = glossary.Reading{Lemma: glossary.Lemma{Base: prefix + simple.Base, Part: verb}, Form: simple.Form}
			}
		}
	}
}

// guessedForms returns the listed forms of a lemma, without WordNet's help. A verb or
// an adjective must show two of them, since "-ed" and "-er" alone prove little.
func guessedForms(lemma glossary.Lemma, words map[string]int) iter.Seq2[string, string] {
	forms := regularForms(lemma)
	for _, pair := range classicalPlurals {
		if stem, ok := strings.CutSuffix(lemma.Base, pair[0]); ok && lemma.Part == noun && len(stem+pair[0]) >= 6 {
			forms[plural] = append(forms[plural], stem+pair[1])
		}
	}
	shown := set{}
	for form, spellings := range forms {
		for _, spelling := range spellings {
			if words[spelling] > 0 && form != thirdPerson {
				shown[form] = true
			}
		}
	}
	return func(yield func(form, spelling string) bool) {
		for form, spellings := range forms {
			for _, spelling := range spellings {
				if (lemma.Part == noun || len(shown) == 2) && !yield(form, spelling) {
					return
				}
			}
		}
	}
}
