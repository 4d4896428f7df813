package read

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"grille/game"
	"grille/game/internal/text"
	"grille/game/sudoku/internal/exchange"
	"grille/game/sudoku/internal/grid"
)

// A document is JSON text that is searched for puzzles, from its start to its end.
type document struct {
	*reader
	text  []byte
	found bool
	// line is the line of the byte at counted.
	line, counted int
}

// A member is a value in a document, with its key if it has one.
type member struct {
	key    string
	value  json.RawMessage
	offset int
}

func (d *document) lineAt(offset int) int {
	offset = min(offset, len(d.text)-1)
	if offset < d.counted {
		d.line -= bytes.Count(d.text[offset:d.counted], []byte("\n"))
	} else {
		d.line += bytes.Count(d.text[d.counted:offset], []byte("\n"))
	}
	d.counted = offset
	return d.line
}

// visitAll visits the values that follow each other from an offset.
func (d *document) visitAll(offset int, broken bool) error {
	for {
		rest := bytes.TrimLeft(d.text[offset:], " \t\n,;")
		if offset = len(d.text) - len(rest); len(rest) == 0 || rest[0] != '[' && rest[0] != '{' {
			return nil
		}
		m := member{offset: offset}
		if err := json.NewDecoder(bytes.NewReader(rest)).Decode(&m.value); err != nil || broken {
			end := len(d.text)
			if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
				end = offset + int(syntax.Offset) - 1
			}
			return fault(exchange.BadJSON, d.lineAt(end))
		}
		if m.isRow() {
			return nil
		}
		d.visitItem(m)
		offset += len(m.value)
	}
}

// members yields those of a valid object or list.
func (m member) members(yield func(member) bool) {
	decoder := json.NewDecoder(bytes.NewReader(m.value))
	_, _ = decoder.Token()
	for decoder.More() {
		var child member
		if m.value[0] == '{' {
			key, _ := decoder.Token()
			child.key, _ = key.(string)
		}
		if decoder.Decode(&child.value) != nil {
			return
		}
		child.offset = m.offset + int(decoder.InputOffset()) - len(child.value)
		if !yield(child) {
			return
		}
	}
}

