package coach

import (
	"slices"

	"grille/game/sudoku/internal/grid"
)

// A node is the claim that a digit is in one of some cells: usually one cell,
// or else a group that lies in both a box and a line.
type node struct {
	digit int
	cells cellSet
}

func nodeAt(cell, digit int) node { return node{digit, setOf(cell)} }

// splits visits the ways in which a unit's homes for a digit fall into two
// nodes, at least one of them a group. One of the two is then true.
func (b *Board) splits(unit, digit int, visit func(x, y cellSet)) {
	homes := b.homesIn(unit, digit)
	if n := homes.count(); n < 3 || n > 2*b.BoxCols {
		return
	}
	seen := make([]cellSet, 0, 8)
	for cell := range homes.all {
		for kind, across := range b.UnitsOf[cell] {
			if (kind == boxes) == (b.kind(unit) == boxes) {
				continue
			}
			x := homes.and(b.unitCells[across])
			y := homes.minus(x)
			if y.empty() || slices.Contains(seen, x) || !b.inOneCrossing(y) {
				continue
			}
			seen = append(seen, x, y)
			visit(x, y)
		}
	}
}

func (l *layout) inOneCrossing(cells cellSet) bool {
	units := &l.UnitsOf[cells.first()]
	return cells.within(l.unitCells[units[boxes]]) &&
		(cells.within(l.unitCells[units[rows]]) || cells.within(l.unitCells[units[columns]]))
}

// alternating returns the step for nodes that are linked strongly, weakly,
// strongly and so on: if the first is false, the last is true.
func (b *Board) alternating(remove []Candidate, nodes ...node) *Step {
	s := &Step{Remove: remove}
	for i, n := range nodes {
		link := Link{Cells: slices.Collect(n.cells.all), Digit: n.digit}
		if i > 0 {
			link = b.link(nodes[i-1], n, i%2 == 1, i-1)
		}
		s.Chain = append(s.Chain, link)
		s.Digits |= grid.Only(n.digit)
	}
	s.markChain()
	return s
}

// link returns the link to a node from another, which has an index in the chain.
func (b *Board) link(from, to node, strong bool, index int) Link {
	link := Link{Cells: slices.Collect(to.cells.all), Digit: to.digit, Holds: strong, From: []int{index}}
	if link.Reason, link.Unit = b.reason(from, to, strong); link.Reason == RulePeer {
		link.Rule = b.ruleAmong(from.cells, to.cells)
	}
	return link
}

func (b *Board) reason(from, to node, strong bool) (Reason, int) {
	switch {
	case from.digit != to.digit && strong:
		return LastInCell, 0
	case from.digit != to.digit:
		return SameCell, 0
	}
	both := from.cells.or(to.cells)
	units := b.unitsAround(both)
	if units == nil {
		return RulePeer, 0
	}
	if !strong {
		return SameUnit, units[0]
	}
	return LastInUnit, units[slices.IndexFunc(units, func(unit int) bool { return b.homesIn(unit, to.digit) == both })]
}

// ruleAmong returns a rule that makes one of some cells see one of some others, or -1.
func (l *layout) ruleAmong(these, those cellSet) int {
	for a := range these.all {
		for b := range those.all {
			if rule := l.RuleBetween(a, b); rule >= 0 {
				return rule
			}
		}
	}
	return -1
}

// markChain lights what the outermost chain makes true, and what it makes false.
func (s *Step) markChain() {
	for _, link := range s.Chain {
		if link.Depth > 0 || link.Reason >= EmptyCell {
			continue
		}
		for _, cell := range link.Cells {
			if c := (Candidate{cell, link.Digit}); link.Holds {
				s.Pattern = append(s.Pattern, c)
			} else {
				s.Partner = append(s.Partner, c)
			}
		}
	}
}
