package coach

// Chains are found shortest first, from every start at once. A hop is a weak
// link and then a strong one, and leads from a true node to a true node. With
// the hops out of each node kept as a row of bits, growing all chains by one
// hop is a few ORs a start. Only a chain that eliminates something has its
// path traced.

import (
	"math/bits"
	"slices"
	"sync"

	"grille/game/sudoku/internal/grid"
)

// linkKinds says which strong links a chain may use.
type linkKinds uint8

const (
	inUnits linkKinds = 1 << iota
	inCells
	inGroups
)

type vertex struct {
	node
	// cell is the only cell, or -1 for a group.
	cell int
	// sees are the digit's other candidates that see the whole node.
	sees cellSet
}

type bitRow []uint64

func (r bitRow) set(i int) { r[i>>6] |= 1 << (i & 63) }

func (r bitRow) or(other bitRow) {
	for i, word := range other {
		r[i] |= word
	}
}

func (r bitRow) all(yield func(int) bool) {
	for i, word := range r {
		for ; word != 0; word &= word - 1 {
			if !yield(i<<6 + bits.TrailingZeros64(word)) {
				return
			}
		}
	}
}

// A matrix is a row of bits for each vertex.
type matrix struct {
	words int
	bits  []uint64
}

func newMatrix(n int) matrix      { return matrix{(n + 63) / 64, make([]uint64, (n+63)/64*n)} }
func (m matrix) row(i int) bitRow { return m.bits[i*m.words : (i+1)*m.words] }

// A graph holds the nodes that have a strong link, and the links between them.
type graph struct {
	*Board
	vertices     []vertex
	strong, weak matrix
	edges        [][2]int
	byDigit      [grid.MaxSize + 1][]int
	sets         []almostLocked
	// closing also visits the chains that close on themselves.
	closing bool
	// links is the length of the chains being visited.
	links int
}

// graphs keeps spent graphs for their memory.
var graphs = sync.Pool{New: func() any { return new(graph) }}

// newGraph returns a graph, which the caller puts back in graphs.
func newGraph(b *Board, kinds linkKinds) *graph {
	g := graphs.Get().(*graph)
	g.Board, g.vertices, g.edges, g.closing = b, g.vertices[:0], g.edges[:0], false
	for digit := range g.byDigit {
		g.byDigit[digit] = g.byDigit[digit][:0]
	}
	join := func(x, y node) { g.edges = append(g.edges, [2]int{g.index(x), g.index(y)}) }
	var digits grid.Digits
	switch kinds & (inUnits | inCells) {
	case inUnits:
		digits = b.freshDigits()
	case inUnits | inCells:
		digits = b.All
	}
	for digit := range digits.All() {
		for unit := range b.Units {
			if x, y, ok := b.conjugates(unit, digit); ok {
				join(nodeAt(x, digit), nodeAt(y, digit))
			} else if kinds&inGroups != 0 && b.slots[unit][digit] != 0 {
				b.splits(unit, digit, func(x, y cellSet) { join(node{digit, x}, node{digit, y}) })
			}
		}
	}
	if kinds&inCells != 0 {
		for cell := range b.cellsWith(2).all {
			low := b.candidates[cell].First()
			join(nodeAt(cell, low), nodeAt(cell, (b.candidates[cell]&^grid.Only(low)).First()))
		}
	}
	g.joinSets(kinds.largestSet())
	g.strong, g.weak = newMatrix(len(g.vertices)), newMatrix(len(g.vertices))
	for _, edge := range g.edges {
		g.strong.row(edge[0]).set(edge[1])
		g.strong.row(edge[1]).set(edge[0])
	}
	g.joinWeakly(kinds.mixed())
	return g
}

func (g *graph) index(n node) int {
	for _, i := range g.byDigit[n.digit] {
		if g.vertices[i].cells == n.cells {
			return i
		}
	}
	g.byDigit[n.digit] = append(g.byDigit[n.digit], len(g.vertices))
	g.vertices = append(g.vertices, g.vertexOf(n))
	return len(g.vertices) - 1
}

