package sudoku

import (
	"slices"
	"strings"

	"grille/game"
	"grille/game/sudoku/internal/grid"
	"grille/game/sudoku/internal/read"
)

// A Record is a puzzle as a file holds it, with the game in progress if any.
type Record struct{ record read.Record }

// NewRecord returns the record of a game, to be written out. A position of
// another size than the puzzle, such as the zero Puzzle, means no digit placed.
// Unless marks is nil, it gives the pencil marks of each empty cell.
func NewRecord(puzzle, position Puzzle, marks func(game.Cell) []int) Record {
	if position.Size() != puzzle.Size() {
		position = puzzle
	}
	record := read.Record{Givens: puzzle.grid, Position: position.grid}
	if marks == nil {
		return Record{record}
	}
	record.Marks = make([]grid.Digits, len(position.grid.Cells))
	for cell, placed := range position.grid.Cells {
		for _, digit := range marks(position.grid.Shape.Cell(cell)) {
			if placed == 0 && digit >= 1 && digit <= puzzle.Size() {
				record.Marks[cell] |= grid.Only(digit)
			}
		}
	}
	return Record{record}
}

// Puzzle returns the givens. Those of a pencil-mark grid are its lone digits.
func (r Record) Puzzle() Puzzle { return Puzzle{r.record.Givens} }

// Position returns the givens and the digits that the player has placed.
func (r Record) Position() Puzzle { return Puzzle{r.record.Position} }

// HasMarks reports whether any cell has pencil marks.
func (r Record) HasMarks() bool {
	return slices.ContainsFunc(r.record.Marks, func(marks grid.Digits) bool { return marks != 0 })
}

// Marks returns the pencil marks written in a cell, in order.
func (r Record) Marks(c game.Cell) []int {
	shape := r.record.Givens.Shape
	if len(r.record.Marks) == 0 || !shape.Contains(c) {
		return nil
	}
	return slices.Collect(r.record.Marks[shape.Index(c)].All())
}

// Title returns the line of text above the puzzle, free of control characters, or "".
func (r Record) Title() string { return r.record.Title }

// Line returns the line on which the puzzle starts, from 1.
func (r Record) Line() int { return r.record.Line }

// SadMan returns the record as a SadMan .sdk file, which keeps the givens, the
// player's digits and the pencil marks apart.
func (r Record) SadMan() string {
	var b strings.Builder
	section := func(name, separator string, cells []string) {
		b.WriteString("[" + name + "]\n")
		for row := range slices.Chunk(cells, max(1, r.Puzzle().Size())) {
			b.WriteString(strings.Join(row, separator) + "\n")
		}
	}
	section("Puzzle", "", r.Puzzle().symbols())
	if r.Position().String() != r.Puzzle().String() || r.HasMarks() {
		section("State", "", r.Position().symbols())
	}
	if r.HasMarks() {
		cells := make([]string, len(r.record.Marks))
		for cell, marks := range r.record.Marks {
			cells[cell] = marks.String()
		}
		section("PencilMarks", ",", cells)
	}
	return b.String()
}

// PencilGrid returns the position as forums write it, with the marks of each
// empty cell, or a dot when it has none. A lone mark looks like a placed digit.
func (r Record) PencilGrid() string {
	cells := r.Position().symbols()
	for cell, marks := range r.record.Marks {
		if marks != 0 && r.record.Position.Cells[cell] == 0 {
			cells[cell] = marks.String()
		}
	}
	return drawBoxes(r.record.Position.Shape, cells)
}

// Boxed returns the grid a row a line, with its boxes drawn in ASCII.
func (p Puzzle) Boxed() string { return drawBoxes(p.grid.Shape, p.symbols()) }

func (p Puzzle) symbols() []string { return strings.Split(p.String(), "") }

func drawBoxes(shape *grid.Shape, cells []string) string {
	if shape == nil {
		return ""
	}
	boxRows := shape.BoxRows
	if boxRows == 1 {
		boxRows = shape.Size // no boxes that lines of text can draw
	}
	widths := make([]int, shape.Size)
	for cell, text := range cells {
		widths[shape.Col(cell)] = max(widths[shape.Col(cell)], len(text))
	}
	rule := "+"
	for box := range slices.Chunk(widths, shape.BoxCols) {
		dashes := 1
		for _, width := range box {
			dashes += width + 1
		}
		rule += strings.Repeat("-", dashes) + "+"
	}
	var b strings.Builder
	for cell, text := range cells {
		col := shape.Col(cell)
		if cell%(shape.Size*boxRows) == 0 {
			b.WriteString(rule + "\n")
		}
		if col%shape.BoxCols == 0 {
			b.WriteString("| ")
		}
		b.WriteString(text)
		b.WriteString(strings.Repeat(" ", widths[col]-len(text)+1))
		if col == shape.Size-1 {
			b.WriteString("|\n")
		}
	}
	return b.String() + rule + "\n"
}
