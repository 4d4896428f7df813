package format

import (
	"regexp"
	"slices"
	"strings"
)

// readSized reads the formats that are a size and then bare clues:
//
//	.nin  "W H", rows, columns
//	.mk   "H W", rows, "#", columns
//	.cwd  "H", "W", rows, a blank line, columns
func readSized(lines []source) (draft Draft, err error) {
	header := lines[0].number
	size, body := fields(lines[0].text), lines[1:]
	heightFirst := false
	if next := withoutBlanks(body); len(size) == 1 && len(next) > 0 {
		size, heightFirst = append(size, fields(next[0].text)...), true
		body = body[slices.Index(body, next[0])+1:]
	}
	if len(size) != 2 {
		return draft, Fault(Unrecognised, header)
	}
	divider := slices.IndexFunc(body, func(s source) bool { return s.bare() == "#" })
	if heightFirst || divider >= 0 {
		slices.Reverse(size)
	}
	width, err := dimension(size[0], header)
	if err != nil {
		return draft, err
	}
	height, err := dimension(size[1], header)
	if err != nil {
		return draft, err
	}
	if divider >= 0 {
		if _, err := exactly(body[:divider], height, RowCount, header); err != nil {
			return draft, err
		}
		body = slices.Delete(body, divider, divider+1)
	}
	// Real files have notes, and even second copies, after the last clue.
	clues := withoutBlanks(body)
	if len(clues) < width+height {
		return draft, miscount(ClueCount, header, len(clues), width+height)
	}
	err = new(palette).fill(&draft, clues[:height], clues[height:height+width])
	return draft, err
}

func isGSeparator(s source) bool { return strings.HasPrefix(s.bare(), ":") }

// readG reads Olšák's format: free text, an optional palette after "#d", and
// the rows and the columns, each after a line that begins with a colon.
func readG(lines []source) (draft Draft, err error) {
	start := slices.IndexFunc(lines, isGSeparator)
	draft.Line = lines[start].number
	var colours palette
	intro := lines[:start]
	for i, s := range intro {
		switch word := strings.ToLower(s.bare()); {
		case word == "#t":
			return draft, Fault(Triangular, s.number)
		case word == "#d":
			intro = lines[:i]
		case len(word) > 1 && word[1] == ':':
			colours.declare(word[:1])
		}
	}
	draft.Title = titleIn(intro)
	rows, rest, found := cutAtSeparator(lines[start+1:])
	if !found {
		return draft, Fault(NoColumns, 0)
	}
	columns, _, found := cutAtSeparator(rest)
	if !found {
		columns = withoutLastBlanks(columns)
	}
	// With no size to go by, a blank line is a clue unless the file writes those as 0.
	if slices.ContainsFunc(rows, isZero) || slices.ContainsFunc(columns, isZero) {
		rows, columns = withoutBlanks(rows), withoutBlanks(columns)
	}
	err = colours.fill(&draft, rows, columns)
	return draft, err
}

func cutAtSeparator(lines []source) (before, after []source, found bool) {
	if at := slices.IndexFunc(lines, isGSeparator); at >= 0 {
		return lines[:at], lines[at+1:], true
	}
	return lines, nil, false
}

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
		draft = Draft{Line: header.number, Title: Printable(header.bare())}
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
var tathamID = regexp.MustCompile(`^(?:http\S*#)?(\d+)[xX](\d+) *:(.*)$`)

func isTathamID(s source) bool {
	return strings.Contains(s.text, "/") && tathamID.MatchString(s.bare())
}

// readTatham reads the ids of Simon Tatham's Pattern, one a line.
func readTatham(lines []source) Drafts {
	return func(yield func(Draft, error) bool) {
		started := false
		for _, s := range lines {
			started = started || tathamID.MatchString(s.bare())
			if started && !s.blank() && !strings.HasPrefix(s.bare(), "#") && !yield(tathamPuzzle(s)) {
				return
			}
		}
	}
}

func tathamPuzzle(s source) (Draft, error) {
	draft := Draft{Line: s.number}
	parts := tathamID.FindStringSubmatch(s.bare())
	if parts == nil {
		return draft, Fault(BadID, s.number, "text", s.text)
	}
	width, err := dimension(parts[1], s.number)
	if err != nil {
		return draft, err
	}
	height, err := dimension(parts[2], s.number)
	if err != nil {
		return draft, err
	}
	if got := strings.Count(parts[3], "/") + 1; got != width+height {
		return draft, miscount(ClueCount, s.number, got, width+height)
	}
	var clues []source
	for clue := range strings.SplitSeq(parts[3], "/") {
		clues = append(clues, source{strings.ReplaceAll(clue, ".", " "), s.number})
	}
	err = new(palette).fill(&draft, clues[width:], clues[:width])
	return draft, err
}
