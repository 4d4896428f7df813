package format

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"grille/game/internal/text"
)

const (
	filledSymbols = "#xX█▓▉▊▋▌■◼⬛"
	emptySymbols  = ".·□◻⬜"
)

// Other symbols count only in pairs, where no row is typed in the usual ones.
const (
	otherFilled = "*@1●"
	otherEmpty  = "_-░○oO0"
)

// inUsualSymbols retypes a picture in two other symbols, such as X and O or # and _.
func inUsualSymbols(lines []source) []source {
	var filled, empty string
	for _, s := range lines {
		written := strings.Join(fields(s.text), "")
		f, e := firstOf(written, filledSymbols+otherFilled), firstOf(written, emptySymbols+otherEmpty)
		switch {
		case f == "" || e == "" || strings.Trim(written, f+e) != "":
		case strings.Contains(filledSymbols, f) && strings.Contains(emptySymbols, e):
			return lines
		case filled == "" && (f != "1" || e == "."):
			filled, empty = f, e
		}
	}
	if filled == "" {
		return lines
	}
	usual := strings.NewReplacer(filled, "#", empty, ".")
	retyped, above, stacked := slices.Clone(lines), 0, false
	for i, s := range lines {
		if strings.Trim(strings.Join(fields(s.text), ""), filled+empty) != "" {
			above = 0
		} else if !s.blank() {
			retyped[i].text = usual.Replace(s.text)
			stacked = stacked || above == len(retyped[i].text)
			above = len(retyped[i].text)
		}
	}
	if !stacked {
		return lines // a title or a banner
	}
	return retyped
}

func firstOf(written, symbols string) string {
	if at := strings.IndexAny(written, symbols); at >= 0 {
		return shorten(written[at:], 1)
	}
	return ""
}

// isPictureRow tells a row, even one with a slip in it, from a title.
func isPictureRow(s source) bool {
	balance := 0
	for _, r := range s.text {
		switch {
		case strings.ContainsRune(filledSymbols+emptySymbols, r):
			balance++
		case !isSeparator(r):
			balance--
		}
	}
	return balance > 0 && !text.IsTitle(s.text)
}

// readPictures reads one picture, or several: a title after a blank line begins the next.
func readPictures(lines []source) Drafts {
	return func(yield func(Draft, error) bool) {
		for rest := lines; len(rest) > 0; {
			start := slices.IndexFunc(rest, isPictureRow)
			for start > 0 && isDamagedRow(rest[start-1], rest[start]) {
				start--
			}
			end := start + nextTitle(rest[start:])
			draft, err := readPicture(rest[start:end])
			draft.Line, draft.Title = rest[start].number, titleIn(rest[:start])
			if rest = rest[end:]; !yield(draft, err) {
				return
			}
		}
	}
}

// nextTitle returns where the title of a second picture is, or else the end.
func nextTitle(lines []source) int {
	for i := 2; i < len(lines); i++ {
		if s := lines[i]; lines[i-1].blank() && !s.blank() && !isPictureRow(s) && !isDamagedRow(s, lines[0]) {
			if slices.ContainsFunc(lines[i:], isPictureRow) {
				return i
			}
			break
		}
	}
	return len(lines)
}

// isDamagedRow reports whether a line is as wide as a row, and no word: taken
// for a title, it would leave the picture a row short.
func isDamagedRow(s, row source) bool {
	written := []rune(strings.Join(fields(s.text), ""))
	if s.blank() || len(written) != len([]rune(strings.Join(fields(row.text), ""))) {
		return false
	}
	return !slices.ContainsFunc(written, unicode.IsLetter) || strings.Count(s.text, ".")+strings.Count(s.text, "#") >= 2
}

// readPicture reads a picture typed in # and . or in 1 and 0, with or without separators.
func readPicture(lines []source) (draft Draft, err error) {
	filled, empty := filledSymbols, emptySymbols
	if isBits(lines) {
		filled, empty = "1", "0"
	}
	lines = withoutBlanks(lines)
	firstSpaced, hasEmpty := 0, filled == "1"
	for _, s := range lines {
		var row []uint8
		spaced := s.indent() != lines[0].indent()
		for _, r := range s.bare() {
			switch {
			case strings.ContainsRune(filled, r):
				row = append(row, 1)
			case strings.ContainsRune(empty, r):
				row, hasEmpty = append(row, 0), true
			case r == '…': // a word processor's three dots
				row, hasEmpty = append(row, 0, 0, 0), true
			case !isSeparator(r):
				return draft, Fault(BadCell, s.number, "text", string(r))
			default:
				spaced = true
			}
		}
		if len(draft.Goal) > 0 && len(row) != len(draft.Goal[0]) {
			spaced = true // its last cells may be spaces
			err = cmp.Or(err, miscount(RaggedPicture, s.number, len(row), len(draft.Goal[0])))
		}
		if spaced && firstSpaced == 0 {
			firstSpaced = s.number
		}
		draft.Goal = append(draft.Goal, row)
	}
	if firstSpaced > 0 && !hasEmpty {
		return draft, Fault(UnclearSpaces, firstSpaced)
	}
	return draft, err
}

// indent counts the spaces, or a spreadsheet's empty cells, before a line.
func (s source) indent() int { return len(s.raw) - len(strings.TrimLeftFunc(s.raw, isSeparator)) }

// foreignCells refuses a row typed in triangles, or in coloured squares.
func foreignCells(lines []source) error {
	const triangles, coloured = "◢◣◤◥", "🟥🟦🟧🟨🟩🟪🟫"
	for _, s := range lines {
		switch isRow := strings.Trim(s.text, triangles+coloured+filledSymbols+emptySymbols+" ") == ""; {
		case isRow && strings.ContainsAny(s.text, triangles):
			return Fault(Triangular, s.number)
		case isRow && strings.ContainsAny(s.text, coloured):
			return Fault(ColourFormat, s.number)
		}
	}
	return nil
}
