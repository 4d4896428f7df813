package admin

import (
	"slices"
	"strings"
	"unicode"

	"grille/ui/internal/club"
)

// reserved names would pass for the server's own voice.
var reserved = []string{
	"admin", "administrator", "administrateur", "administratrice", "moderator", "modérateur", "modératrice",
	"moderateur", "sysop", "server", "serveur", "system", "système", "grille",
}

// Names judges the names that players choose.
type Names struct {
	// words and parts are skeletons, so that look-alike letters change nothing.
	words     map[string]bool
	parts     []string
	offensive func(word string) bool
}

// NewNames refuses the reserved words, the offensive ones if that is not nil, and a host's list.
// An entry of the list is a word or a whole name; between stars, it is refused inside a word too.
func NewNames(list []string, offensive func(word string) bool) Names {
	n := Names{words: map[string]bool{}, offensive: offensive}
	for _, entry := range slices.Concat(reserved, list) {
		switch skeleton := club.Skeleton(strings.Join(wordsOf(entry), "")); {
		case skeleton == "":
		case strings.Contains(entry, "*"):
			n.parts = append(n.parts, skeleton)
		default:
			n.words[skeleton] = true
		}
	}
	return n
}

func wordsOf(name string) []string {
	return strings.FieldsFunc(name, func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) })
}

// Allow reports whether a name may be used. It goes by whole words, since many a real name has a rude one inside it.
func (n Names) Allow(name string) bool {
	if _, isAddress := Network(name); isAddress {
		return false // a ban of it would fall on someone else
	}
	words := wordsOf(name)
	whole := strings.Join(words, "")
	for _, word := range append(words, whole) {
		bare := strings.TrimFunc(word, unicode.IsDigit)
		if n.words[club.Skeleton(word)] || n.words[club.Skeleton(bare)] || n.offensive != nil && n.offensive(bare) {
			return false
		}
	}
	skeleton := club.Skeleton(whole)
	return !slices.ContainsFunc(n.parts, func(part string) bool { return strings.Contains(skeleton, part) })
}
