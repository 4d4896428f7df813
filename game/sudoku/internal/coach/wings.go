package coach

import "grille/game/sudoku/internal/grid"

// wing finds a pivot of n candidates that sees two cells of two, the pincers,
// with three digits in all. Whatever the pivot holds, the digit that the
// pincers share is in one of the three: an XY-wing for 2, an XYZ-wing for 3.
type wing int

func (size wing) find(b *Board, found func(*Step) bool) {
	n := int(size)
	pairs := b.cellsWith(2)
	for pivot := range b.cellsWith(n).all {
		pincers := pairs.and(b.peers[pivot])
		for x := range pincers.all {
			pincers.drop(x)
			for y := range pincers.all {
				if s := b.wingAt(pivot, x, y); s != nil && !found(s) {
					return
				}
			}
		}
	}
}

func (b *Board) wingAt(pivot, x, y int) *Step {
	shared, digits := b.candidates[x]&b.candidates[y], b.candidates[x]|b.candidates[y]
	if shared.Count() != 1 || b.candidates[pivot]|shared != digits {
		return nil
	}
	digit := shared.First()
	remove := b.seeingAll(setOf(pivot, x, y).and(b.homes[digit]), digit)
	if remove == nil {
		return nil
	}
	return &Step{
		Digits: digits, Key: shared, Remove: remove,
		Pattern: b.among(setOf(pivot), digits), Partner: b.among(setOf(x, y), digits),
	}
}

// wWing finds two cells with the same two candidates, and a unit whose two
// homes for one of those digits each see one of the cells.
func wWing(b *Board, found func(*Step) bool) {
	pairs := b.cellsWith(2)
	for x := range pairs.all {
		pairs.drop(x)
		digits := b.candidates[x]
		for y := range pairs.minus(b.peers[x]).all {
			if b.candidates[y] != digits {
				continue
			}
			for key := range digits.All() {
				if s := b.wWingAt(x, y, key); s != nil && !found(s) {
					return
				}
			}
		}
	}
}

func (b *Board) wWingAt(x, y, key int) *Step {
	other := (b.candidates[x] &^ grid.Only(key)).First()
	remove := b.seeingAll(setOf(x, y), other)
	if remove == nil {
		return nil
	}
	for _, p := range b.strongLinks(key, false, make([]strongLink, 0, 64)) {
		if !b.peers[x].has(p.near) || !b.peers[y].has(p.far) {
			continue
		}
		s := b.alternating(remove, nodeAt(x, other), nodeAt(x, key), nodeAt(p.near, key),
			nodeAt(p.far, key), nodeAt(y, key), nodeAt(y, other))
		s.Key, s.Base = grid.Only(key), []int{s.Chain[3].Unit}
		s.Pattern, s.Partner = b.among(setOf(p.near, p.far), s.Key), b.among(setOf(x, y), s.Digits)
		return s
	}
	return nil
}
