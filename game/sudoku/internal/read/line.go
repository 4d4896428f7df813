package read

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"grille/game/internal/text"
	"grille/game/sudoku/internal/grid"
)

type kind uint8

const (
	textLine    kind = iota // a title, or anything else
	blankLine               // white space, or a spreadsheet's empty row
	commentLine             // see text.IsComment
	sectionLine             // [Name]
	markupLine              // starts with <
	ruleLine                // drawn between boxes
	rowLine                 // may be a row of a grid
	wholeLine               // a whole puzzle
	moveLine                // a move that Simple Sudoku has saved
)

// A line is a line of the file, and the ways in which it can be cut into cells.
type line struct {
	number int
	text   string
	kind   kind
	// words are what lies between separators, and symbols the words joined.
	words   []string
	symbols string
	// fields are the cells of a spreadsheet's row, empty ones included, or nil.
	fields []string
	// marked says that some cell is written as empty, with a dot for instance.
	marked bool
	// placed says which words are digits of the player's, or is nil.
	placed []bool
	// library says that symbols are a line of HoDoKu's.
	library bool
}

const (
	emptyMarks = ".0_-*?xX·•"
	bars       = "|!│┃║┆┊╎¦"
	// longestRow is the most bytes of a row: 256 quoted cells, or 16 padded lists of marks.
	longestRow = 2048
	// shortestWhole is the length from which a word is taken for a puzzle, whole or damaged.
	shortestWhole = 25
)

func classify(written string, number int) line {
	l := line{number: number, text: written}
	if len(written) == 81 && isDigitsAndDots(written) {
		l.kind, l.symbols = wholeLine, written
		return l
	}
	if strings.HasPrefix(written, `{"`) && strings.Contains(written, `":`) {
		return l // JSON has its own parser
	}
	l.text = withoutMissingValues(strings.ReplaceAll(written, "…", "...")) // a word processor's three dots
	trimmed := strings.Trim(l.text, " \t\f\v,;\"")
	if strings.HasPrefix(trimmed, "- [") { // a row in a YAML list
		trimmed, l.text = trimmed[2:], trimmed[2:]
	}
	if trimmed == "" {
		l.kind, l.fields = blankLine, spreadsheetFields(l.text)
		return l
	}
	if strings.Count(trimmed, " ")+strings.Count(trimmed, "\t") >= savedSize-1 {
		l.words, l.placed = steppedCells(trimmed)
	}
	switch {
	case l.words != nil:
		l.kind, l.symbols = rowLine, strings.Join(l.words, "")
	case text.IsComment(trimmed):
		l.kind = commentLine
	case trimmed[0] == '<':
		l.kind = markupLine
	case isSection(trimmed):
		l.kind = sectionLine
	case (trimmed[0] == 'I' || trimmed[0] == 'E') && savedMove().MatchString(trimmed):
		l.kind, l.symbols = moveLine, trimmed
	default:
		l.classifyCells(trimmed)
	}
	return l
}

// missingValues are what data tools write in a table's empty cells.
var missingValues = []string{"NA", "NaN", "nan", "None", "null", "NULL", "-1"}

// withoutMissingValues puts dots for them, in a row that otherwise holds only numbers.
func withoutMissingValues(written string) string {
	if len(written) > longestRow || !strings.ContainsAny(written, "Nn-") {
		return written
	}
	words := strings.FieldsFunc(written, isSeparator)
	if len(words) < savedSize || slices.ContainsFunc(words, func(word string) bool {
		return strings.Trim(word, "0123456789.") != "" && !slices.Contains(missingValues, word)
	}) {
		return written
	}
	for _, missing := range missingValues {
		written = strings.ReplaceAll(written, missing, ".")
	}
	return written
}

// key returns the name before a puzzle on one line, as in "solution: 483…".
func (l line) key() string {
	if l.kind != wholeLine || l.symbols == "" {
		return ""
	}
	before, _, _ := strings.Cut(l.text, l.symbols)
	if key := strings.TrimRight(before, " \t\"'"); strings.HasSuffix(key, ":") || strings.HasSuffix(key, "=") {
		return key
	}
	return ""
}

