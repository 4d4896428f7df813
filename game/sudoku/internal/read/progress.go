package read

import (
	"slices"
	"strconv"
	"strings"

	"grille/game"
	"grille/game/internal/text"
	"grille/game/sudoku/internal/grid"
)

// savedSize is the only size that the programs of this file save.
const savedSize = 9

var (
	// Simple Sudoku follows its grid with a line for each digit placed (I) or
	// candidate removed (E): the cell, counted from 0, then the digit.
	savedMove = text.Pattern(`^(?:I(\d\d)(\d)|E(\d\d)00(\d))$`)
	// HoDoKu's library has :technique:digits:cells:removed candidates:…, and a + before each digit placed.
	libraryLine = text.Pattern(`^(?::[\w-]*:\w*:([\d.+]+):([\d ]*)|([\d.+]{82,162})(?:$|[\s,;#]))`)
	// Forums put signs and letters around the candidates that a step uses.
	steppedCell = text.Pattern(`^[-+*#@%^&$~=!'"<>()\[\]{}A-Za-z]{0,3}[1-9](?:[-+*#()\[\]{}]{0,2}[1-9]){0,8}[-+*#@%^&$~=!'"<>()\[\]{}A-Za-z]{0,3}$`)
)

// hold keeps a grid until the next shows whether they are one game: HoDoKu
// saves the givens, the position if it differs, and then the candidates.
func (r *reader) hold(record Record) {
	if err := r.readMoves(&record); err != nil {
		r.emit(Record{}, err)
		return
	}
	record = r.titled(record)
	for len(r.held) > 0 {
		before := r.held[len(r.held)-1]
		switch {
		case record.Title != "" || before.Marks != nil || !keeps(record.Givens, before.Givens):
			r.release()
		case record.Marks != nil, len(r.held) == 2 && !slices.Contains(before.Givens.Cells, 0) && extends(before.Givens, r.held[0].Givens):
			r.held = []Record{merge(r.held, record)}
			r.release()
			return
		case len(r.held) == 2:
			r.send(r.held[0], nil)
			r.held = r.held[1:]
		default:
			r.held = append(r.held, record)
			return
		}
	}
	r.held = append(r.held, record)
}

func (r *reader) release() {
	for _, record := range r.held {
		r.send(record, nil)
	}
	r.held = nil
}

func merge(grids []Record, candidates Record) Record {
	saved := grids[0]
	saved.Position, saved.Marks = candidates.Position, candidates.Marks
	if len(grids) == 1 || saved.Marks == nil {
		return saved
	}
	saved.Position = grids[1].Position
	for cell, digit := range candidates.Position.Cells {
		if digit != 0 && saved.Position.Cells[cell] == 0 {
			saved.Marks[cell] = grid.Only(int(digit)) // a last candidate, not yet placed
		}
	}
	return saved
}

// readMoves plays the moves that Simple Sudoku has saved under a grid.
func (r *reader) readMoves(record *Record) (err error) {
	var removed []grid.Digits
	for ahead := 0; ahead < window && r.peek(ahead) != nil; {
		l := *r.peek(ahead)
		if ahead++; l.kind == blankLine || l.kind == ruleLine {
			continue
		}
		if l.kind != moveLine {
			break
		}
		r.drop(ahead)
		if ahead = 0; removed == nil {
			removed, record.Position = make([]grid.Digits, len(record.Givens.Cells)), record.Position.Clone()
		}
		cell, _ := strconv.Atoi(l.symbols[1:3])
		digit := l.symbols[len(l.symbols)-1] - '0'
		switch {
		case err != nil:
		case cell >= len(removed) || l.symbols[0] == 'E' && digit == 0:
			err = fault(BadSave, l.number)
		case l.symbols[0] == 'E':
			removed[cell] |= grid.Only(int(digit))
		case record.Givens.Cells[cell] == 0:
			record.Position.Cells[cell] = digit
		case record.Givens.Cells[cell] != digit:
			err = &game.Error{Code: ChangedGiven, Line: l.number, Cells: []game.Cell{record.Givens.Shape.Cell(cell)}}
		}
	}
	record.markAllBut(removed)
	return err
}

// markAllBut marks the candidates of each empty cell, if any were removed.
func (record *Record) markAllBut(removed []grid.Digits) {
	if !slices.ContainsFunc(removed, func(digits grid.Digits) bool { return digits != 0 }) {
		return
	}
	candidates := record.Position.Candidates()
	record.Marks = make([]grid.Digits, len(removed))
	for cell, digit := range record.Position.Cells {
		if digit == 0 {
			record.Marks[cell] = candidates[cell] &^ removed[cell]
		}
	}
}

