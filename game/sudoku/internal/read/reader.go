// Package read recognises sudoku files by their content, and streams them.
//
// Each line is classified alone (line.go). A puzzle on one line needs nothing
// more. Rows are looked at together, in a bounded window, because only their
// neighbours tell a row from a title, or a blank line from a row of empty
// cells (rows.go, spaced.go). SadMan sections add a game in progress (sadman.go).
package read

import (
	"errors"
	"io"
	"strconv"
	"strings"
	"unicode"

	"grille/game"
	"grille/game/internal/text"
	"grille/game/sudoku/internal/grid"
)

// The codes of a Reader's errors. Package sudoku documents them.
const (
	NoPuzzle     = "no-sudoku"
	NotAPuzzle   = "not-a-sudoku"
	CellCount    = "sudoku-cell-count"
	RowLength    = "sudoku-row-length"
	RowCount     = "sudoku-row-count"
	BadSymbol    = "sudoku-symbol"
	BlankLines   = "sudoku-blank-lines"
	ChangedGiven = "sudoku-changed-given"
	TooMuchText  = "sudoku-too-much-text"
)

const maxTitle = 120

// A Record is one puzzle of a file.
type Record struct {
	Givens grid.Grid
	// Position is the givens and the player's digits.
	Position grid.Grid
	// Marks are the pencil marks of each cell, or nil.
	Marks []grid.Digits
	Title string
	Line  int
}

// A Reader yields the puzzles of a stream.
type Reader struct {
	scanner *text.Scanner
	ahead   []line
	fatal   error // ends the stream, once the lines before it are used up
	done    bool

	gap     text.Gap
	yielded bool
	title   string
	// blanks are the blank lines just passed, and afterText says whether
	// anything came before them.
	blanks    blanks
	afterText bool
	// inList is set while each line has been a puzzle: there, any other line
	// is a damaged puzzle rather than a title.
	inList bool
	// inSection is set under a SadMan heading.
	inSection bool
	// plainUntil is the last line of a JSON object that is no variant.
	plainUntil int
}

// New returns a Reader of r.
func New(r io.Reader) *Reader { return &Reader{scanner: text.NewScanner(r)} }

// errSkipped says that lines were consumed and held no puzzle.
var errSkipped = errors.New("skipped")

// Read returns the next puzzle, the reason why it is unreadable, or io.EOF.
func (r *Reader) Read() (Record, error) {
	for r.peek(0) != nil {
		record, err := r.step()
		if err == errSkipped { //nolint:errorlint // never wrapped
			continue
		}
		if err == nil {
			record.Title = r.title
			r.gap = text.Gap{}
		}
		r.yielded, r.title, r.blanks, r.afterText = true, "", blanks{}, true
		return record, err
	}
	err := r.fatal
	if err == nil && !r.yielded {
		err = &game.Error{Code: NoPuzzle}
	}
	r.fatal, r.yielded = nil, true
	if err == nil {
		err = io.EOF
	}
	return Record{}, err
}

// step consumes at least one line.
func (r *Reader) step() (Record, error) {
	if record, found, err := r.readVariant(); found {
		return record, err
	}
	first := r.peek(0)
	switch first.kind {
	case wholeLine:
		r.inList = r.title == ""
		return r.take().whole()
	case rowLine:
		return r.readRows()
	case sectionLine:
		r.inList = false
		if first.section() == "puzzle" {
			return r.readSadMan()
		}
	case markupLine:
		return r.readMarkup()
	case blankLine:
		r.blanks.add(r.take())
		r.inList = false
		return Record{}, errSkipped
	case ruleLine:
		if first.marked {
			return r.readRows()
		}
		r.take()
		return Record{}, errSkipped
	case commentLine:
		if description, ok := strings.CutPrefix(r.take().text, "#D"); ok {
			r.title = cleanTitle(description)
		}
		r.blanks, r.afterText = blanks{}, true
		return Record{}, errSkipped
	}
	return r.readText()
}

// readText takes a line as a title, unless it stands where a puzzle should.
func (r *Reader) readText() (Record, error) {
	l := r.take()
	title := cleanTitle(l.text)
	if r.inList && !strings.HasSuffix(title, ":") {
		if next := r.peek(0); next == nil || next.kind != rowLine && next.kind != ruleLine || isNearlySmall(*next) {
			return Record{}, fault(NotAPuzzle, l.number)
		}
	}
	// The verdicts that stand in for a solution in a list of solutions.
	if title == string(game.None) || title == string(game.Multiple) {
		return Record{}, fault(NotAPuzzle, l.number)
	}
	r.title, r.blanks, r.afterText, r.inList = title, blanks{}, true, false
	return Record{}, errSkipped
}

// readMarkup takes the next data attribute of an OpenSudoku file, which may
// have all its games on one line.
func (r *Reader) readMarkup() (Record, error) {
	l := r.peek(0)
	r.inList = false
	_, rest, found := strings.Cut(l.text, "data=")
	if !found || rest == "" {
		r.take()
		return Record{}, errSkipped
	}
	value, rest, _ := strings.Cut(rest[1:], rest[:1])
	l.text = rest
	return line{number: l.number, symbols: value}.whole()
}

// peek returns the line i places ahead, or nil. It is valid until the next
// call of peek or take.
func (r *Reader) peek(i int) *line {
	for len(r.ahead) <= i && !r.done {
		r.scan()
	}
	if i >= len(r.ahead) {
		return nil
	}
	return &r.ahead[i]
}

func (r *Reader) scan() {
	if !r.scanner.Scan() {
		r.done, r.fatal = true, r.scanner.Err()
		return
	}
	if !r.gap.Add(r.scanner.Text()) {
		r.done, r.fatal = true, fault(TooMuchText, r.scanner.Line())
		return
	}
	r.ahead = append(r.ahead, classify(r.scanner.Text(), r.scanner.Line()))
}

func (r *Reader) take() line {
	first := r.ahead[0]
	r.drop(1)
	return first
}

func (r *Reader) drop(count int) { r.ahead = r.ahead[:copy(r.ahead, r.ahead[count:])] }

func cleanTitle(title string) string {
	title = strings.Trim(title, " \t,;\"")
	var kept []rune
	for _, c := range title {
		if len(kept) == maxTitle {
			break
		}
		if unicode.IsSpace(c) {
			c = ' '
		}
		if unicode.IsGraphic(c) {
			kept = append(kept, c)
		}
	}
	return string(kept)
}

func fault(code string, line int) *game.Error { return &game.Error{Code: code, Line: line} }

func miscount(code string, line, got, want int) *game.Error {
	return &game.Error{Code: code, Line: line,
		Details: map[string]string{"got": strconv.Itoa(got), "want": strconv.Itoa(want)}}
}
