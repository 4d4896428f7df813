package morpion

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"grille/game/internal/text"
)

// A drawnLine is a line of a diagram, with its number in the file.
type drawnLine struct {
	text   string
	number int
}

// A diagram is a position as someone drew it. Each step of rowsOf takes away one
// kind of decoration, and only when the whole diagram has it.
type diagram []drawnLine

// plainGlyphs turns what terminals and chats draw into ASCII.
var plainGlyphs = strings.NewReplacer(
	"│", "|", "┃", "|", "║", "|", "─", "=", "━", "=", "═", "=", "·", ".", "•", ".", "–", "-", "—", "-",
	"×", "X", "✕", "X", "✖", "X", "⚫", "X", "⚪", "O", "❌", "X", "●", "X", "○", "O", "◯", "O", "⭕", "O", "⬜", ".", "\ufe0f", "",
)

// rowsOf returns the rows of a drawn position in the notation of [Parse], and the line of each.
func rowsOf(lines []string) (rows []string, numbers []int) {
	var d diagram
	for i, line := range lines {
		if line = strings.Map(plainCorner, plainGlyphs.Replace(line)); strings.Trim(line, " ") != "" && !text.IsComment(line) {
			d = append(d, drawnLine{line, i + 1})
		}
	}
	d = d.withoutDigits().withoutCoordinates().withoutTitle()
	framed := d.isFramed()
	d = d.withoutRules()
	sheet, barred := d.isSheet(), d.isBarred()
	for _, line := range d {
		cells := strings.FieldsFunc(line.text, isSeparator)
		switch {
		case sheet:
			cells = fields(line.text)
		case barred:
			cells = boxes(line.text, framed)
		case len(d) == 1 && !strings.Contains(line.text, "/"):
			cells = []string{strings.Join(cells, "/")}
		}
		var row strings.Builder
		for _, cell := range cells {
			row.WriteString(emptySigns.Replace(cmp.Or(cell, ".")))
		}
		if row.Len() > 0 {
			rows, numbers = append(rows, row.String()), append(numbers, line.number)
		}
	}
	return rows, numbers
}

var emptySigns = strings.NewReplacer("_", ".", "-", ".")

func plainCorner(r rune) rune {
	if r >= '┌' && r <= '╋' || r >= '╒' && r <= '╰' {
		return '+'
	}
	return r
}

const delimiters = ",;\t"

func isSeparator(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(delimiters+`"|`, r) }

// isRow tells a row, even one with a slip or with other signs for its cells, from a title.
func isRow(line string) bool {
	cells, foreign := countSigns(line)
	return cells > 0 && !text.IsTitle(line) && (foreign <= 1 || foreign*3 <= cells)
}

// isDrawnRow reports a line that can only be a row.
func isDrawnRow(line string) bool {
	cells, _ := countSigns(line)
	return max(cells, len(fields(line))) >= MinSide && isRow(line) && strings.ContainsAny(line, "XOxo.") && !isMoveLine(line)
}

func countSigns(line string) (cells, foreign int) {
	for _, r := range line {
		if strings.ContainsRune(symbols+"xo0_-/", r) {
			cells++
		} else if !isSeparator(r) {
			foreign++
		}
	}
	return cells, foreign
}

// withoutDigits rewrites a square whose cells are digits: 0, 1 and 2 for empty, X
// and O, or in tic-tac-toe the key that plays each empty cell.
func (d diagram) withoutDigits() diagram {
	var cells string
	var rows []int
	for i, line := range d {
		row := strings.Join(strings.FieldsFunc(line.text, isSeparator), "")
		if len(row) >= MinSide && strings.Trim(row, "0123456789XOxo") == "" && len(cells) == len(rows)*len(row) {
			cells, rows = cells+row, append(rows, i)
		}
	}
	var plain *strings.Replacer
	switch {
	case len(cells) != len(rows)*len(rows):
		return d
	case strings.Trim(cells, "012") == "":
		plain = strings.NewReplacer("0", ".", "1", "X", "2", "O")
	case keyedCells().MatchString(cells):
		plain = strings.NewReplacer("1", ".", "2", ".", "3", ".", "4", ".", "5", ".", "6", ".", "7", ".", "8", ".", "9", ".")
	default:
		return d
	}
	for _, i := range rows {
		d[i].text = plain.Replace(d[i].text)
	}
	return d
}

var keyedCells = text.Pattern(`(?i)^[1xo][2xo][3xo][4xo][5xo][6xo][7xo][8xo][9xo]$`)

// counts reports whether labels go up or down one at a time, as numbers or as
// letters. Letters may skip I, as on a go board.
func counts(labels []string) bool {
	var values []int
	for _, label := range labels {
		n, err := strconv.Atoi(label)
		if letter := strings.ToLower(label); err != nil {
			if len(letter) != 1 || letter < "a" || letter > "u" {
				return false
			}
			n = int(letter[0])
		}
		values = append(values, n)
	}
	for i := 1; i < len(values); i++ {
		step := values[i] - values[i-1]
		if values[i] == 'j' && step == 2 {
			step = 1
		}
		if step*step != 1 || step != values[1]-values[0] {
			return false
		}
	}
	return len(values) >= MinSide
}

