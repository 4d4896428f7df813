package coach

import "grille/game/sudoku/internal/grid"

// colour paints the cells that can be reached from a start in two colours, so
// that neighbours differ.
func colour(start int, neighbours func(cell int) cellSet) (colours [2]cellSet) {
	for side, front := 0, setOf(start); !front.empty(); side = 1 - side {
		colours[side] = colours[side].or(front)
		var next cellSet
		for cell := range front.all {
			next = next.or(neighbours(cell))
		}
		front = next.minus(colours[0]).minus(colours[1])
	}
	return colours
}

// trapped returns the other cells that see both colours.
func (b *Board) trapped(colours [2]cellSet) cellSet {
	return b.anyPeers(colours[0]).and(b.anyPeers(colours[1])).minus(colours[0]).minus(colours[1])
}

func (b *Board) coloured(colours [2]cellSet, digits grid.Digits, from cellSet) *Step {
	return &Step{
		Digits: digits, Remove: b.among(from, digits),
		Pattern: b.among(colours[0], digits), Partner: b.among(colours[1], digits),
	}
}

// remotePairs finds cells with the same two candidates that see each other in
// turn, and so alternate between the two.
func remotePairs(b *Board, found func(*Step) bool) {
	for left := b.cellsWith(2); !left.empty(); {
		start := left.first()
		digits := b.candidates[start]
		twins := left
		for digit := range digits.All() {
			twins = twins.and(b.homes[digit])
		}
		colours := colour(start, func(cell int) cellSet { return b.peers[cell].and(twins) })
		cells := colours[0].or(colours[1])
		left = left.minus(cells)
		if cells.count() < 4 {
			continue
		}
		if victims := b.trapped(colours).and(b.homesOfAny(digits)); !victims.empty() && !found(b.coloured(colours, digits, victims)) {
			return
		}
	}
}

// simpleColouring follows a digit's conjugate pairs: one colour is all true.
func simpleColouring(b *Board, found func(*Step) bool) {
	for digit := range b.freshDigits().All() {
		conjugates := func(cell int) (cells cellSet) {
			for _, seat := range b.seats[cell] {
				if x, y, ok := b.conjugates(int(seat.unit), digit); ok {
					cells.add(x + y - cell)
				}
			}
			return cells
		}
		for left := b.homes[digit]; !left.empty(); {
			colours := colour(left.first(), conjugates)
			cells := colours[0].or(colours[1])
			left = left.minus(cells)
			if cells.count() > 2 && !b.judgeColours(colours, digit, found) {
				return
			}
		}
	}
}

func (b *Board) judgeColours(colours [2]cellSet, digit int, found func(*Step) bool) bool {
	only := grid.Only(digit)
	for side, cells := range colours {
		twice := b.anyPeers(cells).and(cells)
		if twice.empty() {
			continue
		}
		s := b.coloured([2]cellSet{colours[1-side], cells}, only, cells)
		x := twice.first()
		if s.Cover = b.unitsAround(setOf(x, b.peers[x].and(cells).first())); s.Cover == nil {
			continue // rule peers, which a chain words better
		}
		s.Cover = s.Cover[:1]
		if !found(s) {
			return false
		}
	}
	victims := b.trapped(colours).and(b.homes[digit])
	return victims.empty() || found(b.coloured(colours, only, victims))
}
