package read

import (
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"grille/game/internal/text"
	"grille/game/sudoku/internal/grid"
)

var firstTag = text.Pattern(`^\s*<(?:[?!]|[A-Za-z][\w.-]*(?:[\s/>]|$))`)

func opensXML(line string) bool { return firstTag().MatchString(line) }

// A feed hands lines to a decoder byte by byte, so that it never reads past the document.
type feed struct {
	*source
	rest   string
	number int
}

func (f *feed) ReadByte() (byte, error) {
	if f.rest == "" {
		written, number, ok := f.takeText()
		if !ok || !f.count(written, number) {
			return 0, io.EOF
		}
		f.rest, f.number = written+"\n", number
	}
	b := f.rest[0]
	f.rest = f.rest[1:]
	return b, nil
}

func (f *feed) Read(p []byte) (n int, err error) {
	if p[0], err = f.ReadByte(); err != nil {
		return 0, err
	}
	return 1, nil
}

// readXML reads an element, and the puzzles in its attributes and its text. It
// is lenient, since a grid may be in a page of HTML. No DOCTYPE is ever loaded.
func (r *reader) readXML() {
	in := &feed{source: &r.source}
	decoder := xml.NewDecoder(in)
	decoder.Strict, decoder.Entity = false, xml.HTMLEntity
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	r.absent, r.inList = cmp.Or(r.absent, fault(EmptyXML, r.peek(0).number)), false
	var element string
	var rows []row
	declared := false
	for depth := 0; !r.stopped; {
		before := in.number
		token, err := decoder.RawToken()
		if err != nil {
			if r.fatal == nil && (!errors.Is(err, io.EOF) || declared) {
				r.emit(Record{}, fault(BadXML, in.number))
			}
			return
		}
		switch token := token.(type) {
		case xml.ProcInst:
			declared = true
		case xml.StartElement:
			depth++
			element = strings.ToLower(token.Name.Local)
			r.readAttributes(token, in.number)
		case xml.CharData:
			if element == "row" && len(rows) <= grid.MaxSize {
				rows = append(rows, row{line: in.number, cells: rowCells(string(token), 0)})
			} else {
				r.readElementText(roleOf(element), string(token), before)
			}
		case xml.EndElement:
			if depth--; len(rows) > 0 && !strings.EqualFold(token.Name.Local, "row") {
				if roleOf(token.Name.Local) != solutionRole && len(rows[0].cells) > 1 {
					r.emit(square(rows))
				}
				rows = nil
			}
			if element = ""; depth <= 0 && strings.TrimSpace(in.rest) == "" {
				return
			}
		}
	}
}

func (r *reader) readAttributes(element xml.StartElement, number int) {
	if roleOf(element.Name.Local) == solutionRole {
		return
	}
	var fields []field
	title := ""
	for _, attribute := range element.Attr {
		switch role := roleOf(attribute.Name.Local); {
		case role == titleRole:
			title = text.Printable(attribute.Value)
		case strings.HasPrefix(attribute.Value, "version:"):
			record, err := readOpenSudoku(attribute.Value, number)
			fields = append(fields, field{role, record, err})
		case role == puzzleRole && attribute.Name.Local != "data" && len(attribute.Value) < grid.MaxSize: // a count of clues, say
		default:
			fields = append(fields, textField(role, attribute.Value, number))
		}
	}
	choose(fields)
	for _, f := range fields {
		r.emitField(f, title)
	}
}

// readElementText reads text as a file of its own. Its faults count only where
// a puzzle is expected, or has been found.
func (r *reader) readElementText(role role, content string, number int) {
	if role > puzzleRole || len(strings.TrimSpace(content)) < grid.MaxSize {
		return
	}
	var fields []field
	expected := role == puzzleRole
	inner := reader{inXML: true, source: source{scanner: text.NewScanner(strings.NewReader(content)), offset: number - 1}}
	inner.yield = func(record Record, err error) bool {
		if !errors.Is(err, fault(NoPuzzle, 0)) {
			fields, expected = append(fields, field{record: record, err: err}), expected || err == nil
		}
		return true
	}
	if inner.readAll(); expected {
		for _, f := range fields {
			r.emitField(f, "")
		}
	}
}
