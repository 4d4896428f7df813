package coach

// The simplest step is seldom the most useful: most chains remove one candidate
// and change nothing. So the coach gathers every step within reach, plays each
// on a copy of the board with the basic steps that follow, and takes the one
// that gains most for what there is to read.

import (
	"cmp"
	"slices"
	"strings"

	"grille/game/sudoku/internal/grid"
)

// choose returns the best step for a reader by some of the taught techniques, or nil.
func (b *Board) choose(techniques []*Technique) *Step {
	if !b.Classic() {
		return b.chooseForVariant(b.Suited(techniques))
	}
	basics := upTo(techniques, Medium)
	s := b.Next(basics)
	if s != nil && s.Technique.Level == Medium {
		return cmp.Or(b.best(b.gather(b.calledFor(basics)), nil), s)
	}
	if s != nil || b.Solved() {
		return s
	}
	called := b.calledFor(upTo(techniques, Expert))
	if called == nil {
		called = techniques
	}
	if s := b.best(b.gather(called), basics); s != nil {
		return s
	}
	return b.Next(techniques)
}

// calledFor returns some techniques as far as the hardest that it takes to
// place a digit, or to finish if patterns place none. It returns nil if they
// do not suffice. A player is never shown a chain where an X-wing would do.
func (b *Board) calledFor(techniques []*Technique) []*Technique {
	ahead, m, hardest := *b, make(memory, len(techniques)), 0
	for !ahead.Solved() && (ahead.open == b.open || techniques[hardest].Level > Hard) {
		s := ahead.next(techniques, m)
		if s == nil {
			return nil
		}
		hardest = max(hardest, slices.Index(techniques, s.Technique))
		ahead.Apply(s)
		ahead.fillSingles()
	}
	if slices.Contains(techniques[:hardest+1], xChain) {
		// Among chains, the shortest is plainest, whatever its kind.
		return techniques
	}
	return techniques[:hardest+1]
}

// exhaust applies singles, and some techniques, until they find nothing.
func (b *Board) exhaust(techniques []*Technique, m memory) {
	for b.fillSingles(); ; b.fillSingles() {
		s := b.next(techniques, m)
		if s == nil {
			return
		}
		b.Apply(s)
	}
}

// Limits on what is gathered.
const (
	// readableSet is the most cells of a set in a chain.
	readableSet = 4
	// mostOffers is the most steps of one technique, or of one search for chains.
	mostOffers = 300
)

// gather returns steps by some techniques, with no two of the same effect.
func (b *Board) gather(techniques []*Technique) []*Step {
	offers := offers{byEffect: map[uint64]int{}}
	// One search finds every kind of chain, once they may all be mixed.
	mixed := slices.Contains(techniques, aic)
	for _, t := range techniques {
		find := t.find
		switch {
		case t.Level < Medium, t.Code == "nested-forcing-chain", mixed && slices.Contains(chainKinds, t):
			continue
		case t.Code == "als-xz":
			find = alsXZ{3, readableSet}.find
		case t.Code == "death-blossom":
			find = deathBlossoms(3).find
		}
		left := mostOffers
		find(b, func(s *Step) bool {
			s.Technique = t
			offers.add(s)
			left--
			return left > 0
		})
	}
	if mixed {
		b.gatherChains(techniques, &offers)
	}
	return offers.steps
}

var chainKinds = []*Technique{xChain, xyChain, aic, continuousLoop, discontinuousLoop, alsXYWing, alsChain, alsAIC}

