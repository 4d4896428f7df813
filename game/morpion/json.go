package morpion

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"grille/game"
	"grille/game/internal/text"
)

var jsonStart = text.Pattern(`^\s*(?:\{\s*(?:["}]|$)|\[\s*(?:["\[{]|null|$))`)

func startsJSON(line string) bool { return jsonStart().MatchString(line) }

// A jsonGame is the fields of an object that say something of a game.
type jsonGame struct {
	Board, Position, Moves json.RawMessage
	Size, BoardSize, Rule  jsonCell
	SnakeSize              jsonCell `json:"board_size"`
}

// A jsonCell is a string or a number. Anything else is empty.
type jsonCell string

func (c *jsonCell) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, (*string)(c)) != nil && json.Unmarshal(data, new(float64)) == nil {
		*c = jsonCell(data)
	}
	return nil
}

// unwrapJSON returns the board or the moves that a document holds, as the lines of a plain file.
func unwrapJSON(lines []string) ([]string, error) {
	at := slices.IndexFunc(lines, startsJSON)
	uncommented := slices.Clone(lines[at:])
	for i, line := range uncommented {
		if text.IsComment(line) && !strings.Contains(line, `"`) {
			uncommented[i] = ""
		}
	}
	data := strings.TrimSpace(strings.Join(uncommented, "\n"))
	decoder := json.NewDecoder(strings.NewReader(data))
	var value json.RawMessage
	err := decoder.Decode(&value)
	if rest := strings.TrimSpace(data[len(value):]); err != nil || rest != "" {
		end := len(data) - len(rest)
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			end = int(syntax.Offset)
		} else if err != nil {
			end = len(data)
		}
		if at += strings.Count(data[:end], "\n"); err == nil && startsJSON(rest) {
			return nil, &game.Error{Code: SeveralGames, Line: at + 1}
		}
		return nil, badRecord(at+1, lines[at])
	}
	var games []jsonGame
	if json.Unmarshal(value, &games) != nil || len(games) == 0 {
		games = []jsonGame{{Board: value}}
		if value[0] == '{' {
			games[0].Board = nil
			_ = json.Unmarshal(value, &games[0]) // each field takes any value
		}
	}
	found, code := games[0].lines()
	if len(games) > 1 && code != NoBoardField {
		code = SeveralGames
	}
	if code != "" {
		return nil, &game.Error{Code: code, Line: at + 1}
	}
	return found, nil
}

// lines returns the game, or the code of the reason why there is none.
func (g jsonGame) lines() (lines []string, code string) {
	for _, board := range []json.RawMessage{g.Board, g.Position} {
		if rows := jsonRows(board); rows != nil {
			return rows, ""
		}
	}
	if lines = jsonStrings(g.Moves); lines != nil {
		if side := number(string(cmp.Or(g.Size, g.BoardSize, g.SnakeSize))); side > 0 {
			lines = append(lines, fmt.Sprintf("# board=%dx%d", side, side))
		}
		return append(lines, "# rule="+string(ruleNamed(string(g.Rule)))), ""
	}
	if pairs := [][]jsonCell(nil); json.Unmarshal(g.Moves, &pairs) == nil && len(pairs) > 0 {
		return nil, numberedMoves
	}
	return nil, NoBoardField
}

// jsonStrings returns the lines of a string, or the strings of a list.
func jsonStrings(value json.RawMessage) (lines []string) {
	if whole := ""; json.Unmarshal(value, &whole) == nil && whole != "" {
		return strings.Split(whole, "\n")
	}
	if json.Unmarshal(value, &lines) != nil {
		return nil
	}
	return lines
}

// jsonRows reads a list of lists of cells, a list of all the cells of a square, or strings.
func jsonRows(value json.RawMessage) (rows []string) {
	var table [][]jsonCell
	if json.Unmarshal(value, &table) != nil {
		table = squareOf(value)
	}
	if table == nil {
		return jsonStrings(value)
	}
	for _, cells := range table {
		row := make([]string, len(cells))
		for i, cell := range cells {
			row[i] = string(cell)
		}
		rows = append(rows, strings.Join(row, ","))
	}
	if strings.Contains(string(value), "{") {
		return nil // each cell is a program's own object
	}
	return rows
}

func squareOf(value json.RawMessage) [][]jsonCell {
	var cells []jsonCell
	if json.Unmarshal(value, &cells) != nil || slices.ContainsFunc(cells, func(c jsonCell) bool { return len(c) > 1 }) {
		return nil
	}
	for side := MinSide; side <= MaxSide; side++ {
		if side*side == len(cells) {
			return slices.Collect(slices.Chunk(cells, side))
		}
	}
	return nil
}
