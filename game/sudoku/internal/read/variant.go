package read

import (
	"errors"
	"strings"

	"grille/game"
	"grille/game/sudoku/internal/exchange"
)

// readVariant takes the next lines if they are in one of the formats of package
// exchange, and reports whether they were.
func (r *Reader) readVariant() (record Record, found bool, err error) {
	first := *r.peek(0)
	var p exchange.Puzzle
	switch {
	case first.text == "" || first.text[0] == '.':
		return Record{}, false, nil
	case exchange.IsLine(first.text):
		p, err = exchange.ReadLine(first.text)
		if errors.Is(err, &game.Error{Code: exchange.ShortLink}) && r.gridFollows() {
			return Record{}, false, nil // it says where that grid is from
		}
		r.take()
	case first.number > r.plainUntil && strings.HasPrefix(strings.TrimLeft(first.text, " \t"), "{"):
		object, lines := r.peekObject()
		if !exchange.IsJSON(object) {
			r.plainUntil = first.number + lines - 1
			return Record{}, false, nil
		}
		r.drop(lines)
		p, err = exchange.ReadJSON(object)
		if fault, ok := errors.AsType[*game.Error](err); ok && fault.Line > 0 {
			first.number += fault.Line - 1
		}
	default:
		return Record{}, false, nil
	}
	if fault, ok := errors.AsType[*game.Error](err); ok {
		fault.Line = first.number
	}
	if r.inList = false; p.Title != "" {
		r.title = cleanTitle(p.Title)
	}
	return Record{Givens: p.Givens, Position: p.Position, Marks: p.Marks, Line: first.number}, true, err
}

func (r *Reader) gridFollows() bool {
	next := r.peek(1)
	if next != nil && next.kind == blankLine {
		next = r.peek(2)
	}
	return next != nil && next.kind != textLine && next.kind != blankLine && next.kind != commentLine
}

// peekObject returns the JSON object that the next line opens, and its number
// of lines. It stops short where the object is too large, or another begins.
func (r *Reader) peekObject() (object string, lines int) {
	var text strings.Builder
	depth := 0
	for l := r.peek(0); l != nil && text.Len() <= exchange.MaxJSON; l = r.peek(lines) {
		if lines > 0 && strings.HasPrefix(l.text, `{"size"`) {
			break
		}
		lines++
		quoted := false
		for i := 0; i < len(l.text); i++ {
			switch c := l.text[i]; {
			case c == '\\':
				i++
			case c == '"':
				quoted = !quoted
			case c == '{' && !quoted:
				depth++
			case c == '}' && !quoted:
				if depth--; depth == 0 && strings.Trim(l.text[i+1:], " \t,") == "" {
					return text.String() + l.text[:i+1], lines
				}
			}
		}
		if text.WriteString(l.text + "\n"); depth <= 0 {
			break
		}
	}
	return text.String(), lines
}
