package coach

import (
	"context"
	"slices"

	"grille/game/nonogram/internal/line"
)

// A Refutation shows that a cell cannot have a value: if it had, the links of
// the chain would follow one by one, and the broken line could not be solved.
type Refutation struct {
	Cell   int
	Value  Cell
	Chain  []Link
	Broken int
	// Limited says that the lines keep to the colours that line logic leaves each cell.
	Limited bool
}

// A Link is what one line forces under a supposition.
type Link struct {
	Line int
	Decided
}

// A prover looks for short refutations. It supposes each value of each cell
// and follows the consequences breadth first, for a few lines only; it follows
// them further only when no supposition broke that soon. A chain is then cut
// down to the cells that the broken line depends on.
type prover struct {
	grid   Grid
	line   Line
	cells  []Cell
	queue  []int
	queued []bool
	trail  []forced
	// harmless marks, by cell and value, what followed from a supposition that
	// ran its course unbroken, and so cannot break anything either.
	harmless []line.Options
	// everywhere also follows the lines that a supposition does not reach.
	everywhere bool
	// limits holds, in colour, what line logic leaves each cell.
	limits, may []line.Options
}

// forced is a cell decided by a line.
type forced struct{ line, place int }

const (
	firstDepth = 6 // lines looked at for each supposition, at first
	// candidates is how many refutations are compared before taking the shortest.
	candidates = 12
	noLine     = -1
	endless    = -1 // as a depth
)

func newProver(grid Grid) *prover {
	return &prover{grid: grid, queued: make([]bool, len(grid.Clues)), harmless: make([]line.Options, len(grid.Cells))}
}

// limit keeps each cell of a colour grid to what line logic leaves it. It
// reports false if line logic finds the grid impossible.
func (p *prover) limit(ctx context.Context) bool {
	if p.grid.Inks == nil {
		return true
	}
	planes := line.NewPlanes(p.grid)
	_, ok := planes.Propagate(ctx)
	p.limits = planes.Options
	return ok
}

func (p *prover) options(cell int) line.Options {
	if p.limits == nil {
		return Filled.Options() | Crossed.Options()
	}
	return p.limits[cell]
}

// Refute returns a short proof that an unknown cell cannot have a value, or
// nil if following the lines finds none.
func Refute(ctx context.Context, g Grid, cell int, value Cell) *Refutation {
	p := newProver(g)
	proof := p.suppose(cell, value, endless)
	if p.everywhere = true; proof == nil {
		proof = p.suppose(cell, value, endless)
	}
	if proof == nil && g.Inks != nil && p.limit(ctx) {
		proof = p.suppose(cell, value, endless)
	}
	return proof
}

// shortest returns a short refutation that leaves a cell one value, or nil.
func (p *prover) shortest(ctx context.Context) *Refutation {
	clear(p.harmless)
	for depth, open := firstDepth, true; open; depth *= 4 {
		var best *Refutation
		found := 0
		open = false
		for try := range 2 * len(p.grid.Cells) {
			cell, options := try/2, p.options(try/2)
			value := (options & -options).Value()
			if try%2 == 1 {
				value = (options & (options - 1)).Value()
			}
			if p.grid.Cells[cell] != Unknown || options.Len() != 2 || p.harmless[cell].Has(value) {
				continue
			}
			if ctx.Err() != nil {
				return nil
			}
			proof := p.suppose(cell, value, depth)
			if proof == nil {
				open = open || !p.harmless[cell].Has(value)
				continue
			}
			if found++; best == nil || len(proof.Chain) < len(best.Chain) {
				best = proof
			}
			if found == candidates || len(best.Chain) <= 2 {
				break
			}
		}
		if best != nil {
			return best
		}
	}
	return nil
}

