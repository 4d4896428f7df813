package widget

import (
	"strings"

	"grille/ui/internal/theme"
)

// A Grid gathers a board's styled cells, row after row, on its theme's paper.
type Grid struct {
	// Theme is the one to take the cells' styles from.
	*theme.Theme
	text strings.Builder
}

// NewGrid returns an empty grid.
func NewGrid(t *theme.Theme) *Grid { return &Grid{Theme: t.Sheet()} }

// Put adds a cell, or a piece of one, to the row.
func (g *Grid) Put(text string, style theme.Style) {
	g.text.WriteString(g.Paper.With(style).Cell(text))
}

// Blank adds some empty columns to the row.
func (g *Grid) Blank(width int) { g.Put(strings.Repeat(" ", max(width, 0)), theme.Style{}) }

// EndRow ends a row.
func (g *Grid) EndRow() { g.text.WriteByte('\n') }

func (g *Grid) String() string { return strings.TrimSuffix(g.text.String(), "\n") }
