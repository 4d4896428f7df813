package coach

import (
	"math/bits"
	"slices"
	"sync"

	"grille/game/sudoku/internal/grid"
)

// A layout is a shape with its units and peers as sets.
type layout struct {
	*grid.Shape
	peers     [grid.MaxCells]cellSet
	unitCells [grid.MaxUnits]cellSet
	kinds     [grid.MaxUnits]uint8
	// seats are in the row, the column and the box, then in a variant's units.
	seats [grid.MaxCells][]seat
	// constraintsOn lists the constraints of a variant that read each cell.
	constraintsOn [][]int
	ruleKinds     []grid.Kind
	implied
	// boxesFirst lists the units in the order that a person scans them.
	boxesFirst []int
	crossings  []crossing
}

// A seat is a cell's place in one unit.
type seat struct {
	unit uint8
	slot uint16
}

// A crossing is where a box and a line overlap, as slots of each.
type crossing struct {
	box, line           int
	boxSlots, lineSlots uint16
}

var layouts [grid.MaxSize + 1]struct {
	once sync.Once
	*layout
}

func layoutOf(shape *grid.Shape) *layout {
	if shape != grid.ShapeOf(shape.Size) {
		return newLayout(shape)
	}
	entry := &layouts[shape.Size]
	entry.once.Do(func() { entry.layout = newLayout(shape) })
	return entry.layout
}

func newLayout(shape *grid.Shape) *layout {
	l, seats := &layout{Shape: shape}, make([]seat, 3*shape.Cells)
	for cell, peers := range shape.Peers {
		l.peers[cell], l.seats[cell] = setOf(peers...), seats[3*cell:3*cell:3*cell+3]
	}
	l.constraintsOn, l.implied = make([][]int, shape.Cells), newImplied(shape)
	for _, r := range shape.Rules {
		if !slices.Contains(l.ruleKinds, r.Kind) {
			l.ruleKinds = append(l.ruleKinds, r.Kind)
		}
	}
	for index, c := range shape.Constraints {
		for _, cell := range c.Cells {
			l.constraintsOn[cell] = append(l.constraintsOn[cell], index)
		}
	}
	for unit, cells := range shape.Units {
		l.unitCells[unit], l.kinds[unit] = setOf(cells...), uint8(min(unit/shape.Size, extras))
		l.boxesFirst = append(l.boxesFirst, (unit+l.firstBox())%len(shape.Units))
		for slot, cell := range cells {
			l.seats[cell] = append(l.seats[cell], seat{uint8(unit), 1 << slot})
		}
	}
	for box := l.firstBox(); box < extras*shape.Size; box++ {
		for line := range l.firstBox() {
			c := crossing{box: box, line: line}
			for cell := range l.unitCells[box].and(l.unitCells[line]).all {
				c.boxSlots |= l.seats[cell][boxes].slot
				c.lineSlots |= l.seats[cell][line/shape.Size].slot
			}
			if c.boxSlots != 0 {
				l.crossings = append(l.crossings, c)
			}
		}
	}
	return l
}

// The kinds of unit, in the order of [grid.Shape.UnitsOf].
const (
	rows = iota
	columns
	boxes
	// extras are the units that a variant adds.
	extras
)

func (l *layout) firstBox() int     { return boxes * l.Size }
func (l *layout) kind(unit int) int { return int(l.kinds[unit]) }

// commonPeers returns the cells that see every one of some cells.
func (l *layout) commonPeers(cells cellSet) cellSet {
	// Four words stay in registers, where an array would not.
	w, x, y, z := ^cells[0], ^cells[1], ^cells[2], ^cells[3]
	for i, word := range &cells {
		for ; word != 0; word &= word - 1 {
			peers := &l.peers[uint8(i<<6+bits.TrailingZeros64(word))]
			w, x, y, z = w&peers[0], x&peers[1], y&peers[2], z&peers[3]
		}
	}
	return cellSet{w, x, y, z}
}

// anyPeers returns the cells that see at least one of some cells.
func (l *layout) anyPeers(cells cellSet) (peers cellSet) {
	for cell := range cells.all {
		peers = peers.or(l.peers[cell])
	}
	return peers
}

// unitsAround lists the units that hold all of some cells, lines first. In a
// variant, two peers may have none.
func (l *layout) unitsAround(cells cellSet) (units []int) {
	for _, seat := range l.seats[cells.first()] {
		if unit := int(seat.unit); cells.within(l.unitCells[unit]) {
			units = append(units, unit)
		}
	}
	return units
}
