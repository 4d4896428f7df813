package boggle

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A Language decides what a lone Q stands for: the face Qu in English, a
// plain Q in French. The zero value reads as English.
type Language string

// The languages of the real game.
const (
	English Language = "en"
	French  Language = "fr"
)

// A face is stored as its letter's place in the alphabet, or as faceQu.
const (
	alphabet = 26
	faceQ    = 'q' - 'a'
	faceU    = 'u' - 'a'
	faceQu   = alphabet
)

// faceOf returns the face that a lone letter, from a to z, stands for.
func (l Language) faceOf(letter byte) byte {
	if letter == 'q' && l != French {
		return faceQu
	}
	return letter - 'a'
}

func faceLetters(face byte) string {
	if face == faceQu {
		return "qu"
	}
	return "abcdefghijklmnopqrstuvwxyz"[face : face+1]
}

func faceLabel(face byte) string {
	if face == faceQu {
		return "Qu"
	}
	return "ABCDEFGHIJKLMNOPQRSTUVWXYZ"[face : face+1]
}

// Fold returns the letters of a spelling: in lower case, without accents, and
// with ligatures spelt out, so that "Cœur" gives "coeur". It reports false if
// anything else than letters of the Latin alphabet remains.
func Fold(spelling string) (letters string, ok bool) {
	if isLetters(spelling) {
		return spelling, true
	}
	var b strings.Builder
	for _, r := range norm.NFD.String(strings.ToLower(spelling)) {
		switch {
		case r >= 'a' && r <= 'z':
			b.WriteRune(r)
		case undecomposed[r] != "":
			b.WriteString(undecomposed[r])
		case !unicode.Is(unicode.Mn, r):
			return "", false
		}
	}
	return b.String(), true
}

// undecomposed are the letters that Unicode does not split into a base and an accent.
var undecomposed = map[rune]string{
	'œ': "oe", 'æ': "ae", 'ß': "ss", 'ĳ': "ij", 'ﬁ': "fi", 'ﬂ': "fl", 'ﬀ': "ff",
	'ø': "o", 'ł': "l", 'đ': "d", 'ı': "i",
}

func isLetters(s string) bool {
	for i := range len(s) {
		if s[i] < 'a' || s[i] > 'z' {
			return false
		}
	}
	return true
}

// firstNonLetter returns the first character that [Fold] refuses.
func firstNonLetter(s string) string {
	for _, r := range s {
		if _, ok := Fold(string(r)); !ok {
			return string(r)
		}
	}
	return ""
}

// isSeparator reports whether r stands between faces or words: white space, or
// what a spreadsheet puts around its cells.
func isSeparator(r rune) bool {
	return unicode.IsSpace(r) || r == ',' || r == ';' || r == '"' || r == '|'
}

func isNumber(s string) bool {
	return strings.ContainsAny(s, "0123456789") && strings.Trim(s, "0123456789.") == ""
}

// Points returns the official score of a word of so many letters. Qu counts as two.
func Points(letters int) int {
	return int([...]uint8{3: 1, 4: 1, 5: 2, 6: 3, 7: 5, 8: 11}[max(0, min(letters, 8))])
}
