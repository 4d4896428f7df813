package format

import (
	"slices"
	"strings"
	"unicode"
)

const (
	filledSymbols = "#xX█■"
	emptySymbols  = ".·□"
)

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
	return balance > 0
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

// readPicture reads a picture typed in # and . with or without separators.
func readPicture(lines []source) (draft Draft, err error) {
	firstSpaced, hasEmpty := 0, false
	for _, s := range withoutBlanks(lines) {
		var row []byte
		for _, r := range s.bare() {
			switch {
			case strings.ContainsRune(filledSymbols, r):
				row = append(row, '#')
			case strings.ContainsRune(emptySymbols, r):
				row, hasEmpty = append(row, '.'), true
			case r == '…': // a word processor's three dots
				row, hasEmpty = append(row, "..."...), true
			case !isSeparator(r):
				return draft, Fault(BadCell, s.number, "text", string(r))
			case firstSpaced == 0:
				firstSpaced = s.number
			}
		}
		if len(draft.Goal) > 0 && len(row) != len(draft.Goal[0]) && err == nil {
			err = miscount(RaggedPicture, s.number, len(row), len(draft.Goal[0]))
		}
		draft.Goal = append(draft.Goal, string(row))
	}
	if firstSpaced > 0 && !hasEmpty {
		return draft, Fault(UnclearSpaces, firstSpaced)
	}
	return draft, err
}
