// Package exchange reads and writes the formats in which variants travel:
// f-puzzles JSON, its compressed string, the links that carry that string, and
// the game ids of Simon Tatham's Solo. It fetches nothing.
package exchange

import (
	"strconv"
	"strings"

	"grille/game"
	"grille/game/internal/text"
	"grille/game/sudoku/internal/grid"
)

// The codes of the errors, beside those of package rule. Package sudoku documents them.
const (
	UnknownRule = "sudoku-unknown-rule"
	ShortLink   = "sudoku-short-link"
	PadFormat   = "sudoku-pad-format"
	BadString   = "sudoku-bad-string"
	BadJSON     = "sudoku-bad-json"
	BadField    = "sudoku-bad-field"
	BadSoloID   = "sudoku-bad-solo-id"
	SoloSeed    = "sudoku-solo-seed"
	TooLarge    = "sudoku-too-large"
)

// MaxJSON is the most bytes of one puzzle's JSON, compressed or not.
const MaxJSON = 1 << 20

// A Puzzle is what a format holds.
type Puzzle struct {
	Givens, Position grid.Grid
	// Marks are the player's pencil marks, or nil.
	Marks []grid.Digits
	Title string
}

var (
	// Every JSON object compresses to a string that starts with N4.
	compressed = text.Pattern(`^(?:fpuz(?:zles)?)?(N4[IK][\w+/%$-]{12}[\w+/%$= -]*)`)
	link       = text.Pattern(`^(?i:https?://)?(?i:[\w.-]+\.)?(?i:f-puzzles\.com|sudokupad\.app|sudokupad\.svencodes\.com|crackingthecryptic\.com|tinyurl\.com)/`)
	carried    = text.Pattern(`(?:[?&]load=|[/=]fpuz(?:zles)?)(N4[^?&#]*)`)
	padOwn     = text.Pattern(`[/=](?:scl|ctc|scf)[\w+/%=-]{40}`)
	soloID     = text.Pattern(`^(?:https?://\S+/solo\.html#)?(\d{1,2}(?:x\d{1,2}|[jkx])[a-z\d]*)(:[a-z\d_,]{3,}|#\d+)$`)
	gridField  = text.Pattern(`"grid"\s*:\s*\[\s*\[\s*\{`)
)

// unwrap takes off what a spreadsheet or an email puts around a string.
func unwrap(line string) string { return strings.Trim(line, " \t,;\"'<>") }

// IsLine reports whether a line is meant as a string, a link or a Solo id.
func IsLine(line string) bool {
	switch line = unwrap(line); {
	case len(line) < 6:
		return false
	case line[0] >= '0' && line[0] <= '9':
		// Most lines are rows of digits, which must not wait for a pattern.
		return strings.ContainsAny(line[1:3], "xjk") && soloID().MatchString(line)
	}
	return line[0] > '9' && (compressed().MatchString(line) || link().MatchString(line) || soloID().MatchString(line))
}

// IsJSON reports whether an object is meant as f-puzzles JSON.
func IsJSON(object string) bool { return gridField().MatchString(object) }

// ReadLine reads a line that [IsLine] accepts.
func ReadLine(line string) (Puzzle, error) {
	line = unwrap(line)
	if id := soloID().FindStringSubmatch(line); id != nil {
		if id[2][0] == '#' {
			return Puzzle{}, &game.Error{Code: SoloSeed}
		}
		return readSolo(id[1], id[2][1:])
	}
	found := compressed().FindStringSubmatch(line)
	if found == nil {
		found = carried().FindStringSubmatch(line)
	}
	switch {
	case found == nil && padOwn().MatchString(line):
		return Puzzle{}, &game.Error{Code: PadFormat}
	case found == nil:
		return Puzzle{}, &game.Error{Code: ShortLink}
	}
	object, err := expand(found[1])
	if err != nil {
		return Puzzle{}, err
	}
	return ReadJSON(object)
}

func tooLarge() error {
	return &game.Error{Code: TooLarge, Details: map[string]string{"limit": strconv.Itoa(MaxJSON)}}
}
