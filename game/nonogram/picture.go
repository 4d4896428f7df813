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
}

// NewPicture returns the picture whose filled cells are those that filled names.
func NewPicture(width, height int, filled func(row, col int) bool) (*Picture, error) {
	if err := checkSize(width, height); err != nil {
		return nil, err
	}
	cells := make([]line.Value, width*height)
	for i := range cells {
		cells[i] = line.Empty
		if filled(i/width, i%width) {
			cells[i] = line.Filled
		}
	}
	return &Picture{width, height, cells}, nil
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

// Filled reports whether a cell is filled.
func (p *Picture) Filled(row, col int) bool { return p.cells[row*p.width+col] == line.Filled }

// Decided reports whether a cell is known to be filled or empty.
func (p *Picture) Decided(row, col int) bool { return p.cells[row*p.width+col] != line.Unknown }

// Rows returns a string a row: # is filled, . empty and ? undecided.
func (p *Picture) Rows() []string {
	symbols := [...]byte{line.Unknown: '?', line.Filled: '#', line.Empty: '.'}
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
	grid := line.Grid{Width: p.width, Height: p.height, Cells: p.cells}
	clues := make([][]int, p.height+p.width)
	var cells []line.Value
	for i := range clues {
		cells = grid.AppendLine(cells[:0], i)
		clues[i] = line.Blocks(cells)
	}
	return &Puzzle{width: p.width, height: p.height, clues: clues, goal: p}
}
