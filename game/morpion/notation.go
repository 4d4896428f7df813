package morpion

import (
	"bytes"
	"slices"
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
// the rows too. It refuses a position that no game reaches. For align, see [NewRules].
func Parse(position string, align int) (*State, error) {
	rows := strings.FieldsFunc(position, func(r rune) bool { return r == '/' || unicode.IsSpace(r) })
	if len(rows) == 0 {
		return nil, &game.Error{Code: NoPosition}
	}
	var marks []int8
	width := 0
	for row, line := range rows {
		col := 0
		for _, symbol := range line {
			mark := strings.IndexRune(symbols, unicode.ToUpper(symbol))
			if mark < 0 {
				return nil, &game.Error{
					Code: BadMark, Cells: []game.Cell{{Row: row, Col: col}},
					Details: map[string]string{"mark": string(symbol)},
				}
			}
			marks = append(marks, int8(mark-1))
			col++
		}
		if row > 0 && col != width {
			return nil, &game.Error{Code: UnevenRows, Details: details(map[string]int{"row": row + 1, "got": col, "want": width})}
		}
		width = col
	}
	rules, err := NewRules(width, len(rows), align)
	if err != nil {
		return nil, err
	}
	return startAt(rules, marks)
}

// startAt returns a game that starts with marks on the board.
func startAt(rules Rules, marks []int8) (*State, error) {
	var count [2]int
	for _, mark := range marks {
		if mark != Empty {
			count[mark]++
		}
	}
	if lead := count[X] - count[O]; lead != 0 && lead != 1 {
		return nil, &game.Error{Code: BadMarkCount, Details: details(map[string]int{"x": count[X], "o": count[O]})}
	}
	s := &State{rules: rules, marks: marks, placed: count[X] + count[O], last: -1}
	if s.placed > 0 {
		s.given = marks
	}
	s.winning = s.alignedCells()
	if s.winning != nil && !s.wonByOneMove() {
		return nil, &game.Error{Code: PlayedOn}
	}
	return s, nil
}

func (s *State) alignedCells() []game.Cell {
	var cells []game.Cell
	for i, mark := range s.marks {
		if c := s.rules.cell(i); mark != Empty && s.linesThrough(c, int(mark)) != nil {
			cells = append(cells, c)
		}
	}
	return cells
}

// wonByOneMove reports whether the seat that moved last has a mark without
// which the board holds no line.
func (s *State) wonByOneMove() bool {
	return slices.ContainsFunc(s.winning, func(c game.Cell) bool {
		if s.At(c) == s.Turn() || len(s.linesThrough(c, s.At(c))) != len(s.winning) {
			return false
		}
		before := State{rules: s.rules, marks: slices.Clone(s.marks)}
		before.marks[s.rules.index(c)] = Empty
		return before.alignedCells() == nil
	})
}

// A puzzle is a byte each for the format, the width, the height and the length
// to align. Starting marks follow, if there are any, five to a byte in base 3.
const (
	puzzleFormat = 1
	headerSize   = 4
	marksPerByte = 5
)

var powersOfThree = [marksPerByte]byte{1, 3, 9, 27, 81}

func packedSize(marks int) int { return (marks + marksPerByte - 1) / marksPerByte }

// Puzzle implements [game.State].
func (s *State) Puzzle() []byte {
	packed := make([]byte, packedSize(len(s.given)))
	for i, mark := range s.given {
		packed[i/marksPerByte] += byte(mark+1) * powersOfThree[i%marksPerByte]
	}
	return append([]byte{puzzleFormat, byte(s.rules.width), byte(s.rules.height), byte(s.rules.align)}, packed...)
}

// Open reads back what [State.Puzzle] returned.
func Open(puzzle []byte) (game.State, error) {
	bad := &game.Error{Code: game.BadPuzzle}
	if len(puzzle) < headerSize {
		return nil, bad
	}
	rules, err := NewRules(int(puzzle[1]), int(puzzle[2]), int(puzzle[3]))
	if err != nil {
		return nil, bad
	}
	marks := NewState(rules).marks
	if packed := puzzle[headerSize:]; len(packed) == packedSize(len(marks)) {
		for i := range marks {
			marks[i] = int8(packed[i/marksPerByte]/powersOfThree[i%marksPerByte]%3) - 1
		}
	}
	s, err := startAt(rules, marks)
	// Writing it again catches a wrong format or length, and any stray bit.
	if err != nil || !bytes.Equal(s.Puzzle(), puzzle) {
		return nil, bad
	}
	return s, nil
}
