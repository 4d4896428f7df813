package rule

// A sum is narrowed by its bounds. Cells that see each other form a group, whose
// least sum is that of distinct digits: each cell takes the lowest digit still
// free from its own lowest up. Any filling of the group lifts those digits, by
// the slack at most, so no digit further above one of them can appear. The
// greatest sum works the same way. With three cells left, the sum is solved.

import (
	"math/bits"
	"slices"

	"grille/game/sudoku/internal/grid"
)

// A term is a cell that counts some number of times.
type term struct{ cell, weight int }

func terms(cells []int, weight int) (list []term) {
	for _, cell := range cells {
		list = append(list, term{cell, weight})
	}
	return list
}

type group struct {
	cells  []int
	weight int
}

type sum struct {
	shape  *grid.Shape
	groups []group
	total  int
}

// maxTerms is the most cells of a sum. Its rule refuses more.
const maxTerms = 128

// newSum returns the cells of a sum, and its narrower.
func newSum(shape *grid.Shape, listed []term, total int) (cells []int, n grid.Narrower) {
	var merged []term
	for _, t := range listed {
		if i := slices.IndexFunc(merged, func(m term) bool { return m.cell == t.cell }); i >= 0 {
			merged[i].weight += t.weight
		} else {
			merged, cells = append(merged, t), append(cells, t.cell)
		}
	}
	s := &sum{shape: shape, total: total}
	merged = slices.DeleteFunc(merged, func(t term) bool { return t.weight == 0 })
	for len(merged) > 0 {
		g := largestGroup(shape, merged)
		s.groups = append(s.groups, g)
		merged = slices.DeleteFunc(merged, func(t term) bool { return slices.Contains(g.cells, t.cell) })
	}
	if len(s.groups) == 1 && len(s.groups[0].cells) <= shape.Size && total%s.groups[0].weight == 0 {
		return cells, newCage(shape, s.groups[0].cells, total/s.groups[0].weight)
	}
	return cells, s
}

// largestGroup grows a group from each term in turn, and keeps the best.
func largestGroup(shape *grid.Shape, list []term) (best group) {
	var room [grid.MaxSize]int
	for start, first := range list {
		cells := room[:0]
		for i := range list {
			t := list[(start+i)%len(list)]
			if t.weight == first.weight && !slices.ContainsFunc(cells, func(cell int) bool { return !shape.Sees(cell, t.cell) }) {
				cells = append(cells, t.cell)
			}
		}
		if len(cells) > len(best.cells) {
			best = group{slices.Clone(cells), first.weight}
		}
		if len(cells) == len(list) {
			break
		}
	}
	return best
}

// A reach is what the open cells of a group can do.
type reach struct {
	placed, lowest, highest grid.Digits
	// least and most add up each cell's own bounds, which may repeat.
	least, most int16
}

func (s *sum) Narrow(candidates []grid.Digits) (grid.Digits, bool) {
	var few [3]term
	var room [12]reach
	reaches := room[:0]
	rest, open, least, most := s.total, 0, 0, 0
	for _, g := range s.groups {
		var r reach
		for _, cell := range g.cells {
			if digits := candidates[cell]; single(digits) {
				r.placed |= digits
				rest -= g.weight * digits.First()
			}
		}
		for _, cell := range g.cells {
			if single(candidates[cell]) {
				continue
			}
			digits := candidates[cell] &^ r.placed
			up, down := ^(r.lowest|r.placed)&-(digits&-digits), ^(r.highest|r.placed)&below(last(digits)+1)
			if up == 0 || down == 0 {
				return 0, false
			}
			r.lowest, r.highest = r.lowest|up&-up, r.highest|grid.Only(last(down))
			r.least, r.most = r.least+int16(digits.First()), r.most+int16(last(digits))
			few[min(open, 2)] = term{cell, g.weight}
			open++
		}
		a, b := g.weight*SumOf(r.lowest), g.weight*SumOf(r.highest)
		least, most, reaches = least+min(a, b), most+max(a, b), append(reaches, r)
	}
	switch {
	case rest < least || rest > most:
		return 0, false
	case open <= len(few):
		return 0, s.solve(candidates, few[:open], rest)
	}
	for i, g := range s.groups {
		r, rise, fall := &reaches[i], rest-least, most-rest
		if g.weight < 0 {
			rise, fall = fall, rise
		}
		if weight := max(g.weight, -g.weight); weight > 1 {
			rise, fall = rise/weight, fall/weight
		}
		if r.lowest != 0 && min(rise, fall) < s.shape.Size-1 && !r.narrow(candidates, g.cells, rise, fall) {
			return 0, false
		}
	}
	return 0, true
}

