package coach

import "grille/game/sudoku/internal/grid"

// pointing finds a digit that a box confines to one line.
func pointing(b *Board, found func(*Step) bool) {
	digits := b.freshDigits()
	for _, c := range b.crossings {
		if !b.confined(digits, c.box, c.boxSlots, c.line, c.lineSlots, found) {
			return
		}
	}
}

// claiming finds a digit that a line confines to one box.
func claiming(b *Board, found func(*Step) bool) {
	digits := b.freshDigits()
	for _, c := range b.crossings {
		if !b.confined(digits, c.line, c.lineSlots, c.box, c.boxSlots, found) {
			return
		}
	}
}

func (b *Board) confined(digits grid.Digits, base int, baseSlots uint16, cover int, coverSlots uint16, found func(*Step) bool) bool {
	for digit := range digits.All() {
		if slots := b.slots[base][digit]; slots&^baseSlots != 0 || count(slots) < 2 || b.slots[cover][digit]&^coverSlots == 0 {
			continue
		}
		only := grid.Only(digit)
		if !found(&Step{
			Digits: only, Base: []int{base}, Cover: []int{cover},
			Pattern: b.among(b.unitCells[base], only),
			Remove:  b.among(b.unitCells[cover].minus(b.unitCells[base]), only),
		}) {
			return false
		}
	}
	return true
}

// cellFamily returns the candidates at each slot of a unit.
func (b *Board) cellFamily(unit int) (f family) {
	for slot, cell := range b.Units[unit] {
		f[slot] = uint16(b.candidates[cell])
	}
	return f
}

// digitFamily returns the slots of each digit in a unit.
func (b *Board) digitFamily(unit int) family { return family(b.slots[unit][1:]) }

// nakedSubset finds n cells of a unit that hold only n digits between them.
type nakedSubset int

func (size nakedSubset) find(b *Board, found func(*Step) bool) {
	n := int(size)
	for _, unit := range b.boxesFirst {
		if !b.freshUnit(unit) {
			continue
		}
		f := b.cellFamily(unit)
		if subsetFits(n, f.used()) && !f.choose(n, n, func(slots, digits uint16) bool {
			var others uint16
			for digit := range grid.Digits(digits).All() {
				others |= b.slots[unit][digit] &^ slots
			}
			return others == 0 || found(b.subset(unit, slots, digits, others, digits))
		}) {
			return
		}
	}
}

// hiddenSubset finds n digits that have only n cells of a unit between them.
type hiddenSubset int

func (size hiddenSubset) find(b *Board, found func(*Step) bool) {
	n := int(size)
	for _, unit := range b.boxesFirst {
		if !b.freshUnit(unit) {
			continue
		}
		f := b.digitFamily(unit)
		if subsetFits(n, f.used()) && !f.choose(n, n, func(digits, slots uint16) bool {
			var others uint16
			for slot := range ones(slots) {
				others |= uint16(b.candidates[b.Units[unit][slot]]) &^ digits
			}
			return others == 0 || found(b.subset(unit, slots, digits, slots, others))
		}) {
			return
		}
	}
}

// largestNamedSubset is the quad. Beyond it, one technique covers every size.
const largestNamedSubset = 4

// subsetFits reports whether to look for n among the open cells of a unit. The
// rest of a unit with a naked subset is a hidden one, and the other way round,
// so a large subset is only worth naming when it is the smaller of the two.
func subsetFits(n, open int) bool { return n < open && (n <= largestNamedSubset || 2*n <= open) }

// largeSubsets finds subsets beyond the quad, up to half the side.
func largeSubsets[Subset interface {
	~int
	find(*Board, func(*Step) bool)
}]() finder {
	var finders []finder
	for n := largestNamedSubset + 1; n <= grid.MaxSize/2; n++ {
		finders = append(finders, Subset(n).find)
	}
	return inTurn(finders...)
}

func (b *Board) subset(unit int, slots, digits, fromSlots, removed uint16) *Step {
	return &Step{
		Digits: grid.Digits(digits), Base: []int{unit},
		Pattern: b.among(b.cellsAt(unit, slots), grid.Digits(digits)),
		Remove:  b.among(b.cellsAt(unit, fromSlots), grid.Digits(removed)),
	}
}
