package sudoku

import (
	"slices"

	"grille/game"
	"grille/game/sudoku/internal/coach"
	"grille/game/sudoku/internal/grid"
)

// A Candidate is a digit in a cell.
type Candidate struct {
	game.Cell
	Digit int
}

// A UnitKind is a row, a column or a box.
type UnitKind string

// The kinds of unit.
const (
	RowUnit    UnitKind = "row"
	ColumnUnit UnitKind = "column"
	BoxUnit    UnitKind = "box"
)

// A Unit is a row, a column or a box, counted from 0. Boxes are in reading order.
type Unit struct {
	Kind  UnitKind
	Index int
}

// A Step is one deduction by the coach, with its proof. What the proof's
// fields hold depends on the technique:
//
//	technique         Base, Cover           Pattern         Partner         Extra     Key
//	single            its unit              (see Blocks)
//	pointing…         from, into            the digit
//	subset            its unit              the subset
//	fish              base, cover lines     the body                        the fins
//	skyscraper…       strong, weak links    true in Chain   false in Chain
//	XY-, XYZ-wing                           the pivot       the pincers               shared digit
//	W-wing            the strong link       its two ends    the two pairs             its digit
//	unique rectangle  where Key is locked   the corners     type 3's cells  the rest  the way out
//	colouring         Cover: the clash      one colour      the other
//	chains            Cover: an empty unit  true in Chain   false in Chain
//	ALS-XZ            the sets' units       one set         the other                 restricted digits
//	Sue de Coq        the line, the box     the crossing    line's cells    box's cells
//	avoidable rect.   (see Witnesses)       open corners                    the rest  the way out
//	Death Blossom                           true in Chain   false in Chain            what petals share
type Step struct {
	game.Step
	// Place and Remove are what follows, as do the Moves.
	Place, Remove []Candidate

	// Digits are the digits that the pattern is made of, and Key those that
	// play a part of their own.
	Digits, Key []int
	// Base are the units that the pattern lies in, and Cover those it acts on.
	Base, Cover []Unit
	// Pattern, Partner and Extra are the candidates to light, by role.
	Pattern, Partner, Extra []Candidate
	// Witnesses are the placed digits that the proof points at.
	Witnesses []Candidate
	// Blocks say how placed digits shut out a single's rivals, and Deduced are
	// the rivals that only an earlier elimination rules out.
	Blocks  []Block
	Deduced []Candidate
	// Assumed are candidates that a hint relies on being gone, and that the
	// player has left out of hand-written notes without striking them out.
	Assumed []Candidate

	// Chain is the reasoning link by link, for techniques that have one. See
	// also [Step.Arrows] and [Step.Stages].
	Chain []Link
	// Loop says that the two ends of the chain cannot both be true, which makes
	// exactly one side of each of its links true.
	Loop bool
	// Conclusions share out Remove among the links that prove it. A chain that
	// places a digit, or ends in a contradiction, has none.
	Conclusions []Conclusion

	// Grounds is nil unless the technique is one of [VariantTechniques].
	Grounds *Grounds
}

// A Block is a placed digit that keeps its like out of some empty Cells. The
// Unit holds them all; it has no Kind when a variant's rules are the reason.
// If one Rule is enough, that has a Kind instead.
type Block struct {
	By    Candidate
	Unit  Unit
	Rule  Rule
	Cells []game.Cell
}

// A Conclusion removes the candidates that clash with each of some Links, as
// indexes into the chain: one of those links has its digit in one of its cells.
// A lone link is that of a set in a loop, which holds all its other digits.
type Conclusion struct {
	Links  []int
	Remove []Candidate
	// Likewise, unless 0, is another digit for which the same chain holds. The
	// Links are then those of the first and last sets, one of which has it.
	Likewise int
}

// A Reason says why a link of a chain holds.
type Reason string

// The reasons for a link.
const (
	// Supposed opens a line of reasoning.
	Supposed Reason = "supposed"
	// SameCell is false because another digit is in the cell.
	SameCell Reason = "same-cell"
	// SameUnit is false because the digit is elsewhere in the Unit.
	SameUnit Reason = "same-unit"
	// LastInCell is true because the cell has no other candidate left.
	LastInCell Reason = "last-in-cell"
	// LastInUnit is true because the digit has no other place left in the Unit.
	LastInUnit Reason = "last-in-unit"
	// LastInSet is true because the Set can spare only one of its digits.
	LastInSet Reason = "last-in-set"
	// Case opens a line of reasoning for one of a cell's candidates. The chain
	// has one for each of them.
	Case Reason = "case"
	// Refuted is false because supposing it has just led to a contradiction.
	Refuted Reason = "refuted"
	// EmptyCell is a contradiction: the cell has no candidate left.
	EmptyCell Reason = "empty-cell"
	// EmptyUnit is a contradiction: the Digit has no place left in the Unit.
	EmptyUnit Reason = "empty-unit"
)

var reasons = [...]Reason{
	coach.Supposed: Supposed, coach.SameCell: SameCell, coach.SameUnit: SameUnit,
	coach.LastInCell: LastInCell, coach.LastInUnit: LastInUnit, coach.Refuted: Refuted,
	coach.EmptyCell: EmptyCell, coach.EmptyUnit: EmptyUnit, coach.LastInSet: LastInSet, coach.Case: Case,
	coach.RulePeer: RulePeer, coach.ByRule: ByRule, coach.BrokenRule: BrokenRule,
}

