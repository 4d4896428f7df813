// Package format recognises nonogram files by their content, and takes them
// apart. Whether the clues make a puzzle is for its caller to judge.
package format

import (
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"grille/game"
	"grille/game/internal/text"
)

// The limits of a file.
const (
	MaxBytes = 16 << 20
	MaxLines = 1 << 20
)

// The codes of unreadable files, with their details.
const (
	Unrecognised   = "unrecognised"
	ColourFormat   = "colour"
	TooManyColours = "too-many-colours" // limit
	UnknownColour  = "unknown-colour"   // text
	Triangular     = "triangular"
	TooManyLines   = "too-many-lines" // limit
	BadClue        = "bad-clue"       // text
	BadDimension   = "bad-dimension"  // text
	RowCount       = "row-count"      // got, want
	ColumnCount    = "column-count"   // got, want
	ClueCount      = "clue-count"     // got, want
	NoRows         = "no-rows"
	NoColumns      = "no-columns"
	UnclearBlank   = "unclear-blank"
	UnclearSpaces  = "unclear-spaces"
	BadCell        = "bad-cell"       // text
	RaggedPicture  = "ragged-picture" // got, want
	BadID          = "bad-id"         // text
	BadXML         = "bad-xml"
	BadJSON        = "bad-json"
	EmptyJSON      = "empty-json"
	BadList        = "bad-list"
	BareLists      = "bare-lists"
	BareClues      = "bare-clues"
	ColumnsFirst   = "columns-first"
	BareLink       = "bare-link"
	BadLink        = "bad-link"
	GivenCells     = "given-cells"
)

// A Clue is a line's blocks, and where the file gives them.
type Clue struct {
	Blocks []int
	// Colours counts the draft's palette from 1. It may be nil if there is none.
	Colours []int
	Line    int
}

// A Draft is a puzzle as its file tells it. It has clues, a goal, or both.
type Draft struct {
	// Line is where it begins.
	Line          int
	Rows, Columns []Clue
	// Goal is the intended picture, in rows of colours: 0 is empty.
	Goal [][]uint8
	// Palette is nil in black and white.
	Palette       []Swatch
	Title, Author string
}

// Drafts yields each puzzle of a file, or the reason it cannot be read.
type Drafts = iter.Seq2[Draft, error]

// A source is a line of a file, trimmed of spaces and of a spreadsheet's padding.
type source struct {
	text   string
	raw    string // as it was written
	number int
}

func (s source) blank() bool { return s.text == "" }

// Read recognises a file and yields its puzzles: always at least one, or an error.
func Read(r io.Reader) Drafts {
	lines, err := readLines(r)
	if err != nil {
		return one(Draft{}, err)
	}
	has := func(test func(source) bool) bool { return slices.ContainsFunc(lines, test) }
	switch {
	case isXML(lines):
		return readXML(lines)
	case isJSON(lines):
		return readJSON(withoutRemarks(lines))
	case has(isTathamID):
		return readTatham(lines)
	case has(isGSeparator):
		return one(readG(withoutRemarks(lines)))
	case isAssigned(lines):
		return readAssigned(lines)
	case isKeyed(lines), has(isGoalKey) && has(isWidthKey):
		return readNon(lines)
	case has(isTournamentHeader):
		return readTournament(withoutRemarks(lines))
	case has(isPuzzLink):
		return readPuzzLinks(lines)
	}
	if headed := withHeadings(lines); headed != nil {
		return readNon(headed)
	}
	return readBare(inUsualSymbols(withoutRemarks(lines)))
}

// withoutRemarks drops the comments among clues. One above them may be the
// title, and a # with no word after it is a cell or a format's own sign.
func withoutRemarks(lines []source) []source {
	first := slices.IndexFunc(lines, func(s source) bool { return startsNumbers(s) || isTournamentHeader(s) || opensJSON(s) })
	if first < 0 {
		return lines
	}
	rest := slices.DeleteFunc(lines[first:], func(s source) bool {
		return strings.HasPrefix(s.bare(), "# ") && strings.ContainsFunc(s.text, unicode.IsLetter) && !isPictureRow(s)
	})
	return lines[:first+len(rest)]
}

