package search

import (
	"slices"

	"grille/game/nonogram/internal/line"
)

// This file is belief propagation in colour. An opinion is about one claim,
// and a lane sums its placements along its chain: the cell that state n reads,
// after t spare empty cells, is cell n+t.

// A tint is a weight, or a sum of placements, for each value of a square.
type tint [line.Values]float64

// listenInColour sets the weights of a lane's squares, and reports whether any is undecided.
func (s *solver) listenInColour(ln *lane, heard []float64) (undecided bool) {
	c := s.colours
	s.tints = append(s.tints[:0], make([]tint, 2*ln.length)...)
	for i := range ln.length {
		square, w := ln.first+i*ln.step, &s.tints[i]
		if v := c.Options[square].Value(); v != line.Unknown {
			w[v] = 1
			continue
		}
		undecided = true
		for v := range c.Options[square].All() {
			claim := c.claim(square, v).cell()
			w[v] = heard[claim] * s.lean[claim]
		}
	}
	return undecided
}

// tellInColour gives each open claim the weight of the lane's placements that
// make it true, leaving out what the lane had heard of that very square.
func (s *solver) tellInColour(lane int, told []float64) {
	ln, ch := &s.lanes[lane], s.colours.chainOf(lane)
	w, sums := s.tints[:ln.length], s.tints[ln.length:]
	shifts := ln.length - len(ch.cells) + 1
	size := (len(ch.slack) + 1) * shifts
	s.table = slices.Grow(s.table[:0], size)[:size]
	before := func(state int) []float64 { return s.table[state*shifts:][:shifts] }

	clear(before(0))
	before(0)[0] = 1
	for state, slack := range ch.slack {
		here := before(state)
		if state > 0 {
			v, w := ch.cells[state-1], w[state-1:]
			for t, sum := range before(state - 1) {
				here[t] = sum * w[t][v]
			}
		}
		for t := 1; slack && t < shifts; t++ {
			here[t] += float64(here[t-1] * w[state+t-1][line.Empty])
		}
	}
	after := before(len(ch.slack))
	clear(after)
	after[shifts-1] = 1
	for state, slack := range slices.Backward(ch.slack) {
		here := before(state)
		for t := shifts - 2; slack && t >= 0; t-- {
			sums[state+t][line.Empty] += float64(here[t] * after[t+1])
			after[t] += float64(after[t+1] * w[state+t][line.Empty])
		}
		if state > 0 {
			v, w, sums := ch.cells[state-1], w[state-1:], sums[state-1:]
			for t, sum := range before(state - 1) {
				sums[t][v] += float64(sum * after[t])
				after[t] *= w[t][v]
			}
		}
	}

	for i := range sums {
		square, total := ln.first+i*ln.step, 0.0
		options := s.colours.Options[square]
		if options.Len() < 2 {
			continue
		}
		for v := range options.All() {
			total = max(total, sums[i][v])
		}
		if total < 1e-290 {
			continue
		}
		for v := range options.All() {
			claim := s.colours.claim(square, v).cell()
			told[claim] = float64(damping*told[claim]) + float64((1-damping)*max(sums[i][v]/total, certainty))
		}
	}
}

// guessColours lists the likeliest claim of each undecided square.
func (s *solver) guessColours() {
	c := s.colours
	for square, options := range c.Options {
		if options.Len() < 2 {
			continue
		}
		best, most, total := noLiteral, 0.0, 0.0
		for v := range options.All() {
			l := c.claim(square, v)
			chance := float64(s.opinions[0][l.cell()] * s.opinions[1][l.cell()] * s.lean[l.cell()])
			if total += chance; best == noLiteral || chance > most {
				best, most = l, chance
			}
			s.cells[l.cell()].phase = 1
		}
		s.cells[best.cell()].phase = 0
		s.ranked = append(s.ranked, guess{best, (total - most) / most})
	}
}
