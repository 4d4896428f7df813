package coach

// A Franken fish has boxes among its lines, and a mutant mixes rows and columns
// too. There are thousands of ways to choose their units, so the search first
// asks a cheap question: which candidates belong to no way at all of placing
// their digit in every row? Only those can fall to a fish, and few do.

import (
	"slices"

	"grille/game/sudoku/internal/grid"
)

// unplaceable returns the homes of a digit that no full placing of it uses.
func (b *Board) unplaceable(digit int) cellSet {
	doomed := b.homes[digit]
	var fits func(row int, left cellSet) bool
	fits = func(row int, left cellSet) bool {
		if row == b.Size {
			return true
		}
		if b.slots[row][digit] == 0 {
			return fits(row+1, left)
		}
		for cell := range left.and(b.unitCells[row]).all {
			if fits(row+1, left.minus(b.peers[cell])) {
				doomed.drop(cell)
				return true
			}
		}
		return false
	}
	for cell := range b.homes[digit].all {
		if doomed.has(cell) {
			fits(0, b.homes[digit].minus(b.peers[cell]))
		}
	}
	return doomed
}

// A catch is a fish in the making.
type catch struct {
	*Board
	digit, size int
	// notInBase and notInCover are the kinds of unit that each side does without.
	notInBase, notInCover int
	base, cover           []int
	// body are the digit's homes in the base.
	body  cellSet
	found func(*Step) bool
}

// wildFish finds fish in any units but some kinds. Each pair has the kind that
// the base does without, then the cover's.
type wildFish [][2]int

var (
	frankenFish = wildFish{{columns, rows}, {rows, columns}}
	mutantFish  = wildFish{{extras, extras}}
)

func (shapes wildFish) find(b *Board, found func(*Step) bool) {
	if b.Size > 9 || b.Boxless {
		return
	}
	var doomed [grid.MaxSize + 1]cellSet
	for digit := range b.freshDigits().All() {
		doomed[digit] = b.unplaceable(digit)
	}
	for size := 2; size <= largestNamedSubset; size++ {
		for digit, victims := range doomed {
			for i := 0; i < len(shapes) && !victims.empty(); i++ {
				c := catch{Board: b, digit: digit, size: size, notInBase: shapes[i][0], notInCover: shapes[i][1], found: found}
				if !c.chooseBase(0, cellSet{}, victims) {
					return
				}
			}
		}
	}
}

// chooseBase adds units from one on. A home in two of them counts as a fin,
// for the base holds fewer digits than it has units if that home is true.
func (c *catch) chooseBase(from int, fins, victims cellSet) bool {
	if len(c.base) == c.size {
		return c.chooseCover(c.body.minus(fins), fins, victims)
	}
	body := c.body
	for unit := from; unit < c.firstBox()+c.Size; unit++ {
		homes := c.homesIn(unit, c.digit)
		if c.kind(unit) == c.notInBase || homes.empty() {
			continue
		}
		left, twice := victims.minus(homes), homes.and(body)
		if !twice.empty() {
			left = left.and(c.commonPeers(twice))
		}
		if left.empty() {
			continue
		}
		c.base, c.body = append(c.base, unit), body.or(homes)
		more := c.chooseBase(unit+1, fins.or(twice), left)
		if c.base, c.body = c.base[:len(c.base)-1], body; !more {
			return false
		}
	}
	return true
}

// chooseCover covers the first home that is still bare, or makes it a fin.
func (c *catch) chooseCover(bare, fins, victims cellSet) bool {
	switch {
	case victims.empty():
		return true
	case len(c.cover) == c.size:
		return c.land(fins.or(bare), victims.and(c.commonPeers(bare)))
	case bare.empty():
		return true
	}
	cell := bare.first()
	for kind, unit := range &c.UnitsOf[cell] {
		if kind == c.notInCover || slices.Contains(c.base, unit) {
			continue
		}
		c.cover = append(c.cover, unit)
		more := c.chooseCover(bare.minus(c.unitCells[unit]), fins, victims)
		if c.cover = c.cover[:len(c.cover)-1]; !more {
			return false
		}
	}
	return c.chooseCover(bare.minus(setOf(cell)), fins.or(setOf(cell)), victims.and(c.peers[cell]))
}

// isWild reports whether the fish is beyond the next simpler kind.
func (c *catch) isWild() bool {
	has := func(units []int, kind int) bool {
		return slices.ContainsFunc(units, func(unit int) bool { return c.kind(unit) == kind })
	}
	if c.notInBase == extras {
		return (has(c.base, rows) || has(c.cover, columns)) && (has(c.base, columns) || has(c.cover, rows))
	}
	return has(c.base, boxes) || has(c.cover, boxes)
}

func (c *catch) land(fins, victims cellSet) bool {
	var covered cellSet
	for _, unit := range c.cover {
		covered = covered.or(c.unitCells[unit])
	}
	if victims = victims.and(covered); victims.empty() || !c.isWild() {
		return true
	}
	only := grid.Only(c.digit)
	return c.found(&Step{
		Digits: only, Base: slices.Clone(c.base), Cover: slices.Sorted(slices.Values(c.cover)),
		Pattern: c.among(c.body.minus(fins), only), Extra: c.among(fins, only), Remove: c.among(victims, only),
	})
}
