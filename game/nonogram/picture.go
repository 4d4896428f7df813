package nonogram

import (
	"strings"

	"grille/game/nonogram/internal/format"
	"grille/game/nonogram/internal/line"
)

// A Picture is an immutable grid of filled and empty cells. One that comes
// from an unfinished solve also has undecided cells.
type Picture struct {
	width, height int
	cells         []line.Value
	palette       []Colour // nil in black and white
}

// NewPicture returns the picture whose filled cells are those that filled names.
func NewPicture(width, height int, filled func(row, col int) bool) (*Picture, error) {
	return NewColourPicture(width, height, nil, func(row, col int) int { return count(filled(row, col)) })
}

// ParsePicture reads rows of equal length, with # for a filled cell and . for
// an empty one.
func ParsePicture(rows ...string) (*Picture, error) {
	width := 0
	for i, row := range rows {
		if rest := []rune(strings.TrimLeft(row, "#.")); len(rest) > 0 {
			return nil, fault(format.BadCell, i+1, "text", string(rest[0]))
		}
		if width = len(rows[0]); len(row) != width {
			return nil, fault(format.RaggedPicture, i+1, "got", itoa(len(row)), "want", itoa(width))
		}
	}
	return NewPicture(width, len(rows), func(row, col int) bool { return rows[row][col] == '#' })
}

// Width returns the number of columns.
func (p *Picture) Width() int { return p.width }

// Height returns the number of rows.
func (p *Picture) Height() int { return p.height }

// Filled reports whether a cell is filled, in any colour.
func (p *Picture) Filled(row, col int) bool { return p.cells[row*p.width+col].IsInk() }

// Decided reports whether a cell is known to be filled or empty.
func (p *Picture) Decided(row, col int) bool { return p.cells[row*p.width+col] != line.Unknown }

// Rows returns a string a row: . is empty, ? undecided, and a filled cell is #
// or its colour's character.
func (p *Picture) Rows() []string {
	symbols := [line.Values]byte{line.Unknown: '?', line.Filled: '#', line.Empty: '.'}
	for i, c := range p.palette {
		symbols[line.Ink(i+1)] = c.Char
	}
	rows, row := make([]string, p.height), make([]byte, p.width)
	for r := range rows {
		for c := range row {
			row[c] = symbols[p.cells[r*p.width+c]]
		}
		rows[r] = string(row)
	}
	return rows
}

// String returns the rows, one a line.
func (p *Picture) String() string { return strings.Join(p.Rows(), "\n") }

// Puzzle returns the picture's clues. They may have other solutions too.
func (p *Picture) Puzzle() *Puzzle {
	grid := line.Grid{Width: p.width, Height: p.height, Cells: p.cells, Clues: make([][]int, p.height+p.width)}
	if p.palette != nil {
		grid.Inks = make([]line.Inks, len(grid.Clues))
	}
	for i := range grid.Clues {
		grid.Describe(i)
	}
	return &Puzzle{width: p.width, height: p.height, clues: grid.Clues, palette: p.palette, inks: grid.Inks, goal: p}
}
