package board

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/ui/internal/command"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// A Cursor is a place on a grid of some size.
type Cursor struct {
	game.Cell
	Size Size
}

// CursorCommands returns the commands that move a model's cursor while when
// holds. Single steps wrap round. moved, if set, follows each of them.
func CursorCommands[M any](cursor func(*M) *Cursor, when func(*M) bool, moved func(*M) tea.Cmd) command.Table[M] {
	table := make(command.Table[M], 0, 8)
	add := func(word, keys string, move func(c *Cursor)) {
		table = append(table, command.Of[M]{
			ID: "cursor." + word, Keys: keys, Label: "key.cursor." + word, In: command.ScreenOnly, When: when,
			Run: func(m *M) tea.Cmd {
				if move(cursor(m)); moved == nil {
					return nil
				}
				return moved(m)
			},
		})
	}
	add("up", "up k", func(c *Cursor) { c.Row = (c.Row + c.Size.Height - 1) % c.Size.Height })
	add("down", "down j", func(c *Cursor) { c.Row = (c.Row + 1) % c.Size.Height })
	add("left", "left h", func(c *Cursor) { c.Col = (c.Col + c.Size.Width - 1) % c.Size.Width })
	add("right", "right l", func(c *Cursor) { c.Col = (c.Col + 1) % c.Size.Width })
	add("first", "home", func(c *Cursor) { c.Col = 0 })
	add("last", "end", func(c *Cursor) { c.Col = c.Size.Width - 1 })
	add("top", "pgup", func(c *Cursor) { c.Row = 0 })
	add("bottom", "pgdown", func(c *Cursor) { c.Row = c.Size.Height - 1 })
	return table
}

// DigitKeys are the keys that type 1 to 9, on the unshifted AZERTY row too, and ZeroKeys those that type 0.
const (
	DigitKeys = `1 2 3 4 5 6 7 8 9 & é " ' ( - è _ ç`
	ZeroKeys  = "0 à"
)

// Digit returns the digit of one of [DigitKeys], and 0 for any other key.
func Digit(key string) int {
	if i := slices.Index(strings.Fields(DigitKeys), key); i >= 0 {
		return i%9 + 1
	}
	return 0
}

var cellName = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^(?:[rl] ?(\d{1,3})[ ,]*c ?|(\d{1,3})[ ,;]+)(\d{1,3})(?:[ ,;=]+|$)`)
})

// CutCell reads the cell that begins a typed line, as r4c2, l4c2 or 4 2, and returns what follows.
// The cell may be off the grid.
func CutCell(line string) (cell game.Cell, rest string, found bool) {
	parts := cellName().FindStringSubmatch(line)
	if parts == nil {
		return cell, line, false
	}
	row, _ := strconv.Atoi(parts[1] + parts[2]) // they are digits
	col, _ := strconv.Atoi(parts[3])
	return game.Cell{Row: row - 1, Col: col - 1}, line[len(parts[0]):], true
}

// Contains reports whether a cell is on a grid of this size.
func (s Size) Contains(c game.Cell) bool {
	return c.Row >= 0 && c.Col >= 0 && c.Row < s.Height && c.Col < s.Width
}

// Follow returns the first line of a window of some size on total lines, moved
// from first just enough to keep a margin round the cursor. With no margin,
// nothing moves from under the mouse.
func Follow(first, size, total, cursor, margin int) int {
	margin = min(margin, (size-1)/2)
	first = max(min(first, cursor-margin), cursor+margin-size+1)
	return max(min(first, total-size), 0)
}

// ReadLineNumber reads the number of a row or a column in line mode, and returns
// its index. Its refusal, if any, is a message that is given the last number.
func ReadLineNumber(env *screen.Env, refusalKey, text string, last int) (index int, refusal tea.Cmd) {
	number, err := strconv.Atoi(text)
	if err != nil || number < 1 || number > last {
		return 0, widget.Refuse(env.T(refusalKey, "last", strconv.Itoa(last)))
	}
	return number - 1, nil
}
