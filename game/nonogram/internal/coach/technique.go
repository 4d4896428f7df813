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

// Techniques are tried in this order.
var Techniques = []*Technique{
	{"finished-line", Easy, 1, finishedLine},
	{"exact-fit", Easy, 2, exactFit},
	{"overlap", Easy, 3, overlap},
	{"edge", Easy, 3, edge},
	{"finished-block", Easy, 2, finishedBlock},
	{"small-gap", Medium, 4, smallGap},
	{"joining", Medium, 5, joining},
	{"splitting", Medium, 5, splitting},
	{"out-of-reach", Medium, 6, outOfReach},
	{"anchored-overlap", Hard, 10, anchoredOverlap},
	{"line-analysis", Hard, 18, lineAnalysis},
	Contradiction,
	Trial,
}

// OnOneLine reports whether the technique needs only a clue and its cells.
func (t *Technique) OnOneLine() bool { return t.find != nil }

// A Finding is what a technique decides in one line, and why.
type Finding struct {
	Technique *Technique
	// Fill and Cross are the places of the cells decided.
	Fill, Cross []int
	// Focus is the run, the pair of runs or the gap that the proof is about.
	Focus Span
	// Blocks are the blocks of the clue that it is about, and Length the length
	// that it relies on.
	Blocks Span
	Length int
	// Left and Right are the extreme packings, when it relies on them.
	Left, Right []int
}

// Size returns the number of cells decided.
func (f *Finding) Size() int { return len(f.Fill) + len(f.Cross) }

// Find stores in f the simplest finding of at most a level, reusing its
// memory, and reports whether there is one. It must follow a Load.
func (l *Line) Find(upTo Level, f *Finding) bool {
	*f = Finding{Fill: f.Fill[:0], Cross: f.Cross[:0], Left: f.Left[:0], Right: f.Right[:0]}
	if slices.Equal(l.settled, l.Cells) {
		return false
	}
	for _, t := range Techniques {
		if t.Level > upTo || !t.OnOneLine() {
			break
		}
		*f = Finding{Technique: t, Fill: f.Fill[:0], Cross: f.Cross[:0], Left: f.Left[:0], Right: f.Right[:0]}
		if t.find(l, f); f.Size() > 0 {
			return true
		}
	}
	return false
}

