package coach

import (
	"slices"
	"sync"

	"grille/game/sudoku/internal/grid"
	"grille/game/sudoku/internal/rule"
)

// Grounds are what a variant's technique adds to a step's proof. The public
// type of the same name says what each technique puts in each field.
type Grounds struct {
	Rules                 []int
	Sets, Dropped, Rivals []grid.Digits
	Innies, Outies        []int
	Sum                   int
	Least, Most           int
	// read are the cells whose candidates the step rests on.
	read cellSet
}

// A variantTechnique may have a sweep, which makes all its steps at once with
// no proofs, and reports whether there were any. Grading needs no more.
type variantTechnique struct {
	*Technique
	sweep func(b *Board, w *sweeper) bool
}

func classic(codes ...string) (list []variantTechnique) {
	for _, code := range codes {
		list = append(list, variantTechnique{Technique: Techniques[Index(code)]})
	}
	return list
}

func found(code string, level Level, find finder) []variantTechnique {
	return []variantTechnique{{Technique: &Technique{Code: code, Level: level, find: find}}}
}

// variantLadder is the order in which the coach tries techniques on a variant.
// What a seed deals depends on it. It leaves out whatever counts on swapping digits.
var variantLadder = slices.Concat(
	classic("full-house", "hidden-single", "naked-single"),
	narrowed("allowed-digits", Easy, byRule(rule.Odd, rule.Even, rule.PencilMarks)),
	narrowed("cage-combination", Easy, cageCombination),
	narrowed("thermo-bounds", Easy, byRule(rule.Thermo)),
	narrowed("arrow-bounds", Easy, arrowBounds),
	narrowed("dot-elimination", Easy, byRule(rule.WhiteDot, rule.BlackDot)),
	narrowed("pair-elimination", Easy, byRule(rule.XV, rule.NonConsecutive, rule.NegativeRatio, rule.NegativeXV,
		rule.Whispers, rule.Palindrome, rule.Clone, rule.Minimum, rule.Maximum)),

	totalled("innie", Medium, func(innies, outies int) bool { return innies == 1 && outies == 0 }),
	totalled("outie", Medium, func(innies, outies int) bool { return innies == 0 && outies == 1 }),
	classic("pointing", "claiming"),
	found("knight-elimination", Medium, commonPeer(true).find),
	found("common-peer", Medium, commonPeer(false).find),
	classic("naked-pair", "hidden-pair"),
	narrowed("cage-placement", Medium, byRule(rule.Killer)),
	narrowed("arrow-sum", Medium, byRule(rule.Arrow)),
	narrowed("rule-elimination", Medium, byRule(rule.LittleKiller, rule.Sandwich, rule.Renban, rule.Quadruple, rule.BetweenLine)),
	[]variantTechnique{{&Technique{Code: "required-digit", Level: Medium, find: requiredDigit}, sweepRequiredDigits}},
	found("leftovers", Medium, leftovers),
	classic("naked-triple", "hidden-triple"),

	totalled("innie-sum", Hard, func(innies, outies int) bool { return innies > 1 && innies <= 4 && outies == 0 }),
	totalled("outie-sum", Hard, func(innies, outies int) bool { return outies > 1 && outies <= 4 && innies == 0 }),
	totalled("innie-outie", Hard, func(innies, outies int) bool { return innies > 0 && outies > 0 && innies+outies <= 3 }),
	classic("naked-quad", "hidden-quad", "naked-subset", "hidden-subset", "x-wing", "swordfish", "jellyfish",
		"skyscraper", "two-string-kite", "turbot-fish", "xy-wing", "xyz-wing", "w-wing", "finned-x-wing", "sashimi-x-wing"),

	found("cage-clash", Expert, cageClash),
	classic("x-chain", "xy-chain", "aic"),

	[]variantTechnique{{Techniques[Index("dynamic-forcing-chain")], sweepForcingChains}},
	found("nested-forcing-chain", Diabolical, shortNestedChains),
	found("exhaustive-search", Diabolical, exhaustiveSearch),
)

// Variants lists the techniques for a variant, simplest first.
var Variants = func() (list []*Technique) {
	for _, t := range variantLadder {
		list = append(list, t.Technique)
	}
	return list
}()

// VariantsThrough returns the techniques for a variant as far as one, or else
// as far as its level.
func VariantsThrough(last *Technique) []*Technique {
	end := slices.IndexFunc(Variants, func(t *Technique) bool { return t.Code == last.Code }) + 1
	if end == 0 || last == Techniques[len(Techniques)-1] {
		for end = 0; end < len(Variants) && Variants[end].Level <= last.Level; {
			end++
		}
	}
	return Variants[:end]
}

// implied is what follows from a variant's rules together, worked out on first use.
type implied struct {
	totals    func() []*total
	leftovers func() []*rule.Leftover
	// spreads has an entry for each constraint that is an arrow from one cell.
	spreads func() []rule.Spread
}

