package main

import (
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"

	"grille/levels/internal/glossary"
)

const wordNetFolder = "/usr/share/wordnet/"

var wordNetParts = map[string]string{noun: "noun", verb: "verb", adjective: "adj", other: "adv"}

// A wordNet holds the best sense of each lemma, and how often the lemma is used.
type wordNet struct {
	senses map[glossary.Lemma]glossary.Sense
	uses   map[glossary.Lemma]int
	// irregular lists, for each lemma, the forms that no rule makes.
	irregular map[glossary.Lemma][]string
}

// A synset is one meaning, and the words that have it.
type synset struct {
	words     []string
	topic     string
	gloss     string
	offensive bool
}

// offensiveUsages are the synsets that label a meaning as a slur, a slight or an obscenity.
var offensiveUsages = setOf("06717170 06718862 07124340")

// topicBonus favours things that one can point at, when counts are too low to
// tell: a tiger is an animal before it is a fierce person. In tenths of a use.
var topicBonus = map[string]int{"05": 14, "13": 9, "20": 7, "06": 6, "08": 6}

// readWordNet needs to know the words whose unclean senses are the right ones.
func readWordNet(withheld, coarse func(string) bool) (wordNet, error) {
	net := wordNet{map[glossary.Lemma]glossary.Sense{}, map[glossary.Lemma]int{}, map[glossary.Lemma][]string{}}
	counts, err := readSenseCounts()
	if err != nil {
		return net, err
	}
	for part, name := range wordNetParts {
		var files [3]string
		for i, file := range []string{"data." + name, "index." + name, name + ".exc"} {
			text, err := os.ReadFile(wordNetFolder + file)
			if err != nil {
				return net, err
			}
			files[i] = string(text)
		}
		for line := range strings.Lines(files[1]) {
			fields := strings.Fields(line)
			if line[0] == ' ' || strings.ContainsAny(fields[0], "_-.'") {
				continue
			}
			lemma := glossary.Lemma{Base: fields[0], Part: part}
			senses, _ := strconv.Atoi(fields[2])
			var synsets []synset
			for _, offset := range fields[len(fields)-senses:] {
				at, _ := strconv.Atoi(offset)
				synsets = append(synsets, parseSynset(files[0][at:]))
			}
			net.choose(lemma, synsets, counts[lemma], withheld(lemma.Base) || coarse(lemma.Base))
		}
		for line := range strings.Lines(files[2]) {
			fields := strings.Fields(line)
			for _, base := range fields[1:] {
				lemma := glossary.Lemma{Base: base, Part: part}
				net.irregular[lemma] = append(net.irregular[lemma], fields[0])
			}
		}
	}
	return net, nil
}

// readSenseCounts returns how often each sense of a lemma, from 1, was met in a corpus.
func readSenseCounts() (map[glossary.Lemma]map[int]int, error) {
	text, err := os.ReadFile(wordNetFolder + "cntlist.rev")
	counts := map[glossary.Lemma]map[int]int{}
	for line := range strings.Lines(string(text)) {
		fields := strings.Fields(line)
		base, key, _ := strings.Cut(fields[0], "%")
		lemma := glossary.Lemma{Base: base, Part: []string{noun, verb, adjective, other, adjective}[key[0]-'1']}
		if counts[lemma] == nil {
			counts[lemma] = map[int]int{}
		}
		sense, _ := strconv.Atoi(fields[1])
		counts[lemma][sense], _ = strconv.Atoi(fields[2])
	}
	return counts, err
}

func parseSynset(data string) synset {
	line, _, _ := strings.Cut(data, "\n")
	head, gloss, _ := strings.Cut(line, " | ")
	fields := strings.Fields(head)
	gloss, _, _ = strings.Cut(gloss, `"`) // examples follow
	s := synset{topic: fields[1], gloss: gloss}
	words, _ := strconv.ParseInt(fields[3], 16, 0)
	for i := range words {
		word, _, _ := strings.Cut(fields[4+2*i], "(")
		s.words = append(s.words, word)
	}
	for i, field := range fields[:len(fields)-1] {
		s.offensive = s.offensive || field == ";u" && offensiveUsages[fields[i+1]]
	}
	s.offensive = s.offensive || slices.ContainsFunc([]string{"offensive term", "offensive name", "derogatory", "disparaging term", "obscene term", "slur)", "vulgar slang"}, func(label string) bool {
		return strings.Contains(gloss, label)
	})
	return s
}

