package coach

// An alternating chain proves more than that one of its two ends is true. So
// does every stretch of it from a false link to a later true one. And when the
// ends cannot both be true, the chain closes into a loop in which exactly one
// side of every link is true, weak links included.

import (
	"slices"

	"grille/game/sudoku/internal/grid"
)

// anySet is the most cells of an almost locked set.
const anySet = 8

// inSets allows the strong links within almost locked sets of up to n cells:
// such a set lacks one digit at most, so of any two it holds one.
func inSets(n int) linkKinds { return linkKinds(n) << 3 }

func (k linkKinds) largestSet() int { return int(k >> 3) }
func (k linkKinds) mixed() bool     { return k&inUnits != 0 && k&inCells != 0 }

// smallSets lists the almost locked sets of least to most cells, smallest first.
func (b *Board) smallSets(least, most int) (sets []almostLocked) {
	if b.Size > 9 {
		// Large units have thousands of larger sets, which nobody would spot.
		most = min(most, 3)
	}
	for n := least; n <= most; n++ {
		sets = append(sets, b.almostLockedSets(n)...)
	}
	return sets
}

func (g *graph) joinSets(largest int) {
	g.sets = g.smallSets(2, largest)
	for _, a := range g.sets {
		members := make([]int, 0, grid.MaxSize)
		for digit := range a.digits.All() {
			i := g.index(node{digit, a.cells.and(g.homes[digit])})
			for _, j := range members {
				g.edges = append(g.edges, [2]int{i, j})
			}
			members = append(members, i)
		}
	}
}

// nameSets gives each strong link that rests on a set the smallest such set.
func (g *graph) nameSets(s *Step) {
	for i := 1; i < len(s.Chain); i += 2 {
		x, y := s.Chain[i-1].node(), s.Chain[i].node()
		both := x.cells.or(y.cells)
		if x.digit == y.digit || both.count() == 1 && g.candidates[both.first()].Count() == 2 {
			continue
		}
		a := g.sets[slices.IndexFunc(g.sets, func(a almostLocked) bool {
			return a.cells.and(g.homes[x.digit]) == x.cells && a.cells.and(g.homes[y.digit]) == y.cells
		})]
		s.Chain[i].restOn(a)
	}
}

func (l *Link) restOn(a almostLocked) {
	l.Reason, l.Unit, l.Set, l.SetDigits = LastInSet, a.unit, slices.Collect(a.cells.all), a.digits
}

func (l *Link) node() node { return node{l.Digit, setOf(l.Cells...)} }

// foundIn gives a kind of chain its finder, which searches some graphs in turn.
func (t *Technique) foundIn(searches ...linkKinds) *Technique {
	var finders []finder
	for _, kinds := range searches {
		finders = append(finders, func(b *Board, found func(*Step) bool) {
			b.eachChain(kinds, t.admits, func(s *Step) bool { return s.Technique != t || found(s) })
		})
	}
	t.find = inTurn(finders...)
	return t
}

// admits says, from its ends and its length alone, whether a chain may be of this kind.
func (t *Technique) admits(x, y *vertex, links int) bool {
	switch t {
	case continuousLoop:
		return x.excludes(y)
	case discontinuousLoop:
		return x == y
	case alsXYWing:
		return links == wingLinks
	case alsChain:
		return links > wingLinks
	}
	return true
}

// wingLinks is the length of a chain through three sets.
const wingLinks = 6

// eachChain offers the chains of a graph that are wanted, shortest first, each
// with its technique and all that it proves.
func (b *Board) eachChain(kinds linkKinds, wanted func(x, y *vertex, links int) bool, found func(*Step) bool) {
	g := newGraph(b, kinds)
	defer graphs.Put(g)
	g.closing = kinds.mixed()
	g.ends(kinds.mixed(), func(start, end int) bool {
		if !wanted(&g.vertices[start], &g.vertices[end], g.links) {
			return true
		}
		s := g.step(start, end)
		g.nameSets(s)
		s.Technique = b.nameOf(s.Chain)
		b.harvest(s)
		return len(s.Place)+len(s.Remove) == 0 || found(s)
	})
}

// closes reports whether a chain ends where it began, or with its ends weakly linked.
func (g *graph) closes(start, end int) bool {
	return end == start && g.vertices[end].cell >= 0 || end > start && g.vertices[start].excludes(&g.vertices[end])
}

func (b *Board) vertexOf(n node) vertex {
	v := vertex{node: n, cell: -1, sees: b.commonPeers(n.cells).and(b.homes[n.digit])}
	if n.cells.count() == 1 {
		v.cell = n.cells.first()
	}
	return v
}

