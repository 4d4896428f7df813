package coach

// Most finders look at one digit or one unit at a time, and most often find
// nothing. Between two steps few digits and units change, so a finder that
// found nothing need only look again at those.

import "grille/game/sudoku/internal/grid"

// A moment counts the candidates removed from a board.
type moment uint16

type changes struct {
	now          moment
	digitChanged [grid.MaxSize + 1]moment
	unitChanged  [grid.MaxUnits]moment
	// from is the first moment that the running finder has not ruled out.
	from moment
}

func (c *changes) freshUnit(unit int) bool { return c.unitChanged[unit] >= c.from }

func (b *Board) freshDigits() (digits grid.Digits) {
	for digit := 1; digit <= b.Size; digit++ {
		if b.digitChanged[digit] >= b.from && !b.homes[digit].empty() {
			digits |= grid.Only(digit)
		}
	}
	return digits
}

// A memory holds, for each finder of a list, the first moment it has not ruled out.
type memory []moment

// first returns the plainest step of the finder at a rank in the list, or nil.
func (m memory) first(b *Board, rank int, find finder) *Step {
	if m == nil {
		return find.first(b)
	}
	b.from = m[rank]
	s := find.first(b)
	if b.from = 0; s == nil {
		m[rank] = b.now + 1
	}
	return s
}
