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
var verbPrefixes = setOf("back be co counter cross de dis down en for fore in inter mis off out over pre re sub super un under up with")

// borrowedPlurals pairs the endings of singulars and plurals in other languages. They
// are looser than classicalPlurals, so they serve only for a word that nothing else explains.
var borrowedPlurals = [][2]string{
	{"a", "ae"}, {"us", "i"}, {"um", "a"}, {"o", "i"}, {"one", "oni"}, {"ice", "ici"}, {"itis", "itides"}, {"is", "ides"}, {"ion", "ia"}, {"ron", "ra"}, {"lon", "la"}, {"os", "oi"}, {"en", "ina"},
	{"o", "ones"}, {"o", "ines"}, {"x", "ces"}, {"x", "ges"}, {"us", "era"}, {"us", "ora"}, {"ale", "alia"}, {"", "im"}, {"ah", "oth"}, {"ah", "ot"}, {"staff", "staves"}, {"f", "ves"},
}

// deduce gives a base to the inflections that WordNet does not explain. bases has
// words that are too rare for the list, though a form of theirs is in it.
func (l lexicon) deduce(bases map[string]int) {
	known := maps.Clone(l.readings)
	for spelling, r := range known {
		if r.Form != "" || l.senses[r.Lemma].Text != "" {
			continue
		}
		if r, found := l.asCompound(spelling, known); found {
			l.readings[spelling] = r
		} else if base, found := singularOf(spelling, bases); found {
			l.readings[spelling] = glossary.Reading{Lemma: glossary.Lemma{Base: base, Part: noun}, Form: plural}
		}
	}
}

// asCompound reads a word by its last part: "headscarves", "outswam". Unless a verb's
// prefix comes first, "-ed" and "-ing" prove nothing: "baldheaded" is no past.
func (l lexicon) asCompound(spelling string, known map[string]glossary.Reading) (glossary.Reading, bool) {
	const shortestPart = 4
	for cut := 2; cut < len(spelling); cut++ {
		first, last := spelling[:cut], known[spelling[cut:]]
		prefixed := last.Part == verb && verbPrefixes[first]
		joined := min(cut, len(spelling)-cut) >= shortestPart && known[first].Base != "" && !endsIn(spelling, "ed ing er est pence")
		if base := first + last.Base; (prefixed || joined) && last.Form != "" && l.senses[last.Lemma].Text != "" && known[base].Base != "" {
			return glossary.Reading{Lemma: glossary.Lemma{Base: base, Part: last.Part}, Form: last.Form}, true
		}
	}
	return glossary.Reading{}, false
}

func singularOf(spelling string, bases map[string]int) (string, bool) {
	const shortestStem = 4
	for _, pair := range borrowedPlurals {
		stem, ok := strings.CutSuffix(spelling, pair[1])
		// A word with a plural of its own is a singular.
		if ok && (len(stem) >= shortestStem || pair[1] == "ae" && len(stem) > 2) && bases[stem+pair[0]] > 0 && bases[spelling+"s"] == 0 {
			return stem + pair[0], true
		}
	}
	stem, ok := strings.CutSuffix(spelling, "s")
	return stem, ok && len(stem) >= shortestStem && !endsIn(stem, "s u i ic o") && bases[stem] > 0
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
