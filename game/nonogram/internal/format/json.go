package format

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"slices"
	"strings"

	"grille/game/internal/text"
)

var jsonStart = text.Pattern(`^(\{\s*(["}]|$)|\[\s*([\[{"]|$))`)

// jsonAt returns where JSON begins, under a title or none, or -1.
func jsonAt(lines []source) int {
	at := slices.IndexFunc(lines, func(s source) bool {
		return opensJSON(s) || strings.ContainsAny(s.text, "[=") || isNumbers(s) || isNonKey(s)
	})
	if at < 0 || !opensJSON(lines[at]) {
		return -1
	}
	return at
}

func opensJSON(s source) bool {
	return !s.blank() && strings.ContainsAny(s.text[:1], "[{") && jsonStart().MatchString(s.text)
}

var quotedKey = text.Pattern(`"\s*:`)

// isJSON tells JSON from a program's "{rows: […]}", which has no quoted key.
func isJSON(lines []source) bool {
	return jsonAt(lines) >= 0 && (slices.ContainsFunc(lines, func(s source) bool { return quotedKey().MatchString(s.text) }) || !isAssigned(lines))
}

// A document is a file's lines as they were written, joined.
type document struct {
	text   string
	lines  []source
	starts []int
}

func documentOf(lines []source) document {
	d := document{lines: lines}
	var b strings.Builder
	for _, s := range lines {
		d.starts = append(d.starts, b.Len())
		b.WriteString(s.raw)
		b.WriteByte('\n')
	}
	d.text = b.String()
	return d
}

func (d document) lineAt(offset int) int {
	after, _ := slices.BinarySearch(d.starts, offset+1)
	return d.lines[max(after-1, 0)].number
}

// readJSON reads one value or several in a row. Each is a puzzle, or holds some.
func readJSON(lines []source) Drafts {
	return func(yield func(Draft, error) bool) {
		start := jsonAt(lines)
		doc := documentOf(lines[start:])
		decoder := json.NewDecoder(strings.NewReader(doc.text))
		for {
			var value json.RawMessage
			err := decoder.Decode(&value)
			if errors.Is(err, io.EOF) {
				return
			} else if err != nil {
				at := len(doc.text)
				if syntax := new(json.SyntaxError); errors.As(err, &syntax) {
					at = int(syntax.Offset) - 1
				}
				yield(Draft{}, Fault(BadJSON, doc.lineAt(at)))
				return
			}
			search := jsonSearch{yield: yield, line: doc.lineAt(int(decoder.InputOffset()) - len(value))}
			if !search.visit(value, titleIn(lines[:start]), 0) || !search.found && !yield(Draft{}, Fault(EmptyJSON, search.line)) {
				return
			}
		}
	}
}

// A jsonSearch looks for puzzles in a value.
type jsonSearch struct {
	yield func(Draft, error) bool
	line  int
	found bool
}

const maxJSONDepth = 4

// visit reports whether to go on.
func (s *jsonSearch) visit(value json.RawMessage, title string, depth int) bool {
	if depth > maxJSONDepth {
		return true
	}
	var object map[string]json.RawMessage
	var children []json.RawMessage
	var pair [][][]int
	draft := Draft{Line: s.line, Title: title}
	switch {
	case json.Unmarshal(value, &object) == nil:
		puzzle := jsonPuzzleOf(object)
		if draft.Author = puzzle.author; puzzle.title != "" {
			draft.Title = puzzle.title
		}
		if isPuzzle, err := puzzle.fill(&draft); isPuzzle {
			return s.emit(draft, err)
		}
		for _, key := range slices.Sorted(maps.Keys(object)) {
			if bytes.Contains(object[key], []byte("{")) {
				children = append(children, object[key])
			}
		}
		if puzzle.picture != nil && !s.peeksClues(children, depth) {
			return s.emit(draft, puzzle.paint(&draft))
		}
		if puzzle.unnamed == 2 && children == nil {
			return s.emit(draft, Fault(BareLists, s.line))
		}
	case depth == 0 && json.Unmarshal(value, &pair) == nil && len(pair) == 2:
		return s.emit(draft, Fault(BareLists, s.line))
	case depth == 0 && json.Unmarshal(value, new([][]int)) == nil && bytes.ContainsAny(value, "23456789"):
		s.emit(draft, Fault(BareLists, s.line))
		return false // the next value is the other list
	case depth == 0 && !bytes.Contains(value, []byte("{")):
		return s.emit(draft, jsonPuzzle{picture: value}.paint(&draft))
	default:
		_ = json.Unmarshal(value, &children) // what is no list holds no puzzle
		draft.Title = ""
	}
	return !slices.ContainsFunc(children, func(child json.RawMessage) bool { return !s.visit(child, draft.Title, depth+1) })
}

// peeksClues reports whether a puzzle lies deeper, as under "clues" beside a solution.
func (s *jsonSearch) peeksClues(children []json.RawMessage, depth int) bool {
	peek := jsonSearch{yield: func(Draft, error) bool { return false }}
	return slices.ContainsFunc(children, func(child json.RawMessage) bool { return !peek.visit(child, "", depth+1) })
}

func (s *jsonSearch) emit(d Draft, err error) bool {
	s.found = true
	return s.yield(d, err)
}