func (l *line) classifyCells(trimmed string) {
	if len(trimmed) <= longestRow {
		if l.words = joinedRows(strings.TrimSpace(l.text)); l.words != nil {
			l.kind = wholeLine
			return
		}
	}
	if isLibraryLine(trimmed) {
		l.kind, l.symbols, l.library = wholeLine, trimmed, true
		return
	}
	words := strings.FieldsFunc(trimmed, isSeparator)
	if l.symbols = wholeWord(splitAtEquals(words)); l.symbols != "" {
		l.kind = wholeLine
		return
	}
	if len(l.text) > longestRow || text.IsTitle(trimmed) {
		return
	}
	l.words, l.symbols = words, strings.Join(words, "")
	if isRule(trimmed) {
		// Dashes alone may also be a row of empty cells.
		l.kind, l.marked = ruleLine, l.symbols != "" && strings.Trim(l.symbols, "-") == ""
		return
	}
	l.fields = spreadsheetFields(l.text)
	if !mostlyCells(l.symbols) && countDigits(l.fields) < 2 {
		return
	}
	if l.kind = rowLine; l.fields != nil {
		l.words = slices.DeleteFunc(slices.Clone(l.fields), func(field string) bool { return field == "" })
		l.symbols = strings.Join(l.words, "")
	}
	l.marked = slices.ContainsFunc(l.words, func(word string) bool {
		return word != "10" && strings.ContainsAny(word, emptyMarks)
	})
	switch {
	case isWholeCount(len(l.fields)):
		l.kind, l.words = wholeLine, l.fields
	case isWholeCount(len(words)):
		l.kind = wholeLine
	case l.marked && isWholeCount(utf8.RuneCountInString(l.symbols)) && len(words[0]) == len(words[len(words)-1]):
		l.kind, l.words = wholeLine, nil
	}
}

// splitAtEquals parts each "name=value".
func splitAtEquals(words []string) []string {
	if !slices.ContainsFunc(words, func(word string) bool { return strings.Contains(word, "=") }) {
		return words
	}
	var parts []string
	for _, word := range words {
		parts = append(parts, strings.Split(word, "=")...)
	}
	return parts
}

// isWholeCount leaves out 16 cells, which are more often a row than a 4×4.
func isWholeCount(cells int) bool { return cells > grid.MaxSize && grid.ShapeOfCells(cells) != nil }

// wholeWord finds a puzzle among a line's fields. A short one must come first,
// so that a number in a title is never taken for it, and gives way to a longer
// one, as an id does. So does a solution to its puzzle.
func wholeWord(words []string) string {
	amongFields := len(words) > 1
	whole, damaged := "", ""
	for i, word := range words {
		length := utf8.RuneCountInString(word)
		if length < grid.MaxSize || !mostlyCells(word) || strings.Trim(word, "-_*") == "" {
			continue
		}
		switch {
		case length == 16 && i == 0 && amongFields && strings.Trim(word, ".01234") == "":
			damaged = word // a 4×4, unless a longer puzzle follows this serial number
		case isWholeCount(length) && (i == 0 || length >= 81) && (length > 81 || !mostlyLetters(word)):
			if len(word) > len(whole) || len(word) == len(whole) && !strings.ContainsAny(whole, emptyMarks) && strings.ContainsAny(word, emptyMarks) {
				whole = word
			}
			if length >= 81 && strings.ContainsAny(whole, emptyMarks) {
				return whole
			}
		case damaged == "" && length >= shortestWhole && (i == 0 || length > 70) &&
			strings.ContainsAny(word, "123456789") && (length > 100 || !mostlyLetters(word)):
			damaged = word
		}
	}
	return cmp.Or(whole, damaged)
}

// mostlyCells reports whether symbols are cells, but for a few slips.
func mostlyCells(symbols string) bool {
	total, foreign := 0, 0
	for _, c := range symbols {
		total++
		if _, ok := digitOf(c); !ok {
			foreign++
		}
	}
	return foreign == 0 || foreign*4 <= total && (total > 9 || !mostlyLetters(symbols))
}