func isHeading(line string) bool {
	labels := strings.FieldsFunc(line, isSeparator)
	if len(labels) == 1 {
		labels = strings.Split(labels[0], "")
	}
	return counts(labels)
}

// rowLabels find a number or a letter before a row, or after it.
var rowLabels = []func() *regexp.Regexp{
	text.Pattern(`^[ |"]*(\d{1,2}|[A-Ua-u]\b)"?[:),;\t]?`),
	text.Pattern(`[,;\t]?"?(\d{1,2}|\b[A-Ua-u])[ "]*$`),
}

func (d diagram) withoutCoordinates() diagram {
	d = slices.DeleteFunc(d, func(line drawnLine) bool { return isHeading(line.text) })
	for _, label := range rowLabels {
		var labels []string
		bare := slices.Clone(d)
		for i, line := range d {
			found, rest := label().FindStringSubmatch(line.text), label().ReplaceAllString(line.text, "")
			if cells, foreign := countSigns(rest); found != nil && (isRow(rest) || cells+foreign == 0) {
				labels, bare[i].text = append(labels, found[1]), rest
			}
		}
		if counts(labels) {
			d = bare
		}
	}
	return d
}

func (d diagram) withoutTitle() diagram {
	first := slices.IndexFunc(d, func(line drawnLine) bool { return isRow(line.text) })
	if first < 0 {
		return d
	}
	// Empty rows and a frame may come before the first row with a mark.
	sheet := d[first:].isSheet()
	for ; first > 0; first-- {
		above := d[first-1].text
		if !isLinework(above) && (!sheet || strings.TrimFunc(above, isSeparator) != "") {
			break
		}
	}
	return d[first:]
}

// isLinework reports a line with no mark and no dot: a rule, or an empty row.
func isLinework(line string) bool { return strings.Trim(line, " -_=+:|") == "" }

// withoutRules drops the lines drawn between rows. A line of - or _ alone may
// be an empty row instead, and the other rows say which.
func (d diagram) withoutRules() diagram {
	var marked strings.Builder
	width := 0
	for _, line := range d {
		if !isLinework(line.text) {
			marked.WriteString(line.text)
			signs, _ := countSigns(line.text)
			width = max(width, signs)
		}
	}
	barred := slices.ContainsFunc(d, func(line drawnLine) bool { return strings.Contains(line.text, "|") })
	everyOther := len(d) >= 2*MinSide-1 && len(d)%2 == 1 && marked.Len() > 0
	for i := 1; everyOther && i < len(d); i += 2 {
		everyOther = isLinework(d[i].text) && d[i].text == d[1].text
	}
	return slices.DeleteFunc(slices.Clone(d), func(line drawnLine) bool {
		signs, _ := countSigns(line.text)
		switch {
		case !isLinework(line.text), signs == 0 && !strings.ContainsAny(line.text, "=+"):
			return false
		case strings.ContainsAny(line.text, "=+:"), barred && (strings.Contains(line.text, "--") || !strings.Contains(line.text, "|")):
			return true
		case strings.ContainsAny(marked.String(), strings.Trim(line.text, " |")[:1]):
			return !barred && signs != width // the rows use this sign for an empty cell
		}
		return everyOther || !barred && width > 0 && signs != width
	})
}

// isBarred reports whether bars part the cells of every row, and a blank is the only sign for an empty one.
func (d diagram) isBarred() bool {
	return !slices.ContainsFunc(d, func(line drawnLine) bool {
		return !strings.Contains(line.text, "|") || loneSign().MatchString(line.text) ||
			slices.ContainsFunc(boxes(line.text, false), func(box string) bool { return len(box) > 1 })
	})
}

var loneSign = text.Pattern(`(^|\|)[ "]*[._-][ "]*(\||$)`)

// isFramed reports whether every row starts and ends with a bar that is a
// border, and not the side of a blank cell.
func (d diagram) isFramed() bool {
	indent := func(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }
	barAt, ruleAt, blanks := 0, -1, false
	for _, line := range d {
		switch row := strings.TrimSpace(line.text); {
		case isLinework(row) && (strings.ContainsAny(row, "=+") || strings.Contains(row, "--")):
			ruleAt = indent(line.text)
		case !strings.HasPrefix(row, "|") || !strings.HasSuffix(row, "|"):
			return false
		default:
			barAt = indent(line.text)
			blanks = blanks || strings.Contains(strings.ReplaceAll(row, " ", ""), "||")
		}
	}
	return !blanks || barAt <= max(ruleAt, 0) || ruleAt < 0 && d.width() >= MinSide+2 && d.width() == len(d)+2
}

func (d diagram) width() int { return strings.Count(d[0].text, "|") + 1 }

// boxes cuts a row at its bars. Underlining is no part of a cell.
func boxes(line string, framed bool) []string {
	cells := strings.Split(line, "|")
	if framed && len(cells) > 2 {
		cells = cells[1 : len(cells)-1]
	}
	for i := range cells {
		cells[i] = strings.Trim(cells[i], " _\t\"")
	}
	return cells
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

// isSheet reports whether empty fields are the empty cells.
func (d diagram) isSheet() bool {
	return !slices.ContainsFunc(d, func(line drawnLine) bool {
		return strings.ContainsAny(line.text, "._-") || strings.TrimSpace(line.text) != "" && fields(line.text) == nil
	})
}
