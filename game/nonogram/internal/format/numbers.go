package format

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"grille/game/internal/text"
)

var sizeLine = text.Pattern(`^(\d+) *[xX×] *(\d+)$`)

// isSize recognises "5x4".
func isSize(s source) bool {
	return strings.ContainsAny(s.text, "xX×") && sizeLine().MatchString(s.bare())
}

func startsNumbers(s source) bool { return isNumbers(s) || isSize(s) }

// readNumbers reads a file of bare numbers, from its first such line. Nothing
// names its layout, so each is taken only if its sums come out right.
func readNumbers(lines []source, start int) Drafts {
	return func(yield func(Draft, error) bool) {
		draft, rest, err := readSized(lines[start:], false)
		if err != nil || !draft.addsUp() {
			if bits := bitsIn(lines[start:]); bits != nil {
				draft, err = readPicture(bits)
				if rest = nil; start > 0 {
					err = cmp.Or(damagedBits(lines[start-1], bits[0]), err)
				}
			} else if cause := otherLayout(lines[start:]); cause != nil {
				rest, err = nil, cause
			}
		}
		for {
			draft.Line, draft.Title = lines[start].number, titleIn(lines[:start])
			if !yield(draft, err) || err != nil {
				return
			}
			// Real files also have notes, and loose copies of clues, after the last one.
			if lines, start = rest, slices.IndexFunc(rest, startsNumbers); start < 0 {
				return
			}
			draft, rest, err = readSized(lines[start:], false)
			cutShort := err != nil && start > 0 && len(fields(lines[start].text)) == 2 && len(withoutBlanks(lines[start:])) > 2
			if !cutShort && (err != nil || !draft.addsUp() && slices.ContainsFunc(rest, isNumbers)) {
				return
			}
		}
	}
}

// readSized reads the formats that are a size and then bare clues, and returns
// the lines that follow:
//
//	.nin  "W H" or "WxH", rows, columns
//	.mk   "H W", rows, "#", columns
//	.cwd  "H", "W", rows, a blank line, columns
func readSized(lines []source, swapped bool) (draft Draft, rest []source, err error) {
	header := lines[0].number
	size, body := fields(lines[0].text), lines[1:]
	heightFirst := false
	if isSize(lines[0]) {
		size = sizeLine().FindStringSubmatch(lines[0].bare())[1:]
	} else if next := afterWritten(body, 1); len(size) == 1 && next > 0 {
		size, body, heightFirst = append(size, fields(body[next-1].text)...), body[next:], true
	}
	if len(size) != 2 {
		return draft, nil, Fault(BareClues, header)
	}
	width, height, err := dimensions(size[0], size[1], header)
	if err != nil {
		return draft, nil, err
	}
	isDivider := func(s source) bool { return s.bare() == "#" }
	end := afterWritten(body, width+height)
	divider := slices.IndexFunc(body[:end], isDivider)
	if (heightFirst || divider >= 0) != swapped {
		width, height = height, width
	}
	if divider >= 0 {
		if _, err := exactly(body[:divider], height, RowCount, header); err != nil {
			return draft, nil, err
		}
		end = afterWritten(body, width+height+1)
	}
	clues := slices.DeleteFunc(withoutBlanks(body[:end]), isDivider)
	if len(clues) < width+height {
		return draft, nil, miscount(ClueCount, header, len(clues), width+height)
	}
	err = new(palette).fill(&draft, clues[:height], clues[height:height+width])
	return draft, body[end:], err
}

// afterWritten returns where the first n lines that are not blank end.
func afterWritten(lines []source, n int) int {
	for i, s := range lines {
		if !s.blank() {
			if n--; n == 0 {
				return i + 1
			}
		}
	}
	return len(lines)
}

// addsUp reports whether a draft's clues fit their lines, and rows and columns
// ask for as many cells.
func (d Draft) addsUp() bool {
	fit := func(clues []Clue, room int) bool {
		return !slices.ContainsFunc(clues, func(c Clue) bool { return total([]Clue{c})+len(c.Blocks)-1 > room })
	}
	return total(d.Rows) == total(d.Columns) && fit(d.Rows, len(d.Columns)) && fit(d.Columns, len(d.Rows))
}

