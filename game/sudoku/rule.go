package sudoku

import (
	"slices"

	"grille/game"
	"grille/game/sudoku/internal/grid"
	"grille/game/sudoku/internal/rule"
)

// A RuleKind is a kind of rule that a variant adds.
type RuleKind string

// The kinds of rule, and what each puts in the fields of a [Rule]. A line's
// Cells are in order. Neighbours are cells that share a side.
const (
	// KillerRule is a cage whose digits differ, and add up to the Value unless it
	// is 0. A Label stands where the setter wrote something other than a sum.
	KillerRule = RuleKind(rule.Killer)
	// JigsawRule is one of the regions that replace the boxes.
	JigsawRule = RuleKind(rule.Jigsaw)
	// NoBoxesRule leaves a grid only its rows and columns. It has no Cells.
	NoBoxesRule = RuleKind(rule.NoBoxes)
	// DiagonalRule, WindokuRule and ExtraRegionRule are cells whose digits differ.
	DiagonalRule    = RuleKind(rule.Diagonal)
	WindokuRule     = RuleKind(rule.Windoku)
	ExtraRegionRule = RuleKind(rule.ExtraRegion)
	// DisjointGroupsRule keeps a digit from the same place in two boxes. It has no Cells.
	DisjointGroupsRule = RuleKind(rule.DisjointGroups)
	// AntiKnightRule and AntiKingRule keep equal digits a chess move apart. They have no Cells.
	AntiKnightRule = RuleKind(rule.AntiKnight)
	AntiKingRule   = RuleKind(rule.AntiKing)

	// ThermoRule is a line whose digits rise from its first cell, the bulb.
	ThermoRule = RuleKind(rule.Thermo)
	// ArrowRule is a line whose first cell is in its circle. The digits after it add
	// up to the number that the circle's cells, the Others, spell.
	ArrowRule = RuleKind(rule.Arrow)
	// PalindromeRule is a line that reads the same from both ends.
	PalindromeRule = RuleKind(rule.Palindrome)
	// RenbanRule is a line that holds consecutive digits, in any order.
	RenbanRule = RuleKind(rule.Renban)
	// WhispersRule is a line along which digits differ by the Value or more.
	WhispersRule = RuleKind(rule.Whispers)
	// BetweenLineRule is a line whose digits lie strictly between those of its ends.
	BetweenLineRule = RuleKind(rule.BetweenLine)

	// WhiteDotRule is two cells that differ by the Value, and BlackDotRule two of which
	// one is Value times the other. XVRule is two that add up to the Value, 10 or 5.
	WhiteDotRule = RuleKind(rule.WhiteDot)
	BlackDotRule = RuleKind(rule.BlackDot)
	XVRule       = RuleKind(rule.XV)
	// NonConsecutiveRule keeps neighbours that have no dot from differing by 1, and
	// NegativeRatioRule from the ratio of its Value. NegativeXVRule keeps those that
	// have no letter from adding up to 5 or 10. They have no Cells.
	NonConsecutiveRule = RuleKind(rule.NonConsecutive)
	NegativeRatioRule  = RuleKind(rule.NegativeRatio)
	NegativeXVRule     = RuleKind(rule.NegativeXV)

	// OddRule and EvenRule are one cell. So is PencilMarksRule, which allows only its Digits.
	OddRule         = RuleKind(rule.Odd)
	EvenRule        = RuleKind(rule.Even)
	PencilMarksRule = RuleKind(rule.PencilMarks)
	// MinimumRule and MaximumRule are one cell, less or greater than each neighbour
	// that has not the same mark.
	MinimumRule = RuleKind(rule.Minimum)
	MaximumRule = RuleKind(rule.Maximum)
	// QuadrupleRule is the cells around a corner, which hold its Digits between them.
	QuadrupleRule = RuleKind(rule.Quadruple)
	// CloneRule is cells that hold the same digits as the Others, in order.
	CloneRule = RuleKind(rule.Clone)

	// LittleKillerRule is a diagonal that adds up to the Value. SandwichRule is a row or
	// a column in which the digits between the lowest and the highest do. Their
	// clue stands at the one cell of the Others, just outside the grid.
	LittleKillerRule = RuleKind(rule.LittleKiller)
	SandwichRule     = RuleKind(rule.Sandwich)

	// DrawnLineRule, DrawnAreaRule and DrawnMarkRule forbid nothing: only [Puzzle.Text] can
	// say what they mean. They may have a Label, and Cells just outside the grid.
	DrawnLineRule = RuleKind(rule.DrawnLine)
	DrawnAreaRule = RuleKind(rule.DrawnArea)
	DrawnMarkRule = RuleKind(rule.DrawnMark)
)

