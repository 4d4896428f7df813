package main

import (
	"slices"
	"strings"

	"grille/game/boggle"
	"grille/levels/internal/glossary"
)

// sharedLength is the length from which a word of both languages, such as
// "attitude", is frequent in French subtitles as French.
const sharedLength = 7

// namesAndEnglish returns what subtitles may hold for another reason than its
// French meaning: "jenny" is frequent, but not as a spinning machine.
func namesAndEnglish(entries []entry) (set, error) {
	english, err := readScowl(knownSize, "english-words")
	if err != nil {
		return nil, err
	}
	names, err := readScowl(largestSize, "english-upper", "english-proper-names")
	if err != nil {
		return nil, err
	}
	for _, e := range entries {
		names[e.spelling] = largestSize
	}
	foreign := set{}
	for word := range english {
		foreign[word] = len(word) < sharedLength
	}
	for name := range names {
		if lower := strings.ToLower(name); lower != name {
			foreign[lower] = true
		}
	}
	return foreign, nil
}

// A frenchGrader judges words by how often they are spoken and translated.
type frenchGrader struct {
	rank                      map[string]int // from 1
	wiktionary                wiktionary
	foreign, withheld, coarse set
	common, rare              set
}

const (
	// surelyFrench is the rank down to which a form is frequent enough to be
	// French, whatever else it might be.
	surelyFrench = 600
	// widelyTranslated is how many languages show that a frequent form is no mere name.
	widelyTranslated = 6
)

// isKnown reports whether most players know a family. A form alone proves
// nothing, since "tara" is a name before it is a verb.
func (g frenchGrader) isKnown(f family) bool {
	frequent, french := set{}, set{}
	for _, form := range f.forms {
		if g.rank[form.spelling] > 0 {
			if frequent[form.spelling] = true; !g.foreign[form.spelling] {
				french[form.spelling] = true
			}
		}
	}
	rank, translated := g.rank[f.spelling], g.wiktionary.languages[f.spelling] >= widelyTranslated
	switch {
	case g.common[f.spelling]:
		return true
	case rank > 0:
		return rank <= surelyFrench || len(frequent) > 1 || len(french) > 0 || translated
	case f.lemma().Part == verb:
		return len(french) > 2 && translated
	}
	return len(french) > 0 && translated
}

func (g frenchGrader) tier(f family, form entry, known bool) boggle.Tier {
	rank, isFrench := g.rank[form.spelling], !g.foreign[form.spelling]
	switch {
	case g.withheld[f.spelling] && !harmless[form.spelling], g.withheld[form.spelling]:
		return boggle.Offensive
	case g.rare[f.spelling], g.rare[form.spelling]:
		return boggle.Rare
	case g.common[form.spelling], within(rank, mostSpoken) && isFrench:
		return boggle.Common
	case !known:
		return boggle.Rare
	case f.lemma().Part != verb, everydayTenses.hasAny(form.tags), rank > 0 && (isFrench || within(g.rank[f.spelling], surelyFrench)):
		return boggle.Common
	}
	return boggle.Rare
}

// define prefers today's Wiktionary to Littré, unless its gloss is a bare label.
func (g frenchGrader) define(f family, littre map[glossary.Lemma]string) glossary.Sense {
	if g.withheld[f.spelling] {
		return glossary.Sense{}
	}
	var label string
	for _, part := range f.parts() {
		text, whole := g.wiktionary.definition(glossary.Lemma{Base: f.spelling, Part: part}, g.coarse[f.spelling])
		if whole {
			return glossary.Sense{Text: text}
		}
		if label == "" {
			label = text
		}
	}
	for _, part := range f.parts() {
		if text := littre[glossary.Lemma{Base: littreSpelling(f.spelling), Part: part}]; text != "" {
			return glossary.Sense{Text: text, Dated: true}
		}
	}
	return glossary.Sense{Text: label}
}

// merit ranks the readings of one spelling: "porte" is a door before it is a
// form of "porter", and "mange" a form of "manger" before anything else.
func (g frenchGrader) merit(r glossary.Reading, known bool, sense glossary.Sense) int {
	merit := 100 + 10*g.wiktionary.languages[r.Base]
	if r.Part == verb && r.Form != "" {
		merit -= 45 + slices.IndexFunc(tenses, func(tense [2]string) bool { return tense[1] == r.Form })
	} else if r.Part == verb {
		merit++
	}
	if r.Form == "" {
		merit += 5
	}
	if known {
		merit += 100
	}
	if sense.Text != "" {
		merit += 120
	}
	return merit
}
