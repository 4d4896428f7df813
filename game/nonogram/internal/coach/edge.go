package coach

import "slices"

// OnEdge looks, in black and white, for edge logic: a cell of a border line
// whose filling places a block there, which the crossing lines carry into the
// next line in, where it does not fit. The chain has at most so many links.
func OnEdge(g Grid, longest int) (Deduction, bool) {
	p := newProver(g)
	last := len(g.Clues) - 1
	for _, pair := range [...][2]int{{0, 1}, {g.Height - 1, g.Height - 2}, {g.Height, g.Height + 1}, {last, last - 1}} {
		border, inner := pair[0], pair[1]
		parallel := func(l Link) bool { return (l.Line < g.Height) == (border < g.Height) }
		_, _, length := g.Extent(border)
		for place := range length {
			cell := Index(g, border, place)
			if g.Cells[cell] != Unknown {
				continue
			}
			r := p.suppose(cell, Filled, endless)
			if r == nil || r.Broken != inner || len(r.Chain) < 2 || len(r.Chain) > longest {
				continue
			}
			if r.Chain[0].Line == border && len(r.Chain[0].Fill) > 0 && !slices.ContainsFunc(r.Chain[1:], parallel) {
				d := Single(g, Contradiction, cell, Crossed)
				d.Refutation = r
				return d, true
			}
		}
	}
	return Deduction{}, false
}
