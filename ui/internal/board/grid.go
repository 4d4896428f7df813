package board

import (
	"charm.land/bubbles/v2/key"

	"grille/game"
	"grille/ui/internal/screen"
)

// MoveCursor moves a cursor on a grid by the arrows, hjkl, Home, End, PgUp and
// PgDn, and reports whether msg was one of them. Single steps wrap round.
func MoveCursor(cursor *game.Cell, msg screen.Msg, rows, cols int) bool {
	switch screen.KeyName(msg) {
	case "up", "k":
		cursor.Row = (cursor.Row + rows - 1) % rows
	case "down", "j":
		cursor.Row = (cursor.Row + 1) % rows
	case "left", "h":
		cursor.Col = (cursor.Col + cols - 1) % cols
	case "right", "l":
		cursor.Col = (cursor.Col + 1) % cols
	case "home":
		cursor.Col = 0
	case "end":
		cursor.Col = cols - 1
	case "pgup":
		cursor.Row = 0
	case "pgdown":
		cursor.Row = rows - 1
	default:
		return false
	}
	return true
}

// CursorKeys returns the bindings of MoveCursor, for the help.
func CursorKeys(s *screen.Session) []key.Binding {
	return []key.Binding{s.Key("", "arrows", "key.move"), s.Key("", "edges", "key.edges")}
}

// Digit returns the digit that a key types, on the unshifted AZERTY row too.
func Digit(msg screen.Msg) (digit int, ok bool) {
	name := []rune(screen.KeyName(msg))
	for _, row := range []string{"0123456789", `à&é"'(-è_ç`} {
		for digit, glyph := range []rune(row) {
			if len(name) == 1 && name[0] == glyph {
				return digit, true
			}
		}
	}
	return 0, false
}

// Follow returns the first line of a window of some size on total lines, moved
// from first just enough to keep a margin round the cursor.
func Follow(first, size, total, cursor int) int {
	return scrollTo(first, size, total, cursor, min(2, (size-1)/2))
}

// Reveal is Follow with no margin, so that nothing moves from under the mouse.
func Reveal(first, size, total, cursor int) int { return scrollTo(first, size, total, cursor, 0) }

func scrollTo(first, size, total, cursor, margin int) int {
	first = max(min(first, cursor-margin), cursor+margin-size+1)
	return max(min(first, total-size), 0)
}