// choose keeps the most used sense that is not a name's, and if possible a clean one.
func (net wordNet) choose(lemma glossary.Lemma, synsets []synset, counts map[int]int, unclean bool) {
	best := 0
	for i, s := range synsets {
		place := slices.Index(s.words, lemma.Base)
		if place < 0 || s.offensive {
			continue
		}
		net.uses[lemma] += counts[i+1]
		merit := 2000 + 10*counts[i+1] + topicBonus[s.topic] - 5*i
		if place == 0 {
			merit += 7 // the word is the usual name for this meaning
		}
		if !unclean && isSexual(s.gloss) {
			merit = 1
		}
		if merit > best {
			best, net.senses[lemma] = merit, glossary.Sense{Text: firstClauses(s.gloss)}
		}
	}
}

// firstClauses keeps a gloss up to a semicolon, once it has said enough.
func firstClauses(gloss string) string {
	const enough = 30
	for i, r := range gloss {
		if r == ';' && i >= enough && strings.Count(gloss[:i], "(") == strings.Count(gloss[:i], ")") {
			return shorten(gloss[:i])
		}
	}
	return shorten(gloss)
}

// ownWeight is how much more a base must be used than a word that looks like
// its form: "are" is a form of "be", but "building" is a noun.
const ownWeight = 6

// readings says what each word of a list most likely is.
func (net wordNet) readings(words map[string]int) map[string]glossary.Reading {
	readings, merits := map[string]glossary.Reading{}, map[string]int{}
	offer := func(spelling string, r glossary.Reading, merit int) {
		if words[spelling] > 0 && merit > merits[spelling] {
			readings[spelling], merits[spelling] = r, merit
		}
	}
	bases := maps.Clone(words)
	for _, short := range strings.Fields("ad ax be do go ox up") {
		bases[short] = basicSize
	}
	for _, base := range slices.Sorted(maps.Keys(bases)) {
		offer(base, glossary.Reading{Lemma: glossary.Lemma{Base: base, Part: noun}}, 1)
		for _, part := range []string{noun, adjective, verb, other} {
			lemma := glossary.Lemma{Base: base, Part: part}
			for form, spelling := range guessedForms(lemma, words) {
				offer(spelling, glossary.Reading{Lemma: lemma, Form: form}, 2+(largestSize-bases[base])/10)
			}
			if _, defined := net.senses[lemma]; !defined {
				continue
			}
			merit := 100 + 10*net.uses[lemma] - bases[base]/10
			offer(base, glossary.Reading{Lemma: lemma}, ownMerit(lemma, net.uses[lemma]))
			unlikely := set{}
			for _, spelling := range net.irregular[lemma] {
				if form := irregularForm(spelling, part); spelling != base {
					offer(spelling, glossary.Reading{Lemma: lemma, Form: form}, merit)
					unlikely[form] = true
				}
			}
			forms := regularForms(lemma)
			// "owner" is no comparative, since nobody says "ownest".
			unlikely[comparative] = !slices.ContainsFunc(forms[superlative], func(s string) bool { return within(words[s], usualSize) })
			for form, spellings := range forms {
				for _, spelling := range spellings {
					if unlikely[form] && form != plural { // "seed" is no past of "see"
						offer(spelling, glossary.Reading{Lemma: lemma, Form: form}, 20)
					} else {
						offer(spelling, glossary.Reading{Lemma: lemma, Form: form}, merit)
					}
				}
			}
		}
	}
	return readings
}

// ownMerit is how well a lemma explains its own spelling. One that was never
// met yields to any form that it looks like, unless that is a comparative.
func ownMerit(lemma glossary.Lemma, uses int) int {
	switch {
	case strings.HasSuffix(lemma.Base, "er") && lemma.Part == noun:
		return 140 + 10*ownWeight*uses
	case strings.HasSuffix(lemma.Base, "s") && lemma.Part == noun:
		return 80 + 10*uses
	case strings.HasSuffix(lemma.Base, "ed") && lemma.Part == adjective, strings.HasSuffix(lemma.Base, "ing"):
		return 80 + 10*ownWeight/2*uses
	}
	return 101 + 10*ownWeight*uses
}
