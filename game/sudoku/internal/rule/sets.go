package rule

import (
	"math/bits"

	"grille/game/sudoku/internal/grid"
)

// fitSets narrows cells that must hold, one digit each, exactly one of some sets.
// It returns the digits that all the sets that may fit have in common.
func fitSets(candidates []grid.Digits, cells []int, sets []grid.Digits) (needed grid.Digits, ok bool) {
	var now, trial, kept [grid.MaxSize]grid.Digits
	var once, twice grid.Digits
	for i, cell := range cells {
		now[i] = candidates[cell]
		twice |= once & now[i]
		once |= now[i]
	}
	needed = once
next:
	for _, set := range sets {
		if set&^once != 0 {
			continue
		}
		var taken, reached grid.Digits
		for i, digits := range now[:len(cells)] {
			// A digit of the set that has one home must go there.
			if digits &= set; digits&^twice != 0 {
				if digits &^= twice; !single(digits) {
					continue next
				}
			}
			if single(digits) {
				if digits&^taken == 0 {
					continue next
				}
				taken |= digits
			}
			trial[i], reached = digits, reached|digits
		}
		if reached != set {
			continue
		}
		for i, digits := range trial[:len(cells)] {
			if !single(digits) {
				digits &^= taken
			}
			if trial[i] = digits; digits == 0 {
				continue next
			}
		}
		for i, digits := range trial[:len(cells)] {
			kept[i] |= digits
		}
		needed, ok = needed&set, true
	}
	if ok {
		for i, cell := range cells {
			candidates[cell] = kept[i]
		}
	}
	return needed, ok
}

// seatable reports whether each of some cells can have a digit of its own.
func seatable(options []grid.Digits) bool {
	var owner [grid.MaxSize]int
	var taken, tried grid.Digits
	var seat func(i int) bool
	seat = func(i int) bool {
		for options[i]&^tried != 0 {
			choice := options[i] &^ tried
			if choice&^taken != 0 {
				choice &^= taken
			}
			bit := bits.TrailingZeros16(uint16(choice))
			if tried |= 1 << bit; taken>>bit&1 == 0 || seat(owner[bit]) {
				owner[bit], taken = i, taken|1<<bit
				return true
			}
		}
		return false
	}
	for i := range options {
		if tried = 0; !seat(i) {
			return false
		}
	}
	return true
}
