package format

import (
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"grille/game/internal/text"
)

const maxDepth = 32

func isXML(lines []source) bool {
	return slices.ContainsFunc(lines, func(s source) bool {
		return strings.HasPrefix(s.text, "<") && strings.Contains(strings.ToLower(s.text), "<puzzle")
	})
}

// An xmlPuzzle is a puzzle element, as far as it has been read.
type xmlPuzzle struct {
	draft         Draft
	clues         *[]Clue
	colours       palette
	defaultColour string
	background    string // the name of the empty cells' colour
	emptyChar     string // and its symbol in an image
	isGoal        bool
	image         source
	err           error
}

// readXML reads webpbn's format. The decoder skips a DOCTYPE: it loads
// nothing, and expands no entity but those of HTML.
func readXML(lines []source) Drafts {
	return func(yield func(Draft, error) bool) {
		decoder := xml.NewDecoder(strings.NewReader(rejoin(lines)))
		decoder.Entity = xml.HTMLEntity
		decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
		var (
			puzzle  *xmlPuzzle
			open    []xml.StartElement
			content []byte
			found   bool
		)
		for {
			token, err := decoder.Token()
			at, _ := decoder.InputPos()
			line := lines[min(at, len(lines))-1].number
			switch {
			case errors.Is(err, io.EOF) && found:
				return
			case err != nil, len(open) > maxDepth:
				yield(Draft{}, Fault(BadXML, line))
				return
			}
			switch token := token.(type) {
			case xml.CharData:
				content = append(content, token...)
			case xml.StartElement:
				open, content = append(open, token), content[:0]
				if nameOf(token) == "puzzle" {
					puzzle = &xmlPuzzle{draft: Draft{Line: line}, emptyChar: "."}
				}
				if puzzle != nil {
					puzzle.begin(token, line)
				}
			case xml.EndElement:
				element := open[len(open)-1]
				open = open[:len(open)-1]
				if puzzle == nil {
					continue
				}
				puzzle.end(element, string(content), line)
				if nameOf(element) == "puzzle" {
					if !yield(puzzle.finish()) {
						return
					}
					puzzle, found = nil, true
				}
				content = content[:0]
			}
		}
	}
}

func rejoin(lines []source) string {
	texts := make([]string, len(lines))
	for i, s := range lines {
		texts[i] = s.text
	}
	return strings.Join(texts, "\n")
}

func nameOf(e xml.StartElement) string { return strings.ToLower(e.Name.Local) }

func attribute(e xml.StartElement, name string) string {
	return strings.ToLower(exactAttribute(e, name))
}

func exactAttribute(e xml.StartElement, name string) string {
	for _, a := range e.Attr {
		if strings.EqualFold(a.Name.Local, name) {
			return a.Value
		}
	}
	return ""
}

func (p *xmlPuzzle) fail(err error) {
	if p.err == nil {
		p.err = err
	}
}

func (p *xmlPuzzle) begin(e xml.StartElement, line int) {
	kind := attribute(e, "type")
	switch nameOf(e) {
	case "puzzle":
		p.defaultColour = cmp.Or(exactAttribute(e, "defaultcolor"), "black")
		p.background = cmp.Or(attribute(e, "backgroundcolor"), "white")
		if kind == "triddler" {
			p.fail(Fault(Triangular, line))
		} else if kind != "" && kind != "grid" {
			p.fail(Fault(Unrecognised, line))
		}
	case "clues":
		p.clues = map[string]*[]Clue{"rows": &p.draft.Rows, "columns": &p.draft.Columns}[kind]
	case "line":
		if p.clues != nil && len(*p.clues) == MaxSide {
			_, err := dimension(strconv.Itoa(MaxSide+1), line)
			p.fail(err)
		} else if p.clues != nil {
			*p.clues = append(*p.clues, Clue{Line: line})
		}
	case "solution":
		p.isGoal = kind == "" || kind == "goal"
	}
}

func (p *xmlPuzzle) end(e xml.StartElement, content string, line int) {
	switch nameOf(e) {
	case "title":
		p.draft.Title = text.Printable(content)
	case "author":
		p.draft.Author = text.Printable(content)
	case "color":
		if char := exactAttribute(e, "char"); attribute(e, "name") == p.background {
			p.emptyChar = cmp.Or(char, p.emptyChar)
		} else {
			name := exactAttribute(e, "name")
			p.colours.declare(name, char, cmp.Or(strings.TrimSpace(content), name), line)
		}
	case "clues":
		p.clues = nil
	case "count":
		length, err := strconv.Atoi(strings.TrimSpace(content))
		if err != nil || p.clues == nil || len(*p.clues) == 0 {
			p.fail(Fault(BadClue, line, "text", content))
			return
		}
		colour := p.colours.use(cmp.Or(exactAttribute(e, "color"), p.defaultColour), line)
		clue := &(*p.clues)[len(*p.clues)-1]
		clue.Blocks, clue.Colours = append(clue.Blocks, length), append(clue.Colours, colour)
	case "image":
		if p.isGoal && p.image.blank() {
			p.image = source{text: content, number: line}
		}
	}
}

// readImage reads rows between bars: "|.XX.|". Spaces are layout, unless one
// is the background; brackets hold what a cell may be, "[X]" or "[X.]".
func (p *xmlPuzzle) readImage() (goal [][]uint8, err error) {
	for i, text := range strings.Split(p.image.text, "|") {
		if i%2 == 0 {
			continue
		}
		var row []uint8
		for text != "" {
			_, size := utf8.DecodeRuneInString(text)
			cell := text[:size]
			if end := strings.IndexByte(text[:min(len(text), maxDeclared)], ']'); cell == "[" && end > 0 {
				cell, size = text[1:end], end+1
			}
			switch text = text[size:]; {
			case cell == p.emptyChar:
				row = append(row, 0)
			case cell == "?" || utf8.RuneCountInString(cell) != 1:
				return nil, Fault(BadCell, p.image.number, "text", cell)
			case strings.TrimSpace(cell) != "":
				row = append(row, p.colourOf(cell))
			}
		}
		goal = append(goal, row)
	}
	return goal, nil
}

func (p *xmlPuzzle) colourOf(cell string) uint8 {
	if colour := p.colours.drawnAs(cell); colour > 0 || strings.EqualFold(cell, p.emptyChar) {
		return uint8(colour)
	}
	if cell == "X" { // the format's own character for black
		return uint8(p.colours.use("black", p.image.number))
	}
	return uint8(p.colours.declare(cell, cell, "", p.image.number))
}

func (p *xmlPuzzle) finish() (Draft, error) {
	d := p.draft
	goal, err := p.readImage()
	switch d.Goal = goal; {
	case d.Rows == nil && d.Columns == nil && (goal != nil || err != nil):
		p.fail(err)
	case d.Rows == nil:
		p.fail(Fault(NoRows, d.Line))
	case d.Columns == nil:
		p.fail(Fault(NoColumns, d.Line))
	}
	p.fail(p.colours.finish(&d))
	return d, p.err
}
