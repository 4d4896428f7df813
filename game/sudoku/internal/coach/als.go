package coach

import (
	"slices"

	"grille/game/sudoku/internal/grid"
)

// An almostLocked set is n cells of a unit with n+1 digits between them: take
// any one digit away, and it must hold all the others.
type almostLocked struct {
	unit   int
	cells  cellSet
	digits grid.Digits
}

// seeingSet returns a digit's candidates that see all of its homes in a set.
func (b *Board) seeingSet(a *almostLocked, digit int) cellSet {
	return b.commonPeers(a.cells.and(b.homes[digit])).and(b.homes[digit])
}

// almostLockedSets lists the sets of n cells.
func (b *Board) almostLockedSets(n int) (sets []almostLocked) {
	sets = make([]almostLocked, 0, 4*b.Size)
	for _, unit := range b.boxesFirst {
		f := b.cellFamily(unit)
		if f.used() <= n {
			continue
		}
		f.choose(n, n+1, func(slots, digits uint16) bool {
			a := almostLocked{unit: unit, cells: b.cellsAt(unit, slots), digits: grid.Digits(digits)}
			box := b.UnitsOf[a.cells.first()][boxes]
			if count(digits) != n+1 || unit != box && a.cells.within(b.unitCells[box]) {
				return true
			}
			sets = append(sets, a)
			return true
		})
	}
	return sets
}

// alsXZ finds two almost locked sets, of at most small and large cells, that
// cannot both hold some digit. The fewest cells come first.
type alsXZ struct{ small, large int }

func (sizes alsXZ) find(b *Board, found func(*Step) bool) {
	small, large := sizes.small, sizes.large
	if b.Size > 9 {
		// Large units have thousands of large sets, which nobody would spot.
		large = min(large, largestNamedSubset)
	}
	bySize := make([][]almostLocked, 1, large+1)
	for total := 2; total <= min(small, large)+large && b.ctx.Err() == nil; total++ {
		if total-1 <= large {
			bySize = append(bySize, b.almostLockedSets(total-1))
		}
		for n := max(1, total-large); n <= min(small, total/2); n++ {
			if !b.pairSets(bySize[n], bySize[total-n], 2*n == total, found) {
				return
			}
		}
	}
}

func (b *Board) pairSets(xs, ys []almostLocked, same bool, found func(*Step) bool) bool {
	for i := range xs {
		if same {
			ys = xs[i+1:]
		}
		x := &xs[i]
		// blind holds each digit's candidates that miss one of its homes in x.
		var blind [grid.MaxSize + 1]cellSet
		var near cellSet
		for digit := range x.digits.All() {
			sees := b.seeingSet(x, digit)
			blind[digit], near = b.homes[digit].minus(sees), near.or(sees)
		}
		for j := range ys {
			y := &ys[j]
			common := x.digits & y.digits
			if common&(common-1) == 0 || !y.cells.meets(&near) {
				continue
			}
			var restricted grid.Digits
			for ; common != 0; common &= common - 1 {
				if !y.cells.meets(&blind[common.First()]) {
					restricted |= common & -common
				}
			}
			if restricted == 0 || restricted.Count() > 2 {
				continue
			}
			if s := b.linkSets(x, y, restricted); s != nil && !found(s) {
				return false
			}
		}
	}
	return true
}

// linkSets returns what follows from two sets that cannot both hold a
// restricted digit, or nil.
func (b *Board) linkSets(x, y *almostLocked, restricted grid.Digits) *Step {
	common := x.digits & y.digits
	var remove []Candidate
	for digit := range (x.digits | y.digits).All() {
		var from cellSet
		switch {
		case restricted.Count() == 2 && !restricted.Has(digit):
			// With two such digits each set loses one, so both are locked.
			for _, a := range [2]*almostLocked{x, y} {
				if a.digits.Has(digit) {
					from = from.or(b.seeingSet(a, digit))
				}
			}
		case common.Has(digit) && restricted != grid.Only(digit):
			from = b.seeingSet(x, digit).and(b.seeingSet(y, digit))
		}
		if from = from.minus(x.cells).minus(y.cells); !from.empty() {
			remove = append(remove, b.among(from, grid.Only(digit))...)
		}
	}
	if remove == nil {
		return nil
	}
	return &Step{
		Digits: x.digits | y.digits, Key: restricted, Base: slices.Compact([]int{x.unit, y.unit}), Remove: remove,
		Pattern: b.among(x.cells, b.All), Partner: b.among(y.cells, b.All),
	}
}
