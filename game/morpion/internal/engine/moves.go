package engine

import "math/bits"

// verdict returns the plies to the end when the threats on the board settle
// the game: positive when the side to move wins, negative when it loses, and
// 0 when there is more to search.
func (b *Board) verdict() int {
	me, them := b.turn, b.turn^1
	switch {
	case b.Can(me, MakesFive):
		return 1
	case b.threats[them&1][MakesFive] > 1:
		return -2
	case b.Can(them, MakesFive):
		return 0
	case b.Can(me, MakesOpenFour):
		return 3
	case (b.Can(me, MakesFourThree) || b.Can(me, MakesDoubleThree)) && !b.canMakeFour(them):
		// With no four to answer with, one move cannot stop two lines.
		return 5
	}
	return 0
}

// winningCell returns the move behind a positive verdict.
func (b *Board) winningCell() int {
	for _, threat := range []Threat{MakesFive, MakesOpenFour, MakesFourThree} {
		if b.Can(b.turn, threat) {
			return b.findFour(b.turn, threat)
		}
	}
	for cell := range b.empty.all {
		if b.Threat(cell, b.turn) == MakesDoubleThree {
			return cell
		}
	}
	return NoCell
}

func (b *Board) findFour(side int, threat Threat) int {
	for cell := range b.fours[side&1].all {
		if b.Threat(cell, side) == threat {
			return cell
		}
	}
	return NoCell
}

// forcedCell returns the cell that the side to move must block, or NoCell.
func (b *Board) forcedCell() int {
	if !b.Can(b.turn^1, MakesFive) {
		return NoCell
	}
	return b.findFour(b.turn^1, MakesFive)
}

// defences returns every move that may answer the threat of an open four: a
// four of one's own, or a cell that spoils all the open fours at once.
func (b *Board) defences() cellSet {
	them := b.turn ^ 1
	set := b.fours[them&1]
	for cell := range b.fours[them&1].all {
		if b.Threat(cell, them) == MakesOpenFour {
			spoilers := b.spoilers(cell, them)
			for i := range set {
				set[i] &= spoilers[i]
			}
		}
	}
	for i := range set {
		set[i] |= b.fours[b.turn&1][i]
	}
	return set
}

// spoilers returns the cells where a mark weakens a four that side makes at cell.
func (b *Board) spoilers(cell, side int) (set cellSet) {
	set.add(cell)
	for direction, p := range b.places[cell] {
		shape := b.Shape(cell, side, direction)
		if shape < Four {
			continue
		}
		line := b.lines[p.line]
		for free := ^(line[0] | line[1]) >> p.offset & b.stretchMask; free != 0; free &= free - 1 {
			bit := bits.TrailingZeros64(free)
			if bit == b.align-1 {
				continue
			}
			spoilt := line
			spoilt[side^1] |= 1 << (int(p.offset) + bit)
			if Shape(b.pairAt(spoilt, uint(p.offset))>>(4*side)&15) < shape {
				set.add(cell + (bit-b.align+1)*b.steps[direction])
			}
		}
	}
	return set
}

// candidates returns the moves worth a look, which on a board with a free
// cell are never none.
func (b *Board) candidates() cellSet {
	if cell := b.forcedCell(); cell != NoCell {
		var set cellSet
		set.add(cell)
		return set
	}
	if b.Can(b.turn^1, MakesOpenFour) {
		if set := b.defences(); set != (cellSet{}) {
			return set
		}
	}
	if b.near == (cellSet{}) {
		return b.empty
	}
	return b.near
}

// Urge says how pressing a move looks, for attack and for defence, with no search.
func (b *Board) Urge(cell int) int {
	return 3*int(b.worth(cell, b.turn).urge) + 2*int(b.worth(cell, b.turn^1).urge)
}

// inLine reports whether two cells could be part of one five.
func (b *Board) inLine(cell, other int) bool {
	for direction, p := range b.places[cell] {
		if q := b.places[other][direction]; p.line == q.line {
			return abs(int(p.offset)-int(q.offset)) < b.align
		}
	}
	return false
}

// A ranked move holds its rank above its cell, so that integers sort moves.
type ranked int32

const cellBits = 9

func rank(cell, score int) ranked { return ranked(score<<cellBits | cell) }
func (r ranked) cell() int        { return int(r & (1<<cellBits - 1)) }

// pick brings the best of moves to the front and returns its cell. Most nodes
// need only a few moves, so this beats sorting.
func pick(moves []ranked) int {
	at, best := 0, moves[0]
	for i, move := range moves {
		if move > best {
			at, best = i, move
		}
	}
	moves[0], moves[at] = best, moves[0]
	return best.cell()
}
