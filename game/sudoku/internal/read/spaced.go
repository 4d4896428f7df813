package read

import (
	"slices"
	"strings"

	"grille/game/sudoku/internal/grid"
)

// In a spaced grid an empty cell is a space, or an empty field of a
// spreadsheet. Cells are known by their place, rows may have lost their ends,
// and a blank line may be a row.

// blanks counts blank lines, and those of them that are written out as empty
// cells, with a spreadsheet's delimiters or with a row's worth of spaces.
type blanks struct{ all, written int }

func (b *blanks) add(l line) {
	if b.all++; len(l.fields) > 1 || len(l.text) >= 4 {
		b.written++
	}
}

func (u run) isSpaced() bool {
	spaced := 0
	for i := range u.rows {
		l := u.row(i)
		if slices.Contains(l.fields, "") || !l.marked && len(l.places()) <= grid.MaxSize+4 && l.text != l.symbols {
			spaced++
		} else if l.marked {
			spaced--
		}
	}
	return spaced > 0
}

// isSpacedAlone reports whether a single row among blank lines is a whole grid.
func (u run) isSpacedAlone(blanksBefore int) bool {
	return u.isSpaced() && blanksBefore+len(u.lines) >= 4
}

// places cuts a line by place, and leaves out the empty cells at its end.
func (l line) places() []string {
	cells := l.fields
	if cells == nil {
		text := strings.Map(func(c rune) rune {
			if c == '"' || strings.ContainsRune(bars, c) {
				return -1
			}
			return c
		}, strings.TrimRight(l.text, " \t,;"))
		cells = strings.Split(text, "")
		for i, cell := range cells {
			cells[i] = strings.Trim(cell, " ")
		}
	}
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// fullWidth is the number of cells of a line, if nothing trimmed it.
func (l line) fullWidth() int {
	if l.fields != nil {
		return len(l.fields)
	}
	return len(l.text)
}

func (r *reader) readSpaced(ahead run) (Record, error) {
	sheet := ahead.settleDelimiters()
	size, margin := ahead.spacedSize(r.blanks.all)
	lines, used := ahead.spacedLines(size)
	first := ahead.row(0).number
	over, under := r.blanks, blanks{}
	for _, l := range ahead.lines[used:] {
		if l.kind != ruleLine && l.symbols == "" {
			under.add(l)
		} else if l.kind == rowLine {
			break
		}
	}
	for _, l := range ahead.lines[:ahead.rows[0]] {
		if l.kind != ruleLine {
			over.add(l)
		}
	}
	r.drop(used)

	// gaps[i] are the blank lines above the ith row that has a digit.
	gaps, filled := []blanks{over}, []row(nil)
	for _, l := range lines {
		if l.symbols == "" {
			gaps[len(gaps)-1].add(l)
			continue
		}
		cells := l.places()
		filled, gaps = append(filled, row{line: l.number, cells: cells[min(margin, len(cells)):]}), append(gaps, blanks{})
	}
	gaps[len(filled)] = under
	endsFile := !sheet && !r.afterText && r.peek(under.all) == nil
	readings := spacedReadings(gaps, size-len(filled), endsFile)
	if len(readings) == 0 {
		return Record{}, miscount(RowCount, first, over.all+len(lines)+under.all, size)
	}
	for _, row := range filled {
		if len(row.cells) > size {
			return Record{}, miscount(RowLength, row.line, len(row.cells), size)
		}
	}
	return onlyReading(grid.ShapeOf(size), filled, readings)
}

// mostReadings is how many ways to place the empty rows are tried.
const mostReadings = 64

// A reading says how many of each gap's blank lines are empty rows.
type reading []int

// spacedReadings returns the ways to find the empty rows among blank lines, in
// groups of which the likelier come first.
func spacedReadings(gaps []blanks, missing int, endsFile bool) (groups [][]reading) {
	var all, written []int
	for _, gap := range gaps {
		all, written = append(all, gap.all), append(written, gap.written)
	}
	rooms := [][]int{all}
	if last := len(all) - 1; endsFile {
		// Files often end in spare lines, and an empty last row vanishes with the last newline.
		rooms = [][]int{append(slices.Clone(all[:last]), 0), append(all[:last:last], all[last]+1)}
	}
	if ways := spread(missing, written); ways != nil {
		return [][]reading{ways}
	}
	for _, room := range rooms {
		if ways := spread(missing, room); ways != nil {
			groups = append(groups, ways)
		}
	}
	return groups
}

// spread returns the ways to share rows among gaps with so much room, or more than mostReadings of them.
func spread(rows int, room []int) (ways []reading) {
	total := 0
	for _, lines := range room {
		total += lines
	}
	switch {
	case rows < 0 || rows > total:
		return nil
	case len(room) == 0:
		return []reading{nil}
	}
	for here := min(rows, room[0]); here >= 0 && len(ways) <= mostReadings; here-- {
		for _, rest := range spread(rows-here, room[1:]) {
			ways = append(ways, append(reading{here}, rest...))
		}
	}
	return ways
}

// onlyReading returns the one reading in which no box repeats a digit. If there
// is none, the givens break the rules however they are read.
func onlyReading(shape *grid.Shape, filled []row, groups [][]reading) (Record, error) {
	read := func(way reading) (Record, error) {
		var rows []row
		for i, empty := range way {
			rows = append(rows, make([]row, empty)...)
			rows = append(rows, filled[i:min(i+1, len(filled))]...)
		}
		rows[0].line = filled[0].line - way[0]
		return assemble(shape, rows)
	}
	for _, ways := range groups {
		legal := slices.DeleteFunc(slices.Clone(ways), func(way reading) bool {
			record, err := read(way)
			return err != nil || len(record.Givens.Conflicts()) > 0
		})
		if len(legal) > 1 || len(ways) > mostReadings {
			return Record{}, fault(BlankLines, filled[0].line)
		}
		if len(legal) == 1 {
			return read(legal[0])
		}
	}
	return read(groups[0][0])
}

// settleDelimiters makes the rows agree on whether they are a spreadsheet's,
// so that a stray tab among spaces is a fault rather than one empty cell.
func (u run) settleDelimiters() (sheet bool) {
	votes := 0
	for i := range u.rows {
		if l := u.row(i); l.fields != nil {
			votes++
		} else if strings.Contains(strings.TrimRight(l.text, " "), " ") {
			votes--
		}
	}
	for _, i := range u.rows {
		if l := &u.lines[i]; votes <= 0 {
			l.fields = nil
		} else if l.fields == nil && len(l.words) == 1 {
			l.fields = l.words
		}
	}
	return votes > 0
}

// spacedSize returns the size of the grid, and the columns to its left.
func (u run) spacedSize(blanksBefore int) (size, margin int) {
	widest, indent, full := 0, grid.MaxSize, u.row(0).fullWidth()
	var digits grid.Digits
	for i := range min(len(u.rows), grid.MaxSize) {
		cells := u.row(i).places()
		widest = max(widest, len(cells))
		indent = min(indent, max(0, slices.IndexFunc(cells, func(text string) bool { return text != "" })))
		if u.row(i).fullWidth() != full {
			full = 0
		}
		for _, text := range cells {
			if n := largeNumber(text); n > 0 {
				digits |= grid.Only(n)
			} else if found, ok := digitsOf(text); ok {
				digits |= found
			}
		}
	}
	height := blanksBefore + len(u.lines)
	inner := widest - indent
	square := grid.ShapeOf(inner) != nil && int(digits)>>inner == 0 && len(u.rows) == inner
	untrimmed := grid.ShapeOf(full) != nil && height+1 >= full && height <= full+1
	// Two trailing spaces and two blank lines do not make a 6×6 of a 4×4.
	if untrimmed && (!square || full >= 9) {
		return full, 0
	}
	if square {
		return inner, indent
	}
	span := u.rows[len(u.rows)-1] - u.rows[0] + 1
	for _, size := range grid.Sizes() {
		// A row that is too long, or a stray symbol, must not make the grid grow.
		fits := widest <= size && int(digits)>>size == 0
		if fits && (span <= size || size >= 9 || len(u.rows)%size == 0) || size >= 9 && height <= size+1 {
			return size, 0
		}
	}
	return 9, 0
}

// spacedLines returns the grid's lines from its first row with a digit to its
// last, and how many lines of the run that uses up.
func (u run) spacedLines(size int) (lines []line, used int) {
	count := len(u.rows)
	if count >= size && (count%size == 0 || u.open) {
		// With all of its rows in sight, blank lines can only be spacing.
		for i := range size {
			lines = append(lines, u.row(i))
		}
		if count == size || u.rows[size-1]-u.rows[0] == size-1 {
			return lines, u.rows[size-1] + 1
		}
	}
	used = u.rows[count-1] + 1
	lines = slices.Clone(u.lines[u.rows[0]:used])
	return slices.DeleteFunc(lines, func(l line) bool { return l.kind == ruleLine }), used
}
