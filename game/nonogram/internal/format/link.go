package format

import (
	"slices"
	"strconv"
	"strings"

	"grille/game/internal/text"
)

func isLink(s source) bool {
	text := strings.ToLower(s.bare())
	return strings.HasPrefix(text, "http://") || strings.HasPrefix(text, "https://")
}

var puzzLink = text.Pattern(`(?i)\?nonogram(?:_edit)?/(\d+)/(\d+)/([^\s/&#]*)`)

func isPuzzLink(s source) bool {
	return strings.Contains(s.text, "?") && isLink(s) && puzzLink().MatchString(s.text)
}

// readPuzzLinks reads the addresses of puzz.link and its kin, one a line.
func readPuzzLinks(lines []source) Drafts {
	return func(yield func(Draft, error) bool) {
		for _, s := range lines {
			if isLink(s) && !yield(puzzLinkPuzzle(s)) {
				return
			}
		}
	}
}

// An address has the width, the height and the squares beside the grid: as
// many for each line as it could have blocks, columns first, from the grid
// outwards.
func puzzLinkPuzzle(s source) (Draft, error) {
	draft := Draft{Line: s.number}
	parts := puzzLink().FindStringSubmatch(s.bare())
	if parts == nil {
		return draft, Fault(BareLink, s.number)
	}
	width, height, err := dimensions(parts[1], parts[2], s.number)
	if err != nil {
		return draft, err
	}
	above, before := (height+1)/2, (width+1)/2
	squares, ok := puzzLinkSquares(strings.ToLower(parts[3]), width*above+height*before)
	if !ok {
		return draft, Fault(BadLink, s.number)
	}
	clues := func(squares []int, each int) (all []Clue) {
		for blocks := range slices.Chunk(squares, each) {
			slices.Reverse(blocks)
			all = append(all, Clue{Blocks: slices.DeleteFunc(blocks, func(n int) bool { return n == 0 }), Line: s.number})
		}
		return all
	}
	draft.Columns, draft.Rows = clues(squares[:width*above], above), clues(squares[width*above:], before)
	return draft, nil
}

// puzzLinkSquares decodes exactly so many squares. A number is one hexadecimal
// digit, two after "-" or three after "+"; g to z are 1 to 20 empty squares.
func puzzLinkSquares(text string, want int) (squares []int, ok bool) {
	for text != "" && len(squares) < want {
		if c := text[0]; c >= 'g' && c <= 'z' {
			squares, text = append(squares, make([]int, c-'f')...), text[1:]
			continue
		}
		size := strings.IndexByte("-+", text[0]) + 2
		text = text[min(size-1, 1):]
		n, err := strconv.ParseUint(text[:min(size, len(text))], 16, 16)
		if err != nil || len(text) < size {
			return nil, false
		}
		squares, text = append(squares, int(n)), text[size:]
	}
	return squares, text == "" && len(squares) == want
}
