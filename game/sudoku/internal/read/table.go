package read

import (
	"bufio"
	"encoding/csv"
	"slices"
	"strings"

	"grille/game/internal/text"
	"grille/game/sudoku/internal/grid"
)

// A table has a puzzle a row, in a column that its heading names, or in 81 that it numbers.
type table struct {
	delimiter rune
	roles     []role
	// firstCell is the first of the numbered columns, or -1.
	firstCell int
	buffer    *bufio.Reader // spares each row one of its own
}

// tableUnder returns the table that a line heads, if it can head one.
func tableUnder(heading string) (t table, ok bool) {
	for _, delimiter := range ",;\t|" {
		if len(heading) > longestRow || !strings.ContainsRune(heading, delimiter) {
			continue
		}
		t = table{delimiter: delimiter, buffer: bufio.NewReader(nil)}
		names := t.split(heading)
		for _, name := range names {
			t.roles = append(t.roles, roleOf(name))
		}
		if t.firstCell = numberedCells(names); t.firstCell >= 0 || slices.Contains(t.roles, puzzleRole) {
			return t, true
		}
	}
	return table{}, false
}

const tableCells = savedSize * savedSize

// numberedCells returns where names begin to count the cells of a 9×9, or -1.
func numberedCells(names []string) int {
	first := 0
	for i := 1; i < len(names); i++ {
		if !follows(strings.ReplaceAll(names[i], "_", ""), strings.ReplaceAll(names[i-1], "_", "")) {
			first = i
		} else if i-first+1 == tableCells {
			return first
		}
	}
	return -1
}

func (t table) split(row string) []string {
	t.buffer.Reset(strings.NewReader(row))
	parser := csv.NewReader(t.buffer)
	parser.Comma, parser.LazyQuotes = t.delimiter, true
	values, _ := parser.Read() // with lazy quotes, only an empty row fails
	return values
}

// read returns the puzzle of a row, or its fault, and its title.
func (t table) read(row string, number int) (puzzle field, title string) {
	values := t.split(row)
	if t.firstCell >= 0 {
		cells := values[min(t.firstCell, len(values)):min(t.firstCell+tableCells, len(values))]
		if len(cells) < tableCells {
			return field{err: miscount(CellCount, number, len(cells), tableCells)}, ""
		}
		puzzle.record, puzzle.err = line{number: number, words: cells}.whole()
		return puzzle, ""
	}
	var fields []field
	for i, value := range values[:min(len(values), len(t.roles))] {
		switch t.roles[i] {
		case puzzleRole:
			fields = append(fields, textField(puzzleRole, value, number))
		case titleRole:
			title = text.Printable(value)
		}
	}
	if len(fields) > 1 {
		choose(fields)
	}
	// A column "clues" may only count them.
	if i := slices.IndexFunc(fields, field.read); i >= 0 {
		return fields[i], title
	}
	if i := slices.IndexFunc(fields, func(f field) bool { return f.err != nil }); i >= 0 {
		return fields[i], title
	}
	return field{err: fault(NotAPuzzle, number)}, title
}

// readTable reads the table that the next line heads, and reports whether there is one.
func (r *reader) readTable() bool {
	t, ok := tableUnder(r.peek(0).text)
	if !ok {
		return false
	}
	ahead := 1
	for ahead < window && r.peek(ahead) != nil && isSpacing(*r.peek(ahead)) {
		ahead++
	}
	if first := r.peek(ahead); first == nil || !t.startsAt(*first) {
		return false
	}
	r.drop(ahead)
	r.title = ""
	for !r.stopped {
		row, number, ok := r.takeText()
		switch {
		case !ok || !r.count(row, number):
			return true
		case text.IsComment(row), strings.Trim(row, " \t,;\"") == "":
		case !strings.ContainsRune(row, t.delimiter), isHeading(row):
			r.giveBack(row+"\n", number)
			r.inList = !isHeading(row)
			return true
		default:
			r.emitField(t.read(r.withQuotedLines(row), number))
		}
	}
	return true
}

// isHeading recognises the top of a second table, as in files that were joined.
func isHeading(row string) bool {
	if strings.ContainsAny(row, "123456789") {
		return false
	}
	_, ok := tableUnder(row)
	return ok
}

func isSpacing(l line) bool {
	return l.kind == blankLine || l.kind == commentLine || l.kind == ruleLine
}

// startsAt tells a table's first row from a grid under a title such as "Sudoku, easy".
func (t table) startsAt(l line) bool {
	values := t.split(l.text)
	if !strings.ContainsRune(l.text, t.delimiter) || len(values) > len(t.roles)+1 {
		return false
	}
	if t.firstCell >= 0 {
		return true
	}
	for i, value := range values[:min(len(values), len(t.roles))] {
		if t.roles[i] != puzzleRole {
			continue
		}
		damaged := len(value) >= shortestWhole && classify(value, 0).kind == wholeLine
		if damaged || textField(puzzleRole, value, 0).read() || i == len(values)-1 && opensQuote(l.text) {
			return true
		}
	}
	return false
}

func opensQuote(row string) bool { return strings.Count(row, `"`)%2 == 1 }

// withQuotedLines completes a row whose quoted field has a line for each row of a grid.
func (r *reader) withQuotedLines(row string) string {
	if !opensQuote(row) {
		return row
	}
	whole := row
	for i := 0; i < 2*grid.MaxSize && r.peek(i) != nil && r.peek(i).kind != wholeLine; i++ {
		if whole += "\n" + r.peek(i).text; !opensQuote(whole) {
			r.drop(i + 1)
			return whole
		}
	}
	return row
}