// otherLayout names a layout that would add up, but that leaves it open which
// clues are the rows. To guess could turn the picture on its side.
func otherLayout(lines []source) error {
	first := lines[0].number
	if d, _, err := readSized(lines, true); err == nil && d.addsUp() {
		return Fault(ColumnsFirst, first)
	}
	for _, split := range []func([]source) (first, second []source){listsOnTwoLines, listsApart, listsUnderLengths} {
		rows, columns := split(lines)
		if d := (Draft{}); new(palette).fill(&d, rows, columns) == nil && total(d.Rows) > 0 && d.addsUp() {
			return Fault(BareLists, first)
		}
	}
	return nil
}

func listsOnTwoLines(lines []source) (first, second []source) {
	if lines = withoutBlanks(lines); len(lines) != 2 {
		return nil, nil
	}
	return splitClues(lines[0]), splitClues(lines[1])
}

// listsApart splits at the first line that is no clue.
func listsApart(lines []source) (first, second []source) {
	isOther := func(s source) bool { return !isNumbers(s) }
	gap := max(slices.IndexFunc(lines, isOther), 0)
	return lines[:gap], slices.DeleteFunc(slices.Clone(lines[gap:]), isOther)
}

func listsUnderLengths(lines []source) (first, second []source) {
	lines = withoutBlanks(lines)
	n, err := strconv.Atoi(lines[0].bare())
	if err != nil || n >= len(lines)-2 || lines[n+1].bare() != strconv.Itoa(len(lines)-n-2) {
		return nil, nil
	}
	return lines[1 : n+1], lines[n+2:]
}

// splitClues takes apart a side written on one line: "1 1,3,2 1" or "1,1;3;2,1".
func splitClues(s source) (clues []source) {
	between := cmp.Or(firstOf(s.text, "|/"), firstOf(s.text, ";"), ",")
	for clue := range strings.SplitSeq(s.text, between) {
		if strings.TrimSpace(clue) != "" {
			clues = append(clues, source{text: clue, number: s.number})
		}
	}
	return clues
}

// bitsIn returns the rows of a picture in 0 and 1, which its size may head.
func bitsIn(lines []source) []source {
	rows, size := withoutBlanks(lines[1:]), fields(lines[0].text)
	if isSize(lines[0]) {
		size = sizeLine().FindStringSubmatch(lines[0].bare())[1:]
	}
	switch {
	case isBits(lines):
		return lines
	case isBits(rows) && len(size) == 2:
		width, height := strconv.Itoa(len(strings.Join(fields(rows[0].text), ""))), strconv.Itoa(len(rows))
		if size[0] == width && size[1] == height || size[0] == height && size[1] == width {
			return rows
		}
	}
	return nil
}

// damagedBits returns the fault of a line that is a row of 0 and 1 but for one
// cell: taken for a title, it would leave the picture a row short.
func damagedBits(s, row source) error {
	cells, want := fields(s.text), fields(row.text)
	if len(want) == 1 {
		cells, want = strings.Split(s.bare(), ""), strings.Split(want[0], "")
	}
	others := slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return cell == "0" || cell == "1" })
	if bits := len(cells) - len(others); bits < 2 || bits < len(want)-1 || len(others) == 0 {
		return nil
	}
	return Fault(BadCell, s.number, "text", others[0])
}

// isBits reports whether lines are a picture in 0 and 1.
func isBits(lines []source) bool {
	written := withoutBlanks(lines)
	return len(written) > 1 && !slices.ContainsFunc(written, func(s source) bool {
		cells := fields(s.text)
		row := strings.Join(cells, "")
		return strings.Trim(row, "01") != "" || len(row) < 2 || len(cells) > 1 && len(cells) != len(row)
	})
}

// isSwatch recognises a line that is only a colour, "#cc2200".
func isSwatch(s source) bool {
	_, ok := parseColour(s.bare())
	return ok && strings.HasPrefix(s.bare(), "#") && len(s.bare()) == len("#cc2200")
}
