package morpion

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"grille/game"
	"grille/game/internal/text"
)

// Neither a list of moves nor a Piskvork file has a place for the rule, so one
// that is not the default goes in a comment: "# board=9x7 align=4 rule=exact".
var setting = regexp.MustCompile(`\b(?:board=(\d+)x(\d+)|align=(\d+)|rule=([a-z-]+))`)

func (t *transcript) readSettings(comment string) {
	for _, found := range setting.FindAllStringSubmatch(comment, -1) {
		t.width, t.height = cmp.Or(number(found[1]), t.width), cmp.Or(number(found[2]), t.height)
		t.align, t.rule = cmp.Or(number(found[3]), t.align), cmp.Or(Rule(found[4]), t.rule)
	}
}

// number reads digits. Too many give the largest number, which no board holds.
func number(digits string) int {
	n, _ := strconv.ParseInt(digits, 10, 16)
	return int(n)
}

// settings returns the comment for what differs from five in a row on a board of some size.
func (r Rules) settings(width, height int) string {
	var words []string
	if r.width != width || r.height != height {
		words = append(words, fmt.Sprintf("board=%dx%d", r.width, r.height))
	}
	if r.align != min(r.width, r.height, fiveInARow) {
		words = append(words, "align="+strconv.Itoa(r.align))
	}
	if r.Rule() != Freestyle {
		words = append(words, "rule="+string(r.Rule()))
	}
	if words == nil {
		return ""
	}
	return "# " + strings.Join(words, " ") + "\n"
}

var (
	namedCell = regexp.MustCompile(`(?i)[a-z]\d{1,2}`)
	// A line of moves in this package's own notation has a separator between them.
	rowColCell = regexp.MustCompile(`(?i)\br\d{1,2}c\d{1,2}\b`)
	// listFiller is what may lie between moves: separators, their numbers and a result.
	listFiller = regexp.MustCompile(`^(?:[\s,;"|]|\d+[.)]+|1-0|0-1|1/2-1/2|\*)*$`)
)

// movesOn returns the cells named on a line, and whether it holds nothing else.
func movesOn(line string) (names []string, ok bool) {
	for _, cell := range []*regexp.Regexp{rowColCell, namedCell} {
		if listFiller.MatchString(cell.ReplaceAllString(line, " ")) {
			return cell.FindAllString(line, -1), true
		}
	}
	return nil, false
}

// isMoveLine also accepts the comment that is all there is of a game with no moves.
func isMoveLine(line string) bool {
	names, _ := movesOn(line)
	return names != nil || text.IsComment(line) && strings.Contains(line, "board=")
}

func (t *transcript) readMoveList(lines []string, options ReadOptions) error {
	t.width, t.height = cmp.Or(options.Width, clubSide), cmp.Or(options.Height, clubSide)
	for i, line := range lines {
		names, ok := movesOn(line)
		switch {
		case text.IsComment(line):
			t.readSettings(line)
		case !ok && (t.moves != nil || len(namedCell.FindAllString(line, 2)) > 1):
			return badRecord(i+1, namedCell.ReplaceAllString(line, ""))
		}
		for _, name := range names {
			c, ok := ParseCell(name)
			if !ok {
				return badRecord(i+1, name)
			}
			t.moves = append(t.moves, writtenMove{MoveAt(c), Empty, i + 1})
		}
	}
	return nil
}

func (r Record) moveList(cells []game.Cell) string {
	var names strings.Builder
	for _, c := range cells {
		names.WriteString(CellName(c))
	}
	switch list := names.String(); {
	case list == "":
		return r.Start.rules.settings(0, 0)
	case rowColCell.MatchString(list):
		return r.Start.rules.settings(clubSide, clubSide) + strings.Replace(list, "c", " c", 1) + "\n"
	default:
		return r.Start.rules.settings(clubSide, clubSide) + list + "\n"
	}
}