// The most cells of a total, filled or not, and of a leftover's side.
const (
	largestTotal    = 10
	largestLeftover = 4
)

func newImplied(shape *grid.Shape) implied {
	return implied{
		totals:    sync.OnceValue(func() []*total { return totalsOf(shape) }),
		leftovers: sync.OnceValue(func() []*rule.Leftover { return rule.Leftovers(shape, largestLeftover) }),
		spreads:   sync.OnceValue(func() []rule.Spread { return spreadsOf(shape) }),
	}
}

// A view holds candidates as constraints read them: a filled cell has its digit.
type view [grid.MaxCells]grid.Digits

// look copies some cells into a view, and returns their number of candidates.
func (b *Board) look(v *view, cells []int) (candidates int) {
	for _, cell := range cells {
		v[cell] = orPlaced(b.candidates[cell], b.digits[cell])
		candidates += b.candidates[cell].Count()
	}
	return candidates
}

// lost lists the candidates of some cells that a view lacks.
func (b *Board) lost(v *view, cells []int) (list []Candidate) {
	for _, cell := range cells {
		for digit := range (b.candidates[cell] &^ v[cell]).All() {
			list = append(list, Candidate{cell, digit})
		}
	}
	return list
}

// adopt removes the candidates of some cells that a view lacks, and reports whether there were any.
func (b *Board) adopt(v *view, cells []int) (changed bool) {
	for _, cell := range cells {
		for digit := range (b.candidates[cell] &^ v[cell]).All() {
			b.Remove(cell, digit)
			changed = true
		}
	}
	return changed
}

// placedIn lists the digits of those of some cells that are filled.
func (b *Board) placedIn(cells []int) (list []Candidate) {
	for _, cell := range cells {
		if b.digits[cell] != 0 {
			list = append(list, Candidate{cell, int(b.digits[cell])})
		}
	}
	return list
}

// A sweeper remembers, for each thing that a technique looks at, how many
// candidates it had then. Candidates only go, so the same number means no change.
type sweeper struct {
	*view
	seen []int16
}

func (w *sweeper) changed(index, candidates int) bool {
	for len(w.seen) <= index {
		w.seen = append(w.seen, 0)
	}
	before := w.seen[index]
	w.seen[index] = int16(candidates)
	return candidates > 0 && int(before) != candidates
}

// A Climb works through a variant with no proofs, simplest technique first.
type Climb struct {
	*Board
	// Hardest is the rank in [Variants] of the last technique used so far.
	Hardest  int
	sweepers []sweeper
	memory   memory
}

// NewClimb starts from a board, which it spends.
func NewClimb(b *Board) *Climb {
	c := &Climb{Board: b, sweepers: make([]sweeper, len(Variants)), memory: make(memory, len(Variants))}
	shared := new(view)
	for i := range c.sweepers {
		c.sweepers[i].view = shared
	}
	return c
}

// Run goes on until the grid is full, or a number of techniques are not enough.
func (c *Climb) Run(techniques int) {
	for rank := 0; rank < techniques && !c.Solved(); rank++ {
		if Variants[rank].Level > Medium && c.ctx.Err() != nil {
			return
		}
		if c.use(rank) {
			c.Hardest, rank = max(c.Hardest, rank), -1
		}
	}
}

const nakedSingleRank = 2

func (c *Climb) use(rank int) bool {
	t := variantLadder[rank]
	switch {
	case c.Hardest >= nakedSingleRank && rank <= nakedSingleRank:
		if rank == 0 {
			c.fillSingles()
		}
		return false
	case t.sweep != nil:
		return t.sweep(c.Board, &c.sweepers[rank])
	}
	s := c.memory.first(c.Board, rank, t.find)
	if s != nil {
		c.Apply(s)
	}
	return s != nil
}

// Reveal fills a cell with its digit in the solution, as a given would.
func (c *Climb) Reveal(cell int) { c.place(cell, int(c.solution[cell])) }

// BeginnerGivens is the fewest givens of a beginner's variant: 27 of 81.
func BeginnerGivens(cells int) int { return cells / 3 }

// VariantLevel is the level of a variant, from its hardest technique and its givens.
func VariantLevel(hardest int, puzzle grid.Grid) Level {
	level := Variants[hardest].Level
	if level <= Easy && puzzle.Filled() >= BeginnerGivens(len(puzzle.Cells)) {
		return Beginner
	}
	return max(level, Easy)
}

// GradeVariant returns a grade whose Hardest is a rank in [Variants]. The board is spent.
func (b *Board) GradeVariant() Grade {
	puzzle, c := b.Grid(), NewClimb(b)
	if c.Run(len(Variants) - 1); !c.Solved() {
		c.Hardest = len(Variants) - 1
	}
	return Grade{VariantLevel(c.Hardest, puzzle), c.Hardest}
}
