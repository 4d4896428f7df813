package format

import (
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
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
	var b strings.Builder
	for _, s := range lines {
		b.WriteString(s.text)
		b.WriteByte('\n')
	}
	return b.String()
}

func nameOf(e xml.StartElement) string { return strings.ToLower(e.Name.Local) }

func attribute(e xml.StartElement, name string) string {
	for _, a := range e.Attr {
		if strings.EqualFold(a.Name.Local, name) {
			return strings.ToLower(a.Value)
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
		p.defaultColour = cmp.Or(attribute(e, "defaultcolor"), "black")
		p.background = cmp.Or(attribute(e, "backgroundcolor"), "white")
		if kind == "triddler" {
			p.fail(Fault(Triangular, line))
		} else if kind != "" && kind != "grid" {
			p.fail(Fault(Unrecognised, line))
		}
	case "color":
		if attribute(e, "name") == p.background {
			p.emptyChar = cmp.Or(attribute(e, "char"), p.emptyChar)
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
		p.draft.Title = Printable(content)
	case "author":
		p.draft.Author = Printable(content)
	case "clues":
		p.clues = nil
	case "count":
		length, err := strconv.Atoi(strings.TrimSpace(content))
		if err != nil || p.clues == nil || len(*p.clues) == 0 {
			p.fail(Fault(BadClue, line, "text", content))
			return
		}
		if length > 0 {
			p.fail(p.colours.use(cmp.Or(attribute(e, "color"), p.defaultColour), line))
		}
		clue := &(*p.clues)[len(*p.clues)-1]
		clue.Blocks = append(clue.Blocks, length)
	case "image":
		if p.isGoal && p.draft.Goal == nil {
			p.readImage(strings.ToLower(content), line)
		}
	}
}

// readImage reads rows between bars: "|.XX.|".
func (p *xmlPuzzle) readImage(content string, line int) {
	var inks palette
	for i, row := range strings.Split(content, "|") {
		if i%2 == 0 {
			continue
		}
		p.draft.Goal = append(p.draft.Goal, strings.Map(func(r rune) rune {
			if string(r) == p.emptyChar {
				return '.'
			}
			p.fail(inks.use(string(r), line))
			return '#'
		}, row))
	}
}

func (p *xmlPuzzle) finish() (Draft, error) {
	d := p.draft
	switch {
	case d.Rows == nil && d.Columns == nil && d.Goal != nil:
	case d.Rows == nil:
		p.fail(Fault(NoRows, d.Line))
	case d.Columns == nil:
		p.fail(Fault(NoColumns, d.Line))
	}
	return d, p.err
}
