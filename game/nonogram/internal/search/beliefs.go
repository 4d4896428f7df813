package search

import (
	"cmp"
	"slices"

	"grille/game/nonogram/internal/line"
)

// This file is belief propagation. Each row tells each of its cells how likely
// it is to be filled, counting all the row's placements and weighing them by
// what the columns last said; then the columns do the same. A dive guesses the
// cells that both are surest of, a few at a time.
//
// Beliefs only order the guesses, so rounding cannot change a verdict. Products
// are still converted to float64 before they are added: that forbids fused
// multiply-add, and so every machine finds the same solution.

const (
	damping   = 0.3  // the share of an old opinion that is kept
	jitter    = 0.15 // how far each later dive leans each cell at random
	certainty = 1e-6 // the closest that an opinion comes to 0 or to 1
)

// A pace is how carefully a dive goes.
type pace struct {
	firstSweeps int // before a dive
	laterSweeps int // between two batches of guesses
	batchShare  int // one undecided cell in so many is guessed at a time
}

type beliefs struct {
	pace   pace
	diving bool
	// opinions holds the chance that each cell is filled, by its row and by its column.
	opinions [2][]float64
	lean     []float64
	ranked   []guess
	weights  []weight
	tints    []tint
	table    []float64
}

type guess struct {
	literal literal
	doubt   float64
}

// A weight is how much each value of a cell counts in a placement.
type weight struct {
	filled, empty float64
	// opening is the chance that a block starts here, less that one has just ended.
	opening float64
}

func (s *solver) beginDive() {
	if s.lean == nil {
		s.lean = slices.Repeat([]float64{1}, len(s.cells))
		for side := range s.opinions {
			s.opinions[side] = slices.Repeat([]float64{0.5}, len(s.cells))
		}
	} else {
		for i := range s.lean {
			s.lean[i] = 1 + float64(s.random.IntN(2001)-1000)*jitter/1000
		}
	}
	s.diving, s.ranked = true, s.ranked[:0]
	s.sweep(s.pace.firstSweeps)
}

// likeliest returns the next guess of a dive.
func (s *solver) likeliest() literal {
	for {
		for len(s.ranked) > 0 {
			l := s.ranked[len(s.ranked)-1].literal
			s.ranked = s.ranked[:len(s.ranked)-1]
			if s.truth[l] == 0 {
				return l
			}
		}
		s.sweep(s.pace.laterSweeps)
		s.rank()
	}
}

// rank lists the next batch of guesses, surest last, and leaves every other
// cell its likelier value to try first.
func (s *solver) rank() {
	if s.colours != nil {
		s.guessColours()
	} else {
		s.guessCells()
	}
	slices.SortFunc(s.ranked, func(a, b guess) int {
		return cmp.Or(cmp.Compare(a.doubt, b.doubt), int(a.literal-b.literal))
	})
	s.ranked = s.ranked[:1+len(s.ranked)/s.pace.batchShare]
	slices.Reverse(s.ranked)
}

func (s *solver) guessCells() {
	for i := range s.cells {
		if s.truth[2*i] != 0 {
			continue
		}
		row, column := s.opinions[0][i], s.opinions[1][i]
		filled, empty := row*column*s.lean[i], (1-row)*(1-column)
		g := guess{literalOf(i, line.Filled), empty / filled}
		if empty > filled {
			g = guess{literalOf(i, line.Empty), filled / empty}
		}
		s.cells[i].phase = uint8(g.literal & 1)
		s.ranked = append(s.ranked, g)
	}
}

func (s *solver) sweep(times int) {
	for n := range times * len(s.lanes) {
		i := n % len(s.lanes)
		heard, told := s.opinions[1], s.opinions[0]
		if i >= s.height {
			heard, told = told, heard
		}
		if ln := &s.lanes[i]; s.colours != nil {
			if s.listenInColour(ln, heard) && !s.interrupted() {
				s.steps++
				s.tellInColour(i, told)
			}
		} else if s.listen(ln, heard) && !s.interrupted() {
			s.steps++
			if s.weighPlacements(ln.clue) {
				s.tell(ln, told)
			}
		}
	}
}

// listen sets the weights of a lane's cells, and reports whether any is undecided.
func (s *solver) listen(ln *lane, heard []float64) (undecided bool) {
	s.weights = s.weights[:0]
	for i := range ln.length {
		cell, w := ln.first+i*ln.step, weight{empty: 1}
		switch s.truth[2*cell] {
		case 0:
			filled, empty := heard[cell]*s.lean[cell], 1-heard[cell]
			scale := 1 / max(filled, empty)
			w, undecided = weight{filled: filled * scale, empty: empty * scale}, true
		case 1:
			w = weight{filled: 1}
		}
		s.weights = append(s.weights, w)
	}
	s.weights = append(s.weights, weight{empty: 1}) // closes the last block
	return undecided
}

// weighPlacements sets each weight's opening, summing over all placements
// forwards and then backwards. A block is placed by its shift from the leftmost
// packing, and takes the empty cell after it. It reports false if the sum is
// too small for a float.
func (s *solver) weighPlacements(clue []int) bool {
	w := s.weights
	shifts := len(w) - line.Span(clue)
	s.table = slices.Grow(s.table[:0], (2*len(clue)+1)*shifts)
	row := func(i int) []float64 { return s.table[i*shifts : (i+1)*shifts] }

	// before[t] weighs all that precedes a block at shift t, and own[t] the block.
	before, offset := row(0), 0
	before[0] = 1
	for t := 1; t < shifts; t++ {
		before[t] = before[t-1] * w[t-1].empty
	}
	for j, size := range clue {
		own, next, sum := row(2*j+1), row(2*j+2), 0.0
		for t := range own {
			gap := w[offset+t+size].empty
			block := gap
			for _, cell := range w[offset+t:][:size] {
				block *= cell.filled
			}
			sum = float64(sum*gap) + float64(before[t]*block)
			own[t], next[t] = block, sum
		}
		before, offset = next, offset+size+1
	}
	total := before[shifts-1]
	if total < 1e-290 {
		return false
	}

	after := before
	after[shifts-1] = 1 / total
	for t := shifts - 2; t >= 0; t-- {
		after[t] = after[t+1] * w[offset+t].empty
	}
	for j, size := range slices.Backward(clue) {
		offset -= size + 1
		before, own, sum := row(2*j), row(2*j+1), 0.0
		for t := shifts - 1; t >= 0; t-- {
			rest := float64(own[t] * after[t])
			chance := float64(rest * before[t])
			w[offset+t].opening += chance
			w[offset+t+size].opening -= chance
			sum = float64(sum*w[offset+t].empty) + rest
			after[t] = sum
		}
	}
	return true
}

// tell gives each undecided cell the lane's opinion, less what the lane had
// heard of that very cell: otherwise two lanes would only convince each other.
func (s *solver) tell(ln *lane, told []float64) {
	const rounding = 1e-15
	chance := 0.0
	for i, w := range s.weights[:ln.length] {
		if chance += w.opening; w.filled == 0 || w.empty == 0 {
			continue
		}
		filled, empty := float64(max(chance, rounding)*w.empty), float64(max(1-chance, rounding)*w.filled)
		opinion := filled / (filled + empty)
		if !(opinion > certainty) { // also after an overflow
			opinion = certainty
		}
		cell := ln.first + i*ln.step
		told[cell] = float64(damping*told[cell]) + float64((1-damping)*min(opinion, 1-certainty))
	}
}
