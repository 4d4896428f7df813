package search

import (
	"context"

	"grille/game"
	"grille/game/internal/random"
	"grille/game/sudoku/internal/grid"
)

type plain struct {
	ctx     context.Context
	shape   *grid.Shape
	options Options
	stream  *random.Stream
	result  Result
	found   int
	gaveUp  bool
}

type cells [grid.MaxCells]grid.Digits

func (s *plain) solve(g grid.Grid) Result {
	var c cells
	for cell := range g.Cells {
		c[cell] = s.shape.All
	}
	ok := true
	for cell, digit := range g.Cells {
		if digit != 0 {
			ok = ok && s.keep(&c, cell, grid.Only(int(digit)))
		} else if s.options.Candidates != nil {
			ok = ok && s.keep(&c, cell, s.options.Candidates[cell])
		}
	}
	if ok {
		s.search(&c)
	}
	s.result.Verdict = []game.Verdict{game.None, game.Unique, game.Multiple}[s.found]
	if s.gaveUp {
		return Result{Verdict: game.Unknown, Steps: s.result.Steps}
	}
	return s.result
}

func (s *plain) keep(c *cells, cell int, keep grid.Digits) bool {
	left := c[cell] & keep
	if left == c[cell] || left == 0 {
		return left != 0
	}
	c[cell] = left
	if left&(left-1) == 0 {
		for _, peer := range s.shape.Peers[cell] {
			if c[peer]&left != 0 && !s.keep(c, peer, ^left) {
				return false
			}
		}
	}
	return true
}

func (s *plain) hiddenSingles(c *cells) bool {
	for changed := true; changed; {
		changed = false
		for _, unit := range s.shape.Units {
			var once, twice grid.Digits
			for _, cell := range unit {
				twice |= once & c[cell]
				once |= c[cell]
			}
			if once != s.shape.All {
				return false
			}
			for _, cell := range unit {
				if only := c[cell] &^ twice; only != 0 && only != c[cell] {
					if changed = true; !s.keep(c, cell, only&-only) {
						return false
					}
				}
			}
		}
	}
	return true
}

func (s *plain) search(c *cells) (stop bool) {
	if !s.hiddenSingles(c) {
		return false
	}
	best, fewest := -1, grid.MaxSize+1
	for cell, digits := range c[:s.shape.Cells] {
		if n := digits.Count(); n > 1 && n < fewest {
			best, fewest = cell, n
		}
	}
	if best < 0 {
		if s.found++; s.found == 1 {
			s.result.Solution = grid.New(s.shape)
			for cell := range s.shape.Cells {
				s.result.Solution.Cells[cell] = uint8(c[cell].First())
			}
		}
		return s.found == 2 || s.options.First
	}
	if s.ctx.Err() != nil || s.options.MaxSteps > 0 && s.result.Steps >= s.options.MaxSteps {
		s.gaveUp = true
		return true
	}
	s.result.Steps++
	choice := c[best]
	if s.stream != nil {
		for range s.stream.IntN(fewest) {
			choice &= choice - 1
		}
	}
	choice &= -choice
	guess := *c
	return s.keep(&guess, best, choice) && s.search(&guess) || s.keep(c, best, ^choice) && s.search(c)
}
