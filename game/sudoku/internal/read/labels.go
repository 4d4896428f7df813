package read

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"grille/game/internal/text"
	"grille/game/sudoku/internal/grid"
)

// A label is a number, perhaps after a word as in r1 or Row 1, or a letter.
var rowLabel = text.Pattern(`^[\s|"]*((?:\pL{3,6} |\pL{0,6})\d{1,2}|[A-Za-z])"?(?: *[,;\t|│║:)]| )`)

// rank returns the number of a label, counting letters from 1, or -1.
func rank(label string) int {
	if n, err := strconv.Atoi(strings.TrimSpace(strings.TrimLeftFunc(label, unicode.IsLetter))); err == nil {
		return n
	}
	if len(label) == 1 && unicode.IsLetter(rune(label[0])) {
		return int(label[0]|0x20-'a') + 1
	}
	return -1
}

// follows reports whether a label comes after another. Letters may skip I.
func follows(label, previous string) bool {
	return rank(previous) >= 0 && rank(label) == rank(previous)+1 || strings.EqualFold(previous+label, "hj")
}

// isColumnLabels recognises a heading that counts the columns, after a corner or none.
func isColumnLabels(l line) bool {
	labels := strings.FieldsFunc(l.text, isSeparator)
	if len(labels) > 0 && grid.ShapeOf(len(labels)) == nil {
		labels = labels[1:]
	}
	for i := 1; i < len(labels); i++ {
		if !follows(labels[i], labels[i-1]) {
			return false
		}
	}
	return grid.ShapeOf(len(labels)) != nil
}

// labelledRows returns the rows ahead, and the lines that they take, if each
// has a label before its cells. A first column of digits that happen to count
// is never taken for labels, since it would leave each row a cell short.
func (r *reader) labelledRows() (rows []row, lines int) {
	if len(r.peek(0).text) > longestRow {
		return nil, 0
	}
	headed := isColumnLabels(*r.peek(0))
	var labels, texts []string
	for i := 0; i < window && len(rows) < grid.MaxSize && r.peek(i) != nil; i++ {
		l := *r.peek(i)
		if i == 0 && headed || l.kind == ruleLine || l.kind == blankLine {
			continue
		}
		found := rowLabel().FindStringSubmatch(l.text)
		if found == nil || rows == nil && rank(found[1]) > 1 || rows != nil && !follows(found[1], labels[len(rows)-1]) {
			break
		}
		labels, texts = append(labels, found[1]), append(texts, l.text[len(found[0]):])
		rows, lines = append(rows, row{line: l.number}), i+1
	}
	size := len(rows)
	if grid.ShapeOf(size) == nil {
		return nil, 0
	}
	damaged := 0
	for i := range rows {
		if rows[i].cells = rowCells(texts[i], size); len(rows[i].cells) != size {
			rows[i].cells = rowCells(strings.TrimSuffix(strings.TrimSpace(texts[i]), labels[i]), size) // labelled at both ends
		}
		if len(rows[i].cells) != size {
			damaged++
		}
	}
	if damaged > 1 {
		return nil, 0
	}
	// With no heading, a delimiter at the end of each row is no column.
	if !headed && !slices.ContainsFunc(rows, func(r row) bool { return len(r.cells) == size && r.cells[size-1] != "" }) {
		return nil, 0
	}
	if below := r.peek(lines); below != nil && headed && isColumnLabels(*below) {
		lines++
	}
	return rows, lines
}

// rowCells cuts one row into cells: as many as a size if it can, or else its symbols.
func rowCells(written string, size int) []string {
	if strings.HasSuffix(strings.TrimSpace(written), "|") {
		written = "|" + strings.TrimLeft(written, "|")
	}
	fields := spreadsheetFields(written)
	for len(fields) > size && fields[len(fields)-1] == "" {
		fields = fields[:len(fields)-1]
	}
	words := strings.FieldsFunc(written, isSeparator)
	switch marked, _ := steppedCells(written); {
	case len(fields) == size && size > 0:
		return fields
	case marked != nil:
		return marked
	case len(words) == size, len(words) == size-1 && size > 4: // a row of pencil marks stays one, though a cell short
		return words
	case len(written) == size && len(words) < size-1:
		return strings.Split(strings.ReplaceAll(written, " ", "."), "")
	}
	return strings.Split(strings.Join(words, ""), "")
}

// joinedRows returns the cells of a line that has all the rows of a grid, with
// one sign between them. Four such parts are more often the boxes of one row.
func joinedRows(written string) (cells []string) {
	for _, sign := range []string{".", "-", "/", ";", "|", ":", "+", "_", `\n`, `\`} {
		inner := strings.TrimSuffix(written, sign)
		size := strings.Count(inner, sign) + 1
		if size < 6 || grid.ShapeOf(size) == nil || len(inner) < size*size {
			continue
		}
		cells = nil
		for part := range strings.SplitSeq(inner, sign) {
			row := rowCells(part, size)
			if len(row) != size {
				break
			}
			cells = append(cells, row...)
		}
		isEmpty := func(cell string) bool { return strings.Trim(cell, emptyMarks) == "" }
		if len(cells) == size*size && slices.ContainsFunc(cells, isEmpty) && mostlyCells(strings.Join(cells, "")) {
			return cells
		}
	}
	return nil
}
