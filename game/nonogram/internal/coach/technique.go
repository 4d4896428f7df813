package coach

import (
	"slices"

	"grille/game/nonogram/internal/line"
)

// A Level is a degree of difficulty.
type Level int

// The levels, from the first that a player learns.
const (
	Easy Level = iota
	Medium
	Hard
	Expert
)

// A Technique is one way of reasoning.
type Technique struct {
	Code  string
	Level Level
	// Effort is the work of one use, relative to the other techniques.
	Effort int
	// find records what the technique decides in one line. It is nil for those
	// that need the whole grid.
	find func(*Line, *Finding)
}

// The techniques that look beyond one line.
var (
	Contradiction = &Technique{"contradiction", Expert, 40, nil}
	// Trial takes a cell from a solution, where reasoning gives out.
	Trial = &Technique{"trial", Expert, 200, nil}
)

// The techniques that only colour has.
var (
	TouchingBlocks = &Technique{"touching-blocks", Easy, 3, touchingBlocks}
	MissingColour  = &Technique{"missing-colour", Easy, 3, nil}
	CrossingColour = &Technique{"crossing-colour", Medium, 7, nil}
	ColourAnalysis = &Technique{"colour-analysis", Hard, 25, nil}
)

// NeedsColour reports whether a technique is of no use in black and white.
func (t *Technique) NeedsColour() bool {
	return t == TouchingBlocks || t == MissingColour || t == CrossingColour || t == ColourAnalysis
}

// Techniques are tried in this order.
var Techniques = []*Technique{
	{"finished-line", Easy, 1, finishedLine},
	{"exact-fit", Easy, 2, exactFit},
	{"overlap", Easy, 3, overlap},
	{"edge", Easy, 3, edge},
	TouchingBlocks,
	{"finished-block", Easy, 2, finishedBlock},
	MissingColour,
	{"small-gap", Medium, 4, smallGap},
	{"joining", Medium, 5, joining},
	{"splitting", Medium, 5, splitting},
	{"out-of-reach", Medium, 6, outOfReach},
	CrossingColour,
	{"anchored-overlap", Hard, 10, anchoredOverlap},
	{"line-analysis", Hard, 18, lineAnalysis},
	ColourAnalysis,
	Contradiction,
	Trial,
}

// OnOneLine reports whether the technique needs only a clue and its cells.
func (t *Technique) OnOneLine() bool { return t.find != nil }

// A Finding is what a technique decides in one line, and why.
type Finding struct {
	Technique *Technique
	Decided
	// Focus is the run, the pair of runs or the gap that the proof is about.
	Focus Span
	// Blocks are the blocks of the clue that it is about, and Length the length
	// that it relies on.
	Blocks Span
	Length int
	// Left and Right are the extreme packings, when it relies on them.
	Left, Right []int
	// Needs are the colours that the line still lacks, and Bars the values
	// that crossing lines rule out, when it relies on them.
	Needs line.Options
	Bars  []Bar
}

// Decided is the places of the cells that a line decides.
type Decided struct {
	Fill, Cross []int
	// Inks holds the value of each cell of Fill.
	Inks []Cell
}

// Size returns the number of cells decided.
func (d *Decided) Size() int { return len(d.Fill) + len(d.Cross) }

func (d *Decided) add(place int, value Cell) {
	if value == Crossed {
		d.Cross = append(d.Cross, place)
	} else {
		d.Fill, d.Inks = append(d.Fill, place), append(d.Inks, value)
	}
}

// reset empties a finding, and keeps its memory.
func (f *Finding) reset(t *Technique) {
	*f = Finding{Technique: t, Decided: Decided{f.Fill[:0], f.Cross[:0], f.Inks[:0]}, Left: f.Left[:0], Right: f.Right[:0]}
}

// Find stores in f the simplest finding of at most a level, reusing its
// memory, and reports whether there is one. It must follow a Load.
func (l *Line) Find(upTo Level, f *Finding) bool {
	f.reset(nil)
	if slices.Equal(l.settled, l.Cells) {
		return false
	}
	for _, t := range Techniques {
		if t.Level > upTo || !t.OnOneLine() || l.Inks == nil && t.NeedsColour() {
			continue
		}
		f.reset(t)
		if t.find(l, f); f.Size() > 0 {
			return true
		}
	}
	return false
}

// decide records the unknown cells of a span, which may stick out of the line.
func (f *Finding) decide(l *Line, s Span, value Cell) {
	for i := max(s.Start, 0); i < min(s.End, len(l.Cells)); i++ {
		if l.Cells[i] == Unknown {
			f.add(i, value)
		}
	}
}

// about records the subject of the proof, and reports whether there is
// anything to prove.
func (f *Finding) about(focus Span, o owners, length int) bool {
	if f.Size() > 0 {
		f.Focus, f.Blocks, f.Length = focus, Span{o.first, o.last + 1}, length
	}
	return f.Size() > 0
}

func (f *Finding) showPackings(l *Line) {
	f.Left, f.Right = append(f.Left, l.Left...), append(f.Right, l.Right...)
}