// A jsonPuzzle is the fields of an object that say something of a puzzle.
type jsonPuzzle struct {
	rows, columns, picture, colours json.RawMessage
	title, author                   string
	width                           int
	// unnamed counts the lists of lists under keys that name neither side.
	unnamed int
}

// pictureKeys name a picture. The first are the surest, since a "grid" may be the player's.
var pictureKeys = []string{"solution", "goal", "answer", "picture", "image", "pixels", "grid", "matrix", "board", "cells", "puzzle", "data"}

func jsonPuzzleOf(object map[string]json.RawMessage) (p jsonPuzzle) {
	surest := len(pictureKeys)
	for _, key := range slices.Sorted(maps.Keys(object)) {
		value, written := object[key], ""
		_ = json.Unmarshal(value, &written) // only a string is a title
		switch isList, name := value[0] == '[', strings.ToLower(key); {
		case isList && sideOf(key) == "rows":
			p.rows = value
		case isList && sideOf(key) == "columns":
			p.columns = value
		case (isList || isBitString(written)) && slices.Contains(pictureKeys[:surest], name) && !bytes.Contains(value, []byte("{")):
			p.picture, surest = value, slices.Index(pictureKeys, name)
		case name == "width":
			_ = json.Unmarshal(value, &p.width) // only a number is a width
		case isList && (name == "colours" || name == "colors"):
			p.colours = value
		case name == "title" || name == "name":
			p.title = text.Printable(written)
		case name == "author":
			p.author = text.Printable(written)
		case isList && json.Unmarshal(value, new([][]int)) == nil:
			p.unnamed++
		}
	}
	if rows := jsonLines(p.rows, 0); p.columns == nil && p.picture == nil && len(rows) > 1 &&
		(isPictureRow(rows[0]) || isBits(rows) && bytes.ContainsRune(p.rows, '0')) {
		p.picture, p.rows = p.rows, nil
	}
	return p
}

func isBitString(s string) bool { return s != "" && strings.Trim(s, "01") == "" }

var booleans = strings.NewReplacer("true", "1", "false", "0")

// pictureRows returns a line for each row of the picture, which may be one list or string of all its cells.
func (p jsonPuzzle) pictureRows(line int) []source {
	picture := booleans.Replace(string(p.picture))
	cells := strings.Join(fields(strings.Join(strings.Fields(strings.Trim(picture, "[]")), "")), "")
	isFlat := strings.Count(picture, "[") <= 1 && strings.Count(picture, `"`) <= 2
	if !isFlat || p.width < 1 || !isBitString(cells) {
		return jsonLines(json.RawMessage(picture), line)
	}
	var rows []source
	for row := range slices.Chunk([]byte(cells), p.width) {
		rows = append(rows, source{text: string(row), number: line})
	}
	return rows
}

// fill gives a draft the clues, and reports whether the object has any.
func (p jsonPuzzle) fill(d *Draft) (isPuzzle bool, err error) {
	switch {
	case p.rows == nil && p.columns == nil:
		return false, nil
	case p.rows == nil:
		return true, Fault(NoRows, d.Line)
	case p.columns == nil:
		return true, Fault(NoColumns, d.Line)
	case bytes.ContainsRune(p.rows, '{'):
		return true, Fault(BadList, d.Line)
	}
	var colours []json.RawMessage
	if json.Unmarshal(p.colours, &colours) == nil && len(colours) > 2 {
		return true, Fault(ColourFormat, d.Line)
	}
	return true, new(palette).fill(d, jsonLines(p.rows, d.Line), jsonLines(p.columns, d.Line))
}

// jsonLines turns each item of a list into a line: [1,2] and "1 2" read alike.
func jsonLines(list json.RawMessage, line int) (lines []source) {
	var items []json.RawMessage
	_ = json.Unmarshal(list, &items) // it was parsed as a list already
	for _, item := range items {
		var text string
		if item[0] != '"' || json.Unmarshal(item, &text) != nil {
			numbers := strings.Fields(strings.ReplaceAll(strings.TrimSuffix(strings.TrimPrefix(string(item), "["), "]"), ",", " "))
			for i, n := range numbers {
				numbers[i] = strings.TrimSuffix(n, ".0") // as some programs write whole numbers
			}
			text = strings.Join(numbers, " ")
		}
		lines = append(lines, source{text: text, raw: text, number: line})
	}
	return lines
}

// paint gives a draft the picture: rows of bits or of # and dots, or those
// that "solve --json" writes in colour.
func (p jsonPuzzle) paint(d *Draft) error {
	rows := p.pictureRows(d.Line)
	var declared []struct{ Char, RGB string }
	if json.Unmarshal(p.colours, &declared) != nil || len(declared) < 2 {
		if !isBits(rows) && !slices.ContainsFunc(rows, isPictureRow) {
			return Fault(EmptyJSON, d.Line)
		}
		picture, err := readPicture(rows)
		d.Goal = picture.Goal
		return err
	}
	var colours palette
	for _, c := range declared {
		colours.declare(c.Char, c.Char, c.RGB, d.Line)
	}
	for _, s := range rows {
		var row []uint8
		for _, r := range s.text {
			colour := colours.drawnAs(string(r))
			if colour == 0 && r != '.' {
				return Fault(BadCell, d.Line, "text", string(r))
			}
			row = append(row, uint8(colour))
		}
		d.Goal = append(d.Goal, row)
	}
	return colours.finish(d)
}
