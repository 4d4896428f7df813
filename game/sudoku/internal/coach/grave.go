package coach

import (
	"math/bits"
	"slices"

	"grille/game/sudoku/internal/grid"
)

// graveExtras returns the candidates without which every open cell would have
// two, and every digit two homes in a unit. Such a "bivalue universal grave"
// never has exactly one solution, so one of them is true.
func (b *Board) graveExtras() (extras []Candidate) {
	crowded := b.homesOfAny(b.All).minus(b.cellsWith(2))
	if !b.unique || crowded.count() > b.Size {
		return nil
	}
	rest := *b
	for _, c := range b.among(crowded, b.All) {
		units := &b.UnitsOf[c.Cell]
		if min(count(b.slots[units[rows]][c.Digit]), count(b.slots[units[columns]][c.Digit]), count(b.slots[units[boxes]][c.Digit])) > 2 {
			extras = append(extras, c)
			rest.Remove(c.Cell, c.Digit)
		}
	}
	if rest.cellsWith(2).count() != b.open {
		return nil
	}
	for unit := range b.Units {
		for _, slots := range rest.slots[unit] {
			if slots != 0 && count(slots) != 2 {
				return nil
			}
		}
	}
	return extras
}

// bugPlusOne places the one candidate that keeps the grid out of the grave.
func bugPlusOne(b *Board, found func(*Step) bool) {
	if extras := b.graveExtras(); len(extras) == 1 {
		c := extras[0]
		s := placement(c.Cell, c.Digit, b.UnitsOf[c.Cell][rows])
		s.Pattern = b.among(b.unitCells[s.Base[0]], s.Digits)
		found(s)
	}
}

// widerGraves finds the ways out of a grave with several extra candidates,
// which are those of a rectangle. They serve the rating alone.
func widerGraves(b *Board, found func(*Step) bool) {
	extras := b.graveExtras()
	if len(extras) < 2 {
		return
	}
	r := &rectangle{Board: b, roof: cellsOf(extras)}
	regular, shared := r.among(r.roof, b.All), b.All
	for _, c := range extras {
		r.extra |= grid.Only(c.Digit)
		shared &= b.candidates[c.Cell] &^ grid.Only(c.Digit)
	}
	offer := func(s *Step) bool { return len(s.Remove) == 0 || found(s) }
	if r.extra.Count() == 1 && !offer(&Step{Remove: b.seeingAll(r.roof, r.extra.First())}) {
		return
	}
	for _, unit := range b.unitsAround(r.roof) {
		if !r.roofIsSide() || shared.Count() != 1 || b.homesIn(unit, shared.First()) != r.roof {
			continue
		}
		// One cell takes the shared digit, so the other must take an extra.
		if !offer(&Step{Remove: slices.DeleteFunc(slices.Clone(regular), func(c Candidate) bool {
			return shared.Has(c.Digit) || slices.Contains(extras, c)
		})}) {
			return
		}
	}
	roofSubset(r, offer)
}

// longestLoop is the most cells of a unique loop.
const longestLoop = 12

// A loopSearch grows a deadly pattern longer than a rectangle: cells that take
// two digits in turn, with one of each in every unit that they touch.
type loopSearch struct {
	rectangle
	pool  cellSet
	found func(*Step) bool
}

// uniqueLoops applies a rectangle's ways out to loops. They serve the rating alone.
func uniqueLoops(b *Board, found func(*Step) bool) {
	l := loopSearch{rectangle: rectangle{Board: b}}
	l.found = func(s *Step) bool { return s.Remove == nil || found(l.complete(s)) }
	var tried cellSet
	for start := range b.cellsWith(2).all {
		l.digits, l.pool = b.candidates[start], b.homesOfAny(b.All).minus(tried)
		for digit := range l.digits.All() {
			l.pool = l.pool.and(b.homes[digit])
		}
		if tried.add(start); !b.unique || l.pool.count() >= 6 && !l.grow(start, 0, [2]uint64{}) {
			return
		}
	}
}

// grow adds a cell on one side, given the units that each side already has.
func (l *loopSearch) grow(cell, side int, taken [2]uint64) bool {
	for _, unit := range &l.UnitsOf[cell] {
		if taken[side]&(1<<unit) != 0 {
			return true
		}
		taken[side] |= 1 << unit
	}
	before := l.rectangle
	defer func() { l.rectangle = before }()
	l.cells.add(cell)
	if extra := l.candidates[cell] &^ l.digits; extra != 0 {
		l.roof.add(cell)
		l.extra |= extra
	}
	r, lacking := &l.rectangle, taken[0]^taken[1]
	switch {
	case l.roof.count() > 1 && l.extra.Count() > 1 && !l.roofIsSide(), l.cells.count() > longestLoop:
		return true
	case lacking == 0:
		return l.cells.count() == 4 || loneRoof(r, l.found) && oneExtra(l.roofIsSide())(r, l.found) &&
			lockedRoof(r, l.found) && roofSubset(r, l.found)
	}
	unit := bits.TrailingZeros64(lacking)
	for next := range l.pool.and(l.unitCells[unit]).minus(l.cells).all {
		if !l.grow(next, int(taken[0]>>unit&1), taken) {
			return false
		}
	}
	return true
}
