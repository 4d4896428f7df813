// Package coach solves nonograms as a person does: one named deduction at a
// time, the simplest first, each with its proof.
//
// A clue lists the blocks of a line. A run is a stretch of filled cells, which
// is part of some block. A gap is a stretch between crosses or borders. A
// packing places every block: no block can start before its place in the
// leftmost packing, nor after its place in the rightmost.
package coach

import (
	"slices"

	"grille/game/nonogram/internal/line"
)

// The words of line logic, as a player says them.
type (
	// A Cell is what is known of one square.
	Cell = line.Value
	// A Grid is a puzzle and what is known of it.
	Grid = line.Grid
)

// The three things that can be known.
const (
	Unknown = line.Unknown
	Filled  = line.Filled
	Crossed = line.Empty
)

// A Span is the cells of a line from Start up to, but without, End.
type Span struct{ Start, End int }

// Len returns the number of cells.
func (s Span) Len() int { return s.End - s.Start }

// A Line is a clue and its cells, with what the techniques read of them.
// Its memory is reused from one Load to the next.
type Line struct {
	Clue  []int
	Inks  line.Inks
	Cells []Cell
	// Left and Right are where each block starts in the two extreme packings.
	Left, Right []int

	runs         []Span
	solver       line.Solver
	settled      []Cell
	options      []line.Options // of each cell, after settling a line in colour
	crossesAlone []Cell
}

// Load takes a clue and its cells, and reports whether they can agree.
func (l *Line) Load(clue []int, inks line.Inks, cells []Cell) bool {
	l.Clue, l.Inks, l.Cells = clue, inks, cells
	l.runs = appendRuns(l.runs[:0], cells)
	var ok bool
	l.Left, l.Right, ok = l.packings(cells, l.Left, l.Right)
	return ok
}

// Certain reports whether a block has only one place and is filled in there.
func (l *Line) Certain(block int) bool {
	start := l.Left[block]
	return start == l.Right[block] && !slices.Contains(l.Cells[start:start+l.Clue[block]], Unknown)
}

// Met reports whether the runs are exactly the clue.
func (l *Line) Met() bool {
	// A line that loaded can only have such runs in the clue's own colours.
	return slices.EqualFunc(l.runs, l.Clue, func(run Span, length int) bool { return run.Len() == length })
}

// packings finds both extreme packings, in the memory of left and right.
func (l *Line) packings(cells []Cell, left, right []int) (_, _ []int, ok bool) {
	left, right = left[:0], right[:0]
	if l.settle(l.Clue, l.Inks, cells, nil) == nil {
		return left, right, false
	}
	for block := range l.Clue {
		first, last := l.solver.Range(block)
		left, right = append(left, first), append(right, last)
	}
	return left, right, true
}

// settle returns all that a clue decides, valid until the next call, or nil if
// it has no placement. In colour, may can limit the unknown cells.
func (l *Line) settle(clue []int, inks line.Inks, cells []Cell, may []line.Options) []Cell {
	l.settled = append(l.settled[:0], cells...)
	if inks == nil {
		if !l.solver.Solve(clue, l.settled) {
			return nil
		}
		return l.settled
	}
	l.options = l.options[:0]
	for place, v := range cells {
		if l.options = append(l.options, v.Options()); may != nil && v == Unknown {
			l.options[place] = may[place]
		}
	}
	if !l.solver.SolveInks(clue, inks, l.options) {
		return nil
	}
	for place, options := range l.options {
		l.settled[place] = options.Value()
	}
	return l.settled
}

// reach returns the cells that a block could cover.
func (l *Line) reach(block int) Span { return Span{l.Left[block], l.Right[block] + l.Clue[block]} }

// gapAround widens a span to the crosses or borders on either side. Another
// colour stops a run too.
func (l *Line) gapAround(s Span) Span {
	own := l.Cells[s.Start]
	open := func(c Cell) bool { return c == Unknown || c == own || own == Unknown && c != Crossed }
	for s.Start > 0 && open(l.Cells[s.Start-1]) {
		s.Start--
	}
	for s.End < len(l.Cells) && open(l.Cells[s.End]) {
		s.End++
	}
	return s
}

// owners describes the blocks that could cover a span: the first and the last
// of them, and their extreme lengths.
type owners struct{ count, first, last, shortest, longest int }

func (o *owners) add(block, length int) {
	if o.count == 0 {
		o.first, o.shortest = block, length
	}
	o.count++
	o.last, o.shortest, o.longest = block, min(o.shortest, length), max(o.longest, length)
}

// ownersOf returns the blocks that reach over a run and fit in its gap.
func (l *Line) ownersOf(s Span) owners {
	var o owners
	gap := l.gapAround(s)
	for block, length := range l.Clue {
		first := max(l.Left[block], gap.Start, s.End-length)
		last := min(l.Right[block], gap.End-length, s.Start)
		if first <= last && l.Inks.Of(block) == l.Cells[s.Start] {
			o.add(block, length)
		}
	}
	return o
}

func appendRuns(runs []Span, cells []Cell) []Span {
	for i, v := range cells {
		switch {
		case !v.IsInk():
		case i > 0 && cells[i-1] == v:
			runs[len(runs)-1].End++
		default:
			runs = append(runs, Span{i, i + 1})
		}
	}
	return runs
}
