package text

import (
	"strings"
	"unicode"
)

// Every game reads the words around a puzzle by one rule. A comment is skipped
// wherever it stands. Other text above a puzzle is its title: a line that
// IsTitle accepts always, and any other if it cannot be a part of the puzzle,
// which only the game can tell.

// padding is what a spreadsheet or an editor puts around a line.
const padding = " \t\f\v,;\""

// IsComment reports whether a line starts with # or is an aside.
func IsComment(line string) bool {
	return strings.HasPrefix(strings.TrimLeft(line, padding), "#") || IsAside(line)
}

// IsAside reports whether a line is a comment even where # is a cell: it starts
// with // or /*, or is */, a Markdown fence or a spreadsheet's note of its separator.
func IsAside(line string) bool {
	line = strings.Trim(line, padding)
	return strings.HasPrefix(line, "//") || strings.HasPrefix(line, "/*") || line == "*/" ||
		strings.HasPrefix(line, "```") || strings.HasPrefix(line, "sep=")
}

// IsTitle reports whether a line says that it is a title: it has a letter, and ends with a colon.
func IsTitle(line string) bool {
	return strings.HasSuffix(strings.TrimRight(line, padding), ":") && strings.ContainsFunc(line, unicode.IsLetter)
}

// Title returns a line as a title, without its padding or a heading's #.
func Title(line string) string {
	return Printable(strings.TrimLeft(strings.Trim(line, padding), "# "))
}

// Printable makes outside text safe to show on one line, of at most 200 characters.
func Printable(s string) string {
	const longest = 200
	s = strings.Join(strings.FieldsFunc(s, func(r rune) bool { return r == ' ' || !unicode.IsGraphic(r) }), " ")
	count := 0
	for i := range s {
		if count++; count > longest {
			return s[:i]
		}
	}
	return s
}
