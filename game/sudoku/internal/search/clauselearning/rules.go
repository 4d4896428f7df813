package clauselearning

// A variant whose rules each speak of two cells at a time needs nothing new: a
// digit in one cell implies one of some digits in the other, and that is a clause.

import "grille/game/sudoku/internal/grid"

// addRules turns a variant's rules into clauses that are never forgotten. It
// reports false if one can already not hold.
func (s *solver) addRules(g grid.Grid) bool {
	shape, ok := g.Shape, true
	add := func(facts []fact) { ok = ok && s.require(facts, g) }
	for digit := range shape.Size {
		for _, unit := range shape.Units[3*shape.Size:] {
			var homes []fact
			for _, cell := range unit {
				homes = append(homes, choiceOf(cell, digit).isTrue())
			}
			add(homes)
		}
		for cell, peers := range shape.RulePeers {
			for _, peer := range peers {
				if peer > cell {
					add([]fact{choiceOf(cell, digit).isFalse(), choiceOf(peer, digit).isFalse()})
				}
			}
		}
	}
	candidates := make([]grid.Digits, shape.Cells)
	for _, c := range shape.Constraints {
		for _, cell := range c.Cells {
			for digit := range shape.Size {
				implications(c, choiceOf(cell, digit), shape.All, candidates, add)
			}
		}
	}
	s.permanent = len(s.spans)
	return ok
}

// implications yields what a constraint leaves each of its other cells, given one choice.
func implications(c grid.Constraint, given choice, all grid.Digits, candidates []grid.Digits, yield func([]fact)) {
	for _, cell := range c.Cells {
		candidates[cell] = all
	}
	candidates[given.cell()] = 1 << (given % grid.MaxSize)
	if _, ok := c.Narrow(candidates); !ok {
		yield([]fact{given.isFalse()})
		return
	}
	for _, cell := range c.Cells {
		if cell == given.cell() || candidates[cell] == all {
			continue
		}
		clause := []fact{given.isFalse()}
		for digit := range all.All() {
			if other := choiceOf(cell, digit-1); candidates[cell].Has(digit) {
				clause = append(clause, other.isTrue())
			} else {
				yield([]fact{given.isFalse(), other.isFalse()})
			}
		}
		yield(clause)
	}
}

// require adds a clause before the search, less what the start already decides.
func (s *solver) require(facts []fact, g grid.Grid) bool {
	open := facts[:0]
	for _, f := range facts {
		c := f.choice()
		possible := s.initial[c.cell()]>>(c%grid.MaxSize)&1 != 0
		if possible && g.Cells[c.cell()] == 0 {
			open = append(open, f)
		} else if possible == f.places() {
			return true
		}
	}
	switch {
	case len(open) > 1:
		s.addClause(open, 0)
	case len(open) == 0 || s.holds[open[0].not()]:
		return false
	case !s.holds[open[0]]:
		s.assert(open[0], cause{})
	}
	return true
}
