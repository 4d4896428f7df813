package format

import (
	"slices"
	"strings"
	"unicode"
)

// A heading is a side's name, with or without a word for "clues" around it:
// "Lignes", "row_hints", "[Column clues]", "topNumbers", "Indices des colonnes".
// "Horizontal" is none, since programs differ on which side it names.
var (
	rowNames    = []string{"row", "rows", "ligne", "lignes", "rangée", "rangées", "zeilen", "filas"}
	columnNames = []string{"col", "cols", "column", "columns", "colonne", "colonnes", "spalten", "columnas"}
	clueWords   = []string{
		"clues", "clue", "hints", "hint", "indices", "indice", "constraints", "constraint", "contraintes", "contrainte",
		"numbers", "nums", "values", "data", "rules", "blocks", "blocs", "groups", "runs",
	}
)

// sideOf returns "rows" or "columns" for a heading, and otherwise nothing.
func sideOf(heading string) string {
	name, saysClues := withoutClueWord(strings.Map(func(r rune) rune {
		if isSeparator(r) || r == '_' || r == '-' {
			return -1
		}
		return unicode.ToLower(r)
	}, heading))
	switch {
	case slices.Contains(rowNames, name), saysClues && (name == "left" || name == "side"):
		return "rows"
	case slices.Contains(columnNames, name), saysClues && name == "top":
		return "columns"
	}
	return ""
}

func withoutClueWord(heading string) (name string, found bool) {
	for _, word := range clueWords {
		if name, found = strings.CutSuffix(heading, word); found {
			return name, true
		}
		if name, found = strings.CutPrefix(heading, word); found {
			for _, link := range []string{"des", "de", "of", "for"} {
				name = strings.TrimPrefix(name, link)
			}
			return name, true
		}
	}
	return heading, false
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
