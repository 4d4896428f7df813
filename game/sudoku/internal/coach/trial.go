package coach

// A trial follows a supposition by singles alone, breadth first, so that the
// contradiction it meets is a near one. Every consequence goes on a trail.
// Popping the trail undoes the supposition, and walking it backwards from the
// contradiction keeps only the links that the proof needs.

import (
	"math/bits"

	"grille/game/sudoku/internal/grid"
)

// reach says which consequences a trial may draw.
type reach uint8

const (
	// oneDigit never looks at another digit than the one supposed.
	oneDigit reach = iota
	// linear draws each link from the one before it alone.
	linear
	// dynamic draws on everything that the supposition has shown so far.
	dynamic
)

// A fact is a link on the trail.
type fact struct {
	cell, digit, unit uint8
	reason            Reason
	// cause is the fact behind SameCell, SameUnit and RulePeer, or the index of
	// the refutation behind Refuted, or of the constraint behind the other rules.
	cause int32
}

func (f fact) holds() bool {
	return f.reason == Supposed || f.reason == LastInCell || f.reason == LastInUnit
}

type trial struct {
	*layout
	marks
	start *marks
	reach reach
	trail []fact
	// followed is how many facts have had their consequences drawn.
	followed int
	broken   bool
	held     [grid.MaxCells]grid.Digits
	// struck is the fact that removed each candidate.
	struck [grid.MaxCells][grid.MaxSize + 1]int32
	// suspects may be supposed within another supposition.
	suspects    []Candidate
	refutations []*refutation
	needed      []bool
	ruleTrail
}

func newTrial(b *Board, reach reach) *trial {
	return &trial{layout: b.layout, marks: b.marks, start: &b.marks, reach: reach, trail: make([]fact, 0, 512), ruleTrail: newRuleTrail(b)}
}

// suppose reports whether a candidate leads to a contradiction.
func (t *trial) suppose(c Candidate) bool {
	t.hold(fact{cell: uint8(c.Cell), digit: uint8(c.Digit), reason: Supposed})
	return t.follow()
}

func (t *trial) hold(f fact) {
	if only := grid.Only(int(f.digit)); t.held[f.cell]&only == 0 {
		t.held[f.cell] |= only
		t.trail = append(t.trail, f)
	}
}

// follow draws consequences until there are no more, or it meets a contradiction.
func (t *trial) follow() bool {
	for ; !t.broken && (t.followed < len(t.trail) || t.consultRules() && !t.broken); t.followed++ {
		f, cause := t.trail[t.followed], int32(t.followed)
		if !f.holds() {
			continue
		}
		others := t.candidates[f.cell] &^ grid.Only(int(f.digit))
		for ; others != 0 && t.reach != oneDigit; others &= others - 1 {
			if t.strike(fact{f.cell, uint8(others.First()), 0, SameCell, cause}) {
				return true
			}
		}
		for _, seat := range t.seats[f.cell] {
			for slots := t.slots[seat.unit][f.digit] &^ seat.slot; slots != 0; slots &= slots - 1 {
				peer := t.Units[seat.unit][bits.TrailingZeros16(slots)]
				if t.strike(fact{uint8(peer), f.digit, seat.unit, SameUnit, cause}) {
					return true
				}
			}
		}
		if t.RulePeers != nil && t.strikeRulePeers(f, cause) {
			return true
		}
	}
	return t.broken
}

// strike removes a candidate, and reports whether that is a contradiction.
func (t *trial) strike(f fact) bool {
	t.struck[f.cell][f.digit] = int32(len(t.trail))
	t.trail = append(t.trail, f)
	left := t.candidates[f.cell] &^ grid.Only(int(f.digit))
	t.candidates[f.cell] = left
	seats := t.seats[f.cell]
	for _, seat := range seats {
		t.slots[seat.unit][f.digit] &^= seat.slot
	}
	if left&(left-1) == 0 && t.reach != oneDigit {
		if left == 0 {
			return t.fail(fact{cell: f.cell, reason: EmptyCell})
		}
		if t.reach == dynamic || t.start.candidates[f.cell].Count() == 2 {
			t.hold(fact{cell: f.cell, digit: uint8(left.First()), reason: LastInCell})
		}
	}
	for _, seat := range seats {
		switch slots := t.slots[seat.unit][f.digit]; {
		case slots&(slots-1) != 0:
		case slots == 0:
			return t.fail(fact{digit: f.digit, unit: seat.unit, reason: EmptyUnit})
		case t.reach != linear || count(t.start.slots[seat.unit][f.digit]) == 2:
			cell := t.Units[seat.unit][bits.TrailingZeros16(slots)]
			t.hold(fact{cell: uint8(cell), digit: f.digit, unit: seat.unit, reason: LastInUnit})
		}
	}
	return false
}

func (t *trial) fail(contradiction fact) bool {
	t.trail = append(t.trail, contradiction)
	t.broken = true
	return true
}

// undo goes back to when the trail had n facts.
func (t *trial) undo(n int) {
	for _, f := range t.trail[n:] {
		switch {
		case f.holds():
			t.held[f.cell] &^= grid.Only(int(f.digit))
		case f.reason < EmptyCell:
			t.candidates[f.cell] |= grid.Only(int(f.digit))
			for _, seat := range t.seats[f.cell] {
				t.slots[seat.unit][f.digit] |= seat.slot
			}
		}
	}
	t.trail, t.followed, t.broken = t.trail[:n], n, false
	t.rewind(n)
}

// causes appends the facts that a fact follows from.
func (t *trial) causes(f fact, causes []int32) []int32 {
	switch f.reason {
	case SameCell, SameUnit, RulePeer:
		return append(causes, f.cause)
	case ByRule, BrokenRule:
		return t.ruleCauses(f, causes)
	case LastInCell, EmptyCell:
		for digit := range t.start.candidates[f.cell].All() {
			if digit != int(f.digit) {
				causes = append(causes, t.struck[f.cell][digit])
			}
		}
	case LastInUnit, EmptyUnit:
		for slot := range ones(t.start.slots[f.unit][f.digit]) {
			if cell := t.Units[f.unit][slot]; f.reason == EmptyUnit || cell != int(f.cell) {
				causes = append(causes, t.struck[cell][f.digit])
			}
		}
	case Refuted:
		return append(causes, t.refutations[f.cause].borrowed...)
	}
	return causes
}
