package read

import (
	"bytes"
	"cmp"
	"strconv"
	"strings"

	"grille/game"
	"grille/game/internal/text"
	"grille/game/sudoku/internal/exchange"
)

// The limits of one JSON value. A file may hold any number of them.
const (
	maxJSON  = 64 << 20
	maxDepth = 32
)

var (
	// A program's "board = [" opens a list too.
	opening   = text.Pattern(`^\s*(?:[A-Za-z_][\w :\[\]]*=\s*(?:[\w.]+\()?)?([\[{])[\[{\s]*(?:$|["\d\]}]|null|-1)`)
	quotedKey = text.Pattern(`"\s*:`)
)

// jsonStart returns where in a line a JSON value seems to open, or -1.
func jsonStart(line string) int {
	if strings.HasPrefix(line, `{"`) {
		return 0
	}
	if !strings.Contains(line, "[") && !strings.Contains(line, "{") {
		return -1
	}
	if found := opening().FindStringSubmatchIndex(line); found != nil {
		return found[2]
	}
	return -1
}

// An enclosure follows brackets, to find the line on which JSON ends. It also
// blanks out the last comma of a list, which people leave and JSON forbids.
type enclosure struct {
	text   []byte
	depth  int
	last   int // the index of the last byte that is not white space
	broken bool
	deep   bool // past the limit
}

func (e *enclosure) add(line string) {
	from, quoted := len(e.text), false
	e.text = append(append(e.text, line...), '\n')
	for i := from; i < len(e.text); i++ {
		switch c := e.text[i]; {
		case c <= ' ':
			continue
		case c == '"':
			quoted = !quoted
		case quoted:
			if c == '\\' {
				i++
			}
		case c == '[', c == '{':
			e.depth++
			e.deep = e.deep || e.depth > maxDepth
		case c == ']', c == '}':
			if e.depth--; e.text[e.last] == ',' && e.text[e.last-1] != ',' {
				e.text[e.last] = ' '
			}
		}
		e.last = i
	}
	e.broken = e.broken || e.deep || quoted
}

// cutShortBy reports whether a line starts another object where this value should go on.
func (e *enclosure) cutShortBy(line string) bool {
	return strings.HasPrefix(line, `{"`) && !strings.ContainsRune("[,:", rune(e.text[e.last]))
}

// takeEnclosed takes lines until their brackets are closed.
func (r *reader) takeEnclosed() (e enclosure, last int) {
	first := r.take()
	e.add(first.text)
	for last = first.number; e.depth > 0 && !e.broken && len(e.text) <= maxJSON; last++ {
		written, number, ok := r.takeText()
		switch {
		case !ok:
			return e, last
		case e.cutShortBy(written):
			r.giveBack(written+"\n", number)
			return e, last
		case text.IsComment(written) && !strings.HasPrefix(strings.TrimSpace(written), `"`):
			written = ""
		}
		e.add(written)
	}
	return e, last
}

// readJSON reads the values that open on the next line. Brackets with no keys
// and no puzzle are given back: they are a grid's rows, or another language's.
func (r *reader) readJSON() {
	first, start := r.peek(0).number, jsonStart(r.peek(0).text)
	e, last := r.takeEnclosed()
	if len(e.text) > maxJSON {
		r.ahead = nil
		r.end(&game.Error{Code: exchange.TooLarge, Line: last, Details: map[string]string{"limit": strconv.Itoa(maxJSON)}})
		return
	}
	if e.deep && quotedKey().Match(e.text) {
		r.emit(Record{}, &game.Error{Code: TooDeep, Line: last, Details: map[string]string{"limit": strconv.Itoa(maxDepth)}})
		return
	}
	d := document{reader: r, text: e.text, line: first}
	err := d.visitAll(start, e.broken)
	switch {
	case d.found && err == nil:
		r.inList = first == last && e.text[start] == '{'
	case err != nil && r.fatal != nil: // the stream broke, and says why
	case d.found, err != nil && (quotedKey().Match(e.text) || first == last && bytes.HasPrefix(e.text, []byte(`["`)) && e.depth > 0):
		r.emit(Record{}, err)
	case !quotedKey().Match(e.text):
		r.plainUntil = last
		r.giveBack(string(e.text), first)
	case r.inList:
		r.emit(Record{}, fault(EmptyJSON, first))
	default:
		r.absent = cmp.Or(r.absent, fault(EmptyJSON, first))
		r.count(string(e.text), last)
	}
}
