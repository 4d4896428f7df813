package widget

import (
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// Width is [lipgloss.Width] for a whole board or frame. That looks for a grapheme
// cluster at every line of a grid, which makes measuring a quarter of a frame's cost.
func Width(block string) (width int) {
	for line := range strings.SplitSeq(block, "\n") {
		cells, simple := simpleWidth(line)
		if !simple {
			cells = ansi.StringWidth(line)
		}
		width = max(width, cells)
	}
	return width
}

// wideLines is set where ambiguous characters are taken to be two cells wide.
var wideLines = ansi.StringWidth("─") > 1

// simpleWidth measures a line of styles, areas and characters that each take one cell and join no other.
func simpleWidth(line string) (cells int, simple bool) {
	for line != "" {
		switch r, size := utf8.DecodeRuneInString(line); {
		case ' ' <= r && r <= '~', !wideLines && isNarrow(r):
			cells, line = cells+1, line[size:]
		case strings.HasPrefix(line, "\x1b["):
			end := 2
			for end < len(line) && '0' <= line[end] && line[end] <= ';' {
				end++
			}
			if line, simple = strings.CutPrefix(line[end:], "m"); !simple {
				return 0, false
			}
		case strings.HasPrefix(line, "\x1b]8;"):
			if _, line, simple = strings.Cut(line, "\a"); !simple {
				return 0, false
			}
		default:
			return 0, false
		}
	}
	return cells, true
}

// isNarrow knows Latin letters, the ellipsis, lines, blocks and most shapes.
func isNarrow(r rune) bool {
	return '¯' <= r && r <= 'ſ' || '─' <= r && r <= '◯' || r == '\u00a0' || r == '…'
}