// mostlyLetters tells a word or a hash from a small puzzle with a slip in it.
func mostlyLetters(word string) bool {
	letters := 0
	for _, c := range word {
		if unicode.IsLetter(c) && c != 'x' && c != 'X' {
			letters++
		}
	}
	return letters*4 > len(word)
}

func digitOf(c rune) (digit int, ok bool) {
	if c >= '０' && c <= '９' {
		return int(c - '０'), true
	}
	if c < utf8.RuneSelf {
		if digit, ok = grid.DigitOf(byte(c)); ok {
			return digit, true
		}
	}
	return 0, strings.ContainsRune(emptyMarks, c)
}

func isDigitsAndDots(text string) bool {
	for i := range len(text) {
		if text[i]-'.' > '9'-'.' || text[i] == '/' {
			return false
		}
	}
	return true
}

func isSeparator(c rune) bool {
	if c >= '0' && c <= '9' || c == '.' {
		return false
	}
	return unicode.IsSpace(c) || strings.ContainsRune(`,;:/+"'[]{}()`+bars, c) || isBoxDrawing(c)
}

func isBoxDrawing(c rune) bool { return c >= '─' && c <= '╿' }

func isRule(text string) bool {
	return !strings.ContainsFunc(text, func(c rune) bool { return unicode.IsLetter(c) || unicode.IsDigit(c) }) &&
		strings.ContainsAny(text, "-=~─━═┄┈╌")
}

func isSection(text string) bool {
	name, opened := strings.CutPrefix(text, "[")
	name, closed := strings.CutSuffix(name, "]")
	return opened && closed && name != "" && !strings.ContainsFunc(name, func(c rune) bool {
		return !unicode.IsLetter(c) && c != ' '
	})
}

func (l line) section() string {
	return strings.ToLower(strings.Join(strings.FieldsFunc(l.text, isSeparator), ""))
}

// spreadsheetFields cuts a line that has one cell, or nothing, in each field,
// but for one mistake.
func spreadsheetFields(text string) []string {
	if len(text) > longestRow {
		return nil
	}
	for _, delimiter := range []string{";", ",", "\t", "|"} {
		row := text
		if delimiter == "|" {
			row = strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(text), "|"), "|")
		}
		// A row of spaces and digits stays one, whatever trails it.
		inner := strings.TrimRight(row, " \t,;")
		if !strings.Contains(row, delimiter) || strings.HasPrefix(inner, " ") && !strings.Contains(inner, delimiter) && delimiter != "|" {
			continue
		}
		fields := strings.Split(row, delimiter)
		wrong := 0
		for i, field := range fields {
			fields[i] = strings.Trim(field, " \t\"'[]{}()")
			// Data tools write whole numbers with a point in a column that has gaps.
			if whole, ok := strings.CutSuffix(fields[i], ".0"); ok && len(fields) > 4 && whole != "" {
				fields[i] = whole
			}
			if isSeveralCells(fields[i]) {
				wrong++
			}
		}
		// Bars also part the boxes of a grid, of which a row has four at most.
		tooFew := delimiter == "|" && len(fields) < 4
		if !tooFew && (wrong == 0 || wrong == 1 && len(fields) >= 9 && countDigits(fields) >= 2) {
			return fields
		}
	}
	return nil
}

func countDigits(fields []string) (count int) {
	for _, field := range fields {
		if len(field) == 1 && field[0] >= '0' && field[0] <= '9' {
			count++
		}
	}
	return count
}

func isSeveralCells(field string) bool {
	return utf8.RuneCountInString(field) > 1 && largeNumber(field) == 0
}

// largeNumber returns the value of "10" to "16", or 0.
func largeNumber(word string) int {
	if n, err := strconv.Atoi(word); err == nil && len(word) == 2 && n >= 10 && n <= grid.MaxSize {
		return n
	}
	return 0
}
