package sudoku

import (
	"grille/game"
	"grille/game/sudoku/internal/coach"
	"grille/game/sudoku/internal/grid"
	"grille/game/sudoku/internal/rule"
)

// The kinds of unit that variants add. Each is counted from 0 on its own.
const (
	// RegionUnit is a jigsaw's region, which [Puzzle.Region] numbers.
	RegionUnit UnitKind = "region"
	// DiagonalUnit 0 falls from the top left, and 1 from the top right.
	DiagonalUnit UnitKind = "diagonal"
	WindowUnit   UnitKind = "window"
	// GroupUnit is the cells at one place of every box.
	GroupUnit UnitKind = "group"
	// ExtraUnit is any other cells that a rule fills with every digit.
	ExtraUnit UnitKind = "extra-region"
)

// The reasons for a link that rest on the link's Rule.
const (
	// RulePeer is false because the rule keeps it apart from the same digit.
	RulePeer Reason = "rule-peer"
	// ByRule is false because the rule could not be kept with it.
	ByRule Reason = "by-rule"
	// BrokenRule is a contradiction: the rule cannot be kept. It has no Cells.
	BrokenRule Reason = "broken-rule"
)

// Grounds are the proof of a step by one of [VariantTechniques]. The step's
// Pattern is the candidates that stay, and its Witnesses the digits that count.
//
//	technique                   Rules               the rest
//	cage-…                      the cage            Sum and Combinations, of its open cells
//	cage-clash                  the cage, its rival  those, Dropped and Rivals; Partner: the rival's candidates
//	arrow-bounds                the arrow           Least and Most; Digits: what that leaves the circle
//	dot-, pair-elimination      the rule            Partner: the other cell's candidates
//	required-digit              the rule            Digits; for a cage, Sum and Combinations
//	knight-…, common-peer       those that see      Base: the unit; Digits
//	innie…, outie…              the sums taken      Base: the area; AreaSum, Innies, Outies, Sum
//	leftovers                                       Base, Cover: lines, regions; Innies, Outies; Digits
//	exhaustive-search           none: its proof is the solver's search, and is not shown
//	the others                  the rule
type Grounds struct {
	Rules []Rule
	// Dropped are those of the Combinations that share a digit with each of the
	// Rivals, the sets that another cage, or a lone cell, can hold.
	Combinations, Dropped, Rivals [][]int
	// Innies are cells of the area that the Rules leave out, and Outies cells
	// of the Rules outside it. The first, less the second, make the Sum. Both
	// list only open cells, except for leftovers.
	Innies, Outies []game.Cell
	Sum, AreaSum   int
	// Least and Most bound what an arrow's line adds up to.
	Least, Most int
}

// addGrounds adds to a published step what it owes to a variant's rules.
func (s *Step) addGrounds(shape *grid.Shape, from *coach.Step) {
	ruleAt := func(index int) Rule { return publishRule(shape.Rules[index]) }
	for i, link := range from.Chain {
		if link.Reason == coach.RulePeer || link.Reason == coach.ByRule || link.Reason == coach.BrokenRule {
			s.Chain[i].Rule = ruleAt(link.Rule)
		}
	}
	if g := from.Grounds; g != nil {
		s.Grounds = &Grounds{
			Rules: mapped(g.Rules, ruleAt), Combinations: mapped(g.Sets, digitsOf),
			Dropped: mapped(g.Dropped, digitsOf), Rivals: mapped(g.Rivals, digitsOf),
			Innies: mapped(g.Innies, shape.Cell), Outies: mapped(g.Outies, shape.Cell),
			Sum: g.Sum, AreaSum: len(from.Base) * rule.SumOf(shape.All), Least: g.Least, Most: g.Most,
		}
	}
}

// unitOf names a unit of any shape.
func unitOf(shape *grid.Shape, index int) Unit {
	const ownKinds = 3
	kind, place := index/shape.Size, index%shape.Size
	switch {
	case kind == 2 && shape.Boxless:
		return Unit{RowUnit, place}
	case kind == 2 && shape.Irregular:
		return Unit{RegionUnit, place}
	case kind < ownKinds:
		return Unit{[ownKinds]UnitKind{RowUnit, ColumnUnit, BoxUnit}[kind], place}
	}
	extra := index - ownKinds*shape.Size
	unit := Unit{Kind: extraKind(shape.Rules[shape.UnitRules[extra]])}
	if unit.Kind == DiagonalUnit {
		return Unit{DiagonalUnit, min(shape.Units[index][0], 1)}
	}
	for _, earlier := range shape.UnitRules[:extra] {
		if extraKind(shape.Rules[earlier]) == unit.Kind {
			unit.Index++
		}
	}
	return unit
}

func extraKind(r grid.Rule) UnitKind {
	switch r.Kind {
	case rule.Diagonal:
		return DiagonalUnit
	case rule.Windoku:
		return WindowUnit
	case rule.DisjointGroups:
		return GroupUnit
	}
	return ExtraUnit
}

// UnitCells returns the cells of a unit, or nil if the puzzle has none such.
func (p Puzzle) UnitCells(u Unit) []game.Cell {
	shape := p.grid.Shape
	for index := 0; shape != nil && index < len(shape.Units); index++ {
		if unitOf(shape, index) == u {
			return mapped(shape.Units[index], shape.Cell)
		}
	}
	return nil
}
