package coach

import (
	"cmp"
	"context"
	"slices"

	"grille/game/sudoku/internal/grid"
)

// A refutation is the part of a trail that leads from a supposition to its
// contradiction.
type refutation struct {
	supposed Candidate
	// start is where the supposition stood on the trail, and borrowed are the
	// facts before it that the proof uses.
	start    int32
	borrowed []int32
	// lines are the facts that matter, last first.
	lines  []line
	causes []int32
	// length counts the links, with those of the refutations within.
	length int
}

type line struct {
	fact
	index int32
	// from and to bound its causes.
	from, to int32
	within   *refutation
	rule     int
}

// prune returns the refutation of the supposition at start.
func (t *trial) prune(start int) *refutation {
	r := &refutation{
		supposed: Candidate{int(t.trail[start].cell), int(t.trail[start].digit)}, start: int32(start),
		lines: make([]line, 0, 32), causes: make([]int32, 0, 48),
	}
	t.needed = append(t.needed[:0], make([]bool, len(t.trail))...)
	t.needed[len(t.trail)-1] = true
	for i, f := range slices.Backward(t.trail) {
		switch {
		case !t.needed[i]:
			continue
		case i < start:
			r.borrowed = append(r.borrowed, int32(i))
			continue
		}
		l := line{fact: f, index: int32(i), from: int32(len(r.causes)), rule: t.ruleOf(f)}
		r.causes = t.causes(f, r.causes)
		l.to = int32(len(r.causes))
		for _, cause := range r.causes[l.from:] {
			t.needed[cause] = true
		}
		if f.reason == Refuted {
			l.within = t.refutations[f.cause]
			r.length += l.within.length
		}
		r.length++
		r.lines = append(r.lines, l)
	}
	return r
}

// refuteAll tries some candidates in turn, nesting suppositions to a depth,
// and returns up to enough refutations, shortest first.
func (t *trial) refuteAll(ctx context.Context, suspects []Candidate, depth, enough int) (found []*refutation) {
	// Whatever follows from a harmless supposition is harmless too.
	harmless := t.held
	start, kept := len(t.trail), len(t.refutations)
	for _, c := range suspects {
		if len(found) == enough || depth > 0 && ctx.Err() != nil {
			break
		}
		if harmless[c.Cell].Has(c.Digit) || !t.candidates[c.Cell].Has(c.Digit) {
			continue
		}
		if t.suppose(c) || depth > 0 && t.dig(ctx, depth) {
			found = append(found, t.prune(start))
		} else {
			for _, f := range t.trail[start:] {
				if f.holds() {
					harmless[f.cell] |= grid.Only(int(f.digit))
				}
			}
		}
		t.undo(start)
		t.refutations = t.refutations[:kept]
	}
	slices.SortStableFunc(found, func(x, y *refutation) int { return cmp.Compare(x.length, y.length) })
	return found
}

// dig goes on from a supposition that singles cannot settle, by refuting
// others within it, and reports whether it meets a contradiction.
func (t *trial) dig(ctx context.Context, depth int) bool {
	for shallow := 0; shallow < depth; shallow++ {
		enough := len(t.suspects)
		if shallow > 0 {
			enough = 1
		}
		for _, r := range t.refuteAll(ctx, t.suspects, shallow, enough) {
			// With progress made, the shallowest refutations are worth another look.
			shallow = -1
			c := r.supposed
			if !t.candidates[c.Cell].Has(c.Digit) {
				continue
			}
			t.refutations = append(t.refutations, r)
			if t.strike(fact{uint8(c.Cell), uint8(c.Digit), 0, Refuted, int32(len(t.refutations) - 1)}) || t.follow() {
				return true
			}
		}
	}
	return false
}

// suspects lists the candidates, those first whose loss would place a digit.
func (b *Board) suspects() []Candidate {
	all := b.among(b.homesOfAny(b.All), b.All)
	slices.SortStableFunc(all, func(x, y Candidate) int { return cmp.Compare(b.rivals(x), b.rivals(y)) })
	return all
}