// suppose follows a supposition through at most depth lines, and leaves the
// grid as it was.
func (p *prover) suppose(cell int, value Cell, depth int) (proof *Refutation) {
	g := p.grid
	g.Cells[cell] = value
	p.trail, p.queue = p.trail[:0], p.queue[:0]
	clear(p.queued)
	p.enqueue(cell / g.Width)
	p.enqueue(g.Height + cell%g.Width)
	if p.everywhere {
		for number := range g.Clues {
			p.enqueue(number)
		}
	}
	broken, exhausted := p.follow(depth)
	if broken != noLine {
		proof = &Refutation{Cell: cell, Value: value, Chain: p.chainTo(broken), Broken: broken, Limited: p.limits != nil}
	}
	for _, f := range p.trail {
		i := Index(g, f.line, f.place)
		if exhausted {
			p.harmless[i] |= g.Cells[i].Options()
		}
		g.Cells[i] = Unknown
	}
	if exhausted {
		p.harmless[cell] |= value.Options()
	}
	g.Cells[cell] = Unknown
	return proof
}

func (p *prover) enqueue(line int) {
	if !p.queued[line] {
		p.queued[line] = true
		p.queue = append(p.queue, line)
	}
}

func (p *prover) follow(depth int) (broken int, exhausted bool) {
	g := p.grid
	for next := 0; next != len(p.queue); next++ { // the queue grows as it goes
		if next == depth {
			return noLine, false
		}
		line := p.queue[next]
		p.queued[line] = false
		p.cells = g.AppendLine(p.cells[:0], line)
		settled := p.settle(line, p.cells)
		if settled == nil {
			return line, false
		}
		for place, value := range settled {
			if value != p.cells[place] {
				g.Cells[Index(g, line, place)] = value
				p.trail = append(p.trail, forced{line, place})
				p.enqueue(g.Crossing(line, place))
			}
		}
	}
	return noLine, true
}

func (p *prover) settle(number int, cells []Cell) []Cell {
	if p.limits != nil {
		p.may = p.may[:0]
		for place := range cells {
			p.may = append(p.may, p.limits[Index(p.grid, number, place)])
		}
	}
	return p.line.settle(p.grid.Clues[number], p.grid.InksOf(number), cells, p.may)
}

// chainTo keeps the forced cells that the broken line depends on. Going back
// along the trail, a cell is dropped if every later link holds without it. It
// leaves the cells of the trail unknown.
func (p *prover) chainTo(broken int) []Link {
	g := p.grid
	// A claim is a link and its line as it stood, with the link's cells unknown.
	type claim struct {
		Link
		cells []Cell
	}
	holds := func(c claim) bool {
		settled := p.settle(c.Line, c.cells)
		if c.Fill == nil && c.Cross == nil {
			return settled == nil
		}
		open := func(place int) bool { return settled[place] == Unknown }
		return !slices.ContainsFunc(c.Fill, open) && !slices.ContainsFunc(c.Cross, open)
	}
	claims := []claim{{Link{Line: broken}, g.AppendLine(nil, broken)}}
	for end := len(p.trail); end > 0; {
		link := Link{Line: p.trail[end-1].line}
		for ; end > 0 && p.trail[end-1].line == link.Line; end-- {
			place := p.trail[end-1].place
			i, needed := Index(g, link.Line, place), false
			for _, c := range claims {
				at := placeIn(g, c.Line, i)
				if at < 0 {
					continue
				}
				if c.cells[at] = Unknown; !holds(c) {
					c.cells[at], needed = g.Cells[i], true
				}
			}
			if needed && g.Cells[i] != Crossed {
				link.Fill, link.Inks = slices.Insert(link.Fill, 0, place), slices.Insert(link.Inks, 0, g.Cells[i])
			} else if needed {
				link.Cross = slices.Insert(link.Cross, 0, place)
			}
			g.Cells[i] = Unknown
		}
		if link.Fill != nil || link.Cross != nil {
			claims = append(claims, claim{link, g.AppendLine(nil, link.Line)})
		}
	}
	var chain []Link
	for _, c := range slices.Backward(claims[1:]) {
		chain = append(chain, c.Link)
	}
	return chain
}

// placeIn returns the place of a cell in a line, or -1 if it is not in it.
func placeIn(g Grid, line, cell int) int {
	switch row, col := cell/g.Width, cell%g.Width; line {
	case row:
		return col
	case g.Height + col:
		return row
	}
	return -1
}
