package format

import (
	"slices"
	"strings"

	"grille/game/internal/text"
)

func isTournamentHeader(s source) bool {
	number, ok := strings.CutPrefix(s.bare(), "$")
	return ok && isNumbers(source{text: number})
}

// readTournament reads the square puzzles of the TAAI and TCGA tournaments:
// "$N", the columns, then the rows.
func readTournament(lines []source) Drafts {
	return func(yield func(Draft, error) bool) {
		for rest := lines[slices.IndexFunc(lines, isTournamentHeader):]; len(rest) > 0; {
			header, clues := rest[0], rest[1:]
			if next := slices.IndexFunc(clues, isTournamentHeader); next >= 0 {
				clues = clues[:next]
			}
			rest = rest[1+len(clues):]
			if !yield(tournamentPuzzle(header, clues)) {
				return
			}
		}
	}
}

func tournamentPuzzle(header source, lines []source) (draft Draft, err error) {
	// Blank lines are layout or clues: the reading whose totals agree is right.
	for _, clues := range [][]source{withoutBlanks(lines), withoutLastBlanks(lines), lines} {
		draft = Draft{Line: header.number, Title: text.Printable(header.bare())}
		side := len(clues) / 2
		if len(clues)%2 != 0 {
			err = miscount(ClueCount, header.number, len(clues), len(clues)+1)
			continue
		}
		err = new(palette).fill(&draft, clues[side:], clues[:side])
		if err != nil || total(draft.Rows) == total(draft.Columns) {
			break
		}
	}
	return draft, err
}

// A Tatham id may come as the address of the puzzle's web page.
var tathamID = text.Pattern(`^(?:http\S*#)?(\d+)[xX](\d+) *:(.*?)(,[a-zA-Z]+)?$`)

func isTathamID(s source) bool {
	return strings.Contains(s.text, "/") && tathamID().MatchString(s.bare())
}

// readTatham reads the ids of Simon Tatham's Pattern, one a line.
func readTatham(lines []source) Drafts {
	return func(yield func(Draft, error) bool) {
		started := false
		for _, s := range lines {
			started = started || tathamID().MatchString(s.bare())
			if started && !s.blank() && !text.IsComment(s.text) && !yield(tathamPuzzle(s)) {
				return
			}
		}
	}
}

func tathamPuzzle(s source) (Draft, error) {
	draft := Draft{Line: s.number}
	parts := tathamID().FindStringSubmatch(s.bare())
	if parts == nil {
		return draft, Fault(BadID, s.number, "text", s.text)
	}
	if parts[4] != "" {
		return draft, Fault(GivenCells, s.number)
	}
	width, height, err := dimensions(parts[1], parts[2], s.number)
	if err != nil {
		return draft, err
	}
	if got := strings.Count(parts[3], "/") + 1; got != width+height {
		return draft, miscount(ClueCount, s.number, got, width+height)
	}
	var clues []source
	for clue := range strings.SplitSeq(parts[3], "/") {
		clues = append(clues, source{text: strings.ReplaceAll(clue, ".", " "), number: s.number})
	}
	err = new(palette).fill(&draft, clues[width:], clues[:width])
	return draft, err
}
