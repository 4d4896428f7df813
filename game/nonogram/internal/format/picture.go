package format

import "strings"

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
