// Package read recognises sudoku files by their content, and streams them.
//
// Wherever a puzzle may begin, the reader first decides what kind of text
// begins there, and hands it to that kind's parser: JSON (json.go), XML
// (xml.go), a table with named columns (table.go), a link (link.go) or SadMan's
// keyed sections (sadman.go). Those yield named fields, and one rule says which
// of them is the puzzle (field.go).
//
// Anything else is a bare grid, whose lines are classified alone (line.go). A
// puzzle on one line needs nothing more. Rows are looked at together, in a
// bounded window, because only their neighbours tell a row from a title, or a
// blank line from a row of empty cells (rows.go, labels.go, spaced.go). Some
// programs save a game in progress around such a grid (progress.go).
package read

import (
	"cmp"
	"errors"
	"io"
	"iter"
	"strconv"
	"strings"

	"grille/game"
	"grille/game/internal/text"
	"grille/game/sudoku/internal/grid"
)

// The codes of the errors. Package sudoku documents them.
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
	EmptyJSON    = "sudoku-empty-json"
	EmptyXML     = "sudoku-empty-xml"
	EmptyLink    = "sudoku-empty-link"
	BadXML       = "sudoku-bad-xml"
	BadSave      = "sudoku-bad-save"
	TooDeep      = "sudoku-too-deep"
	OtherSize    = "sudoku-other-size"
)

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

type reader struct {
	source
	yield            func(Record, error) bool
	yielded, stopped bool
	// absent says why there is no puzzle, should the file end without one.
	absent *game.Error
	// held are grids that the next may show to be parts of one saved game.
	held []Record
	// last is the givens of the last puzzle.
	last grid.Grid

	title string
	// blanks are the blank lines just passed, and afterText says whether
	// anything came before them.
	blanks    blanks
	afterText bool
	// inList is set while each line has been a puzzle: there, any other line
	// is a damaged puzzle rather than a title.
	inList bool
	// inSection is set under a SadMan heading, and inXML for an element's text.
	inSection, inXML bool
	// plainUntil is the last line of some brackets that proved not to be JSON.
	plainUntil int
}

// All yields each puzzle of a stream, or the reason why it is unreadable. It
// yields at least once.
func All(in io.Reader) iter.Seq2[Record, error] {
	return func(yield func(Record, error) bool) {
		r := &reader{source: source{scanner: text.NewScanner(in)}, yield: yield}
		r.readAll()
	}
}

func (r *reader) readAll() {
	for !r.stopped && r.peek(0) != nil {
		r.readNext()
	}
	r.release()
	switch {
	case r.fatal != nil:
		r.emit(Record{}, r.fatal)
	case !r.yielded:
		r.emit(Record{}, cmp.Or(r.absent, fault(NoPuzzle, 0)))
	}
}

// errSkipped says that lines were consumed and held no puzzle.
var errSkipped = errors.New("skipped")

// readNext decides what begins at the next line, and reads it.
func (r *reader) readNext() {
	first := *r.peek(0)
	if first.kind != blankLine && first.kind != rowLine && first.kind != ruleLine {
		r.release()
	}
	switch {
	case first.kind == wholeLine && first.symbols == first.text, first.kind == blankLine, first.kind == commentLine:
	case first.number > r.plainUntil && jsonStart(first.text) >= 0:
		r.readJSON()
		return
	case r.readLink():
		return
	case first.kind == markupLine && !r.inXML && opensXML(first.text):
		r.readXML()
		return
	case first.kind == sectionLine && first.section() == "puzzle":
		r.inList = false
		r.emit(r.readSadMan())
		return
	case (first.kind == textLine || !r.inList && len(first.words) >= savedSize*savedSize) && r.readTable():
		return
	}
	switch record, err := r.readBare(); {
	case errors.Is(err, errSkipped):
	case err == nil && first.kind != wholeLine && record.Givens.Shape.Size == savedSize:
		r.hold(record)
	default:
		r.emit(record, err)
	}
}

// readBare consumes at least one line of a file that has no structure but its lines.
func (r *reader) readBare() (Record, error) {
	first := r.peek(0)
	switch first.kind {
	case wholeLine:
		r.inList = r.title == ""
		return r.readWhole()
	case blankLine:
		r.blanks.add(r.take())
		r.inList = false
	case ruleLine:
		if first.marked {
			return r.readRows()
		}
		r.take()
	case markupLine:
		r.take()
		r.inList = false
	case commentLine:
		if description, ok := strings.CutPrefix(r.take().text, "#D"); ok {
			r.title = text.Title(description)
		}
		r.blanks, r.afterText = blanks{}, true
	default:
		return r.readGridOrText()
	}
	return Record{}, errSkipped
}

// readWhole reads a puzzle on one line, unless its key says that it solves the one beside it.
func (r *reader) readWhole() (Record, error) {
	l := r.take()
	record, err := l.whole()
	if key := l.key(); err != nil || key == "" || roleOf(key) != solutionRole {
		return record, err
	}
	if extends(record.Givens, r.last) {
		return Record{}, errSkipped
	}
	if next := r.peek(0); next != nil && next.kind == wholeLine {
		if puzzle, err := next.whole(); err == nil && extends(record.Givens, puzzle.Givens) {
			return Record{}, errSkipped
		}
	}
	return record, nil
}

func (r *reader) readGridOrText() (Record, error) {
	if rows, lines := r.labelledRows(); rows != nil {
		r.drop(lines)
		r.inList = false
		return square(rows)
	}
	switch r.peek(0).kind {
	case rowLine:
		return r.readRows()
	case sectionLine:
		r.inList = false
	}
	return r.readText()
}

// readText takes a line as a title, unless it stands where a puzzle should.
func (r *reader) readText() (Record, error) {
	l := r.take()
	title := text.Title(l.text)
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

// emit yields a puzzle under the title above it, or a fault.
func (r *reader) emit(record Record, err error) {
	r.release()
	r.send(r.titled(record), err)
}

// titled gives a record the title above it, and starts afresh below it.
func (r *reader) titled(record Record) Record {
	record.Title = cmp.Or(record.Title, r.title)
	r.title, r.blanks, r.afterText = "", blanks{}, true
	return record
}

func (r *reader) send(record Record, err error) {
	if err != nil {
		record = Record{}
	} else if r.gap = (text.Gap{}); record.Title != "" && roleOf(record.Title) == solutionRole && extends(record.Givens, r.last) {
		return // the last puzzle's solution, and said to be
	}
	r.last, r.yielded = record.Givens, true
	r.stopped = r.stopped || !r.yield(record, err)
}

func fault(code string, line int) *game.Error { return &game.Error{Code: code, Line: line} }

func miscount(code string, line, got, want int) *game.Error {
	return &game.Error{Code: code, Line: line,
		Details: map[string]string{"got": strconv.Itoa(got), "want": strconv.Itoa(want)}}
}