// A Link is one statement of a chain: that Digit is in one of Cells if Holds,
// and otherwise in none of them. There is usually one cell.
//
// A chain that opens with a false link ends with a true one, so that one of its
// two ends is true. A chain that supposes a true link ends in a contradiction.
type Link struct {
	Cells  []game.Cell
	Digit  int
	Holds  bool
	Reason Reason
	Unit   Unit
	// Rule is behind [RulePeer], [ByRule] and [BrokenRule].
	Rule Rule
	// Set and SetDigits are the cells behind [LastInSet], all in the Unit, and
	// their digits, of which there is one more.
	Set       []game.Cell
	SetDigits []int
	// From are the earlier links that this one follows from, as indexes.
	From []int
	// Depth is the number of suppositions open within the first.
	Depth int
}

// publish returns a step that the board has yet to apply, in public terms.
func publish(b *coach.Board, s *coach.Step) Step {
	shape := b.Shape
	candidates := func(list []coach.Candidate) []Candidate {
		return mapped(list, func(c coach.Candidate) Candidate { return Candidate{shape.Cell(c.Cell), c.Digit} })
	}
	unit := func(index int) Unit { return unitOf(shape, index) }
	step := Step{
		Step:  game.Step{Technique: s.Technique.Code, Cells: proofCells(shape, s)},
		Place: candidates(s.Place), Remove: candidates(s.Remove),
		Digits: slices.Collect(s.Digits.All()), Key: slices.Collect(s.Key.All()),
		Base: mapped(s.Base, unit), Cover: mapped(s.Cover, unit),
		Pattern: candidates(s.Pattern), Partner: candidates(s.Partner), Extra: candidates(s.Extra),
		Witnesses: candidates(s.Placed), Loop: s.Loop,
	}
	blocks, deduced := b.Blocks(s)
	step.Deduced = candidates(deduced)
	for _, block := range blocks {
		public := publishBlock(shape, block)
		if step.Blocks = append(step.Blocks, public); !slices.Contains(step.Witnesses, public.By) {
			step.Witnesses = append(step.Witnesses, public.By)
		}
	}
	step.Conclusions = mapped(s.Conclusions, func(c coach.Conclusion) Conclusion { return Conclusion{c.Links, candidates(c.Remove), c.Likewise} })
	if last := len(s.Chain) - 1; step.Conclusions == nil && last > 0 && !s.Chain[0].Holds && s.Remove != nil {
		step.Conclusions = []Conclusion{{Links: []int{0, last}, Remove: step.Remove}}
	}
	step.Moves = slices.Concat(mapped(step.Place, Candidate.Place), mapped(step.Remove, Candidate.Eliminate))
	step.Chain = mapped(s.Chain, func(l coach.Link) Link {
		link := Link{Cells: mapped(l.Cells, shape.Cell), Digit: l.Digit, Holds: l.Holds, Reason: reasons[l.Reason], From: l.From, Depth: l.Depth}
		link.Set, link.SetDigits = mapped(l.Set, shape.Cell), slices.Collect(l.SetDigits.All())
		if l.Reason == coach.LastInSet || l.Reason == coach.SameUnit || l.Reason == coach.LastInUnit || l.Reason == coach.EmptyUnit {
			link.Unit = unit(l.Unit)
		}
		return link
	})
	step.addGrounds(shape, s)
	return step
}

// publishAll applies some steps to the board, and returns them in public terms.
// The unnoted candidates are those that only the player's notes rule out.
func publishAll(b *coach.Board, steps []*coach.Step, unnoted []coach.Candidate) []Step {
	published := make([]Step, len(steps))
	for i, s := range steps {
		published[i] = publish(b, s)
		for _, c := range b.ReliedOn(s, unnoted) {
			published[i].Assumed = append(published[i].Assumed, Candidate{b.Cell(c.Cell), c.Digit})
		}
		b.Apply(s)
	}
	return published
}

func publishBlock(shape *grid.Shape, b coach.Block) Block {
	block := Block{By: Candidate{shape.Cell(b.By.Cell), b.By.Digit}, Cells: mapped(b.Cells, shape.Cell)}
	if b.Unit >= 0 {
		block.Unit = unitOf(shape, b.Unit)
		return block
	}
	rules := slices.Compact(mapped(b.Cells, func(cell int) int { return shape.RuleBetween(b.By.Cell, cell) }))
	if len(rules) == 1 && rules[0] >= 0 {
		block.Rule = publishRule(shape.Rules[rules[0]])
	}
	return block
}

func proofCells(shape *grid.Shape, s *coach.Step) []game.Cell {
	cells := mapped(slices.Concat(s.Place, s.Pattern, s.Partner, s.Extra, s.Placed), func(c coach.Candidate) int { return c.Cell })
	for _, link := range s.Chain {
		cells = append(cells, link.Set...)
	}
	slices.Sort(cells)
	return mapped(slices.Compact(cells), shape.Cell)
}

func mapped[From, To any](list []From, convert func(From) To) (converted []To) {
	converted = slices.Grow(converted, len(list))
	for _, item := range list {
		converted = append(converted, convert(item))
	}
	return converted
}
