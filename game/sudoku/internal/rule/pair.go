package rule

import "grille/game/sudoku/internal/grid"

// partners gives the digits that go with any of a set, by the set's two bytes.
type partners [2][256]grid.Digits

func (p *partners) of(s grid.Digits) grid.Digits { return p[0][uint8(s)] | p[1][s>>8] }

func (p *partners) fill(size int, allows func(x, y int) bool) {
	for x := 1; x <= size; x++ {
		var ys grid.Digits
		for y := 1; y <= size; y++ {
			if allows(x, y) {
				ys |= grid.Only(y)
			}
		}
		table, bit := &p[(x-1)/8], 1<<((x-1)%8)
		for lower := range bit {
			table[bit|lower] = table[lower] | ys
		}
	}
}

// A relation says which digits two cells may hold together.
type relation struct{ forward, backward partners }

type relationID struct {
	kind  grid.Kind
	value int
	apart bool
}

type pair struct {
	x, y int
	*relation
}

// relate constrains two cells. The rules of one kind and value share a table.
func (b *builder) relate(x, y int, allows func(x, y int) bool) {
	if x == y {
		b.allow(x, func(digit int) bool { return allows(digit, digit) })
		return
	}
	id := relationID{b.Kind, b.Value, b.Sees(x, y)}
	if b.relations[id] == nil {
		r := &relation{}
		r.forward.fill(b.Size, func(x, y int) bool { return allows(x, y) && (x != y || !id.apart) })
		r.backward.fill(b.Size, func(y, x int) bool { return allows(x, y) && (x != y || !id.apart) })
		b.relations[id] = r
	}
	b.add([]int{x, y}, &pair{x, y, b.relations[id]})
}

func (p *pair) Narrow(candidates []grid.Digits) (needed grid.Digits, ok bool) {
	ys := candidates[p.y] & p.forward.of(candidates[p.x])
	xs := candidates[p.x] & p.backward.of(ys)
	candidates[p.x], candidates[p.y] = xs, ys
	for shared := xs & ys; shared != 0 && (xs|ys).Count() <= 4; shared &= shared - 1 {
		if only := shared & -shared; p.forward.of(xs&^only)&ys&^only == 0 {
			needed |= only
		}
	}
	return needed, xs != 0
}

// twoCells is the form of a mark between neighbours.
func twoCells(r grid.Rule, _ int) bool {
	return len(r.Cells) == 2 && r.Cells[0] != r.Cells[1] && r.Value > 0
}

// relateUnmarked constrains the neighbours that have no mark of some kinds between them.
func (b *builder) relateUnmarked(allows func(x, y int) bool, marks ...grid.Kind) {
	marked := map[[2]int]bool{}
	for _, r := range b.Rules {
		for _, kind := range marks {
			if r.Kind == kind {
				x, y := b.Index(r.Cells[0]), b.Index(r.Cells[1])
				marked[[2]int{min(x, y), max(x, y)}] = true
			}
		}
	}
	b.steps(sideBySide, func(x, y int) {
		if !marked[[2]int{x, y}] {
			b.relate(x, y, allows)
		}
	})
}

// Pairwise reports whether a shape's constraints come down to what each digit
// allows in each other cell, so that no sum has to be added up, and are few
// enough to write all that down.
func Pairwise(shape *grid.Shape) bool {
	const mostPairs = 8192
	pairs := 0
	for _, c := range shape.Constraints {
		if pairs += len(c.Cells) * len(c.Cells); pairs > mostPairs || len(c.Cells) > 2 && shape.Rules[c.Rule].Kind != Thermo {
			return false
		}
	}
	return true
}
