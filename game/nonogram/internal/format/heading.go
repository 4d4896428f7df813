package format

import (
	"regexp"
	"strings"
	"sync"
)

// A heading is a side's name, with or without words for "clues" around it:
// "Lignes", "row_hints", "[Column clues]", "colClues", "Indices des colonnes".
var heading = sync.OnceValue(func() *regexp.Regexp {
	const clues = `(?:clues?|hints?|indices?|constraints?|contraintes?|numbers|rules|blocks|blocs|runs)`
	return regexp.MustCompile(`(?i)^(?:` + clues + `[ _-]*(?:(?:des?|of|for)[ _-]+)?)?` +
		`(?:(rows?|lignes?|rangées?)|(cols?|columns?|colonnes?))(?:[ _-]*` + clues + `)?$`)
})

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
