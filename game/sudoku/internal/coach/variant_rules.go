package coach

// The techniques that read one rule at a time.

import (
	"slices"

	"grille/game/sudoku/internal/grid"
	"grille/game/sudoku/internal/rule"
)

// A narrowing is one way of reading the constraints of some kinds of rule.
type narrowing struct {
	kinds []grid.Kind
	// narrow changes a view of the constraint at an index.
	narrow func(b *Board, index int, v *view)
	// explain, unless nil, adds to a step, and may cut down what it removes.
	explain func(b *Board, index int, s *Step)
}

func narrowed(code string, level Level, n narrowing) []variantTechnique {
	return []variantTechnique{{&Technique{Code: code, Level: level, find: n.find}, n.sweep}}
}

// find offers first the steps that leave the fewest candidates a cell.
func (n narrowing) find(b *Board, found func(*Step) bool) {
	var steps []*Step
	v := new(view)
	for index, c := range b.Constraints {
		if !slices.Contains(n.kinds, b.Rules[c.Rule].Kind) || b.look(v, c.Cells) == 0 {
			continue
		}
		n.narrow(b, index, v)
		if remove := b.lost(v, c.Cells); remove != nil {
			cells := setOf(c.Cells...)
			s := &Step{Remove: remove, Placed: b.placedIn(c.Cells), Grounds: &Grounds{Rules: []int{c.Rule}, read: cells}}
			if n.explain != nil {
				n.explain(b, index, s)
			}
			s.Pattern = slices.DeleteFunc(b.among(cells, b.All), func(c Candidate) bool { return slices.Contains(s.Remove, c) })
			if len(s.Pattern) == 1 {
				s.Place, s.Remove = s.Pattern, nil
			}
			steps = append(steps, s)
		}
	}
	slices.SortStableFunc(steps, func(x, y *Step) int {
		return len(x.Pattern)*cellsOf(y.Pattern).count() - len(y.Pattern)*cellsOf(x.Pattern).count()
	})
	for _, s := range steps {
		if !found(s) {
			return
		}
	}
}

func (n narrowing) sweep(b *Board, w *sweeper) (changed bool) {
	if !slices.ContainsFunc(n.kinds, func(kind grid.Kind) bool { return slices.Contains(b.ruleKinds, kind) }) {
		return false
	}
	for index, c := range b.Constraints {
		if w.changed(index, b.look(w.view, c.Cells)) && slices.Contains(n.kinds, b.Rules[c.Rule].Kind) {
			n.narrow(b, index, w.view)
			changed = b.adopt(w.view, c.Cells) || changed
		}
	}
	return changed
}

// byRule removes whatever a constraint does. Between two cells, a step speaks of one.
func byRule(kinds ...grid.Kind) narrowing {
	return narrowing{
		kinds:  kinds,
		narrow: func(b *Board, index int, v *view) { b.Constraints[index].Narrow(v[:]) },
		explain: func(b *Board, index int, s *Step) {
			switch c := b.Constraints[index]; b.Rules[c.Rule].Kind {
			case rule.Killer:
				b.explainCage(index, s)
			case rule.Thermo, rule.Arrow, rule.LittleKiller, rule.Sandwich, rule.Renban, rule.Quadruple, rule.BetweenLine:
			default:
				target := s.Remove[0].Cell
				s.Remove = slices.DeleteFunc(s.Remove, func(c Candidate) bool { return c.Cell != target })
				s.Partner = b.among(setOf(c.Cells...).minus(setOf(target)), b.All)
			}
		},
	}
}

// cageCombination removes the digits that are in none of a cage's combinations.
var cageCombination = narrowing{
	kinds: []grid.Kind{rule.Killer},
	narrow: func(b *Board, index int, v *view) {
		c := &b.Constraints[index]
		digits := rule.CombinedDigits(b.Size, c.Cells, b.Rules[c.Rule].Value, v[:])
		for _, cell := range c.Cells {
			v[cell] &= digits
		}
	},
	explain: (*Board).explainCage,
}

// explainCage gives what the open cells of a cage add up to, and the ways that they can.
func (b *Board) explainCage(index int, s *Step) { _, s.Grounds.Sum, s.Grounds.Sets = b.cageLeft(index) }

func (b *Board) cageLeft(index int) (open []int, sum int, sets []grid.Digits) {
	c := &b.Constraints[index]
	open = slices.DeleteFunc(slices.Clone(c.Cells), func(cell int) bool { return b.digits[cell] != 0 })
	sum = b.Rules[c.Rule].Value - sumOf(b.placedIn(c.Cells))
	return open, sum, rule.Combinations(b.Size, open, sum, b.candidates[:])
}

func sumOf(candidates []Candidate) (sum int) {
	for _, c := range candidates {
		sum += c.Digit
	}
	return sum
}

