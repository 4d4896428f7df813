package coach

import "grille/game/sudoku/internal/grid"

// A rectangle is four open cells on two rows, two columns and two boxes. They
// cannot end up holding just two digits, for those could then be swapped to
// make a second solution.
type rectangle struct {
	*Board
	// corners go round, so that corners[2] is opposite corners[0], which has
	// just the two digits.
	corners [4]int
	digits  grid.Digits
	// roof are the corners with other candidates, and extra those candidates.
	cells, roof cellSet
	extra       grid.Digits
}

// uniqueRectangle applies one way out of the deadly pattern to every rectangle.
type uniqueRectangle func(r *rectangle, found func(*Step) bool) bool

func (escape uniqueRectangle) find(b *Board, found func(*Step) bool) {
	if !b.unique {
		return
	}
	r := &rectangle{Board: b}
	offer := func(s *Step) bool { return s.Remove == nil || found(r.complete(s)) }
	for corner := range b.cellsWith(2).all {
		r.digits = b.candidates[corner]
		units, homes := &b.UnitsOf[corner], b.homesOfAny(r.digits).and(b.peers[corner])
		below := homes.and(b.unitCells[units[columns]])
		for across := range homes.and(b.unitCells[units[rows]]).all {
			for down := range below.all {
				r.corners = [4]int{corner, across, across + down - corner, down}
				if r.deadly() && !escape(r, offer) {
					return
				}
			}
		}
	}
}

// deadly checks the corners, and finds the roof.
func (r *rectangle) deadly() bool {
	c := &r.corners
	box := r.Box(c[0])
	if (r.Box(c[1]) == box) == (r.Box(c[3]) == box) {
		return false
	}
	// Either way round, opposite corners must be able to hold the same digit.
	one, other := r.candidates[c[0]]&r.candidates[c[2]], r.candidates[c[1]]&r.candidates[c[3]]&r.digits
	if one == 0 || other == 0 || one|other != r.digits {
		return false
	}
	r.cells, r.roof, r.extra = setOf(c[:]...), cellSet{}, 0
	for _, cell := range c {
		if extra := r.candidates[cell] &^ r.digits; extra != 0 {
			r.roof.add(cell)
			r.extra |= extra
		}
	}
	return r.extra != 0
}

func (r *rectangle) complete(s *Step) *Step {
	s.Digits, s.Pattern, s.Extra = r.digits, r.among(r.cells, r.digits), r.among(r.roof, r.extra)
	return s
}

// roofIsSide reports whether the roof is two corners next to each other.
func (r *rectangle) roofIsSide() bool {
	return r.roof.count() == 2 && !r.peers[r.roof.first()].and(r.roof).empty()
}

// confines reports whether a unit has no home for a digit outside the rectangle.
func (r *rectangle) confines(unit, digit int) bool {
	return r.slots[unit][digit] != 0 && r.homesIn(unit, digit).within(r.cells)
}

// loneRoof is type 1: the only corner with other candidates must take one.
func loneRoof(r *rectangle, found func(*Step) bool) bool {
	return r.roof.count() != 1 || found(&Step{Remove: r.among(r.roof, r.digits)})
}

// oneExtra is types 2 and 5: the only other digit must be in some corner.
func oneExtra(side bool) func(*rectangle, func(*Step) bool) bool {
	return func(r *rectangle, found func(*Step) bool) bool {
		if r.extra.Count() != 1 || r.roof.count() < 2 || r.roofIsSide() != side {
			return true
		}
		return found(&Step{Key: r.extra, Remove: r.seeingAll(r.roof, r.extra.First())})
	}
}

// roofSubset is type 3: the roof acts as one cell of a naked subset.
func roofSubset(r *rectangle, found func(*Step) bool) bool {
	if !r.roofIsSide() {
		return true
	}
	for _, unit := range r.unitsAround(r.roof) {
		f := r.cellFamily(unit)
		for cell := range r.roof.all {
			for slot := range ones(r.seats[cell][r.kind(unit)].slot) {
				f[slot] = 0
			}
		}
		for n := max(1, r.extra.Count()-1); n < min(f.used(), largestNamedSubset+1); n++ {
			if !f.choose(n, n+1, func(slots, union uint16) bool {
				digits := grid.Digits(union) | r.extra
				if digits.Count() != n+1 {
					return true
				}
				partners := r.cellsAt(unit, slots)
				return found(&Step{
					Key: digits, Base: []int{unit}, Partner: r.among(partners, digits),
					Remove: r.among(r.commonPeers(partners.or(r.roof)), digits),
				})
			}) {
				return false
			}
		}
	}
	return true
}

// lockedRoof is type 4: one digit must be in the roof, so the other cannot.
func lockedRoof(r *rectangle, found func(*Step) bool) bool {
	if !r.roofIsSide() {
		return true
	}
	for _, unit := range r.unitsAround(r.roof) {
		for digit := range r.digits.All() {
			key := grid.Only(digit)
			if r.confines(unit, digit) && !found(&Step{Key: key, Base: []int{unit}, Remove: r.among(r.roof, r.digits&^key)}) {
				return false
			}
		}
	}
	return true
}

// diagonalRoof is type 6: a digit that fills one diagonal or the other cannot
// fill the roof's.
func diagonalRoof(r *rectangle, found func(*Step) bool) bool {
	if r.roof != setOf(r.corners[1], r.corners[3]) {
		return true
	}
	for digit := range r.digits.All() {
		for kind := range boxes {
			p, q, key := r.UnitsOf[r.corners[0]][kind], r.UnitsOf[r.corners[2]][kind], grid.Only(digit)
			if r.confines(p, digit) && r.confines(q, digit) &&
				!found(&Step{Key: key, Base: []int{min(p, q), max(p, q)}, Remove: r.among(r.roof, key)}) {
				return false
			}
		}
	}
	return true
}

// hiddenRectangle looks at the corner opposite a bare one: when its row and
// column confine one digit to the rectangle, it cannot take the other.
func hiddenRectangle(r *rectangle, found func(*Step) bool) bool {
	far := r.corners[2]
	row, column := r.UnitsOf[far][rows], r.UnitsOf[far][columns]
	for digit := range r.digits.All() {
		key := grid.Only(digit)
		if r.confines(row, digit) && r.confines(column, digit) &&
			!found(&Step{Key: key, Base: []int{row, column}, Remove: r.among(setOf(far), r.digits&^key)}) {
			return false
		}
	}
	return true
}
