package coach

import "grille/game/sudoku/internal/grid"

// A flank is some cells of a unit, outside a crossing's own, with their digits.
type flank struct {
	slots  uint16
	digits grid.Digits
}

// sueDeCoq finds cells where a line crosses a box, with at least two digits
// too many, and cells in the line and in the box that take up the excess. When
// no digit of the crossing is in both flanks, none can repeat among all these
// cells, and they have just enough digits to go round.
func sueDeCoq(b *Board, found func(*Step) bool) {
	for _, c := range b.crossings {
		open := b.unitCells[c.box].and(b.unitCells[c.line]).and(b.homesOfAny(b.All))
		inLine := b.slotsOf(c.line, open)
		for slots := inLine; slots != 0; slots = (slots - 1) & inLine {
			if count(slots) > 1 && !b.flanked(c, b.cellsAt(c.line, slots), found) {
				return
			}
		}
	}
}

func (b *Board) flanked(c crossing, core cellSet, found func(*Step) bool) bool {
	digits := b.digitsIn(core)
	excess := digits.Count() - core.count()
	if excess < 2 {
		return true
	}
	// A flank takes up one digit for each of its cells, less those it brings.
	takes := func(f flank) int { return count(f.slots) - (f.digits &^ digits).Count() }
	flanks := func(unit int) (list []flank) {
		f := b.cellFamily(unit)
		for slot := range ones(b.slotsOf(unit, core)) {
			f[slot] = 0
		}
		for n := 1; n < min(f.used(), largestFlank(b.Size)+1); n++ {
			f.choose(n, n+2, func(slots, union uint16) bool {
				if candidate := (flank{slots, grid.Digits(union)}); takes(candidate) > 0 {
					list = append(list, candidate)
				}
				return true
			})
		}
		return list
	}
	inLine := flanks(c.line)
	if inLine == nil {
		return true
	}
	for _, y := range flanks(c.box) {
		for _, x := range inLine {
			if x.digits&y.digits&digits != 0 || takes(x)+takes(y) != excess {
				continue
			}
			line, box := b.cellsAt(c.line, x.slots), b.cellsAt(c.box, y.slots)
			if line.meets(&box) {
				continue
			}
			s := &Step{}
			s.conclude(b.among(b.unitCells[c.line].minus(core).minus(line).minus(box), x.digits|digits&^y.digits))
			s.conclude(b.among(b.unitCells[c.box].minus(core).minus(line).minus(box), y.digits|digits&^x.digits))
			if s.Remove != nil && !found(&Step{
				Digits: digits, Base: []int{c.line, c.box}, Remove: s.Remove,
				Pattern: b.among(core, b.All), Partner: b.among(line, b.All), Extra: b.among(box, b.All),
			}) {
				return false
			}
		}
	}
	return true
}

func largestFlank(size int) int {
	if size > 9 {
		return 2
	}
	return 5
}

// slotsOf returns the slots that some cells have in a unit.
func (b *Board) slotsOf(unit int, cells cellSet) (slots uint16) {
	for slot, cell := range b.Units[unit] {
		if cells.has(cell) {
			slots |= 1 << slot
		}
	}
	return slots
}

// digitsIn returns the digits that some cells have between them.
func (b *Board) digitsIn(cells cellSet) (digits grid.Digits) {
	for cell := range cells.all {
		digits |= b.candidates[cell]
	}
	return digits
}