// narrow keeps a group's sum at most rise above its least, and fall below its greatest.
func (r *reach) narrow(candidates []grid.Digits, cells []int, rise, fall int) bool {
	up, down := r.lowest, r.highest
	for range min(rise, grid.MaxSize) {
		up |= up << 1
	}
	for range min(fall, grid.MaxSize) {
		down |= down >> 1
	}
	rise, fall = rise+SumOf(r.lowest)-int(r.least), fall+int(r.most)-SumOf(r.highest)
	for _, cell := range cells {
		if single(candidates[cell]) {
			continue
		}
		digits := candidates[cell] &^ r.placed
		if digits &= up & down & below(digits.First()+rise+1) & above(last(digits)-fall-1); digits == 0 {
			return false
		}
		candidates[cell] = digits
	}
	return true
}

// solve keeps just the digits with which up to three terms make a total.
func (s *sum) solve(candidates []grid.Digits, open []term, total int) bool {
	switch len(open) {
	case 0:
		return true
	case 1:
		t := open[0]
		candidates[t.cell] &= exactly(total, t.weight)
		return candidates[t.cell] != 0
	case 2:
		x, y := open[0], open[1]
		candidates[x.cell], candidates[y.cell] = solvePair(candidates[x.cell], candidates[y.cell], x.weight, y.weight, total, s.shape.Sees(x.cell, y.cell))
		return candidates[x.cell] != 0
	}
	x, y, z := open[0], open[1], open[2]
	seesY, seesZ, apart := s.shape.Sees(x.cell, y.cell), s.shape.Sees(x.cell, z.cell), s.shape.Sees(y.cell, z.cell)
	var xs, ys, zs grid.Digits
	for left := candidates[x.cell]; left != 0; left &= left - 1 {
		only, forY, forZ := left&-left, candidates[y.cell], candidates[z.cell]
		if seesY {
			forY &^= only
		}
		if seesZ {
			forZ &^= only
		}
		if forY, forZ = solvePair(forY, forZ, y.weight, z.weight, total-x.weight*only.First(), apart); forY != 0 {
			xs, ys, zs = xs|only, ys|forY, zs|forZ
		}
	}
	candidates[x.cell], candidates[y.cell], candidates[z.cell] = xs, ys, zs
	return xs != 0
}

// exactly returns the digit that makes a total with a weight, or none.
func exactly(total, weight int) grid.Digits {
	if digit := total / weight; digit*weight == total && digit >= 1 {
		return grid.Only(digit)
	}
	return 0
}

// solvePair returns the digits with which two terms make a total.
func solvePair(xs, ys grid.Digits, xWeight, yWeight, total int, apart bool) (keptX, keptY grid.Digits) {
	switch {
	case xWeight*yWeight == 1:
		total *= xWeight
		if apart && total%2 == 0 {
			xs &^= exactly(total, 2)
		}
		keptX = xs & mirror(ys, total)
		return keptX, mirror(keptX, total)
	case xWeight*yWeight == -1 && (total != 0 || !apart):
		keptX = xs & shift(ys, total*xWeight)
		return keptX, shift(keptX, -total*xWeight)
	}
	for x := range xs.All() {
		if y := ys & exactly(total-x*xWeight, yWeight); y != 0 && (!apart || y != grid.Only(x)) {
			keptX, keptY = keptX|grid.Only(x), keptY|y
		}
	}
	return keptX, keptY
}

// shift adds a number to each digit of a set.
func shift(s grid.Digits, by int) grid.Digits {
	if by < 0 {
		return s >> -by
	}
	return s << by
}

// mirror takes each digit of a set from a total.
func mirror(s grid.Digits, total int) grid.Digits {
	return shift(grid.Digits(bits.Reverse16(uint16(s))), total-grid.MaxSize-1)
}
