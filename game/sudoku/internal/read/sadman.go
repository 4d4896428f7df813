package read

import (
	"cmp"
	"errors"
	"strings"

	"grille/game"
	"grille/game/sudoku/internal/grid"
)

// readSadMan reads a [Puzzle] section and the sections that belong to it. It
// consumes them all, even after a fault, and returns the first fault.
func (r *reader) readSadMan() (Record, error) {
	record, err := r.readSectionGrid()
	for {
		l := r.peek(0)
		switch {
		case l == nil:
			return record, err
		case l.kind == blankLine, l.kind == ruleLine:
			r.take()
		case l.kind != sectionLine, l.section() == "puzzle":
			return record, err
		case err == nil && l.section() == "state":
			state, stateErr := r.readSectionGrid()
			if err = stateErr; err == nil {
				err = record.resume(state)
			}
		case err == nil && l.section() == "pencilmarks":
			record.Marks, err = r.readPencilMarks(record.Givens.Shape)
		default:
			r.take()
			r.skipSection()
		}
	}
}

func (r *reader) skipSection() {
	for l := r.peek(0); l != nil && l.kind != sectionLine && l.kind != commentLine; l = r.peek(0) {
		r.take()
	}
}

func (r *reader) readSectionGrid() (Record, error) {
	header := r.take()
	title := r.title
	r.blanks, r.afterText, r.inSection = blanks{}, false, true
	defer func() { r.inSection = false }()
	for l := r.peek(0); l != nil && l.kind != sectionLine; l = r.peek(0) {
		if record, err := r.readBare(); !errors.Is(err, errSkipped) {
			r.title, r.inList = title, false
			return record, err
		}
	}
	return Record{}, fault(NotAPuzzle, header.number)
}

// resume adds the player's digits, which a [State] lists with or without the givens.
func (record *Record) resume(state Record) error {
	shape := record.Givens.Shape
	if state.Givens.Shape != shape {
		return miscount(RowCount, state.Line, state.Givens.Shape.Size, shape.Size)
	}
	record.Position = state.Givens
	for cell, given := range record.Givens.Cells {
		placed := &record.Position.Cells[cell]
		if given != 0 && *placed != 0 && *placed != given {
			return &game.Error{Code: ChangedGiven, Line: state.Line + shape.Row(cell), Cells: []game.Cell{shape.Cell(cell)}}
		}
		*placed = cmp.Or(given, *placed)
	}
	return nil
}

// readPencilMarks reads a line a row, with a comma between cells.
func (r *reader) readPencilMarks(shape *grid.Shape) ([]grid.Digits, error) {
	header := r.take()
	marks := make([]grid.Digits, 0, shape.Cells)
	for len(marks) < shape.Cells {
		row := len(marks) / shape.Size
		if l := r.peek(0); l == nil || l.kind == sectionLine {
			return nil, miscount(RowCount, header.number, row, shape.Size)
		}
		l := r.take()
		if strings.Trim(l.text, " ") == "" || l.kind == commentLine {
			continue
		}
		cells := strings.Split(strings.NewReplacer(";", ",", "\t", ",").Replace(l.text), ",")
		for len(cells) > shape.Size && strings.TrimSpace(cells[len(cells)-1]) == "" {
			cells = cells[:len(cells)-1]
		}
		if len(cells) != shape.Size {
			r.skipSection()
			return nil, miscount(RowLength, l.number, len(cells), shape.Size)
		}
		for col, text := range cells {
			digits, ok := digitsOf(strings.Trim(text, ` "`))
			if !ok || digits&^shape.All != 0 {
				r.skipSection()
				return nil, badSymbol(shape, l.number, game.Cell{Row: row, Col: col}, text)
			}
			marks = append(marks, digits)
		}
	}
	return marks, nil
}
