package morpion

import (
	"bytes"
	"slices"

	"grille/game"
)

// SetUp returns a game that starts with marks on the board, in any numbers, and
// with the mark next to play. Marks on the board stand in for the opening, so
// with any the opening is [Free]. It refuses two marks in one cell, and play
// that went on after a line.
func SetUp(rules Rules, xs, os []game.Cell, next int) (*State, error) {
	if next != X && next != O {
		return nil, &game.Error{Code: game.BadMove}
	}
	marks := NewState(rules).marks
	for mark, cells := range [2][]game.Cell{X: xs, O: os} {
		for _, c := range cells {
			if !rules.Contains(c) {
				return nil, &game.Error{Code: game.BadMove}
			}
			if marks[rules.index(c)] != Empty {
				return nil, &game.Error{Code: CellTaken, Cells: []game.Cell{c}}
			}
			marks[rules.index(c)] = int8(mark)
		}
	}
	return startAt(rules, marks, next)
}

// Marks returns the cells that hold a mark, in reading order.
func (s *State) Marks(mark int) []game.Cell {
	var cells []game.Cell
	for i, held := range s.marks {
		if int(held) == mark {
			cells = append(cells, s.rules.cell(i))
		}
	}
	return cells
}

func tally(marks []int8) (count [2]int) {
	for _, mark := range marks {
		if mark != Empty {
			count[mark]++
		}
	}
	return count
}

// reachedFrom returns the position if a game reaches it in which the sides take
// turns, and first began.
func reachedFrom(first int, rules Rules, marks []int8) (*State, error) {
	count := tally(marks)
	lead := count[first] - count[1-first]
	if lead != 0 && lead != 1 {
		return nil, &game.Error{Code: BadMarkCount, Details: details(map[string]int{"x": count[X], "o": count[O]})}
	}
	return startAt(rules, marks, first^lead)
}

func startAt(rules Rules, marks []int8, next int) (*State, error) {
	count := tally(marks)
	if count == [2]int{} && next == X {
		return NewState(rules), nil
	}
	rules.opening = 0
	s := &State{rules: rules, marks: marks, placed: count[X] + count[O], last: -1, mark: next, firstMark: next}
	if s.placed > 0 {
		s.given = marks
	}
	s.winning = s.alignedCells()
	if s.winning != nil && !s.wonByOneMove() {
		return nil, &game.Error{Code: PlayedOn}
	}
	s.passIfStuck()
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

// wonByOneMove reports whether the side that moved last has a mark without
// which the board holds no line.
func (s *State) wonByOneMove() bool {
	return slices.ContainsFunc(s.winning, func(c game.Cell) bool {
		if s.At(c) == s.mark || len(s.linesThrough(c, s.At(c))) != len(s.winning) {
			return false
		}
		before := State{rules: s.rules, marks: slices.Clone(s.marks)}
		before.marks[s.rules.index(c)] = Empty
		return before.alignedCells() == nil
	})
}

// A puzzle is a byte each for the format, the width, the height and the length
// to align. The long format adds a byte each for the rule, the opening and the
// mark to play, and serves only when the short one cannot. Starting marks
// follow, if there are any, five to a byte in base 3.
const (
	shortFormat, shortHeader = 1, 4
	longFormat, longHeader   = 2, 7
	marksPerByte             = 5
)

var powersOfThree = [marksPerByte]byte{1, 3, 9, 27, 81}

func packedSize(marks int) int { return (marks + marksPerByte - 1) / marksPerByte }

// Puzzle implements [game.State].
func (s *State) Puzzle() []byte {
	r, count := s.rules, tally(s.given)
	header := []byte{shortFormat, byte(r.width), byte(r.height), byte(r.align)}
	if r.rule != 0 || r.opening != 0 || count[X]-count[O] != s.firstMark {
		header[0] = longFormat
		header = append(header, byte(r.rule), r.opening, byte(s.firstMark))
	}
	packed := make([]byte, packedSize(len(s.given)))
	for i, mark := range s.given {
		packed[i/marksPerByte] += byte(mark+1) * powersOfThree[i%marksPerByte]
	}
	return append(header, packed...)
}

// Open reads back what [State.Puzzle] returned.
func Open(puzzle []byte) (game.State, error) {
	s := unpack(puzzle)
	// Writing it again catches a wrong format or length, and any stray bit.
	if s == nil || !bytes.Equal(s.Puzzle(), puzzle) {
		return nil, &game.Error{Code: game.BadPuzzle}
	}
	return s, nil
}

// unpack returns nil for a puzzle that makes no sense.
func unpack(puzzle []byte) *State {
	if len(puzzle) < shortHeader {
		return nil
	}
	rules, err := NewRules(int(puzzle[1]), int(puzzle[2]), int(puzzle[3]))
	if err != nil {
		return nil
	}
	if puzzle[0] != longFormat || len(puzzle) < longHeader {
		s, _ := reachedFrom(X, rules, unpackMarks(rules, puzzle[shortHeader:]))
		return s
	}
	rule, opening, next := int(puzzle[4]), int(puzzle[5]), int(puzzle[6])
	if rule >= len(ruleNames) || opening >= len(openings) || next > O {
		return nil
	}
	if rules, err = rules.With(ruleNames[rule], openings[opening].name); err != nil {
		return nil
	}
	s, _ := startAt(rules, unpackMarks(rules, puzzle[longHeader:]), next)
	return s
}

func unpackMarks(rules Rules, packed []byte) []int8 {
	marks := NewState(rules).marks
	if len(packed) == packedSize(len(marks)) {
		for i := range marks {
			marks[i] = int8(packed[i/marksPerByte]/powersOfThree[i%marksPerByte]%3) - 1
		}
	}
	return marks
}
