package coach

import (
	"slices"

	"grille/game/sudoku/internal/grid"
)

// A Candidate is a digit in a cell.
type Candidate struct{ Cell, Digit int }

// A Step is one deduction and its proof. The public type of the same name
// says what each technique puts in each field.
type Step struct {
	Technique     *Technique
	Place, Remove []Candidate

	Digits, Key             grid.Digits
	Base, Cover             []int
	Pattern, Partner, Extra []Candidate
	// Placed are the filled cells of the pattern.
	Placed []Candidate

	Chain       []Link
	Loop        bool
	Conclusions []Conclusion
	// Grounds is nil unless the technique is for variants.
	Grounds *Grounds
}

// A Conclusion is what some links of a chain remove between them.
type Conclusion struct {
	Links  []int
	Remove []Candidate
	// Likewise, unless 0, is another digit that the sets at both ends share.
	Likewise int
}

// Spare takes some candidates out of what a step removes.
func (s *Step) Spare(spared func(Candidate) bool) {
	s.Remove = slices.DeleteFunc(slices.Clone(s.Remove), spared)
	for i, c := range s.Conclusions {
		s.Conclusions[i].Remove = slices.DeleteFunc(slices.Clone(c.Remove), spared)
	}
	s.Conclusions = slices.DeleteFunc(s.Conclusions, func(c Conclusion) bool { return len(c.Remove) == 0 })
}

// A Reason says why a link of a chain holds.
type Reason uint8

// The reasons. The last three are contradictions.
const (
	Supposed Reason = iota
	SameCell
	SameUnit
	LastInCell
	LastInUnit
	Refuted
	LastInSet
	Case
	RulePeer
	ByRule
	EmptyCell
	EmptyUnit
	BrokenRule
)

// A Link says that a digit is in one of some cells, or in none of them.
type Link struct {
	Cells  []int
	Digit  int
	Holds  bool
	Reason Reason
	// Unit has a meaning for SameUnit, LastInUnit, LastInSet and EmptyUnit.
	Unit int
	// Rule has a meaning for RulePeer, ByRule and BrokenRule.
	Rule int
	// Set and SetDigits are the almost locked set behind LastInSet.
	Set       []int
	SetDigits grid.Digits
	// From are the earlier links that it follows from.
	From []int
	// Depth is the number of suppositions open within the first.
	Depth int
}

// A finder offers every step of one technique, the plainest first, until found
// returns false. It leaves the board as it was.
type finder func(b *Board, found func(*Step) bool)

// first returns the finder's plainest step, or nil.
func (find finder) first(b *Board) *Step {
	b.catcher.step = nil
	find(b, b.catcher.catch)
	return b.catcher.step
}

// A catcher keeps the first step offered. Most finders find nothing, and with
// a catcher at hand that costs no allocation.
type catcher struct {
	step  *Step
	catch func(*Step) bool
}

func newCatcher() *catcher {
	c := &catcher{}
	c.catch = func(s *Step) bool {
		c.step = s
		return false
	}
	return c
}

// inTurn joins finders into one.
func inTurn(finders ...finder) finder {
	return func(b *Board, found func(*Step) bool) {
		more := true
		for i := 0; more && i < len(finders); i++ {
			finders[i](b, func(s *Step) bool {
				more = found(s)
				return more
			})
		}
	}
}

// cellsOf returns the cells of some candidates.
func cellsOf(candidates []Candidate) (cells cellSet) {
	for _, c := range candidates {
		cells.add(c.Cell)
	}
	return cells
}
