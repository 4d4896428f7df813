package coach

// In a variant, a trial also draws what the rules forbid. A constraint says
// what it removes but not why, so the reasons are found afterwards, and only
// for the few facts that a proof keeps: each earlier removal in its cells is
// put back in turn, and counts only if the conclusion then fails.

import (
	"slices"

	"grille/game/sudoku/internal/grid"
)

type ruleTrail struct {
	placed *[grid.MaxCells]uint8
	// consulted is how many facts the constraints have been told of, and ranAt
	// how long the trail was when each last ran.
	consulted int
	ranAt     []int
	view      []grid.Digits
}

func newRuleTrail(b *Board) ruleTrail {
	if b.Constraints == nil {
		return ruleTrail{}
	}
	return ruleTrail{placed: &b.digits, ranAt: make([]int, len(b.Constraints)), view: make([]grid.Digits, b.Cells)}
}

func (r *ruleTrail) rewind(n int) {
	r.consulted = min(r.consulted, n)
	for i, at := range r.ranAt {
		r.ranAt[i] = min(at, n)
	}
}

// strikeRulePeers reports whether clearing a digit from a cell's rule peers is a contradiction.
func (t *trial) strikeRulePeers(f fact, cause int32) bool {
	for _, peer := range t.RulePeers[f.cell] {
		if t.candidates[peer].Has(int(f.digit)) && t.strike(fact{uint8(peer), f.digit, 0, RulePeer, cause}) {
			return true
		}
	}
	return false
}

// consultRules reports whether some constraint has added to the trail.
func (t *trial) consultRules() bool {
	if t.ranAt == nil || t.reach != dynamic {
		return false
	}
	for ; t.consulted < len(t.trail); t.consulted++ {
		for _, index := range t.constraintsOn[t.trail[t.consulted].cell] {
			if t.ranAt[index] <= t.consulted && t.consult(index) {
				return true
			}
		}
	}
	return false
}

func (t *trial) consult(index int) bool {
	c, before := &t.Constraints[index], len(t.trail)
	t.ranAt[index] = before
	for _, cell := range c.Cells {
		t.view[cell] = orPlaced(t.candidates[cell], t.placed[cell])
	}
	if _, ok := c.Narrow(t.view); !ok {
		return t.fail(fact{cell: uint8(c.Cells[0]), reason: BrokenRule, cause: int32(index)})
	}
	for _, cell := range c.Cells {
		for digit := range (t.candidates[cell] &^ t.view[cell]).All() {
			if t.strike(fact{uint8(cell), uint8(digit), 0, ByRule, int32(index)}) {
				return true
			}
		}
	}
	return len(t.trail) > before
}

func orPlaced(candidates grid.Digits, digit uint8) grid.Digits {
	if digit != 0 {
		return grid.Only(int(digit))
	}
	return candidates
}

// ruleCauses appends the facts that a constraint needs to reach a fact.
func (t *trial) ruleCauses(f fact, causes []int32) []int32 {
	c, at := &t.Constraints[f.cause], int32(len(t.trail)-1)
	if f.reason == ByRule {
		at = t.struck[f.cell][f.digit]
	}
	// gone are the removals still relied on, for each of the constraint's cells.
	gone := make([]grid.Digits, len(c.Cells))
	for i, cell := range c.Cells {
		for digit := range (t.start.candidates[cell] &^ t.candidates[cell]).All() {
			if t.struck[cell][digit] < at {
				gone[i] |= grid.Only(digit)
			}
		}
	}
	spare := func(i int, digits grid.Digits) bool {
		gone[i] &^= digits
		for j, cell := range c.Cells {
			t.view[cell] = orPlaced(t.start.candidates[cell]&^gone[j], t.placed[cell])
		}
		if _, ok := c.Narrow(t.view); !ok || f.reason == ByRule && !t.view[f.cell].Has(int(f.digit)) {
			return true
		}
		gone[i] |= digits
		return false
	}
	for i, cell := range c.Cells {
		if gone[i] == 0 || spare(i, gone[i]) {
			continue
		}
		if t.held[cell] != 0 {
			if held := slices.IndexFunc(t.trail[:at], func(h fact) bool { return int(h.cell) == cell && h.holds() }); held >= 0 {
				causes = append(causes, int32(held))
				continue
			}
		}
		for digit := range gone[i].All() {
			if !spare(i, grid.Only(digit)) {
				causes = append(causes, t.struck[cell][digit])
			}
		}
	}
	return causes
}

// ruleOf returns the rule that a fact rests on, if its reason has one.
func (t *trial) ruleOf(f fact) int {
	switch f.reason {
	case RulePeer:
		return t.RuleBetween(int(f.cell), int(t.trail[f.cause].cell))
	case ByRule, BrokenRule:
		return t.Constraints[f.cause].Rule
	}
	return 0
}
