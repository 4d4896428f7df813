package morpion

import (
	"slices"
	"strconv"
	"strings"

	"grille/game"
)

// The marks in the cells. Unless an [Opening] lets the players choose, they are also the seats.
const (
	X     = 0
	O     = 1
	Empty = game.NoSeat
)

// A State is a position. It implements [game.Alternating].
type State struct {
	rules Rules
	// marks holds X, O or Empty for each cell, row by row.
	marks []int8
	// given are the marks of the starting position, or nil for an empty board.
	given   []int8
	placed  int
	last    int // -1 before the first move
	winning []game.Cell
	// mark is placed next, and firstMark was at the start.
	mark, firstMark int
	stage           *stage
	seatOfX         int
}

// NewState returns the empty board of rules that [NewRules] made.
func NewState(rules Rules) *State {
	return &State{rules: rules, marks: slices.Repeat([]int8{Empty}, rules.area()), last: -1, stage: openings[rules.opening].first}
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

// Apply implements [game.State]. A move is a cell's, or one of [State.Choices].
func (s *State) Apply(move game.Move) (game.State, error) {
	next, err := s.apply(move)
	if err != nil {
		return nil, err
	}
	return next, nil
}

func (s *State) apply(move game.Move) (*State, error) {
	if move == TakeX || move == TakeO || move == PlaceTwo {
		return s.choose(move)
	}
	c, ok := CellOf(move)
	if !ok {
		return nil, &game.Error{Code: game.BadMove}
	}
	return s.Play(c)
}

// Check returns the error with which [State.Play] would refuse a cell, or nil.
func (s *State) Check(c game.Cell) error {
	switch {
	case !s.rules.Contains(c):
		return &game.Error{Code: game.BadMove}
	case s.Outcome().Over:
		return &game.Error{Code: game.GameOver}
	case s.At(c) != Empty:
		return &game.Error{Code: CellTaken, Cells: []game.Cell{c}}
	}
	if foul := s.foulAt(s.rules.index(c)); foul != "" {
		return clubError(string(foul), c)
	}
	return s.stage.admits(s.rules, c)
}

// Play returns the position after [State.Mark] is placed in a cell. A side to
// which every empty cell is then forbidden loses its turn.
func (s *State) Play(c game.Cell) (*State, error) {
	if err := s.Check(c); err != nil {
		return nil, err
	}
	return s.marked(s.rules.index(c)), nil
}

func (s *State) marked(cell int) *State {
	next := *s
	next.marks = slices.Clone(s.marks)
	next.marks[cell], next.last, next.mark = int8(s.mark), cell, 1-s.mark
	next.placed++
	next.winning = next.linesThrough(s.rules.cell(cell), s.mark)
	if s.stage != nil {
		next.stage = s.stage.next
	}
	next.passIfStuck()
	return &next
}

// passed returns the position with the other side to move.
func (s *State) passed() *State {
	next := *s
	next.mark = 1 - s.mark
	return &next
}

// Rules returns the board and how it is played.
func (s *State) Rules() Rules { return s.rules }

// Turn implements [game.Alternating]. It is the seat that acts, which under
// [Swap2] may act several times running, and place either mark.
func (s *State) Turn() int {
	if s.undecided() {
		return s.stage.actor
	}
	return s.SeatOf(s.mark)
}

// Mark returns the mark that is placed next.
func (s *State) Mark() int { return s.mark }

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

// Outcome implements [game.State]. Its winner is a seat. A full board with no line is a draw.
func (s *State) Outcome() game.Outcome {
	if s.winning == nil && s.placed < len(s.marks) {
		return game.Outcome{}
	}
	return game.Outcome{Over: true, Winner: s.SeatOf(s.winner())}
}

// winner returns the mark that has a line, or Empty.
func (s *State) winner() int {
	if s.winning == nil {
		return Empty
	}
	return s.At(s.winning[0])
}
