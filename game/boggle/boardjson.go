package boggle

import (
	"encoding/json"
	"errors"
	"io"
	"maps"
	"slices"
	"strings"

	"grille/game/internal/text"
)

// The limits of one JSON value.
const (
	maxJSONValue = 16 << 20 // bytes
	maxJSONDepth = 4        // lists and objects around a board
)

// opensJSON tells the start of an object or a list from the face "[qu]".
func opensJSON(line string) bool {
	rest, isList := strings.CutPrefix(strings.TrimSpace(line), "[")
	rest = strings.TrimSpace(rest)
	if isList && strings.HasPrefix(strings.TrimLeft(rest, "[ "), "'") {
		return false // a program's list
	}
	if key, isObject := strings.CutPrefix(rest, "{"); isObject {
		key = strings.TrimSpace(key)
		return key == "" || key[0] == '"' || key[0] == '}'
	}
	return isList && (rest == "" || strings.ContainsAny(rest[:1], `["]`))
}

// jsonLines hands a decoder one line at a time, so that it waits for no more
// than it needs and an error has a line.
type jsonLines struct {
	head   []numberedLine
	lines  *text.Scanner
	rest   string
	number int
	size   int // of the value being read
}

func (j *jsonLines) Read(p []byte) (int, error) {
	switch {
	case j.size > maxJSONValue:
		return 0, fault(jsonTooLarge, j.number, nil)
	case j.rest != "":
	case len(j.head) > 0:
		j.start(j.head[0])
		j.head = j.head[1:]
	case j.lines.Scan():
		j.start(numberedLine{j.lines.Text(), j.lines.Line()})
	case j.lines.Err() != nil:
		return 0, j.lines.Err()
	default:
		return 0, io.EOF
	}
	n := copy(p, j.rest)
	j.rest, j.size = j.rest[n:], j.size+n
	return n, nil
}

func (j *jsonLines) start(line numberedLine) {
	if j.rest, j.number = line.text+"\n", line.number; text.IsComment(line.text) && !strings.Contains(line.text, `"`) {
		j.rest, j.size = "\n", j.size+len(line.text)
	}
}

func readJSON(source *jsonLines, language Language, yield func(Board, error) bool) {
	for decoder := json.NewDecoder(source); ; source.size = 0 {
		var value json.RawMessage
		var syntax *json.SyntaxError
		switch err := decoder.Decode(&value); {
		case errors.Is(err, io.EOF):
			return
		case errors.As(err, &syntax), errors.Is(err, io.ErrUnexpectedEOF):
			yield(Board{}, fault(badJSON, source.number, nil))
			return
		case err != nil:
			yield(Board{}, err)
			return
		}
		for _, notation := range notationsIn(value, maxJSONDepth) {
			b, fail := parseBoard(notation, language)
			if notation == "" {
				fail = fault(noBoardInJSON, 0, nil)
			}
			var err error
			if fail != nil {
				fail.Line, err = source.number, fail
			}
			if !yield(b, err) {
				return
			}
		}
	}
}

// notationsIn returns the boards of a value, with "" for what is none.
func notationsIn(value json.RawMessage, depth int) []string {
	var (
		notation string
		rows     []string
		faces    [][]string
		list     []json.RawMessage
		object   map[string]json.RawMessage
	)
	is := func(shape any) bool { return json.Unmarshal(value, shape) == nil }
	switch {
	case depth == 0:
	case is(&notation):
		return []string{notation}
	case is(&rows) && len(rows) > 0:
		return notationsOfRows(rows)
	case is(&faces) && len(faces) > 0 && len(faces[0]) > 0 && isFace(faces[0][0]):
		rows = make([]string, len(faces))
		for i, row := range faces {
			rows[i] = strings.Join(row, " ")
		}
		return []string{strings.Join(rows, "/") + "/"}
	case is(&list) && len(list) > 0:
		var all []string
		for _, item := range list {
			all = append(all, notationsIn(item, depth-1)...)
		}
		return all
	case is(&object):
		return notationsIn(boardField(object), depth-1)
	}
	return []string{""}
}

// boardKeys name a board, the surest first.
var boardKeys = []string{"board", "boards", "grid", "letters", "tiles", "rows", "game", "puzzle"}

// boardField returns the value that holds an object's board. A number is only a size.
func boardField(object map[string]json.RawMessage) json.RawMessage {
	keys := slices.Sorted(maps.Keys(object))
	for _, name := range boardKeys {
		for _, key := range keys {
			if value := object[key]; strings.EqualFold(key, name) && strings.IndexByte(`"[{`, value[0]) >= 0 {
				return value
			}
		}
	}
	return nil
}

func isFace(s string) bool { return len([]rune(s)) == 1 || strings.EqualFold(s, "qu") }

// notationsOfRows reads a list of strings: the faces of a board, its rows, or
// whole boards.
func notationsOfRows(rows []string) []string {
	switch {
	case isFace(rows[0]):
		return []string{strings.Join(rows, " ")}
	case strings.Contains(rows[0], "/"), len(strings.Join(strings.Fields(rows[0]), "")) > longestRow:
		return rows
	}
	return []string{strings.Join(rows, "/") + "/"}
}
