package search

import (
	"slices"

	"grille/game/nonogram/internal/line"
)

// In colour the solver's unit is not a square of the grid but a claim, "this
// square has this value", one for each option that line logic leaves open. A
// claim is true or false as a black-and-white cell is filled or empty, so
// learning, clauses and activity serve unchanged. Lines only ever refute
// claims; a square adds the rule that exactly one of its claims holds.
type colouring struct {
	*line.Planes
	open   []line.Options // of each square, when the search began
	first  []int32        // each square's first claim, and a last entry to end them
	chains []*chain       // of each lane, made when first needed
}

func (s *solver) layClaims(g line.Grid) {
	c := &colouring{Planes: line.NewPlanes(g), first: make([]int32, len(g.Cells)+1), chains: make([]*chain, len(g.Clues))}
	c.Propagate(s.ctx) // a line that fails here fails again in the search
	c.open = slices.Clone(c.Options)
	for square, options := range c.open {
		if options.Len() > 1 {
			for v := range options.All() {
				s.cells = append(s.cells, cell{row: uint16(square / g.Width), col: uint16(square % g.Width), value: v})
			}
		}
		c.first[square+1] = int32(len(s.cells))
	}
	// Colours bind the lines so tightly that most puzzles end within a few
	// conflicts, sooner than beliefs could form, and the rest need fewer sweeps.
	const conflictsBeforeDiving = 15
	s.colours, s.nextRestart = c, conflictsBeforeDiving
	s.pace = pace{firstSweeps: 6, laterSweeps: 1, batchShare: 10}
}

// claim returns the literal that gives a square one of its open values.
func (c *colouring) claim(square int, v line.Value) literal {
	return 2 * literal(int(c.first[square])+(c.open[square]&(1<<v-1)).Len())
}

// claims returns the range of a square's literals. The even ones affirm.
func (c *colouring) claims(square int) (from, to literal) {
	return literal(2 * c.first[square]), literal(2 * c.first[square+1])
}

func (c *colouring) squareOf(claim *cell) int { return int(claim.row)*c.Width + int(claim.col) }

func (l literal) affirms() bool { return l&1 == 0 }

// keepOne draws what a literal means for the other claims of its square.
func (s *solver) keepOne(l literal) reason {
	square := s.colours.squareOf(&s.cells[l.cell()])
	why := reason(len(s.lanes) + square)
	if !l.affirms() {
		switch left := s.colours.Options[square]; {
		case left == 0:
			return why
		case left.Len() == 1:
			if last := s.colours.claim(square, left.Value()); s.truth[last] == 0 {
				s.assign(last, why)
			}
		}
		return noReason
	}
	for other, end := s.colours.claims(square); other < end; other += 2 {
		if s.truth[other] == 0 {
			s.assign(other.not(), why)
		} else if s.truth[other] > 0 && other != l {
			return why
		}
	}
	return noReason
}

// explainSquare is explain for the rule of keepOne.
func (s *solver) explainSquare(square int, consequence literal) []literal {
	from, to := s.colours.claims(square)
	for l := from; l < to; l += 2 {
		if s.truth[l] > 0 && l != consequence {
			s.causes = append(s.causes, l.not())
		}
	}
	slices.SortFunc(s.causes, func(a, b literal) int { return int(s.cells[a.cell()].batch - s.cells[b.cell()].batch) })
	switch {
	case consequence == noLiteral && len(s.causes) > 0: // two values at once
	case consequence != noLiteral && !consequence.affirms(): // the first value shut out the others
		s.causes = s.causes[:1]
	default: // the other values were all refuted
		s.causes = s.causes[:0]
		for l := from; l < to; l += 2 {
			if l != consequence {
				s.causes = append(s.causes, l)
			}
		}
	}
	s.causes = slices.DeleteFunc(s.causes, func(l literal) bool { return !s.cells[l.cell()].costly() })
	return s.causes
}

func (s *solver) examineInColour(i reason) bool {
	ln, batch := &s.lanes[i], len(s.trail)
	losses, ok := s.colours.Examine(int(i))
	for _, loss := range losses {
		// The square's other claims were refuted before any line is examined,
		// so a line never refutes a true one without failing.
		s.assignInBatch(s.colours.claim(ln.first+int(loss.Place)*ln.step, loss.Value).not(), i, batch)
	}
	return ok
}

// A chain is a clue packed tight, as an automaton. State n has read the first
// n cells of the packing; where blocks may drift apart, it can also read an
// empty cell and stay.
type chain struct {
	cells   []line.Value
	slack   []bool // of each state
	words   int
	enters  []uint64 // for each value, the states that reading it leads into
	staying []uint64
}

