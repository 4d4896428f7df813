package coach

import "slices"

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
	need := l.Inks.Span(l.Clue)
	if need != room.Len() {
		return
	}
	for block := range l.Clue {
		place := l.reach(block)
		f.decide(l, place, l.Inks.Of(block))
		f.decide(l, Span{place.End, place.End + l.Inks.Gap(block)}, Crossed)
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
		f.decide(l, Span{f.Right[block], f.Left[block] + length}, l.Inks.Of(block))
		if f.Size() > before {
			o.add(block, length)
		}
	}
	f.about(Span{}, o, o.longest)
}

// edge extends a run away from a border or a cross that leaves its block too
// little room on that side.
func edge(l *Line, f *Finding) { extendRuns(l, f, false) }

// touchingBlocks extends a run away from a cell of another colour, which ends
// its block as surely as a cross does.
func touchingBlocks(l *Line, f *Finding) { extendRuns(l, f, true) }

func extendRuns(l *Line, f *Finding, fromInk bool) {
	stops := func(place int) bool { return fromInk == (place >= 0 && place < len(l.Cells) && l.Cells[place].IsInk()) }
	for _, run := range l.runs {
		gap, o, ink := l.gapAround(run), l.ownersOf(run), l.Cells[run.Start]
		if stops(gap.Start - 1) {
			f.decide(l, Span{run.End, gap.Start + o.shortest}, ink)
		}
		if f.Size() == 0 && stops(gap.End) {
			f.decide(l, Span{gap.End - o.shortest, run.Start}, ink)
		}
		if f.about(run, o, o.shortest) {
			return
		}
	}
}

// finishedBlock crosses each end of a run that cannot grow, unless a block of
// another colour could touch it there.
func finishedBlock(l *Line, f *Finding) {
	for _, run := range l.runs {
		o := l.ownersOf(run)
		if o.longest != run.Len() {
			continue
		}
		closed := Span{run.Start - 1, run.End + 1}
		for block := o.first; block <= o.last; block++ {
			if block > 0 && l.Inks.Gap(block-1) == 0 {
				closed.Start = run.Start
			}
			if block+1 < len(l.Clue) && l.Inks.Gap(block) == 0 {
				closed.End = run.End
			}
		}
		if f.decide(l, closed, Crossed); f.about(run, o, o.longest) {
			return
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
		if slices.ContainsFunc(l.Cells[gap.Start:gap.End], Cell.IsInk) {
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
			f.decide(l, Span{a.End, b.Start}, l.Cells[a.Start])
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
		if o := l.ownersOf(a); b.Start == a.End+1 && o.longest < joined.Len() && l.onlyBridge(a.End) {
			f.decide(l, Span{a.End, b.Start}, Crossed)
			if f.about(joined, o, o.longest) {
				return
			}
		}
	}
}

// onlyBridge reports whether a cell lies between runs of one colour, and no
// block of another could slip in there.
func (l *Line) onlyBridge(place int) bool {
	ink := l.Cells[place-1]
	for block, length := range l.Clue {
		if length == 1 && l.Inks.Of(block) != ink && l.Left[block] <= place && place <= l.Right[block] {
			return false
		}
	}
	return l.Cells[place+1] == ink
}

// lineAnalysis keeps whatever all the placements agree on.
func lineAnalysis(l *Line, f *Finding) {
	for i, value := range l.settle(l.Clue, l.Inks, l.Cells, nil) {
		if value != Unknown {
			f.decide(l, Span{i, i + 1}, value)
		}
	}
	f.showPackings(l)
}
