package main

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"

	"grille/game/boggle"
	"grille/levels/internal/glossary"
)

const (
	scowlFolder = "/usr/share/dict/scowl"
	// SCOWL files its words by size: the smaller, the better known.
	fullSize    = 95
	largestSize = 80
	usualSize   = 50
	knownSize   = 35
	basicSize   = 20
)

var (
	// vowelless are the real words among those with no vowel. The others are
	// units and the plurals of letters.
	vowelless = setOf("brr brrr crwth crwths cwm cwms hmm nth pfft pht psst pst pwn pwns shh tsk tsks tsktsk tsktsks zzz")
	// notWords are abbreviations and names that SCOWL files among its words.
	notWords = setOf("aeq aws bern bidi borg dora emmy esc kcal neglig negligs psia psid poe")
	// decent words only look like coarse ones, or have a frank definition.
	decent = setOf("bisexual bisexuality bowel chastity heterosexual heterosexuality homosexual homosexuality intestine willies")
)

// readScowl returns the words of some of SCOWL's lists, up to a size, each with its size.
func readScowl(largest int, lists ...string) (map[string]int, error) {
	sizes := map[string]int{}
	for size := largest; size >= 10; size -= 5 {
		for _, list := range lists {
			text, err := os.ReadFile(fmt.Sprintf("%s/%s.%d", scowlFolder, list, size))
			if err != nil && !errors.Is(err, fs.ErrNotExist) {
				return nil, err
			}
			for word := range strings.FieldsSeq(string(text)) {
				sizes[word] = size
			}
		}
	}
	if len(sizes) == 0 {
		return nil, fmt.Errorf("no %s in %s", lists[0], scowlFolder)
	}
	return sizes, nil
}

func english(spoken frequencies) (lexicon, error) {
	// Players do write "donut" and "dwarves", so the usual variants are accepted.
	spellings := strings.Fields("english-words american-words british-words variant_1-words variant_2-words british_variant_1-words")
	sizes, err := readScowl(largestSize, spellings...)
	if err != nil {
		return lexicon{}, err
	}
	names, err := readScowl(largestSize, "english-upper", "english-proper-names")
	if err != nil {
		return lexicon{}, err
	}
	maps.DeleteFunc(sizes, func(spelling string, _ int) bool {
		return !playable(spelling) || notWords[spelling] || !hasVowel(spelling) && !vowelless[spelling]
	})
	added := admitted("admitted-en")
	for spelling := range added {
		sizes[spelling] = usualSize
	}
	withheld, coarse := inflect(setOf(list("withheld-en"))), inflect(setOf(list("coarse-en")))
	net, err := readWordNet(withheld, coarse)
	if err != nil {
		return lexicon{}, err
	}
	l := lexicon{readings: net.readings(sizes), senses: net.senses}
	maps.Copy(l.readings, added)
	bases, err := readScowl(fullSize, spellings...)
	if err != nil {
		return lexicon{}, err
	}
	maps.Copy(bases, sizes)
	l.deduce(bases)
	l.mend(readOwnMeanings("meanings-en"))

	g := englishGrader{spoken, sizes, names, map[string]int{}, setOf(list("common-en")), setOf(list("rare-en"))}
	for spelling, r := range l.readings {
		g.family[r.Base] += spoken.counts[spelling]
	}
	// Byte order puts "resume" before "résumé", and the first spelling is shown.
	for _, spelling := range slices.Sorted(maps.Keys(sizes)) {
		r := l.readings[spelling]
		word := boggle.Word{Spelling: spelling, Coarse: coarse(spelling) || coarse(r.Base) || isSexual(l.senses[r.Lemma].Text)}
		word.Coarse = word.Coarse && !decent[r.Base] && !decent[spelling]
		if withheld(spelling) {
			word.Tier = boggle.Offensive
		} else if g.isCommon(spelling, r) && !g.isFarFetched(spelling, r, l.senses[r.Lemma]) {
			word.Tier = boggle.Common
		}
		l.words = append(l.words, word)
	}
	return l, nil
}

// An englishGrader tells the common words by how often they and their base are spoken.
type englishGrader struct {
	spoken       frequencies
	sizes, names map[string]int
	family       map[string]int // the count of all the forms of a base
	common, rare set
}

// A word is common if it is among the most spoken, or if its family is spoken
// this often: less for a word that SCOWL finds well known.
const (
	mostSpoken  = 10_000
	knownSpoken = 4
	usualSpoken = 25
)

func (g englishGrader) isCommon(spelling string, r glossary.Reading) bool {
	size, count := g.sizes[spelling], g.spoken.counts[spelling]
	switch {
	case g.rare[spelling], g.rare[r.Base]:
		return false
	case g.common[spelling], g.isMostSpoken(spelling):
		return true
	case r.Form == comparative, r.Form == superlative:
		return size <= usualSize && count >= 2
	case r.Form == plural && !strings.HasSuffix(spelling, "s") && !strings.HasSuffix(spelling, "men"):
		return size <= usualSize && count >= knownSpoken
	case size <= basicSize:
		return true
	case size <= knownSize:
		return g.family[r.Base] >= knownSpoken || g.spoken.english[r.Base] > 0
	}
	baseIsCommon := g.family[r.Base] >= usualSpoken || g.common[r.Base] || g.isMostSpoken(r.Base)
	return size <= usualSize && baseIsCommon && (count > 0 || g.spoken.english[spelling] > 0 || g.sizes[r.Base] > knownSize)
}

// isFarFetched reports a form that nobody says, of a part of speech that WordNet does not know: "dinnered".
func (g englishGrader) isFarFetched(spelling string, r glossary.Reading, sense glossary.Sense) bool {
	return r.Form != "" && sense.Text == "" && g.spoken.counts[spelling] < 2 && !g.common[spelling] && !g.isMostSpoken(spelling)
}

// isMostSpoken leaves out names: "billy" is frequent, but not as a can.
func (g englishGrader) isMostSpoken(spelling string) bool {
	name := strings.ToUpper(spelling[:1]) + spelling[1:]
	isName := g.spoken.counts[spelling] == 0 && (g.names[name] > 0 || g.spoken.counts[name] > 0)
	return within(g.spoken.english[spelling], mostSpoken) && (g.sizes[spelling] <= knownSize || !isName && g.sizes[spelling] < largestSize)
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
