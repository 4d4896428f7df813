package main

import (
	"compress/gzip"
	"io"
	"maps"
	"os"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"grille/levels/internal/glossary"
)

// The parts of speech.
const (
	noun      = "n"
	verb      = "v"
	adjective = "a"
	other     = "r"
)

// The forms that the code tells apart. levels.Meaning lists them all.
const (
	plural            = "plural"
	thirdPerson       = "third-person"
	past              = "past"
	pastParticiple    = "past-participle"
	presentParticiple = "present-participle"
	comparative       = "comparative"
	superlative       = "superlative"
	femininePlural    = "feminine-plural"
)

// longestSense fits a definition on two short lines.
const longestSense = 110

var (
	aside   = regexp.MustCompile(`\s*(\([^()]*\)|\[[^\[\]]*\])`)
	clauses = regexp.MustCompile(`[,;:]| (that|which|especially|usually|typically|often|used|having|with|et qui|et dont|dont|et que) `)

	sexual = regexp.MustCompile(`(?i)\b(sexual(ly)? (intercourse|desire|arous|activ|act|pleasure|gratif|relation|stimul|excit|attract|partner|abuse|assault|perver|promisc|urge|favor|practice|advance|passion|behavio)|` +
		`have sex|sex (act|organ|life)|genitals|genitalia|penis|vagina|vulva|clitor|prostitut|copulat|masturbat|erotic|porno|orgasm|obscene|anus\b|semen\b|testic|scrotum|brothel|lewd|lustful|lascivious|promiscuous|coitus|` +
		`(rapports?|relations?|actes?|désirs?|plaisirs?|organes?|pratiques?|excitation) (sexuel|charnel|génita)|sexuellement|parties (génitales|honteuses)|pénis|vagin|vulve|coït|sperme\b|obscène|lubri(que|cité)|lascif|luxure|sodomi)|érotique`)
)

// isSexual reports whether a definition would not do for a child.
func isSexual(definition string) bool { return sexual.MatchString(definition) }

// shorten tidies a definition, and cuts a long one where a clause ends.
func shorten(text string) string {
	text = strings.Join(strings.Fields(strings.NewReplacer("’", "'", "`", "'", "‘", "'").Replace(text)), " ")
	if utf8.RuneCountInString(text) > longestSense {
		text = aside.ReplaceAllString(text, "")
	}
	if runes := []rune(text); len(runes) > longestSense {
		head := string(runes[:longestSense])
		text = head[:max(strings.LastIndexByte(head, ' '), 0)] + "…"
		if ends := clauses.FindAllStringIndex(head, -1); len(ends) > 0 && ends[len(ends)-1][0] > longestSense/2 {
			text = head[:ends[len(ends)-1][0]]
		}
	}
	return strings.TrimSuffix(strings.TrimRight(strings.TrimSpace(text), " .,;:"), " and")
}

func lowerFirst(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if second, _ := utf8.DecodeRuneInString(text[size:]); text == "" || unicode.IsUpper(second) {
		return text
	}
	return string(unicode.ToLower(first)) + text[size:]
}

// ownMeanings is a file of lists/meanings-*.txt, which explains its lines.
type ownMeanings struct {
	definitions map[glossary.Lemma]string
	readings    map[string]glossary.Reading
}

func readOwnMeanings(name string) ownMeanings {
	own := ownMeanings{map[glossary.Lemma]string{}, map[string]glossary.Reading{}}
	for line := range strings.Lines(list(name)) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		if spelling, reading, ok := strings.Cut(line, " = "); ok {
			lemma, form, _ := strings.Cut(strings.TrimSpace(reading), " ")
			own.readings[spelling] = glossary.Reading{Lemma: lemmaOf(lemma), Form: form}
		} else if head, definition, ok := strings.Cut(line, ": "); ok {
			own.definitions[lemmaOf(head)] = strings.TrimSpace(definition)
		}
	}
	return own
}

func (own ownMeanings) definition(lemma glossary.Lemma) string {
	if text := own.definitions[lemma]; text != "" || lemma.Part == verb {
		return text
	}
	return own.definitions[glossary.Lemma{Base: lemma.Base}]
}

// mend puts the project's own meanings in place of those of the sources.
func (l lexicon) mend(own ownMeanings) {
	maps.Copy(l.readings, own.readings)
	for spelling, r := range l.readings {
		if asItStands := (glossary.Lemma{Base: spelling}); own.definitions[asItStands] != "" && (r.Base != spelling || r.Part == verb && own.definitions[r.Lemma] == "") {
			r = glossary.Reading{Lemma: glossary.Lemma{Base: spelling, Part: noun}}
			l.readings[spelling] = r
		}
		// "mandarines" goes with the fruit, not with "mandarin".
		if singular := strings.TrimSuffix(spelling, "s"); r.Form == femininePlural && own.definitions[glossary.Lemma{Base: singular}] != "" {
			r = glossary.Reading{Lemma: glossary.Lemma{Base: singular, Part: noun}, Form: plural}
			l.readings[spelling] = r
		}
		if text := own.definition(r.Lemma); text != "" {
			l.senses[r.Lemma] = glossary.Sense{Text: text}
		}
	}
}

func lemmaOf(text string) glossary.Lemma {
	base, part, _ := strings.Cut(text, "/")
	return glossary.Lemma{Base: base, Part: part}
}

func readGzip(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	zip, err := gzip.NewReader(file)
	if err != nil {
		return "", err
	}
	text, err := io.ReadAll(zip)
	return string(text), err
}
