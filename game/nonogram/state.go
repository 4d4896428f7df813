package nonogram

import (
	"slices"
	"strings"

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

func (m Mark) takesColour() bool { return m == Filled || m == MaybeFilled }

// An entry is a mark in its low bits, and above them its colour.
type entry uint8

const markBits = 3

func entryOf(m Mark, colour int) entry { return entry(m) | entry(colour)<<markBits }

func (e entry) mark() Mark  { return Mark(e & (1<<markBits - 1)) }
func (e entry) colour() int { return int(e >> markBits) }

// value returns what an entry asserts.
func (e entry) value() line.Value {
	if m := e.mark(); m != Filled && m != Crossed {
		return line.Unknown
	}
	return line.Ink(e.colour())
}

func markOf(v line.Value) Mark {
	if v.IsInk() {
		return Filled
	}
	return [...]Mark{line.Empty: Crossed}[v]
}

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

type page [pageSize]entry

// A State is a puzzle and the player's marks. It is won as soon as the filled
// cells meet every clue, whatever the crosses and whichever solution it is.
type State struct {
	puzzle        *Puzzle
	pages         []*page // the cells, then a tick for each number of each clue
	ticks         []int   // where those of each line begin
	filled, total int
	unmet         int // lines whose runs are not their clue
}

var _ game.Measured = (*State)(nil)

// NewState returns the blank grid of a puzzle.
func NewState(p *Puzzle) *State {
	s, entries := &State{puzzle: p, ticks: make([]int, len(p.clues))}, p.width*p.height
	for number, clue := range p.clues {
		s.ticks[number], entries = entries, entries+len(clue)
		s.unmet += min(len(clue), 1)
		if number < p.height {
			s.total += line.Span(clue) - max(len(clue)-1, 0)
		}
	}
	s.pages = slices.Repeat([]*page{{}}, (entries+pageSize-1)/pageSize)
	return s
}

// Clues returns the puzzle being played.
func (s *State) Clues() *Puzzle { return s.puzzle }

// Mark returns what is written in a cell.
func (s *State) Mark(c game.Cell) Mark { return s.at(c.Row*s.puzzle.width + c.Col).mark() }

// Colour returns the colour of a cell that is [Filled] or [MaybeFilled], and otherwise 0.
func (s *State) Colour(c game.Cell) int { return s.at(c.Row*s.puzzle.width + c.Col).colour() }

// Ticked reports whether the player has ticked off a number of a clue.
func (s *State) Ticked(l Line, block int) bool { return s.at(s.ticks[s.puzzle.number(l)]+block) != 0 }

func (s *State) at(i int) entry { return s.pages[i/pageSize][i%pageSize] }

// Apply plays a move made by [MoveAt], [PaintAt] or [TickAt].
func (s *State) Apply(move game.Move) (game.State, error) {
	i, e, ok := s.locate(move)
	if !ok {
		return nil, &game.Error{Code: game.BadMove}
	}
	if s.unmet == 0 {
		return nil, &game.Error{Code: game.GameOver}
	}
	return s.with(i, e), nil
}

func (s *State) with(i int, e entry) *State {
	next, written := *s, *s.pages[i/pageSize]
	written[i%pageSize] = e
	next.pages = slices.Clone(s.pages)
	next.pages[i/pageSize] = &written
	if was, is := s.at(i).value(), e.value(); was.Colour() != is.Colour() {
		next.filled += count(is.IsInk()) - count(was.IsInk())
		for _, l := range []Line{{Index: i / s.puzzle.width}, {Column: true, Index: i % s.puzzle.width}} {
			next.unmet += count(s.meets(l)) - count(next.meets(l))
		}
	}
	return &next
}

// locate returns what a move writes, and where.
func (s *State) locate(move game.Move) (i int, e entry, ok bool) {
	p := s.puzzle
	letter, n, ok := parseMove(move)
	if !ok {
		return 0, 0, false
	}
	if tick := strings.IndexByte(tickLetters, letter); tick >= 0 {
		l := Line{Column: tick%2 == 1, Index: n[0]}
		if len(n) > 2 || l.Index >= p.Len(Line{Column: !l.Column}) || n[1] >= len(p.clues[p.number(l)]) {
			return 0, 0, false
		}
		return s.ticks[p.number(l)] + n[1], entry(tick / 2 * int(Crossed)), true
	}
	kind := strings.IndexByte(markLetters, letter)
	colour := count(Mark(kind).takesColour())
	if len(n) > 2 {
		if colour == 0 || n[2] < 1 || n[2] > len(p.palette) {
			return 0, 0, false
		}
		colour = n[2]
	}
	return n[0]*p.width + n[1], entryOf(Mark(kind), colour), kind >= 0 && n[0] < p.height && n[1] < p.width
}

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}

func (s *State) meets(l Line) bool {
	p, number := s.puzzle, s.puzzle.number(l)
	blocks, inks := line.InkBlocks(s.values(l))
	return slices.Equal(blocks, p.clues[number]) && (p.inks == nil || slices.Equal(inks, p.inks[number]))
}

func (s *State) values(l Line) []line.Value {
	values := make([]line.Value, s.puzzle.Len(l))
	for place := range values {
		c := l.Cell(place)
		values[place] = s.at(c.Row*s.puzzle.width + c.Col).value()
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
	status := LineStatus{Impossible: !view.Load(clue, s.puzzle.inksOf(s.puzzle.number(l)), s.values(l)), Certain: make([]bool, len(clue))}
	if !status.Impossible {
		status.Met = view.Met()
		for block := range clue {
			status.Certain[block] = view.Certain(block)
		}
	}
	return status
}