// A Rule is one clue of a variant, with all that it takes to draw it.
type Rule struct {
	Kind          RuleKind
	Cells, Others []game.Cell
	Value         int
	Digits        []int
	// Label is up to 16 characters, none of them a control.
	Label string
}

func publishRule(r grid.Rule) Rule {
	return Rule{RuleKind(r.Kind), slices.Clone(r.Cells), slices.Clone(r.Others), r.Value, slices.Clone(r.Digits), r.Label}
}

func (p Puzzle) variant() grid.Variant {
	if p.grid.Shape == nil {
		return grid.Variant{}
	}
	return p.grid.Shape.Variant
}

// Classic reports whether the puzzle has a size that [Sizes] lists, and no rule
// beyond rows, columns and boxes. Only then does [Puzzle.String] hold all of it.
func (p Puzzle) Classic() bool { return p.grid.Shape == nil || p.grid.Shape.Classic() }

// Rules returns the rules that the puzzle adds. A position and a solution have
// those of their puzzle.
func (p Puzzle) Rules() []Rule { return mapped(p.variant().Rules, publishRule) }

// RulesAt returns the rules that list a cell, among their Cells or their Others.
func (p Puzzle) RulesAt(c game.Cell) (rules []Rule) {
	for _, r := range p.variant().Rules {
		if slices.Contains(r.Cells, c) || slices.Contains(r.Others, c) {
			rules = append(rules, publishRule(r))
		}
	}
	return rules
}

// RuleNames returns the kinds of the puzzle's rules, once each, with "kropki"
// for both dots, and without the kinds that are only drawn.
func (p Puzzle) RuleNames() []string { return rule.Names(p.variant().Rules) }

// Text returns what the setter wrote about the rules, or "". It may have line
// breaks, but no other control character. Nothing in this package reads it.
func (p Puzzle) Text() string { return p.variant().Text }

// Region returns the box or the jigsaw region of a cell, from 0. It is -1 off
// the grid, and everywhere in a grid that has neither.
func (p Puzzle) Region(c game.Cell) int {
	if shape := p.grid.Shape; shape != nil && shape.Contains(c) && !shape.Boxless {
		return shape.Box(shape.Index(c))
	}
	return -1
}

// Sees reports whether the rules keep two different cells from holding the same digit.
func (p Puzzle) Sees(a, b game.Cell) bool {
	shape := p.grid.Shape
	return shape != nil && shape.Contains(a) && shape.Contains(b) && shape.Sees(shape.Index(a), shape.Index(b))
}

// A Breach is a rule that some placed digits, in its Cells, leave no way to keep.
type Breach struct {
	Rule  Rule
	Cells []game.Cell
}

// Breaches returns the sums, lines, dots and the like that the digits break.
// A digit that merely repeats is among the [Puzzle.Conflicts] instead.
func (p Puzzle) Breaches() (breaches []Breach) {
	if p.grid.Shape == nil {
		return nil
	}
	shape := p.grid.Shape
	for _, c := range p.grid.Broken() {
		filled := slices.DeleteFunc(slices.Clone(c.Cells), func(cell int) bool { return p.grid.Cells[cell] == 0 })
		breaches = append(breaches, Breach{publishRule(shape.Rules[c.Rule]), mapped(filled, shape.Cell)})
	}
	return breaches
}

// Combinations returns the sets of digits that can still fill a cage that has
// a sum, its placed digits included, by the candidates that are possible.
func (s *State) Combinations(cage Rule) [][]int {
	shape := s.givens.Shape
	if cage.Kind != KillerRule || len(cage.Cells) > shape.Size || slices.ContainsFunc(cage.Cells, func(c game.Cell) bool { return !shape.Contains(c) }) {
		return nil
	}
	cells, candidates := shape.Indexes(cage.Cells), slices.Clone(s.open)
	for _, cell := range cells {
		if s.position.Cells[cell] == 0 {
			candidates[cell] &= s.allowed(cell)
		}
	}
	return mapped(rule.Combinations(shape.Size, cells, cage.Value, candidates), digitsOf)
}

func digitsOf(set grid.Digits) []int { return slices.Collect(set.All()) }