func (c *colouring) chainOf(lane int) *chain {
	if c.chains[lane] != nil {
		return c.chains[lane]
	}
	ch, inks := &chain{slack: []bool{true}}, c.Inks[lane]
	for block, size := range c.Clues[lane] {
		for range size {
			ch.cells, ch.slack = append(ch.cells, inks[block]), append(ch.slack, false)
		}
		if inks.Gap(block) > 0 {
			ch.cells, ch.slack = append(ch.cells, line.Empty), append(ch.slack, false)
		}
		ch.slack[len(ch.cells)] = true
	}
	ch.words = len(ch.cells)/64 + 1
	ch.enters, ch.staying = make([]uint64, line.Values*ch.words), make([]uint64, ch.words)
	for state, slack := range ch.slack {
		if slack {
			ch.staying[state>>6] |= 1 << (state & 63)
		}
		if state > 0 {
			ch.enters[int(ch.cells[state-1])*ch.words+state>>6] |= 1 << (state & 63)
		}
	}
	c.chains[lane] = ch
	return ch
}

// moves returns one word of the states that a cell leads into, and of those that it leaves in place.
func (ch *chain) moves(options line.Options, word int) (enters, stays uint64) {
	for v := range options.All() {
		enters |= ch.enters[int(v)*ch.words+word]
	}
	return enters, ch.staying[word] & -uint64(options>>line.Empty&1)
}

// step stores in to the states that a cell leads to. It may be from itself.
func (ch *chain) step(to, from []uint64, options line.Options) {
	var carry uint64
	for w, states := range from {
		enters, stays := ch.moves(options, w)
		to[w], carry = (states<<1|carry>>63)&enters|states&stays, states
	}
}

// A recollection is a square as its lane saw it: what it could be, and the
// refuted values that an explanation would rather not rely on.
type recollection struct{ options, dispensable line.Options }

// recall sets a lane as it was when examined, with the opposite of its consequence.
func (s *solver) recall(ln *lane, consequence literal) (cells []recollection, first, last int) {
	c, batch, own := s.colours, int32(len(s.trail)), -1
	if consequence != noLiteral {
		batch, own = s.cells[consequence.cell()].batch, c.squareOf(&s.cells[consequence.cell()])
	}
	cells, first, last = s.recollections[:0], ln.length, -1
	for i, square := 0, ln.first; i < ln.length; i, square = i+1, square+ln.step {
		r := recollection{options: c.Options[square]}
		if square == own {
			r.options = s.cells[consequence.cell()].value.Options()
		} else {
			for v := range (c.open[square] &^ r.options).All() {
				if claim := &s.cells[c.claim(square, v).cell()]; claim.batch >= batch {
					r.options |= 1 << v
				} else if claim.costly() {
					r.dispensable |= 1 << v
					first, last = min(first, i), i
				}
			}
		}
		cells = append(cells, r)
	}
	s.recollections = cells
	return cells, first, last
}

// explainInColour is explainLane in colour: it gives each square back as many
// values as it can while the lane stays impossible.
func (s *solver) explainInColour(lane int, consequence literal) []literal {
	ln := &s.lanes[lane]
	cells, first, last := s.recall(ln, consequence)
	if last < 0 {
		return s.causes
	}
	ch := s.colours.chainOf(lane)
	s.states = append(s.states[:0], make([]uint64, (len(cells)+2)*ch.words)...)
	finishing := func(i int) []uint64 { return s.states[i*ch.words:][:ch.words] }
	finishing(len(cells) - 1)[len(ch.cells)>>6] = 1 << (len(ch.cells) & 63)
	for i := len(cells) - 1; i > first; i-- {
		var carry uint64
		for w := ch.words - 1; w >= 0; w-- {
			enters, stays := ch.moves(cells[i].options, w)
			states := s.states[i*ch.words+w]
			s.states[(i-1)*ch.words+w], carry = (states&enters)>>1|carry<<63|states&stays, states&enters
		}
	}
	live, tried := finishing(len(cells)), finishing(len(cells)+1)
	live[0] = 1
	for i, r := range cells[:last+1] {
		for v := range r.dispensable.All() {
			ch.step(tried, live, 1<<v)
			var meet uint64
			for w, states := range finishing(i) {
				meet |= states & tried[w]
			}
			if meet == 0 {
				r.options |= 1 << v
			} else {
				s.causes = append(s.causes, s.colours.claim(ln.first+i*ln.step, v))
			}
		}
		ch.step(live, live, r.options)
	}
	return s.causes
}