// A Piskvork file is a header, a line "column,row,milliseconds" for each move,
// counted from 1, then the names of the players and a status.
var (
	psqHeader = regexp.MustCompile(`(?i)^\W*Piskvorky\s+(\d+)x(\d+)`)
	psqMove   = regexp.MustCompile(`^[\s"]*(\d+)[\s",;]+(\d+)(?:[\s",;]+-?\d+)?[\s",;]*$`)
	// psqSlip starts as a move does.
	psqSlip = regexp.MustCompile(`^\s*(?:\d+\s*[,;]|.{0,3},\d+,\d+\s*$)`)
)

func (t *transcript) readPSQ(lines []string) error {
	at := slices.IndexFunc(lines, psqHeader.MatchString)
	size := psqHeader.FindStringSubmatch(lines[at])
	t.width, t.height = number(size[1]), number(size[2])
	var trailer []string
	for i := at + 1; i < len(lines); i++ {
		line := lines[i]
		switch move := psqMove.FindStringSubmatch(line); {
		case psqHeader.MatchString(line):
			return &game.Error{Code: SeveralGames, Line: i + 1}
		case text.IsComment(line):
			t.readSettings(line)
		case move != nil && trailer == nil:
			c := game.Cell{Row: number(move[2]) - 1, Col: number(move[1]) - 1}
			t.moves = append(t.moves, writtenMove{MoveAt(c), Empty, i + 1})
		case psqSlip.MatchString(line) && (trailer == nil || strings.Count(line, ",") == 2):
			return badRecord(i+1, line)
		case strings.TrimFunc(line, isSeparator) != "":
			trailer = append(trailer, strings.TrimFunc(line, isSeparator))
		}
	}
	if len(trailer) > len(t.players) && trailer[0] != "-1" {
		copy(t.players[:], trailer)
	}
	return nil
}

func (r Record) psq(cells []game.Cell) string {
	var b strings.Builder
	rules := r.Start.rules
	fmt.Fprintf(&b, "Piskvorky %dx%d, %d:%d, 0\n", rules.width, rules.height, rules.width/2+1, rules.height/2+1)
	for _, c := range cells {
		fmt.Fprintf(&b, "%d,%d,0\n", c.Col+1, c.Row+1)
	}
	for mark, name := range r.Players {
		// A name must not pass for a move, the status or a comment.
		if name = strings.NewReplacer(",", " ", ";", " ").Replace(name); strings.IndexFunc(name, unicode.IsLetter) != 0 {
			name = strings.TrimSpace(symbols[mark+1:mark+2] + " " + name)
		}
		fmt.Fprintln(&b, name)
	}
	return b.String() + "-1\n" + rules.settings(rules.width, rules.height)
}

func startsJSON(line string) bool {
	line = strings.TrimSpace(line)
	return strings.HasPrefix(line, `{`) || line == "[" || strings.HasPrefix(line, `["`) || strings.HasPrefix(line, `[[`)
}

// A jsonText is a string, or a list of them as lines, or a list of such lists as a spreadsheet.
type jsonText []string

func (t *jsonText) UnmarshalJSON(data []byte) error {
	var whole string
	if json.Unmarshal(data, &whole) == nil {
		*t = strings.Split(whole, "\n")
		return nil
	}
	var rows [][]string
	if json.Unmarshal(data, &rows) != nil {
		return json.Unmarshal(data, (*[]string)(t))
	}
	for _, row := range rows {
		*t = append(*t, strings.Join(row, ","))
	}
	return nil
}

// unwrapJSON returns the lines of the board or the moves that a document holds.
func unwrapJSON(lines []string) ([]string, error) {
	at := slices.IndexFunc(lines, startsJSON)
	data := []byte(strings.Trim(strings.Join(lines[at:], "\n"), " \t\n`"))
	var document struct{ Board, Position, Moves jsonText }
	var err error
	if data[0] == '[' {
		err = json.Unmarshal(data, &document.Board)
	} else {
		err = json.Unmarshal(data, &document)
	}
	if syntax := new(json.SyntaxError); errors.As(err, &syntax) {
		at = min(at+strings.Count(string(data[:syntax.Offset]), "\n"), len(lines)-1)
		return nil, badRecord(at+1, lines[at])
	}
	for _, found := range []jsonText{document.Board, document.Position, document.Moves} {
		if found != nil && err == nil {
			return found, nil
		}
	}
	return nil, &game.Error{Code: NoBoardField, Line: at + 1}
}
