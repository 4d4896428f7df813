package setter

import (
	"grille/game"
	"grille/game/sudoku/internal/coach"
	"grille/game/sudoku/internal/grid"
	"grille/game/sudoku/internal/search/narrow"
)

// climb starts the coach on the draft as it stands.
func (d *draft) climb() *coach.Climb {
	if d.start == nil || d.start.Shape != d.shape {
		d.start, d.solver = coach.NewBoard(d.ctx, grid.New(d.shape)), nil
		d.start.Trust(grid.Grid{Shape: d.shape, Cells: d.solution}, false)
	}
	c := coach.NewClimb(d.start.Copy(d.ctx))
	for cell, digit := range d.givens {
		if digit != 0 {
			c.Reveal(cell)
		}
	}
	return c
}

// searchGuesses bounds the search that spares the harder techniques a hopeless grid.
const searchGuesses = 60

// run lets the coach go as far as the level allows.
func (d *draft) run(c *coach.Climb) {
	cheap := basics
	if d.cages != nil {
		// A killer's shape changes with every try, and a search would have to be set up anew.
		cheap = len(coach.VariantsThrough(&coach.Technique{Level: coach.Expert}))
	}
	if c.Run(min(d.techniques, cheap)); !c.Solved() && d.techniques > cheap && d.verdict(c) == game.Unique {
		c.Run(d.techniques)
	}
}

// basics is the number of techniques that cost less than a search.
var basics = len(coach.VariantsThrough(&coach.Technique{Level: coach.Medium}))

func (d *draft) verdict(c *coach.Climb) game.Verdict {
	if d.solver == nil {
		d.solver = narrow.New(d.shape)
	}
	candidates := make([]grid.Digits, len(d.givens))
	for cell := range candidates {
		candidates[cell] = c.Candidates(cell)
	}
	switch r := d.solver.Solve(d.ctx, c.Grid(), grid.SearchOptions{Candidates: candidates, Limit: 2, MaxGuesses: searchGuesses}); {
	case r.GaveUp:
		return game.Unknown
	case r.Found > 1:
		return game.Multiple
	}
	return game.Unique
}

// grade reports whether the coach finishes the draft, and if so whether that takes the level.
func (d *draft) grade() (finished, reached bool) {
	c := d.climb()
	d.run(c)
	return c.Solved(), c.Solved() && coach.VariantLevel(c.Hardest, d.puzzle()) == d.level
}

// openest returns an open cell with about the most candidates.
func (d *draft) openest(c *coach.Climb) (best int) {
	most := 0
	for _, cell := range d.stream.Perm(len(d.givens)) {
		if count := c.Candidates(cell).Count(); count > most {
			best, most = cell, count
		}
	}
	return best
}

// giveUntilSolved adds givens wherever the basic techniques are stuck.
func (d *draft) giveUntilSolved() {
	for c := d.climb(); ; {
		if c.Run(min(d.techniques, basics)); c.Solved() {
			return
		}
		cell := d.openest(c)
		d.givens[cell] = d.solution[cell]
		c.Reveal(cell)
	}
}

// give adds givens at random up to a number.
func (d *draft) give(givens int) {
	for _, cell := range d.stream.Perm(len(d.givens)) {
		if d.puzzle().Filled() < givens {
			d.givens[cell] = d.solution[cell]
		}
	}
}

// tuneGivens leaves the rules as they are.
func tuneGivens(d *draft) bool {
	d.giveUntilSolved()
	if d.level == coach.Beginner {
		d.give(coach.BeginnerGivens(len(d.givens)))
		return true
	}
	if d.level == coach.Easy {
		// A few more than it needs, so that a gentle level looks gentle.
		d.give(d.puzzle().Filled() + d.size/3)
		_, reached := d.grade()
		return reached
	}
	return d.dig()
}

// dig takes givens away until the draft needs its level, and reports whether it does.
func (d *draft) dig() bool {
	for _, cell := range d.stream.Perm(len(d.givens)) {
		if d.givens[cell] == 0 {
			continue
		}
		d.givens[cell] = 0
		switch finished, reached := d.grade(); {
		case reached:
			return true
		case !finished:
			d.givens[cell] = d.solution[cell]
		}
	}
	return false
}
