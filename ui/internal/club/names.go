package club

import (
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
	"github.com/clipperhouse/displaywidth"
	"github.com/mtibben/confusables"
	"golang.org/x/text/secure/precis"
	"golang.org/x/text/unicode/norm"
)

const (
	// MaxName is the width of the longest name, in cells.
	MaxName = 16
	// maxMarks is the most marks on one letter: enough for any script, and too few to climb over other lines.
	maxMarks = 4
	// maxNameBytes bounds a name whose letters join into few cells.
	maxNameBytes = 200
)

// Who is a player as the others see them.
type Who struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Bot  bool   `json:"bot,omitempty"`
}

// Name returns a name as it is kept, in the PRECIS nickname profile (RFC 8266).
// It is valid if it fits, shows a letter or a digit, and has little else.
func Name(typed string) (name string, valid bool) {
	name, err := precis.Nickname.String(typed)
	return name, err == nil && len(name) <= maxNameBytes && displaywidth.String(name) <= MaxName &&
		strings.ContainsFunc(name, isAlphanumeric) && keep(name, inName) == name
}

// CleanName makes a name of outside text, by dropping what a name cannot hold. It may come out empty.
func CleanName(text string) string {
	allowed := precis.Nickname.Allowed()
	text = keep(norm.NFKC.String(text), func(r rune) bool { return inName(r) && allowed.Contains(r) })
	if name, valid := Name(displaywidth.TruncateString(strings.Join(strings.Fields(text), " "), MaxName, "")); valid {
		return name
	}
	return ""
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// inName lets joiners by, which the profile accepts only where a script needs them.
func inName(r rune) bool {
	return isAlphanumeric(r) || unicode.In(r, unicode.Mark, unicode.Join_Control) || strings.ContainsRune(" -_.'’", r)
}

// keep returns the wanted characters, with any space made plain, and without marks that pile up or have no letter.
func keep(text string, wanted func(rune) bool) string {
	marks := maxMarks
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			marks = maxMarks
			return ' '
		case !wanted(r):
			return -1
		case !unicode.IsMark(r):
			marks = 0
		case marks == maxMarks:
			return -1
		default:
			marks++
		}
		return r
	}, text)
}

// A capital I passes for an l, and letter case tells no names apart, so neither does an i.
var unseen = strings.NewReplacer("i", "l", "\u200c", "", "\u200d", "")

// Skeleton is the same for names that can pass for each other (Unicode's UTS 39), in any letter case.
func Skeleton(name string) string {
	return unseen.Replace(confusables.Skeleton(strings.ToLower(confusables.Skeleton(norm.NFKC.String(name)))))
}

// Alike reports whether one name can pass for another.
func Alike(a, b string) bool { return strings.EqualFold(a, b) || Skeleton(a) == Skeleton(b) }

// Nearest returns the candidate that a word is most likely a slip for, or "".
func Nearest(word string, candidates []string) string {
	nearest, least := "", 2
	if len([]rune(word)) > 3 {
		least = 3 // two letters swapped are two edits
	}
	for _, candidate := range candidates {
		if d := levenshtein.ComputeDistance(strings.ToLower(word), strings.ToLower(candidate)); d > 0 && d < least {
			nearest, least = candidate, d
		}
	}
	return nearest
}