// decide records the unknown cells of a span, which may stick out of the line.
func (f *Finding) decide(l *Line, s Span, value Cell) {
	for i := max(s.Start, 0); i < min(s.End, len(l.Cells)); i++ {
		switch {
		case l.Cells[i] != Unknown:
		case value == Filled:
			f.Fill = append(f.Fill, i)
		default:
			f.Cross = append(f.Cross, i)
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

// finishedLine crosses the rest of a line that has all its blocks.
func finishedLine(l *Line, f *Finding) {
	if l.Met() {
		f.decide(l, Span{0, len(l.Cells)}, Crossed)
	}
}

// exactFit writes out a clue that needs every cell between the crossed ends.
func exactFit(l *Line, f *Finding) {
	room := Span{0, len(l.Cells)}
	for room.Len() > 0 && l.Cells[room.Start] == Crossed {
		room.Start++
	}
	for room.Len() > 0 && l.Cells[room.End-1] == Crossed {
		room.End--
	}
	need := line.Span(l.Clue)
	if need != room.Len() {
		return
	}
	for block := range l.Clue {
		place := l.reach(block)
		f.decide(l, place, Filled)
		f.decide(l, Span{place.End, place.End + 1}, Crossed)
	}
	f.Focus, f.Blocks, f.Length = room, Span{0, len(l.Clue)}, need
}

// overlap fills the cells that a block covers in both extreme packings, which
// here only avoid the crosses and keep the finished blocks in place.
func overlap(l *Line, f *Finding) {
	l.crossesAlone = append(l.crossesAlone[:0], l.Cells...)
	for _, run := range l.runs {
		if l.gapAround(run) != run {
			clear(l.crossesAlone[run.Start:run.End])
		}
	}
	f.Left, f.Right, _ = l.packings(l.crossesAlone, f.Left, f.Right)
	fillOverlaps(l, f)
}

// anchoredOverlap is overlap with packings that must cover every filled cell.
func anchoredOverlap(l *Line, f *Finding) {
	f.showPackings(l)
	fillOverlaps(l, f)
}

func fillOverlaps(l *Line, f *Finding) {
	var o owners
	for block, length := range l.Clue {
		before := f.Size()
		f.decide(l, Span{f.Right[block], f.Left[block] + length}, Filled)
		if f.Size() > before {
			o.add(block, length)
		}
	}
	f.about(Span{}, o, o.longest)
}

// edge extends a run away from a border or a cross that leaves its block too
// little room on that side.
func edge(l *Line, f *Finding) {
	for _, run := range l.runs {
		gap, o := l.gapAround(run), l.ownersOf(run)
		f.decide(l, Span{run.End, gap.Start + o.shortest}, Filled)
		if f.about(run, o, o.shortest) {
			return
		}
		f.decide(l, Span{gap.End - o.shortest, run.Start}, Filled)
		if f.about(run, o, o.shortest) {
			return
		}
	}
}

// finishedBlock crosses both ends of a run that cannot grow.
func finishedBlock(l *Line, f *Finding) {
	for _, run := range l.runs {
		if o := l.ownersOf(run); o.longest == run.Len() {
			f.decide(l, Span{run.Start - 1, run.End + 1}, Crossed)
			if f.about(run, o, o.longest) {
				return
			}
		}
	}
}

// smallGap crosses a gap shorter than every block that could come to it.
func smallGap(l *Line, f *Finding) {
	for i := 0; i < len(l.Cells); i++ {
		if l.Cells[i] != Unknown {
			continue
		}
		gap := l.gapAround(Span{i, i + 1})
		i = gap.End
		if slices.Contains(l.Cells[gap.Start:gap.End], Filled) {
			continue
		}
		var o owners
		for block, length := range l.Clue {
			if l.couldComeTo(block, gap) {
				o.add(block, length)
			}
		}
		if o.shortest > gap.Len() {
			f.decide(l, gap, Crossed)
			f.about(gap, o, o.shortest)
			return
		}
	}
}

// couldComeTo reports whether a block is unfinished, with no finished block
// between it and a gap.
func (l *Line) couldComeTo(block int, gap Span) bool {
	for other := range l.Clue {
		if !l.Certain(other) {
			continue
		}
		if before := l.Left[other] < gap.Start; other == block || before != (other < block) {
			return false
		}
	}
	return true
}

// outOfReach crosses the cells that no block can get to.
func outOfReach(l *Line, f *Finding) {
	from := 0
	for block := range l.Clue {
		reach := l.reach(block)
		f.decide(l, Span{from, reach.Start}, Crossed)
		from = reach.End
	}
	f.decide(l, Span{from, len(l.Cells)}, Crossed)
	f.showPackings(l)
}

// joining fills the space between two runs that are parts of one block.
func joining(l *Line, f *Finding) {
	for i := 1; i < len(l.runs); i++ {
		a, b := l.runs[i-1], l.runs[i]
		if o := l.ownersOf(a); o.count == 1 && o == l.ownersOf(b) {
			f.decide(l, Span{a.End, b.Start}, Filled)
			if f.about(Span{a.Start, b.End}, o, o.longest) {
				return
			}
		}
	}
}

// splitting crosses the one cell between two runs too long to be one block.
func splitting(l *Line, f *Finding) {
	for i := 1; i < len(l.runs); i++ {
		a, b := l.runs[i-1], l.runs[i]
		joined := Span{a.Start, b.End}
		if o := l.ownersOf(a); b.Start == a.End+1 && o.longest < joined.Len() {
			f.decide(l, Span{a.End, b.Start}, Crossed)
			if f.about(joined, o, o.longest) {
				return
			}
		}
	}
}

// lineAnalysis keeps whatever all the placements agree on.
func lineAnalysis(l *Line, f *Finding) {
	for i, value := range l.settle(l.Clue, l.Cells) {
		if value != Unknown {
			f.decide(l, Span{i, i + 1}, value)
		}
	}
	f.showPackings(l)
}
