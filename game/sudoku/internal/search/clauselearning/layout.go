package clauselearning

import (
	"math/bits"
	"sync"

	"grille/game/sudoku/internal/grid"
)

// A choice is 16×cell + digit - 1.
type choice uint16

func choiceOf(cell, digit int) choice { return choice(cell*grid.MaxSize + digit) }

func (c choice) cell() int     { return int(c / grid.MaxSize) }
func (c choice) isTrue() fact  { return fact(2 * c) }
func (c choice) isFalse() fact { return fact(2*c + 1) }

// A fact says that a choice is true, or that it is false.
type fact uint16

func (f fact) choice() choice { return choice(f / 2) }
func (f fact) not() fact      { return f ^ 1 }
func (f fact) places() bool   { return f&1 == 0 }

// Groups are numbered cells first, then Cells + unit×Size + digit - 1.
const maxGroups = 4 * grid.MaxCells

// A seat is a choice's place in one of its four groups.
type seat struct{ group, bit uint16 }

type layout struct {
	shape   *grid.Shape
	groups  int
	seats   [maxChoices][4]seat
	members [maxGroups][grid.MaxSize]choice
}

var layouts [grid.MaxSize + 1]struct {
	once   sync.Once
	layout *layout
}

func layoutOf(shape *grid.Shape) *layout {
	if !shape.Classic() {
		return newLayout(shape)
	}
	entry := &layouts[shape.Size]
	entry.once.Do(func() { entry.layout = newLayout(grid.ShapeOf(shape.Size)) })
	return entry.layout
}

func newLayout(shape *grid.Shape) *layout {
	l := &layout{shape: shape, groups: 4 * shape.Cells}
	join := func(c choice, kind, group, place int) {
		l.seats[c][kind] = seat{uint16(group), 1 << place}
		l.members[group][place] = c
	}
	for digit := range shape.Size {
		for cell := range shape.Cells {
			join(choiceOf(cell, digit), 0, cell, digit)
		}
		for unit, cells := range shape.Units[:3*shape.Size] {
			for place, cell := range cells {
				join(choiceOf(cell, digit), 1+unit/shape.Size, l.unitGroup(unit, digit), place)
			}
		}
	}
	return l
}

func (l *layout) unitGroup(unit, digit int) int { return l.shape.Cells + unit*l.shape.Size + digit }

// member returns the first of a group's choices that is in a mask.
func (l *layout) member(group int, mask uint16) choice {
	return l.members[group][bits.TrailingZeros16(mask)%grid.MaxSize]
}
