package format

import (
	"slices"
	"strings"

	"grille/game/internal/text"
)

// A heading is a side's name, with or without words for "clues" around it:
// "Lignes", "row_hints", "[Column clues]", "topNumbers", "Indices des colonnes".
// "Horizontal" is none, since programs differ on which side it names.
var heading = text.Pattern(`(?i)^(?:` + clueWords + `[ _-]*(?:(?:des?|of|for)[ _-]+)?)?` +
	`(?:(rows?|lignes?|rangées?|zeilen|filas|(?:left|side)[ _-]*` + clueWords + `)|(cols?|columns?|colonnes?|spalten|columnas|top[ _-]*` + clueWords + `))` +
	`(?:[ _-]*` + clueWords + `)?$`)

const clueWords = `(?:clues?|hints?|indices?|constraints?|contraintes?|numbers|nums|values|data|rules|blocks|blocs|groups|runs)`

// sideOf returns "rows" or "columns" for a heading, and otherwise nothing.
func sideOf(name string) string {
	switch parts := heading().FindStringSubmatch(strings.Join(fields(name), " ")); {
	case parts == nil:
		return ""
	case parts[1] != "":
		return "rows"
	}
	return "columns"
}

// withHeadings returns a file that marks its two sides in another way as one
// with headings, or else nil. The marks are comments, "# rows" and "# columns",
// or the & between the rows and the columns in Makhorin's format, where * starts a comment.
func withHeadings(lines []source) []source {
	headed := slices.Clone(lines)
	for i, s := range lines {
		if name, ok := strings.CutPrefix(s.bare(), "#"); ok && sideOf(strings.Trim(name, "#:")) != "" {
			headed[i].text = strings.Trim(name, "# ")
		}
	}
	if isKeyed(headed) {
		return headed
	}
	headed = slices.DeleteFunc(headed, func(s source) bool { return s.blank() || s.text[0] == '*' })
	first := slices.IndexFunc(headed, isNumbers)
	between := slices.IndexFunc(headed, func(s source) bool { return s.bare() == "&" })
	if first < 0 || between < first || !slices.ContainsFunc(headed[between:], isNumbers) {
		return nil
	}
	headed[between].text = "columns"
	return slices.Insert(headed, first, source{text: "rows", number: headed[first].number})
}