// rivals returns the fewest candidates of any cell or unit that c competes in.
func (b *Board) rivals(c Candidate) int {
	fewest := b.candidates[c.Cell].Count()
	for _, unit := range &b.UnitsOf[c.Cell] {
		fewest = min(fewest, count(b.slots[unit][c.Digit]))
	}
	return fewest
}

// refutable returns the suspects that are worth supposing.
func (b *Board) refutable(suspects []Candidate) []Candidate {
	return slices.DeleteFunc(slices.Clone(suspects), func(c Candidate) bool {
		return b.solution != nil && int(b.solution[c.Cell]) == c.Digit || b.focus != nil && !slices.Contains(b.focus, c)
	})
}

// forcingChains supposes each candidate, and follows it to a contradiction.
type forcingChains reach

func (kind forcingChains) find(b *Board, found func(*Step) bool) {
	suspects := b.refutable(b.suspects())
	for _, r := range newTrial(b, reach(kind)).refuteAll(b.ctx, suspects, 0, len(suspects)) {
		if !found(r.step()) {
			return
		}
	}
}

// nestedChoices is how many nested refutations to find before taking the
// shortest. Each costs milliseconds.
const nestedChoices = 4

// nestedForcingChains nests suppositions as deep as it must. With one solution
// some depth always works; with several, it might search for ever in vain.
func nestedForcingChains(b *Board, found func(*Step) bool) {
	t := newTrial(b, dynamic)
	t.suspects = b.suspects()
	wrong := b.refutable(t.suspects)
	for depth := 1; b.settled && depth < b.open && b.ctx.Err() == nil; depth++ {
		refutations := t.refuteAll(b.ctx, wrong, depth, max(1, nestedChoices/(depth*depth)))
		for _, r := range refutations {
			if !found(r.step()) {
				return
			}
		}
		if refutations != nil {
			return
		}
	}
}

func (r *refutation) step() *Step {
	s := &Step{Remove: []Candidate{r.supposed}, Digits: grid.Only(r.supposed.Digit)}
	s.Chain = r.unfold(make([]Link, 0, r.length), 0, nil)
	if last := s.Chain[len(s.Chain)-1]; last.Reason == EmptyUnit {
		s.Cover = []int{last.Unit}
	}
	s.markChain()
	return s
}

// branchByBranch orders the lines for a reader. The trail has them breadth
// first, which hops between branches; this follows each branch to its end.
func (r *refutation) branchByBranch() []line {
	ordered, told := make([]line, 0, len(r.lines)), make([]bool, len(r.lines))
	var tell func(at int)
	tell = func(at int) {
		l := r.lines[at]
		told[at] = true
		for _, cause := range r.causes[l.from:l.to] {
			i, own := slices.BinarySearchFunc(r.lines, cause, func(l line, index int32) int { return cmp.Compare(index, l.index) })
			if own && !told[i] {
				tell(i)
			}
		}
		ordered = append(ordered, l)
	}
	tell(len(r.lines) - 1)
	if !told[0] {
		tell(0)
	}
	return ordered
}

// unfold appends the links of a refutation to a chain. The function outer
// says where in that chain a borrowed fact is.
func (r *refutation) unfold(chain []Link, depth int, outer func(index int32) int) []Link {
	own := make(map[int32]int, len(r.lines))
	locate := func(index int32) int {
		if index < r.start {
			return outer(index)
		}
		return own[index]
	}
	for _, l := range r.branchByBranch() {
		link := Link{Digit: int(l.digit), Holds: l.holds(), Reason: l.reason, Unit: int(l.unit), Rule: l.rule, Depth: depth}
		if l.reason < EmptyUnit {
			link.Cells = []int{int(l.cell)}
		}
		if l.within != nil {
			opening := len(chain)
			chain = l.within.unfold(chain, depth+1, locate)
			link.From = []int{opening, len(chain) - 1}
		} else {
			for _, cause := range r.causes[l.from:l.to] {
				link.From = append(link.From, locate(cause))
			}
		}
		own[l.index] = len(chain)
		chain = append(chain, link)
	}
	return chain
}
