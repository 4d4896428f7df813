package morpion

import (
	"cmp"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"grille/game"
	"grille/game/internal/text"
)

// maxFile is many times the largest position, in bytes.
const maxFile = 64 << 10

// Read is [Parse] for a file of at most 64 KB, which holds the position on one
// line or a row on each, perhaps under a title. Spaces, tabs, commas, semicolons
// or bars may part the cells of a row. In a spreadsheet without dots, an empty
// field is an empty cell.
func Read(r io.Reader, align int) (*State, error) {
	lines, err := text.Lines(r, maxFile)
	if err != nil {
		return nil, err
	}
	first := max(slices.IndexFunc(lines, isRow), 0)
	sheet := isSheet(lines[first:])
	for sheet && first > 0 && strings.TrimFunc(lines[first-1], isSeparator) == "" {
		first-- // empty rows
	}
	var rows []string
	var numbers []int
	for i, line := range lines[first:] {
		if row := cellsOf(line, sheet); row != "" && !isComment(line) {
			rows, numbers = append(rows, row), append(numbers, first+i+1)
		}
	}
	if len(rows) == 1 && !strings.Contains(rows[0], "/") {
		rows[0] = strings.Join(strings.FieldsFunc(lines[numbers[0]-1], isSeparator), "/")
	}
	s, err := Parse(strings.Join(rows, "/"), align)
	if coded := new(game.Error); errors.As(err, &coded) && len(numbers) > 0 {
		coded.Line = numbers[min(faultyRow(coded), len(numbers)-1)]
	}
	return s, err
}

// faultyRow returns the row that an error is about, or else the first.
func faultyRow(err *game.Error) int {
	if len(err.Cells) > 0 {
		return err.Cells[0].Row
	}
	row, _ := strconv.Atoi(err.Details["row"])
	return max(row-1, 0)
}

const delimiters = ",;\t"

func isSeparator(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(delimiters+`"|`, r) }

func isComment(line string) bool {
	line = strings.TrimFunc(line, isSeparator)
	return strings.HasPrefix(line, "#") || strings.HasPrefix(line, "```")
}

// isRow tells a row, even one with a slip or with other signs for its cells, from a title.
func isRow(line string) bool {
	cells, foreign := 0, 0
	for _, r := range line {
		if strings.ContainsRune(symbols+"xo0_-/", r) {
			cells++
		} else if !isSeparator(r) {
			foreign++
		}
	}
	return cells > 0 && (foreign <= 1 || foreign*3 <= cells) && !isComment(line)
}

// fields cuts a spreadsheet's row, and returns nil for any other line.
func fields(line string) []string {
	at := strings.IndexAny(line, delimiters)
	if at < 0 {
		return nil
	}
	cells := strings.Split(line, line[at:at+1])
	for i := range cells {
		if cells[i] = strings.TrimFunc(cells[i], isSeparator); len(cells[i]) > 1 {
			return nil
		}
	}
	return cells
}

func isSheet(lines []string) bool {
	return !slices.ContainsFunc(lines, func(line string) bool {
		return strings.Contains(line, ".") || strings.TrimSpace(line) != "" && fields(line) == nil
	})
}

// cellsOf returns a line in the notation of [Parse].
func cellsOf(line string, sheet bool) string {
	if !sheet {
		return strings.Join(strings.FieldsFunc(line, isSeparator), "")
	}
	var row strings.Builder
	for _, cell := range fields(line) {
		row.WriteString(cmp.Or(cell, "."))
	}
	return row.String()
}
