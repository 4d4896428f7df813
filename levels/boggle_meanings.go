package levels

import (
	_ "embed"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"grille/game/boggle"
	"grille/levels/internal/glossary"
)

var (
	//go:embed boggle/en.meanings
	englishMeanings string
	//go:embed boggle/fr.meanings
	frenchMeanings string

	englishGlossary = sync.OnceValue(func() glossary.Glossary { return embedded(glossary.Open(englishMeanings)) })
	frenchGlossary  = sync.OnceValue(func() glossary.Glossary { return embedded(glossary.Open(frenchMeanings)) })
)

// A Meaning says what a word of the lists is.
type Meaning struct {
	// Word is the word with its accents, and Base the form that a dictionary lists.
	Word, Base string
	// Form is a code for how Word is inflected, and is empty for a base form:
	// "plural", "present-participle" or "past-participle"; in English
	// "third-person", "past", "comparative" or "superlative"; in French "feminine",
	// "feminine-plural", "imperfect", "simple-past", "future", "conditional",
	// "subjunctive", "imperfect-subjunctive" or "imperative"; and "present".
	Form string
	// Definition is one short sense of Base, or empty if none is known.
	Definition string
	// Dated says that the definition is Littré's, from the 1870s.
	Dated bool
}

// Define returns the meaning of a word, whatever its letter case, and reports
// whether the language's list has it. Accents may be left out; given, they tell
// "côte" from "côté".
func Define(language boggle.Language, spelling string) (Meaning, bool) {
	listed, ok := Words(language).Lookup(spelling)
	if !ok {
		return Meaning{}, false
	}
	open := englishGlossary
	if language == boggle.French {
		open = frenchGlossary
	}
	word := norm.NFC.String(strings.ToLower(spelling))
	reading, ok := open().Reading(word)
	if !ok {
		word = listed.Spelling
		reading, _ = open().Reading(word)
	}
	sense := open().Sense(reading.Lemma)
	return Meaning{word, reading.Base, reading.Form, sense.Text, sense.Dated}, true
}
