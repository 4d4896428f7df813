package read

import (
	"cmp"
	"errors"
	"net/url"
	"strings"

	"grille/game"
	"grille/game/internal/text"
	"grille/game/sudoku/internal/exchange"
)

var address = text.Pattern(`(?i:https?://|www\.)[^\s"<>()]+`)

// readLink takes the next line if it is a link that carries a puzzle, or is in
// one of the formats of package exchange, and reports whether it was.
func (r *reader) readLink() bool {
	first := *r.peek(0)
	if strings.Contains(first.text, "://") || strings.Contains(first.text, "www.") {
		// A puzzle beside a link is the puzzle, and the link its source.
		beside := classify(address().ReplaceAllString(first.text, ""), first.number)
		fields := linkFields(address().FindString(first.text), first.number)
		if beside.kind != wholeLine && choose(fields) {
			r.take()
			for _, f := range fields {
				r.emitField(f, "")
			}
			r.inList = false
			return true
		}
		if beside.kind == blankLine {
			r.absent = cmp.Or(r.absent, fault(EmptyLink, first.number))
			r.peek(0).kind = textLine
		}
	}
	if !exchange.IsLine(first.text) {
		return false
	}
	p, err := exchange.ReadLine(first.text)
	if errors.Is(err, &game.Error{Code: exchange.ShortLink}) && r.gridFollows() {
		return false // it says where that grid is from
	}
	r.take()
	r.inList = false
	r.emit(variantRecord(p, err, first.number))
	return true
}

// linkFields reads each part of a link's path, query and fragment.
func linkFields(link string, number int) (fields []field) {
	parsed, err := url.Parse(link)
	if err != nil || exchange.IsLine(link) && strings.Contains(link, "N4") {
		return nil
	}
	parts := strings.FieldsFunc(parsed.EscapedPath()+"/"+parsed.RawQuery+"/"+parsed.EscapedFragment(), func(c rune) bool {
		return c == '/' || c == '&' || c == '?'
	})
	for _, part := range parts {
		name, value, named := strings.Cut(part, "=")
		if !named {
			name, value = "", name
		}
		value, _ = url.QueryUnescape(value) // what is badly escaped is no puzzle
		// Anything shorter than a 9×9 is more likely a page's number.
		const nearlyWhole = 70
		role := roleOf(name)
		if role == asideRole {
			role = unknownRole
		}
		if f := textField(role, value, number); len(value) >= nearlyWhole || isNamedPuzzle(f) {
			fields = append(fields, f)
		}
	}
	return fields
}

func (r *reader) gridFollows() bool {
	next := r.peek(1)
	if next != nil && next.kind == blankLine {
		next = r.peek(2)
	}
	return next != nil && next.kind != textLine && next.kind != blankLine && next.kind != commentLine
}

// variantRecord places what package exchange has read at a line of the file.
func variantRecord(p exchange.Puzzle, err error, number int) (Record, error) {
	if fault, ok := errors.AsType[*game.Error](err); ok {
		fault.Line = number
	}
	return Record{Givens: p.Givens, Position: p.Position, Marks: p.Marks, Title: text.Printable(p.Title), Line: number}, err
}