func (g *graph) joinWeakly(withinCells bool) {
	for i := range g.vertices {
		v := &g.vertices[i]
		for _, j := range g.byDigit[v.digit] {
			if g.vertices[j].cells.within(v.sees) {
				g.weak.row(i).set(j)
			}
		}
		for j := 0; withinCells && v.cell >= 0 && j < i; j++ {
			if g.vertices[j].cell == v.cell {
				g.weak.row(i).set(j)
				g.weak.row(j).set(i)
			}
		}
	}
}

// chains finds alternating inference chains made of some kinds of strong link.
type chains linkKinds

func (c chains) find(b *Board, found func(*Step) bool) {
	kinds := linkKinds(c)
	g := newGraph(b, kinds)
	defer graphs.Put(g)
	g.ends(kinds.mixed(), func(start, end int) bool {
		return found(g.step(start, end))
	})
}

// ends visits the ends of each chain that eliminates something, shortest
// first. They have the same digit, unless mixed.
func (g *graph) ends(mixed bool, visit func(start, end int) bool) {
	n := len(g.vertices)
	hops, front, seen := newMatrix(n), newMatrix(n), newMatrix(n)
	for i := range g.vertices {
		for j := range g.weak.row(i).all {
			hops.row(i).or(g.strong.row(j))
		}
		front.row(i).or(g.strong.row(i))
		seen.row(i).or(g.strong.row(i))
	}
	next := make(bitRow, front.words)
	g.links = 2
	for growing := true; growing && g.ctx.Err() == nil; {
		growing, g.links = false, g.links+2
		for start := range n {
			clear(next)
			for i := range front.row(start).all {
				next.or(hops.row(i))
			}
			for i, word := range seen.row(start) {
				next[i] &^= word
			}
			copy(front.row(start), next)
			seen.row(start).or(next)
			for end := range next.all {
				growing = true
				x, y := &g.vertices[start], &g.vertices[end]
				useful := end > start && (mixed || x.digit == y.digit) && g.eliminates(x, y) || g.closing && g.closes(start, end)
				if useful && !visit(start, end) {
					return
				}
			}
		}
	}
}

// eliminates reports whether some candidate is weakly linked to both ends.
func (b *Board) eliminates(x, y *vertex) bool {
	switch {
	case x.digit == y.digit:
		return !x.sees.and(y.sees).empty()
	case x.cell >= 0 && x.cell == y.cell:
		return b.candidates[x.cell].Count() > 2
	}
	return y.cell >= 0 && x.sees.has(y.cell) || x.cell >= 0 && y.sees.has(x.cell)
}

func (b *Board) victims(x, y *vertex) []Candidate {
	switch {
	case x.digit == y.digit:
		return b.among(x.sees.and(y.sees), grid.Only(x.digit))
	case x.cell >= 0 && x.cell == y.cell:
		return b.among(x.cells, b.All&^grid.Only(x.digit)&^grid.Only(y.digit))
	}
	var victims []Candidate
	for _, ends := range [2][2]*vertex{{x, y}, {y, x}} {
		if at, other := ends[0], ends[1]; at.cell >= 0 && other.sees.has(at.cell) {
			victims = append(victims, Candidate{at.cell, other.digit})
		}
	}
	return victims
}

// step traces a shortest chain from start, false, to end, true.
func (g *graph) step(start, end int) *Step {
	// A state is twice a vertex, plus one when it is true.
	from := make([]int32, 2*len(g.vertices))
	queue, goal := []int{2 * start}, 2*end+1
	from[2*start] = -1
	for head := 0; from[goal] == 0; head++ {
		state := queue[head]
		links := g.strong.row(state / 2)
		if state%2 == 1 {
			links = g.weak.row(state / 2)
		}
		for i := range links.all {
			if next := 2*i + 1 - state%2; from[next] == 0 {
				from[next] = int32(state + 1)
				queue = append(queue, next)
			}
		}
	}
	var nodes []node
	for state := goal; state >= 0; state = int(from[state]) - 1 {
		nodes = append(nodes, g.vertices[state/2].node)
	}
	slices.Reverse(nodes)
	return g.alternating(g.victims(&g.vertices[start], &g.vertices[end]), nodes...)
}