func (b *Board) gatherChains(techniques []*Technique, offers *offers) {
	const grouped = inUnits | inCells | inGroups
	searches := []linkKinds{inUnits | inCells, grouped}
	if slices.Contains(techniques, alsXYWing) {
		searches = append(searches, grouped|inSets(2), grouped|inSets(readableSet))
	}
	// Tracing a chain is the dear part, so only the shortest to each effect is traced.
	shortest := map[uint64]int{}
	wanted := func(x, y *vertex, links int) bool {
		if x == y || !b.eliminates(x, y) {
			return false
		}
		effect := effectOf(b.victims(x, y))
		if x.excludes(y) {
			effect = ^effect
		}
		if known := shortest[effect]; known != 0 && known <= links {
			return false
		}
		shortest[effect] = links
		return true
	}
	for _, kinds := range searches {
		left := mostOffers
		b.eachChain(kinds, wanted, func(s *Step) bool {
			if slices.Contains(techniques, s.Technique) {
				offers.add(s)
			}
			left--
			return left > 0
		})
	}
}

// offers keeps the plainest step to each effect.
type offers struct {
	steps    []*Step
	byEffect map[uint64]int
}

func (o *offers) add(s *Step) {
	effect := effectOf(s.Remove) - effectOf(s.Place)
	if i, known := o.byEffect[effect]; !known {
		o.byEffect[effect] = len(o.steps)
		o.steps = append(o.steps, s)
	} else if s.effort() < o.steps[i].effort() {
		o.steps[i] = s
	}
}

// effectOf hashes some candidates, in any order. A collision only loses an offer.
func effectOf(candidates []Candidate) (hash uint64) {
	for _, c := range candidates {
		x := uint64(c.Cell<<5|c.Digit) * 0x9e3779b97f4a7c15
		hash += (x ^ x>>29) * 0xbf58476d1ce4e5b9
	}
	return hash
}

// size is how many things a reader holds in mind to follow a step: its links,
// or else its cells and units, and the cells of the sets that it goes through.
func (s *Step) size() int {
	if s.Technique.Level < Medium {
		return 1
	}
	size := len(s.Chain)
	if size == 0 {
		size = cellsOf(s.Pattern).or(cellsOf(s.Partner)).or(cellsOf(s.Extra)).count() + len(s.Base)
	}
	for _, link := range s.Chain {
		size += len(link.Set)
	}
	return size
}

// The weights of a choice.
const (
	// anyStep is the effort of a step apart from its size.
	anyStep = 10
	// supposing keeps forcing chains for when all else gains next to nothing.
	supposing = 1000
	// ample is the gain of a few digits. No more counts, or the step that cracks
	// the puzzle would be taken however long it is.
	ample = 400
)

// effort grows faster than size, for two short proofs are easier than a long one.
func (s *Step) effort() int {
	size := s.size()
	effort := anyStep + size + size*size/3
	if strings.HasSuffix(s.Technique.Code, "forcing-chain") {
		effort += supposing
	}
	return effort
}

// best returns the step that gains most for its effort, once singles and some
// other techniques, which find nothing now, have followed it.
func (b *Board) best(steps []*Step, following []*Technique) (best *Step) {
	if steps == nil {
		return nil
	}
	before, m := b.doubt(), make(memory, len(following))
	bestGain, bestEffort := -1, 1
	for _, s := range steps {
		after := *b
		for i := range m {
			m[i] = b.now + 1
		}
		after.Apply(s)
		after.exhaust(following, m)
		if gain, effort := min(before-after.doubt(), ample), s.effort(); gain*bestEffort > bestGain*effort {
			best, bestGain, bestEffort = s, gain, effort
		}
	}
	return best
}

// doubt measures what is left to decide, in each cell and for each digit of
// each unit. The fewer the choices, the more it is worth to remove one.
func (b *Board) doubt() (doubt int) {
	for _, candidates := range b.candidates[:b.Cells] {
		doubt += 2 * doubts[candidates.Count()]
	}
	for unit := range b.Units {
		for _, slots := range b.slots[unit][1 : b.Size+1] {
			doubt += doubts[count(slots)]
		}
	}
	return doubt
}

// doubts is the doubt among so many choices.
var doubts = [grid.MaxSize + 1]int{0, 0, 12, 17, 20, 23, 26, 29, 32, 35, 38, 41, 44, 47, 50, 53, 56}
