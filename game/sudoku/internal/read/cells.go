package read

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"grille/game"
	"grille/game/sudoku/internal/grid"
)

// A row is the text of each of its cells, and the line that it came from.
type row struct {
	line  int
	cells []string
	// placed says which cells hold a digit of the player's, or is nil.
	placed []bool
}

// whole reads a puzzle that is all on one line.
func (l line) whole() (Record, error) {
	if l.library {
		return readLibraryLine(l.symbols, l.number)
	}
	if l.words == nil && (len(l.symbols) <= 81 || !strings.Contains(l.symbols, "0")) {
		if g, ok := grid.Parse(l.symbols); ok {
			return Record{Givens: g, Position: g, Line: l.number}, nil
		}
	}
	cells := l.words
	if cells == nil {
		cells = strings.Split(l.symbols, "")
	}
	shape := grid.ShapeOfCells(len(cells))
	if size := int(math.Sqrt(float64(len(cells)))); size > grid.MaxSize && size*size == len(cells) {
		return Record{}, otherSize(l.number, size)
	}
	if shape == nil {
		return Record{}, miscount(CellCount, l.number, len(cells), nearestCellCount(len(cells)))
	}
	var rows []row
	for cells := range slices.Chunk(cells, shape.Size) {
		rows = append(rows, row{line: l.number, cells: cells})
	}
	return assemble(shape, rows)
}

// square reads rows that should be as many as they are long.
func square(rows []row) (Record, error) {
	size := len(rows)
	if grid.ShapeOf(size) == nil {
		size = len(rows[0].cells)
	}
	if grid.ShapeOf(size) == nil {
		size = savedSize
	}
	if size != len(rows) {
		return Record{}, miscount(RowCount, rows[0].line, len(rows), size)
	}
	for _, row := range rows {
		if len(row.cells) != size {
			return Record{}, miscount(RowLength, row.line, len(row.cells), size)
		}
	}
	return assemble(grid.ShapeOf(size), rows)
}

func nearestCellCount(cells int) int {
	size := slices.MinFunc(grid.Sizes(), func(a, b int) int {
		return max(a*a-cells, cells-a*a) - max(b*b-cells, cells-b*b)
	})
	return size * size
}

// assemble reads the cells of as many rows as the shape has. A short row ends
// in empty cells.
func assemble(shape *grid.Shape, rows []row) (Record, error) {
	g := grid.New(shape)
	record := Record{Givens: g, Position: g.Clone(), Line: rows[0].line}
	numbers := shape.Size > 9 && !anyCell(rows, isSeveralCells)
	zeroIsDigit := countsFromZero(shape, rows)
	for r, row := range rows {
		for c, text := range row.cells {
			digits, ok := digitsOf(text)
			switch n := largeNumber(text); {
			case numbers && n > 0:
				digits, ok = grid.Only(n), true
			case zeroIsDigit && text == "0":
				digits = grid.Only(shape.Size)
			}
			if !ok || digits&^shape.All != 0 {
				return Record{}, badSymbol(shape, row.line, game.Cell{Row: r, Col: c}, text)
			}
			switch cell := r*shape.Size + c; {
			case digits.Count() == 1:
				record.Position.Cells[cell] = uint8(digits.First())
				if c >= len(row.placed) || !row.placed[c] {
					g.Cells[cell] = uint8(digits.First())
				}
			case digits != 0:
				if record.Marks == nil {
					record.Marks = make([]grid.Digits, shape.Cells)
				}
				record.Marks[cell] = digits
			}
		}
	}
	return record, nil
}

// digitsOf reads an empty cell, a digit, or a list of pencil marks.
func digitsOf(text string) (digits grid.Digits, ok bool) {
	for _, symbol := range text {
		digit, ok := digitOf(symbol)
		if !ok || digit == 0 && string(symbol) != text || digit > 0 && digits.Has(digit) {
			return 0, false
		}
		if digit > 0 {
			digits |= grid.Only(digit)
		}
	}
	return digits, true
}

// countsFromZero recognises a large grid written from 0, as in hexadecimal: it
// lacks the last symbol and never has two zeros in a row. Its 0 then stands for
// that last symbol, so that all the others keep their meaning.
func countsFromZero(shape *grid.Shape, rows []row) bool {
	last := string(grid.Symbol(shape.Size))
	if shape.Size <= 9 || anyCell(rows, func(text string) bool {
		return strings.EqualFold(text, last) || largeNumber(text) == shape.Size
	}) {
		return false
	}
	if anyCell(rows, func(text string) bool { return text == "." }) {
		return true
	}
	return !slices.ContainsFunc(rows, func(r row) bool {
		return slices.Contains(r.cells[slices.Index(r.cells, "0")+1:], "0")
	})
}

func anyCell(rows []row, matches func(string) bool) bool {
	return slices.ContainsFunc(rows, func(r row) bool { return slices.ContainsFunc(r.cells, matches) })
}

func otherSize(line, size int) error {
	return &game.Error{Code: OtherSize, Line: line, Details: map[string]string{"size": strconv.Itoa(size)}}
}

func badSymbol(shape *grid.Shape, line int, cell game.Cell, text string) error {
	shown := []rune(text)
	quoted := strconv.QuoteToGraphic(string(shown[:min(len(shown), grid.MaxSize)]))
	return &game.Error{Code: BadSymbol, Line: line, Cells: []game.Cell{cell},
		Details: map[string]string{"symbol": quoted[1 : len(quoted)-1], "size": strconv.Itoa(shape.Size)}}
}
