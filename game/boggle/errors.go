package boggle

import (
	"unicode/utf8"

	"grille/game"
)

// The codes of a refused word.
const (
	TooShort     = "word-too-short"     // details: word, min
	AlreadyFound = "word-already-found" // detail: word
	NotOnBoard   = "word-not-on-board"  // detail: word
	OutOfReach   = "word-out-of-reach"  // a real word that is not on the board; detail: word
	NotAWord     = "not-a-word"         // detail: word
)

// The codes of unreadable boards, dice, word lists and rules.
const (
	NotALetter      = "not-a-letter"     // detail: text
	BoardNotSquare  = "board-not-square" // detail: count
	BoardUneven     = "board-uneven"     // details: row, count, want
	BoardUnfinished = "board-unfinished" // details: count, want
	BoardTooLarge   = "board-too-large"  // detail: limit
	TooMuchText     = "board-too-much-text"
	DiceCount       = "dice-count" // detail: count
	DieFaces        = "die-faces"  // details: text, count
	NoWords         = "word-list-empty"
	WordsPerLine    = "word-list-prose"
	TooManyWords    = "word-list-too-big" // detail: limit
	BadGzip         = "word-list-damaged"
	BadRules        = "bad-rules"

	badJSON       = "board-bad-json"
	noBoardInJSON = "board-not-in-json"
	jsonTooLarge  = "board-json-too-large"
	noPractice    = "no-practice-board"
)

type details map[string]string

func fault(code string, line int, d details) *game.Error {
	return &game.Error{Code: code, Line: line, Details: d}
}

// excerpt keeps a quotation of the input short enough for a message.
func excerpt(s string) string {
	const longest = 24
	if utf8.RuneCountInString(s) <= longest {
		return s
	}
	return string([]rune(s)[:longest]) + "..."
}
