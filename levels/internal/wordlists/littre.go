package main

import (
	"encoding/binary"
	"html"
	"os"
	"regexp"
	"slices"
	"strings"

	"grille/levels/internal/glossary"
)

const littreFile = "/usr/share/stardict/dic/XMLittre"

var (
	littreHeading = regexp.MustCompile(`(?s)^<i><small>(.*?)</small></i>`)
	// littreSummary lists the senses of a long article, before they are given in full.
	littreSummary = regexp.MustCompile(`(?s)^\s*<small>.*?</small>`)
	littreNumber  = regexp.MustCompile(`<b>\d+°</b>`)
	markup        = regexp.MustCompile(`<[^>]*>`)
	sentenceEnd   = regexp.MustCompile(`\.+(\s+\p{Lu}|\s*$)`)

	littreParts = []struct {
		part  string
		label *regexp.Regexp
	}{
		{verb, regexp.MustCompile(`(?i)\bv\. (a|n|réfl)`)},
		{adjective, regexp.MustCompile(`(?i)\b(adj|part)\.`)},
		{noun, regexp.MustCompile(`(?i)\bs\. [mf]`)},
		{other, regexp.MustCompile(`(?i)\b(adv|prép|conj|interj)`)},
	}
	grammarLabel = regexp.MustCompile(`(?i)^((s\. [mf]\.( pl(ur)?\.)?( et [mf]\.)?|v\. (a|n|réfl)\.|adj\.( [mf]\.)?|adv\.|fig\.|au propre[,.]|proprement[,.]|familièrement[,.]|populairement[,.]|néologisme[,.])\s*)+`)
	// A field is a sentence that only says whose word this is.
	fieldLabel = regexp.MustCompile(`^(Terme|Mot|En termes) [^.]*\.\s*`)
	// An unfit sense is obsolete, offensive, or only a pointer to another.
	unfitSense = regexp.MustCompile(`(?i)vieilli|vieux mot|inusité|hors d'usage|n'est plus|anciennement|autrefois|primiti|étymolog|\bvoy\b|\bvoyez|usité|injur|mépris\b|grossier\b|nègre|négresse|sauvages\b|\bjuifs?\b|mahomét|\braces?\b|idolâtre|infidèles|se conjugue|^ancien|^absolument$|^au (pluriel|singulier)$|chez les (anciens|Romains)`)
)

// readLittre returns the first fit sense of each lemma. Of two words that are
// spelt alike, it takes the one with the longer article.
func readLittre() (map[glossary.Lemma]string, error) {
	text, err := readGzip(littreFile + ".dict.dz")
	if err != nil {
		return nil, err
	}
	index, err := os.ReadFile(littreFile + ".idx")
	if err != nil {
		return nil, err
	}
	senses, lengths := map[glossary.Lemma]string{}, map[glossary.Lemma]int{}
	for len(index) > 0 { // a headword, a zero, an offset and a length
		end := slices.Index(index, 0)
		headword := strings.ToLower(string(index[:end]))
		start, length := int(binary.BigEndian.Uint32(index[end+1:])), int(binary.BigEndian.Uint32(index[end+5:]))
		index = index[end+9:]
		base, feminine, _ := strings.Cut(strings.TrimRight(headword, ".0123456789"), ",")
		if strings.HasSuffix(base, "e") && strings.HasSuffix(feminine, "ee") {
			continue // "livré" again, without its accent
		}
		parts, sense := parseArticle(text[start : start+length])
		for _, part := range parts {
			if lemma := (glossary.Lemma{Base: littreSpelling(base), Part: part}); sense != "" && length > lengths[lemma] {
				senses[lemma], lengths[lemma] = sense, length
			}
		}
	}
	return senses, nil
}

// littreSpelling is a word as Littré's index would have it: he wrote "collége".
func littreSpelling(base string) string {
	return strings.NewReplacer("œ", "oe", "ège", "ége", "oè", "oë").Replace(base)
}

func parseArticle(article string) (parts []string, sense string) {
	heading := littreHeading.FindString(article)
	body, _, _ := strings.Cut(littreSummary.ReplaceAllString(article[len(heading):], ""), "<b><big>HIST")
	body, _, _ = strings.Cut(body, "<b><big>ÉTYM")
	senses := littreNumber.Split(body, 5)
	if len(senses) > 1 {
		senses = senses[1:]
	}
	for _, p := range littreParts {
		if p.label.MatchString(heading + grammarLabel.FindString(strings.TrimSpace(senses[0]))) {
			parts = append(parts, p.part)
		}
	}
	if strings.Contains(heading, "part. passé") {
		return nil, "" // these mostly hold examples alone, and the verb has the meaning
	}
	for _, written := range senses[:min(len(senses), 3)] {
		written, _, _ = strings.Cut(strings.TrimSpace(written), "\n")
		written, _, _ = strings.Cut(written, "<span")
		written = grammarLabel.ReplaceAllString(html.UnescapeString(markup.ReplaceAllString(written, "")), "")
		field := fieldLabel.FindString(written)
		written = aside.ReplaceAllString(grammarLabel.ReplaceAllString(written[len(field):], ""), "")
		written = sentenceEnd.Split(written, 2)[0]
		if len(written) >= 5 && !unfitSense.MatchString(field+written) {
			written, _, _ = strings.Cut(written, " ; il ")
			return parts, strings.NewReplacer("oeu", "œu", "oeil", "œil").Replace(lowerFirst(shorten(written)))
		}
	}
	return parts, ""
}
