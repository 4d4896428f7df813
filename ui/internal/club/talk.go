package club

import (
	"strings"
	"unicode"
)

// MaxMessage is the length of the longest message, in characters.
const MaxMessage = 200

// Phrases are the codes of the quick phrases, which each player reads in their own language.
var Phrases = []string{"hello", "good-luck", "well-played", "good-game", "thanks", "oops", "one-moment", "again", "goodbye"}

// CleanText makes one line of what was typed, with nothing that commands a terminal or turns text around.
func CleanText(typed string) string {
	text := keep(strings.ToValidUTF8(typed, ""), func(r rune) bool {
		return unicode.Is(unicode.Join_Control, r) || unicode.IsGraphic(r) && !unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r)
	})
	return strings.Join(strings.Fields(text), " ")
}
