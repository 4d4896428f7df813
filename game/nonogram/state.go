package nonogram

import (
	"slices"

	"grille/game"
	"grille/game/nonogram/internal/coach"
	"grille/game/nonogram/internal/line"
)

// A Mark is what a player has written in a cell.
type Mark uint8

// The marks. The two tentative ones are notes: clues and hints ignore them.
const (
	Blank Mark = iota
	Filled
	Crossed
	MaybeFilled
	MaybeCrossed
)

// value returns what a mark asserts.
func (m Mark) value() line.Value {
	return [...]line.Value{Filled: line.Filled, Crossed: line.Empty, MaybeCrossed: line.Unknown}[m]
}

func markOf(v line.Value) Mark { return [...]Mark{line.Filled: Filled, line.Empty: Crossed}[v] }

// A Line is a row or a column.
type Line struct {
	Column bool
	Index  int
}

// Cell returns the cell at a place along the line.
func (l Line) Cell(place int) game.Cell {
	if l.Column {
		return game.Cell{Row: place, Col: l.Index}
	}
	return game.Cell{Row: l.Index, Col: place}
}

// Clue returns the clue of a line.
func (p *Puzzle) Clue(l Line) []int { return slices.Clone(p.clues[p.number(l)]) }

// Len returns the number of cells in a line.
func (p *Puzzle) Len(l Line) int {
	if l.Column {
		return p.height
	}
	return p.width
}

func (p *Puzzle) number(l Line) int {
	if l.Column {
		return p.height + l.Index
	}
	return l.Index
}

func (p *Puzzle) line(number int) Line {
	if number < p.height {
		return Line{Index: number}
	}
	return Line{Column: true, Index: number - p.height}
}

// pageSize is how many marks a move copies. States share their other pages,
// so the whole history of a large grid stays small.
const pageSize = 256

type page [pageSize]Mark

// A State is a puzzle and the player's marks. It is won as soon as the filled
// cells meet every clue, whatever the crosses and whichever solution it is.
type State struct {
	puzzle        *Puzzle
	pages         []*page
	filled, total int
	unmet         int // lines whose runs are not their clue
}

var _ game.Measured = (*State)(nil)

// NewState returns the blank grid of a puzzle.
func NewState(p *Puzzle) *State {
	s := &State{puzzle: p, pages: slices.Repeat([]*page{{}}, (p.width*p.height+pageSize-1)/pageSize)}
	for number, clue := range p.clues {
		s.unmet += min(len(clue), 1)
		if number < p.height {
			s.total += line.Span(clue) - max(len(clue)-1, 0)
		}
	}
	return s
}

// Clues returns the puzzle being played.
func (s *State) Clues() *Puzzle { return s.puzzle }

// Mark returns what is written in a cell.
func (s *State) Mark(c game.Cell) Mark { return s.at(c.Row*s.puzzle.width + c.Col) }

func (s *State) at(i int) Mark { return s.pages[i/pageSize][i%pageSize] }

// Apply writes the mark of a move made by [MoveAt].
func (s *State) Apply(move game.Move) (game.State, error) {
	cell, mark, ok := parseMove(move)
	if !ok || cell.Row >= s.puzzle.height || cell.Col >= s.puzzle.width {
		return nil, &game.Error{Code: game.BadMove}
	}
	if s.unmet == 0 {
		return nil, &game.Error{Code: game.GameOver}
	}
	next, i := *s, cell.Row*s.puzzle.width+cell.Col
	written := *s.pages[i/pageSize]
	written[i%pageSize] = mark
	next.pages = slices.Clone(s.pages)
	next.pages[i/pageSize] = &written
	if change := count(mark == Filled) - count(s.at(i) == Filled); change != 0 {
		next.filled += change
		for _, l := range []Line{{Index: cell.Row}, {Column: true, Index: cell.Col}} {
			next.unmet += count(s.meets(l)) - count(next.meets(l))
		}
	}
	return &next, nil
}

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}

func (s *State) meets(l Line) bool {
	return slices.Equal(line.Blocks(s.values(l)), s.puzzle.clues[s.puzzle.number(l)])
}

func (s *State) values(l Line) []line.Value {
	values := make([]line.Value, s.puzzle.Len(l))
	for place := range values {
		values[place] = s.Mark(l.Cell(place)).value()
	}
	return values
}

// grid returns what the marks assert, for line logic to work on.
func (s *State) grid() line.Grid {
	g := s.puzzle.blankGrid()
	for i := range g.Cells {
		g.Cells[i] = s.at(i).value()
	}
	return g
}

// Outcome says whether every clue is met.
func (s *State) Outcome() game.Outcome { return game.Outcome{Over: s.unmet == 0} }

// Progress returns the number of cells filled, and to fill.
func (s *State) Progress() (done, total int) { return min(s.filled, s.total), s.total }

// A LineStatus is what a line's own marks say of its clue. It never depends on
// the solution.
type LineStatus struct {
	// Met says that the runs of filled cells are exactly the clue.
	Met bool
	// Impossible says that no placement of the clue agrees with the marks.
	Impossible bool
	// Certain says, for each block, that it is filled in and can be nowhere else.
	Certain []bool
}

// Status returns the status of a line.
func (s *State) Status(l Line) LineStatus {
	var view coach.Line
	clue := s.puzzle.clues[s.puzzle.number(l)]
	status := LineStatus{Impossible: !view.Load(clue, s.values(l)), Certain: make([]bool, len(clue))}
	if !status.Impossible {
		status.Met = view.Met()
		for block := range clue {
			status.Certain[block] = view.Certain(block)
		}
	}
	return status
}
