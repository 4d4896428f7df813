package morpion

import (
	"slices"
	"strconv"
	"strings"

	"grille/game"
)

// The seats, which are also the marks in the cells.
const (
	X     = 0
	O     = 1
	Empty = game.NoSeat
)

// A State is a position. It implements [game.Alternating].
type State struct {
	rules Rules
	// marks holds a seat or Empty for each cell, row by row.
	marks []int8
	// given are the marks of the starting position, or nil for an empty board.
	given   []int8
	placed  int
	last    int // -1 before the first move
	winning []game.Cell
}

// NewState returns the empty board of rules that [NewRules] made.
func NewState(rules Rules) *State {
	return &State{rules: rules, marks: slices.Repeat([]int8{Empty}, rules.area()), last: -1}
}

// MoveAt returns the move that marks a cell: its row and column from 1, as in "r2c3".
func MoveAt(c game.Cell) game.Move {
	return game.Move("r" + strconv.Itoa(c.Row+1) + "c" + strconv.Itoa(c.Col+1))
}

// CellOf returns the cell that a move marks, and whether it is a move at all.
func CellOf(move game.Move) (game.Cell, bool) {
	rowText, colText, _ := strings.Cut(strings.TrimPrefix(string(move), "r"), "c")
	row, rowErr := strconv.Atoi(rowText)
	col, colErr := strconv.Atoi(colText)
	c := game.Cell{Row: row - 1, Col: col - 1}
	return c, rowErr == nil && colErr == nil && row > 0 && col > 0 && MoveAt(c) == move
}

// Apply implements [game.State].
func (s *State) Apply(move game.Move) (game.State, error) {
	c, ok := CellOf(move)
	if !ok {
		return nil, &game.Error{Code: game.BadMove}
	}
	next, err := s.Play(c)
	if err != nil {
		return nil, err
	}
	return next, nil
}

// Play returns the position after the seat whose turn it is marks a cell.
func (s *State) Play(c game.Cell) (*State, error) {
	switch {
	case !s.rules.Contains(c):
		return nil, &game.Error{Code: game.BadMove}
	case s.Outcome().Over:
		return nil, &game.Error{Code: game.GameOver}
	case s.At(c) != Empty:
		return nil, &game.Error{Code: CellTaken, Cells: []game.Cell{c}}
	}
	next := *s
	next.marks = slices.Clone(s.marks)
	next.last = s.rules.index(c)
	next.marks[next.last] = int8(s.Turn())
	next.placed++
	next.winning = next.linesThrough(c, s.Turn())
	return &next, nil
}

// Rules returns the size of the board and the length of a winning line.
func (s *State) Rules() Rules { return s.rules }

// Turn implements [game.Alternating].
func (s *State) Turn() int { return s.placed % 2 }

// Placed returns the number of marks on the board.
func (s *State) Placed() int { return s.placed }

// At returns [X], [O] or [Empty]. A cell off the board is empty.
func (s *State) At(c game.Cell) int {
	if !s.rules.Contains(c) {
		return Empty
	}
	return int(s.marks[s.rules.index(c)])
}

// Last returns the cell of the latest move, if one was made.
func (s *State) Last() (game.Cell, bool) {
	if s.last < 0 {
		return game.Cell{}, false
	}
	return s.rules.cell(s.last), true
}

// WinningLine returns the cells of the line that won, or of every such line
// when one move completed several.
func (s *State) WinningLine() []game.Cell { return slices.Clone(s.winning) }

// Outcome implements [game.State]. A full board with no line is a draw.
func (s *State) Outcome() game.Outcome {
	switch {
	case s.winning != nil:
		return game.Outcome{Over: true, Winner: s.At(s.winning[0])}
	case s.placed == len(s.marks):
		return game.Outcome{Over: true, Winner: game.NoSeat}
	}
	return game.Outcome{}
}

var directions = [4]game.Cell{{Col: 1}, {Row: 1}, {Row: 1, Col: 1}, {Row: 1, Col: -1}}

func along(c, direction game.Cell, steps int) game.Cell {
	return game.Cell{Row: c.Row + steps*direction.Row, Col: c.Col + steps*direction.Col}
}

// linesThrough returns the winning lines that seat has, or would have, with a mark at c.
func (s *State) linesThrough(c game.Cell, seat int) []game.Cell {
	var cells []game.Cell
	for _, direction := range directions {
		from, to := 0, 0
		for s.At(along(c, direction, from-1)) == seat {
			from--
		}
		for s.At(along(c, direction, to+1)) == seat {
			to++
		}
		if to-from+1 < s.rules.align {
			continue
		}
		for step := from; step <= to; step++ {
			if cell := along(c, direction, step); !slices.Contains(cells, cell) {
				cells = append(cells, cell)
			}
		}
	}
	return cells
}
