package widget

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

	"grille/ui/internal/theme"
)

// A Grid gathers a board's styled cells, row after row, on its theme's paper.
type Grid struct {
	// Theme is the one to take the cells' styles from.
	*theme.Theme
	text strings.Builder
	// pen is the escape sequence of the style in force, if any.
	pen string
	// style is the one that the last cell asked for.
	style theme.Style
}

// NewGrid returns an empty grid.
func NewGrid(t *theme.Theme) *Grid { return &Grid{Theme: t.Sheet()} }

// Put adds a cell, or a piece of one, to the row. Neighbours in one style share
// its escape sequences, which would otherwise be most of a frame's bytes.
func (g *Grid) Put(text string, style theme.Style) {
	if g.text.Cap()-g.text.Len() < len(text)+longestPen {
		g.text.Grow(leastGrowth) // which doubles it, where an append adds a quarter
	}
	// Lip Gloss gives lines through and under a text letter by letter, and not to all alike.
	if style == g.style && g.pen != "" && style.Attr&(theme.Underline|theme.Strike) == 0 && !strings.Contains(text, "\x1b") {
		g.text.WriteString(text)
		return
	}
	g.style = style
	cell := g.Paper.With(style).Cell(text)
	inked, closed := strings.CutSuffix(cell, ansi.ResetStyle)
	pen, whole := strings.CutSuffix(inked, text)
	if !closed || !whole || strings.Count(inked, "\x1b") != 1 {
		pen, text = "", cell
	}
	g.take(pen)
	g.text.WriteString(text)
}

const longestPen, leastGrowth = 64, 2 << 10

func (g *Grid) take(pen string) {
	if pen == g.pen {
		return
	}
	if g.pen != "" {
		g.text.WriteString(ansi.ResetStyle)
	}
	g.pen = pen
	g.text.WriteString(pen)
}

// Blank adds some empty columns to the row.
func (g *Grid) Blank(width int) { g.Put(strings.Repeat(" ", max(width, 0)), theme.Style{}) }

// EndRow ends a row.
func (g *Grid) EndRow() {
	g.take("")
	g.text.WriteByte('\n')
}

func (g *Grid) String() string {
	g.take("")
	return strings.TrimSuffix(g.text.String(), "\n")
}