// isLibraryLine recognises a position as HoDoKu writes it on one line.
func isLibraryLine(written string) bool {
	if written[0] != ':' && !strings.Contains(written, "+") {
		return false
	}
	found := libraryLine().FindStringSubmatch(written)
	return found != nil && (len(found[1]) >= shortestWhole || len(found[3])-strings.Count(found[3], "+") == savedSize*savedSize)
}

func readLibraryLine(written string, number int) (Record, error) {
	found := libraryLine().FindStringSubmatch(written)
	cells := found[1] + found[3]
	position, ok := grid.Parse(strings.ReplaceAll(cells, "+", ""))
	if !ok || position.Shape.Size != savedSize {
		return Record{}, miscount(CellCount, number, len(cells)-strings.Count(cells, "+"), savedSize*savedSize)
	}
	record := Record{Givens: position.Clone(), Position: position, Line: number}
	cell := 0
	for _, symbol := range strings.TrimRight(cells, "+") {
		if symbol == '+' {
			record.Givens.Cells[cell] = 0
		} else {
			cell++
		}
	}
	removed := make([]grid.Digits, len(position.Cells))
	for _, candidate := range strings.Fields(found[2]) { // its digit, row and column
		if len(candidate) != 3 || strings.Contains(candidate, "0") {
			return Record{}, fault(BadSave, number)
		}
		removed[int(candidate[1]-'1')*savedSize+int(candidate[2]-'1')] |= grid.Only(int(candidate[0] - '0'))
	}
	record.markAllBut(removed)
	return record, nil
}

// steppedCells returns the candidates of a row that has more than digits in its
// cells: a forum's marks, or the u that SudoCue puts before a digit placed.
func steppedCells(written string) (cells []string, placed []bool) {
	if len(written) > longestRow {
		return nil, nil
	}
	framed := strings.Count(written, "|") == 4
	if framed {
		written = written[:strings.LastIndex(written, "|")] // a remark may follow
	}
	words := strings.FieldsFunc(written, func(c rune) bool { return strings.ContainsRune(" \t|│║:", c) })
	if len(words) != savedSize {
		return nil, nil
	}
	marks, sure := 0, framed
	for _, word := range words {
		if strings.Trim(word, "123456789") == "" {
			continue
		}
		if marks++; !steppedCell().MatchString(word) {
			return nil, nil
		}
	}
	if marks == 0 {
		return nil, nil
	}
	for _, word := range words {
		digits := strings.Map(func(c rune) rune {
			if c < '1' || c > '9' {
				return -1
			}
			return c
		}, word)
		byPlayer := len(digits) == 1 && strings.EqualFold(word, "u"+digits)
		cells, placed = append(cells, digits), append(placed, byPlayer)
		sure = sure || byPlayer || len(digits) > 1
	}
	if !sure {
		return nil, nil
	}
	return cells, placed
}

// readOpenSudoku reads a saved game: its version on a line, then for each cell
// its digit, its notes, what later versions add, and 1 unless it is a given.
func readOpenSudoku(data string, number int) (Record, error) {
	shape := grid.ShapeOf(savedSize)
	parts := strings.FieldsFunc(data, func(c rune) bool { return strings.ContainsRune("| \n\r", c) })
	if len(parts) < 2+3*shape.Cells || (len(parts)-2)%shape.Cells != 0 {
		return Record{}, fault(BadSave, number)
	}
	record := Record{Givens: grid.New(shape), Position: grid.New(shape), Marks: make([]grid.Digits, shape.Cells), Line: number}
	version, each := parts[1], (len(parts)-2)/shape.Cells
	for cell := range shape.Cells {
		values := parts[2+cell*each:][:each]
		digit, err := strconv.Atoi(values[0])
		notes, ok := digitsOf(strings.ReplaceAll(values[1], ",", ""))
		if version != "1" { // the notes are a set of bits
			bits, err := strconv.ParseUint(values[1], 10, savedSize)
			notes, ok = 0, err == nil
			for note := range savedSize {
				if bits>>note&1 == 1 {
					notes |= grid.Only(note + 1)
				}
			}
		}
		if err != nil || digit < 0 || digit > savedSize || !ok || notes&^shape.All != 0 {
			return Record{}, fault(BadSave, number)
		}
		if record.Position.Cells[cell] = uint8(digit); digit == 0 {
			record.Marks[cell] = notes
		} else if values[each-1] == "0" {
			record.Givens.Cells[cell] = uint8(digit)
		}
	}
	return record, nil
}