// excludes reports whether two vertices cannot both be true.
func (v *vertex) excludes(other *vertex) bool {
	if v.digit == other.digit {
		return other.cells.within(v.sees)
	}
	return v.cell >= 0 && v.cell == other.cell
}

var xChain, xyChain, aic = Techniques[Index("x-chain")], Techniques[Index("xy-chain")], Techniques[Index("aic")]

// nameOf returns the narrowest technique that an alternating chain belongs to.
func (b *Board) nameOf(chain []Link) *Technique {
	uses := func(reason Reason) bool {
		return slices.ContainsFunc(chain, func(l Link) bool { return l.Reason == reason })
	}
	first, last := b.vertexOf(chain[0].node()), b.vertexOf(chain[len(chain)-1].node())
	cellToCell := !uses(LastInUnit) && !uses(SameCell) && first.digit == last.digit && first.node != last.node
	switch {
	case uses(LastInSet) && cellToCell && len(chain) == wingLinks:
		return alsXYWing
	case uses(LastInSet) && cellToCell && len(chain) > wingLinks:
		return alsChain
	case uses(LastInSet):
		return alsAIC
	case first.node == last.node:
		return discontinuousLoop
	case first.excludes(&last):
		return continuousLoop
	case cellToCell:
		return xyChain
	case !uses(LastInCell) && !uses(SameCell):
		return xChain
	}
	return aic
}

// harvest sets a named alternating chain's conclusions to all that it proves.
func (b *Board) harvest(s *Step) {
	last, nodes := len(s.Chain)-1, make([]vertex, len(s.Chain))
	for i := range nodes {
		nodes[i] = b.vertexOf(s.Chain[i].node())
	}
	s.Place, s.Remove, s.Conclusions = nil, nil, nil
	if nodes[0].node == nodes[last].node {
		s.Place = []Candidate{{nodes[0].cell, nodes[0].digit}}
		return
	}
	s.conclude(b.victims(&nodes[0], &nodes[last]), 0, last)
	if s.Loop = (s.Technique == continuousLoop || s.Technique == alsAIC) && nodes[0].excludes(&nodes[last]); s.Loop {
		for i := 1; i < last; i += 2 {
			s.conclude(b.victims(&nodes[i], &nodes[i+1]), i, i+1)
		}
		b.lockSets(s)
		return
	}
	b.shareEnds(s)
	for i := 0; i < last; i += 2 {
		for j := i + 3; j <= last; j += 2 {
			if x, y := &nodes[i], &nodes[j]; x.node != y.node && b.eliminates(x, y) {
				// To remove one of the chain's own candidates is sound, but baffling.
				s.conclude(slices.DeleteFunc(b.victims(x, y), func(c Candidate) bool {
					return slices.Contains(s.Pattern, c) || slices.Contains(s.Partner, c)
				}), i, j)
			}
		}
	}
}

// shareEnds concludes from the other digits that the sets at both ends have.
// The chain could as well have started and ended with any of those.
func (b *Board) shareEnds(s *Step) {
	last := len(s.Chain) - 1
	x, y := &s.Chain[1], &s.Chain[last]
	cells := setOf(x.Set...).or(setOf(y.Set...))
	for digit := range (x.SetDigits & y.SetDigits &^ grid.Only(x.Digit) &^ grid.Only(s.Chain[last-1].Digit)).All() {
		known := len(s.Conclusions)
		if s.conclude(b.seeingAll(cells.and(b.homes[digit]), digit), 1, last); len(s.Conclusions) > known {
			s.Conclusions[known].Likewise = digit
		}
	}
}

// lockSets concludes from the sets of a loop. Each lacks one of the two digits
// by which the loop passes, and so holds all its others.
func (b *Board) lockSets(s *Step) {
	for i, link := range s.Chain {
		if link.Reason != LastInSet {
			continue
		}
		var remove []Candidate
		for digit := range (link.SetDigits &^ grid.Only(link.Digit) &^ grid.Only(s.Chain[i-1].Digit)).All() {
			remove = append(remove, b.seeingAll(setOf(link.Set...).and(b.homes[digit]), digit)...)
		}
		s.conclude(remove, i)
	}
}

// conclude adds what some links remove, unless the step removes it all already.
func (s *Step) conclude(remove []Candidate, links ...int) {
	if remove = slices.DeleteFunc(remove, func(c Candidate) bool { return slices.Contains(s.Remove, c) }); len(remove) > 0 {
		s.Remove = append(s.Remove, remove...)
		s.Conclusions = append(s.Conclusions, Conclusion{Links: slices.Clone(links), Remove: remove})
	}
}