func spreadsOf(shape *grid.Shape) []rule.Spread {
	spreads := make([]rule.Spread, len(shape.Constraints))
	for index, c := range shape.Constraints {
		// The constraint lists the line, then the circle, unless they overlap.
		if r := shape.Rules[c.Rule]; r.Kind == rule.Arrow && len(r.Others) == 1 && len(c.Cells) == len(r.Cells) {
			spreads[index] = rule.NewSpread(shape, c.Cells[:len(c.Cells)-1])
		}
	}
	return spreads
}

// arrowBounds keeps a circle within what its line can add up to, and then each
// digit of the line within what the circle and the others leave it.
var arrowBounds = narrowing{
	kinds: []grid.Kind{rule.Arrow},
	narrow: func(b *Board, index int, v *view) {
		spread, cells := b.spreads()[index], b.Constraints[index].Cells
		if spread == nil {
			return
		}
		line, circle := cells[:len(cells)-1], cells[len(cells)-1]
		v[circle] &= rule.Within(spread.Bounds(v[:], -1))
		low, high := rule.Range(v[circle])
		var kept [grid.MaxCells]grid.Digits
		for i, cell := range line {
			least, most := spread.Bounds(v[:], cell)
			kept[i] = v[cell] & rule.Within(low-most, high-least)
		}
		for i, cell := range line {
			v[cell] = kept[i]
		}
	},
	explain: func(b *Board, index int, s *Step) {
		cells, v := b.Constraints[index].Cells, new(view)
		b.look(v, cells)
		circle := cells[len(cells)-1]
		s.Grounds.Least, s.Grounds.Most = b.spreads()[index].Bounds(v[:], -1)
		s.Digits = v[circle] & rule.Within(s.Grounds.Least, s.Grounds.Most)
	},
}

// needs returns the open digits that a constraint must have in one of its cells.
func (b *Board) needs(c *grid.Constraint, v *view) grid.Digits {
	needed, _ := c.Narrow(v[:])
	for _, cell := range c.Cells {
		if b.digits[cell] != 0 {
			needed &^= v[cell]
		}
	}
	return needed
}

// requiredDigit clears a digit that a rule needs from the cells that see all its homes there.
func requiredDigit(b *Board, found func(*Step) bool) {
	v := new(view)
	for index := range b.Constraints {
		c := &b.Constraints[index]
		if b.look(v, c.Cells) == 0 {
			continue
		}
		cells := setOf(c.Cells...)
		for digit := range b.needs(c, v).All() {
			homes := cells.and(b.homes[digit])
			s := &Step{Digits: grid.Only(digit), Remove: b.seeingAll(homes, digit), Grounds: &Grounds{Rules: []int{c.Rule}, read: cells}}
			if s.Remove == nil {
				continue
			}
			if s.Pattern, s.Placed = b.among(homes, s.Digits), b.placedIn(c.Cells); b.Rules[c.Rule].Kind == rule.Killer {
				b.explainCage(index, s)
			}
			if !found(s) {
				return
			}
		}
	}
}

func sweepRequiredDigits(b *Board, w *sweeper) (changed bool) {
	for index := range b.Constraints {
		c := &b.Constraints[index]
		if !w.changed(index, b.look(w.view, c.Cells)) {
			continue
		}
		for digit := range b.needs(c, w.view).All() {
			for cell := range b.commonPeers(setOf(c.Cells...).and(b.homes[digit])).and(b.homes[digit]).all {
				b.Remove(cell, digit)
				changed = true
			}
		}
	}
	return changed
}

// commonPeer finds a cell that sees all of a unit's homes for a digit, through
// a variant's units and peers: with a knight's move among them, or without.
type commonPeer bool

func (byKnight commonPeer) find(b *Board, found func(*Step) bool) {
	if b.RulePeers == nil || bool(byKnight) && !slices.Contains(b.ruleKinds, rule.AntiKnight) {
		return
	}
	for digit := range b.freshDigits().All() {
		for _, unit := range b.boxesFirst {
			if count(b.slots[unit][digit]) < 2 {
				continue
			}
			homes := b.homesIn(unit, digit)
			victims := b.commonPeers(homes).and(b.homes[digit])
			for victim := range victims.all {
				rules := b.rulesAmong(homes, setOf(victim))
				knight := slices.ContainsFunc(rules, func(index int) bool { return b.Rules[index].Kind == rule.AntiKnight })
				if knight != bool(byKnight) || rules == nil && b.kind(unit) != extras {
					victims.drop(victim)
				}
			}
			if victims.empty() {
				continue
			}
			only := grid.Only(digit)
			if !found(&Step{
				Digits: only, Base: []int{unit}, Pattern: b.among(homes, only), Remove: b.among(victims, only),
				Grounds: &Grounds{Rules: b.rulesAmong(homes, victims), read: b.unitCells[unit]},
			}) {
				return
			}
		}
	}
}

func (l *layout) rulesAmong(these, those cellSet) (rules []int) {
	for a := range these.all {
		for b := range those.all {
			if index := l.RuleBetween(a, b); index >= 0 && !slices.Contains(rules, index) {
				rules = append(rules, index)
			}
		}
	}
	return rules
}
