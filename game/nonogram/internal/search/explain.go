package search

import (
	"slices"

	"grille/game/nonogram/internal/line"
)

// explain returns the false literals that made a reason force its consequence,
// or fail if there is none. It leaves out those that cost the clause nothing:
// the ones already marked, and the ones that rest on no guess.
func (s *solver) explain(why reason, consequence literal) []literal {
	s.causes = s.causes[:0]
	switch {
	case int(why) >= len(s.lanes):
		return s.explainSquare(int(why)-len(s.lanes), consequence)
	case why > firstClause && s.colours != nil:
		return s.explainInColour(int(why), consequence)
	case why > firstClause:
		return s.explainLane(&s.lanes[why], consequence)
	}
	for _, l := range s.literalsOf(int32(firstClause - why)) {
		if l != consequence && s.cells[l.cell()].costly() {
			s.causes = append(s.causes, l)
		}
	}
	return s.causes
}

func (c *cell) costly() bool { return c.level > 0 && !c.marked }

// A reading is what an automaton may take a cell for.
type reading uint8

const (
	asFilled reading = 1 << iota
	asEmpty
	asEither = asFilled | asEmpty
	// dispensable marks a known cell that the explanation would rather do without.
	dispensable reading = 4
)

// readings is indexed by the truth of "filled", plus one.
var readings = [3]reading{asEmpty, asEither, asFilled}

// explainLane sets the lane as it was when it was examined, with the opposite
// of its consequence, so that it has no placement. Then it forgets as many
// cells as it can without one appearing.
func (s *solver) explainLane(ln *lane, consequence literal) []literal {
	batch := int32(len(s.trail))
	if consequence != noLiteral {
		batch = s.cells[consequence.cell()].batch
	}
	cells := slices.Grow(s.readings[:0], ln.length)[:ln.length]
	s.readings = cells
	first, last := ln.length, -1
	for i, index := 0, ln.first; i < len(cells); i, index = i+1, index+ln.step {
		r := readings[s.truth[2*index]+1]
		switch c := &s.cells[index]; {
		case r == asEither:
		case index == consequence.cell():
			r ^= asEither
		case c.batch >= batch:
			r = asEither
		case c.costly():
			r |= dispensable
			first, last = min(first, i), i
		}
		cells[i] = r
	}
	if last < 0 {
		return s.causes
	}
	if ln.automaton == nil {
		ln.automaton = newAutomaton(ln.clue)
	}
	size := (ln.length + 2) * len(ln.automaton.gaps)
	s.states = slices.Grow(s.states[:0], size)[:size]
	ln.automaton.forget(cells, first, last, s.states)
	for i := first; i <= last; i++ {
		if r := cells[i]; r&dispensable != 0 {
			s.causes = append(s.causes, literal(2*(ln.first+i*ln.step))+literal(r&asFilled))
		}
	}
	return s.causes
}

// An automaton reads a line cell by cell. It has a state, one bit, for each
// filled cell of the clue and for each gap around its blocks: a cell moves
// every live state up by one, and an empty cell may also leave it in its gap.
type automaton struct{ blocks, gaps, final []uint64 }

func newAutomaton(clue []int) *automaton {
	words := (line.Span(clue) + 2 + 63) / 64
	a := &automaton{make([]uint64, words), make([]uint64, words), make([]uint64, words)}
	add := func(set []uint64, state int) { set[state>>6] |= 1 << (state & 63) }
	state := 0
	for _, size := range clue {
		add(a.gaps, state)
		for range size {
			state++
			add(a.blocks, state)
		}
		state++
	}
	add(a.gaps, state)
	add(a.final, state)
	add(a.final, max(state-1, 0))
	return a
}

// entering returns one word of the states that a cell can lead into.
func (a *automaton) entering(r reading, word int) uint64 {
	return a.blocks[word]&-uint64(r&1) | a.gaps[word]&-uint64(r>>1&1)
}

// forget turns dispensable cells, between first and last, into unknown ones
// for as long as the line stays impossible. One pass from the right finds the
// states that can still finish after each cell. One from the left then forgets
// a cell whenever neither of its values would reach such a state.
func (a *automaton) forget(cells []reading, first, last int, memory []uint64) {
	words := len(a.gaps)
	finishing := func(i int) []uint64 { return memory[i*words:][:words] }
	copy(finishing(len(cells)-1), a.final)
	for i := len(cells) - 1; i > first; i-- {
		var carry uint64
		for w := words - 1; w >= 0; w-- {
			states := memory[i*words+w] & a.entering(cells[i], w)
			memory[(i-1)*words+w], carry = states>>1|carry<<63|states&a.gaps[w], states
		}
	}
	live := finishing(len(cells))
	clear(live)
	live[0] = 1
	for i, r := range cells[:last+1] {
		var carry, meet uint64
		for w, states := range live {
			live[w], carry = (states<<1|carry>>63)&a.entering(asEither, w)|states&a.gaps[w], states
			meet |= live[w] & memory[i*words+w]
		}
		if r&dispensable != 0 && meet == 0 {
			cells[i] = asEither
			continue
		}
		for w := range live {
			live[w] &= a.entering(r, w)
		}
	}
}
