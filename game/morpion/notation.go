package morpion

import (
	"strconv"
	"strings"
	"unicode"

	"grille/game"
)

// The codes of the errors of [Parse].
const (
	NoPosition   = "no-position"    // the text is blank
	BadMark      = "bad-mark"       // detail: mark; the cell is in Cells
	UnevenRows   = "uneven-rows"    // details: row, got, want
	BadMarkCount = "bad-mark-count" // details: x, o
	PlayedOn     = "played-on"      // marks were added after a line was complete
)

const symbols = ".XO" // indexed by mark+1

// String returns the position as rows of X, O and dots, with / between them.
func (s *State) String() string {
	var b strings.Builder
	for i, mark := range s.marks {
		if i > 0 && i%s.rules.width == 0 {
			b.WriteByte('/')
		}
		b.WriteByte(symbols[mark+1])
	}
	return b.String()
}

// Parse reads what [State.String] writes, in either case; white space may part
// the rows too. It refuses a position that no game begun by X reaches. For
// align, see [NewRules].
func Parse(position string, align int) (*State, error) {
	rules, marks, err := parseMarks(position, align)
	if err != nil {
		return nil, err
	}
	return reachedFrom(X, rules, marks)
}

func parseMarks(position string, align int) (rules Rules, marks []int8, err error) {
	rows := strings.FieldsFunc(position, func(r rune) bool { return r == '/' || unicode.IsSpace(r) })
	if len(rows) == 0 {
		return rules, nil, &game.Error{Code: NoPosition}
	}
	width := 0
	for row, line := range rows {
		col := 0
		for _, symbol := range line {
			mark := strings.IndexRune(symbols, unicode.ToUpper(symbol))
			if mark < 0 {
				return rules, nil, &game.Error{
					Code: BadMark, Cells: []game.Cell{{Row: row, Col: col}},
					Details: map[string]string{"mark": string(symbol)},
				}
			}
			marks = append(marks, int8(mark-1))
			col++
		}
		if row > 0 && col != width {
			return rules, nil, &game.Error{Code: UnevenRows, Details: details(map[string]int{"row": row + 1, "got": col, "want": width})}
		}
		width = col
	}
	rules, err = NewRules(width, len(rows), align)
	return rules, marks, err
}

// CellName returns a cell as players write it, as in "h8": a letter for its
// column, I included, and the number of its row, which is 1 at the top.
func CellName(c game.Cell) string { return string(rune('a'+c.Col)) + strconv.Itoa(c.Row+1) }

// ParseCell reads what [CellName] or [MoveAt] writes, in either case. The cell may be off the board.
func ParseCell(name string) (game.Cell, bool) {
	name = strings.ToLower(name)
	if c, ok := CellOf(game.Move(name)); ok || name == "" {
		return c, ok
	}
	row, err := strconv.Atoi(name[1:])
	c := game.Cell{Row: row - 1, Col: int(name[0]) - 'a'}
	return c, err == nil && row > 0 && c.Col >= 0 && name[0] <= 'z' && CellName(c) == name
}
