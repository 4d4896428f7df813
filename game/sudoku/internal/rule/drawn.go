package rule

import (
	"strings"
	"unicode"

	"grille/game/sudoku/internal/grid"
)

// What a setter draws for a rule that only the puzzle's text gives.
const (
	DrawnLine grid.Kind = "drawn-line"
	DrawnArea grid.Kind = "drawn-area"
	DrawnMark grid.Kind = "drawn-mark"
)

var (
	drawnLine = declaration{kind: DrawnLine, wellFormed: someCells, drawn: true}
	drawnArea = declaration{kind: DrawnArea, wellFormed: someCells, drawn: true}
	drawnMark = declaration{kind: DrawnMark, wellFormed: someCells, drawn: true}
)

// Clean returns the start of some outside text, free of control characters.
func Clean(text string, limit int, lines bool) string {
	var kept []rune
	for _, c := range strings.TrimSpace(text) {
		switch {
		case len(kept) == limit:
			kept[limit-1] = '…'
			return strings.TrimSpace(string(kept))
		case c == '\n' && lines:
			kept = append(kept, c)
		case unicode.IsSpace(c) && c != '\r':
			kept = append(kept, ' ')
		case unicode.IsGraphic(c):
			kept = append(kept, c)
		}
	}
	return strings.TrimSpace(string(kept))
}