// text returns a string's content, and any other value as it is written.
func (m member) text() string {
	if m.value[0] != '"' {
		return string(m.value)
	}
	s := string(m.value[1 : len(m.value)-1])
	if strings.Contains(s, `\`) {
		_ = json.Unmarshal(m.value, &s) // it is a valid string
	}
	return s
}

// isRow recognises sixteen cells in brackets, which are more often a row than a 4×4.
func (m member) isRow() bool {
	if m.value[0] != '[' || len(m.value) > longestRow {
		return false
	}
	cells, _ := cellsOf(slices.Collect(m.members))
	return len(cells) == grid.MaxSize
}

// visitItem yields a value that has no name, or else the puzzles inside it.
func (d *document) visitItem(m member) {
	if f := d.field(m); f.read() || f.err != nil {
		d.found = true
		d.emitField(f, "")
	} else {
		d.visit(m)
	}
}

// visit looks for puzzles inside a value that is not one itself.
func (d *document) visit(m member) {
	switch m.value[0] {
	case '{':
		d.visitObject(m)
	case '[':
		if d.visitPair(m) {
			return
		}
		for child := range m.members {
			if d.visitItem(child); d.stopped {
				return
			}
		}
	}
}

// visitPair reports whether a list is a puzzle and its solution, and if so yields the puzzle.
func (d *document) visitPair(list member) bool {
	var pair []field
	for m := range list.members {
		if pair = append(pair, d.field(m)); len(pair) > 2 || !pair[len(pair)-1].read() {
			return false
		}
	}
	for i, f := range pair {
		if other := pair[len(pair)-1-i].record.Givens; extends(other, f.record.Givens) && !slices.Contains(other.Cells, 0) {
			d.found = true
			d.emitField(f, "")
			return true
		}
	}
	return false
}

func (d *document) visitObject(object member) {
	var members []member
	var fields []field
	title, rule := "", ""
	for m := range object.members {
		if m.key == "grid" && m.value[0] == '[' && exchange.IsJSON(`"grid":`+string(m.value)) {
			p, err := exchange.ReadJSON(string(object.value))
			d.found = true
			d.emit(variantRecord(p, err, d.lineAt(object.offset)))
			return
		}
		switch role := roleOf(m.key); {
		case role == titleRole && m.value[0] == '"':
			title = text.Printable(m.text())
		case role == ruleRole && m.value[0] == '[' && bytes.ContainsAny(m.value, "0123456789"):
			rule = text.Printable(m.key)
		case role != asideRole && (m.value[0] == '"' || m.value[0] == '[' || m.value[0] == '{'):
			members, fields = append(members, m), append(fields, d.field(m))
		}
	}
	inner := make([]bool, len(members))
	for i, f := range fields {
		inner[i] = !f.read() && f.err == nil && f.role != solutionRole
	}
	chosen := choose(fields)
	if d.found = d.found || chosen; chosen && rule != "" {
		d.emit(Record{}, &game.Error{Code: exchange.UnknownRule, Line: d.lineAt(object.offset),
			Details: map[string]string{"rule": rule, "count": "1"}})
		return
	}
	// Beside a field that is named as the puzzle, the others only describe it.
	named := slices.ContainsFunc(fields, isNamedPuzzle)
	for i, m := range members {
		if d.emitField(fields[i], title); inner[i] && !named {
			d.visit(m)
		}
	}
}

// field reads a string, a list of cells or a list of rows as a puzzle.
func (d *document) field(m member) field {
	const largestGrid = 64 << 10
	role := roleOf(m.key)
	switch {
	case m.value[0] == '"':
		return textField(role, m.text(), d.lineAt(m.offset))
	case m.value[0] != '[' || len(m.value) > largestGrid:
		return field{role: role}
	}
	f := field{role: role}
	items := slices.Collect(m.members)
	cells, flat := cellsOf(items)
	rows := d.rows(items)
	switch number := d.lineAt(m.offset); {
	case flat && (grid.ShapeOfCells(len(cells)) != nil || role == puzzleRole && len(cells) > grid.MaxSize):
		f.record, f.err = line{number: number, words: cells}.whole()
	case rows != nil:
		f.record, f.err = square(rows)
		f.record.Line = number
	}
	return f
}

// rows returns the items of a list as a grid's rows, if they are about as long as they are many.
func (d *document) rows(items []member) (rows []row) {
	if len(items) < 3 || len(items) > grid.MaxSize+1 {
		return nil
	}
	near, small := 0, 0
	for _, item := range items {
		var cells []string
		switch item.value[0] {
		case '[':
			var ok bool
			if cells, ok = cellsOf(slices.Collect(item.members)); !ok {
				return nil
			}
		case '"':
			cells = rowCells(item.text(), len(items))
			if !mostlyCells(strings.Join(cells, "")) {
				return nil
			}
		default:
			return nil
		}
		if grid.ShapeOf(len(cells)) != nil && len(cells) >= len(items)-1 && len(cells) <= len(items)+1 {
			near++
		}
		if joined := strings.Join(cells, ""); len(cells) == grid.MaxSize && strings.Trim(joined, ".01234") == "" {
			if _, distinct := digitsOf(strings.NewReplacer(".", "", "0", "").Replace(joined)); !distinct {
				small++ // a 4×4, since no row repeats a digit
			}
		}
		rows = append(rows, row{line: d.lineAt(item.offset), cells: cells})
	}
	if near*2 <= len(items) || small*2 > len(items) {
		return nil
	}
	return rows
}

// cellsOf returns the text of values that can each be one cell.
func cellsOf(items []member) (cells []string, ok bool) {
	for _, item := range items {
		cell := strings.TrimSuffix(strings.TrimSpace(item.text()), ".0")
		if cell == "null" || cell == "-1" {
			cell = ""
		}
		if len(cell) > 3 || item.value[0] == '[' || item.value[0] == '{' {
			return nil, false
		}
		cells = append(cells, cell)
	}
	return cells, len(cells) > 0
}
