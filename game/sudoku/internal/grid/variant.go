package grid

import (
	"slices"

	"grille/game"
)

// MaxUnits bounds the units of a variant. Further ones only make peers, which
// forbids just as much.
const MaxUnits = 5 * MaxSize

// A Kind names a rule. Package rule lists them.
type Kind string

// A Rule is one clue of a variant, as its setter declared it. The public type
// of the same name says what each kind puts in each field.
type Rule struct {
	Kind          Kind
	Cells, Others []game.Cell
	Value         int
	Digits        []int
	Label         string
}

// A Narrower removes the candidates that a rule forbids.
type Narrower interface {
	// Narrow reads and changes only its constraint's cells, where a filled cell
	// has its digit as its one candidate. It returns digits that must be in one
	// of those cells, and false if the rule cannot be kept. It may miss
	// something while a cell is open, but never once all are filled.
	Narrow(candidates []Digits) (needed Digits, ok bool)
}

// A Constraint is what a rule demands beyond keeping equal digits apart.
type Constraint struct {
	// Rule is an index into the shape's Rules.
	Rule  int
	Cells []int
	Narrower
}

// A Variant is what a shape adds to rows, columns and boxes.
type Variant struct {
	Rules []Rule
	// Text is what the setter wrote about the rules.
	Text string
	// Irregular says that the boxes are not rectangles, and Boxless that there
	// are none: the rows stand in for them. Both have boxes of one row in BoxRows.
	Irregular, Boxless bool
	// UnitRules gives the rule behind each unit after the boxes.
	UnitRules []int
	// RulePeers lists each cell's peers that share none of its first three units.
	RulePeers   [][]int
	Constraints []Constraint
	// apart holds, for each pair of rule peers, one more than their rule.
	apart []uint16
}

// BoxRowsOf returns the height of the usual box of a size, which is 1 for a prime.
func BoxRowsOf(size int) int {
	rows := 1
	for n := 2; n*n <= size; n++ {
		if size%n == 0 {
			rows = n
		}
	}
	return rows
}

// NewVariant returns a shape for rules to add to, before it is shared. Unless
// nil, boxes gives the box of each cell, and each box has size cells.
func NewVariant(size int, boxes []int) *Shape {
	boxRows := 1
	if boxes == nil {
		boxRows = BoxRowsOf(size)
	}
	s := newShape(size, boxRows, boxes)
	s.Irregular, s.Boxless = boxes != nil, true
	for cell := range s.Cells {
		s.Boxless = s.Boxless && s.Box(cell) == s.Row(cell)
	}
	return s
}

// Classic reports whether the only rules are rows, columns and the boxes of a
// size that [Sizes] lists.
func (s *Shape) Classic() bool {
	return !s.Irregular && s.apart == nil && s.Constraints == nil && len(s.Units) == 3*s.Size && shapes[s.Size].boxRows != 0
}

// KeepApart makes peers of two cells, because of a rule.
func (s *Shape) KeepApart(rule, a, b int) {
	if a == b || s.Sees(a, b) {
		return
	}
	if s.apart == nil {
		s.apart, s.RulePeers = make([]uint16, s.Cells*s.Cells), make([][]int, s.Cells)
	}
	for _, pair := range [2][2]int{{a, b}, {b, a}} {
		cell, peer := pair[0], pair[1]
		s.apart[cell*s.Cells+peer] = uint16(rule + 1)
		s.RulePeers[cell] = append(s.RulePeers[cell], peer)
		at, _ := slices.BinarySearch(s.Peers[cell], peer)
		s.Peers[cell] = slices.Insert(s.Peers[cell], at, peer)
	}
}

// KeepDistinct makes peers of some cells, and a unit if they need every digit.
func (s *Shape) KeepDistinct(rule int, cells []int) {
	for i, a := range cells {
		for _, b := range cells[:i] {
			s.KeepApart(rule, a, b)
		}
	}
	if len(cells) != s.Size || len(s.Units) == MaxUnits {
		return
	}
	unit := slices.Sorted(slices.Values(cells))
	if !slices.ContainsFunc(s.Units, func(other []int) bool { return slices.Equal(other, unit) }) {
		s.Units, s.UnitRules = append(s.Units, unit), append(s.UnitRules, rule)
	}
}

// RuleBetween returns the rule that makes rule peers of two cells, or -1.
func (s *Shape) RuleBetween(a, b int) int {
	if s.apart == nil {
		return -1
	}
	return int(s.apart[a*s.Cells+b]) - 1
}

// Indexes returns the cells at some rows and columns.
func (s *Shape) Indexes(cells []game.Cell) []int {
	indexes := make([]int, len(cells))
	for i, c := range cells {
		indexes[i] = s.Index(c)
	}
	return indexes
}

// Broken returns the constraints that the placed digits leave no way to keep.
func (g Grid) Broken() (broken []Constraint) {
	var candidates [MaxCells]Digits
	for _, c := range g.Shape.Constraints {
		for _, cell := range c.Cells {
			if candidates[cell] = g.Shape.All; g.Cells[cell] != 0 {
				candidates[cell] = Only(int(g.Cells[cell]))
			}
		}
		if _, ok := c.Narrow(candidates[:]); !ok {
			broken = append(broken, c)
		}
	}
	return broken
}