// readBare reads a file with no keys: bare numbers, or a picture.
func readBare(lines []source) Drafts {
	start := slices.IndexFunc(lines, func(s source) bool { return startsNumbers(s) || isPictureRow(s) })
	link, swatch := slices.IndexFunc(lines, isLink), slices.IndexFunc(lines, isSwatch)
	if err := foreignCells(lines); err != nil {
		return one(Draft{}, err)
	}
	switch {
	case start < 0 && link >= 0:
		return one(Draft{}, Fault(BareLink, lines[link].number))
	case start < 0:
		return one(Draft{}, Fault(Unrecognised, 0))
	case swatch >= 0 && swatch+1 < len(lines) && isSwatch(lines[swatch+1]):
		return one(Draft{}, Fault(ColourFormat, lines[swatch].number))
	case isSize(lines[start]):
		// A size may head a picture too.
		if next := start + afterWritten(lines[start+1:], 1); !isNumbers(lines[next]) && slices.ContainsFunc(lines[next:], isPictureRow) {
			return readPictures(lines)
		}
	case !isNumbers(lines[start]):
		return readPictures(lines)
	}
	return readNumbers(lines, start)
}

func one(draft Draft, err error) Drafts {
	return func(yield func(Draft, error) bool) { yield(draft, err) }
}

func readLines(r io.Reader) ([]source, error) {
	var lines []source
	size := 0
	scanner := text.NewScanner(r)
	for scanner.Scan() {
		if size += len(scanner.Text()) + 1; size > MaxBytes {
			return nil, Fault(text.FileTooLarge, scanner.Line(), "limit", strconv.Itoa(MaxBytes))
		}
		if scanner.Line() > MaxLines {
			return nil, Fault(TooManyLines, scanner.Line(), "limit", strconv.Itoa(MaxLines))
		}
		if line := trim(scanner.Text()); !text.IsAside(line) {
			lines = append(lines, source{line, scanner.Text(), scanner.Line()})
		}
	}
	return singleSpaced(lines), scanner.Err()
}

// singleSpaced undoes a blank line after every line, which is how a file
// looks once its line endings have been converted twice.
func singleSpaced(lines []source) []source {
	for i := 1; i < len(lines); i += 2 {
		if !lines[i].blank() {
			return lines
		}
	}
	kept := lines[:0]
	for i := 0; i < len(lines); i += 2 {
		kept = append(kept, lines[i])
	}
	return kept
}

// pointedNumbers are whole numbers as data tools write them: "1.0,0.0".
var pointedNumbers = text.Pattern(`^\d+\.0(?:[ \t,;]+\d+\.0)+$`)

func trim(line string) string {
	line = strings.TrimSpace(line)
	if strings.HasPrefix(line, "<") || strings.Contains(line, "&") {
		return line // its last semicolon may close an entity
	}
	line = strings.TrimRight(line, " \t,;")
	if strings.HasSuffix(line, ".0") && pointedNumbers().MatchString(line) {
		return strings.ReplaceAll(line, ".0", "")
	}
	if !strings.ContainsFunc(line, func(r rune) bool { return !isSeparator(r) }) {
		return ""
	}
	return line
}

func isSeparator(r rune) bool {
	return r == ' ' || r == ',' || r == '\t' || r == ';' || r == '"'
}

func fields(s string) []string { return strings.FieldsFunc(s, isSeparator) }

// bare is a line without the quotes and separators around it.
func (s source) bare() string { return strings.TrimFunc(s.text, isSeparator) }

// titleIn returns the first of the free lines above a puzzle.
func titleIn(lines []source) string {
	for _, s := range lines {
		if title := text.Title(s.text); title != "" {
			return title
		}
	}
	return ""
}

func shorten(s string, runes int) string {
	for i := range s {
		if runes--; runes < 0 {
			return s[:i]
		}
	}
	return s
}

// Fault returns a coded error. Its details come as name, value, name, value.
func Fault(code string, line int, details ...string) *game.Error {
	const longest = 40
	err := &game.Error{Code: code, Line: line, Details: map[string]string{}}
	for i := 0; i < len(details); i += 2 {
		err.Details[details[i]] = shorten(details[i+1], longest)
	}
	return err
}

func miscount(code string, line, got, want int) error {
	return Fault(code, line, "got", strconv.Itoa(got), "want", strconv.Itoa(want))
}
