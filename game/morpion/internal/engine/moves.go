package engine

import (
	"math/bits"
	"slices"

	"grille/game/morpion/internal/rule"
)

// verdict returns the plies to the end when the threats on the board settle
// the game: positive when the side to move wins, negative when it loses, and
// 0 when there is more to search.
func (b *Board) verdict() int {
	me, them := b.turn, b.turn^1
	switch {
	case b.Can(me, MakesFive):
		return 1
	case b.Can(them, MakesFive):
		if b.blocks()[0] == NoCell {
			return -2
		}
		return 0
	case b.Can(me, MakesOpenFour):
		return 3
	case (b.Can(me, MakesFourThree) || b.Can(me, MakesDoubleThree)) && !b.canMakeFour(them) && !b.rule.Restricts(0):
		// With no four to answer with, one move cannot stop two lines. Forbidden
		// points come and go with each move, so there it has to be played out.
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

// inCheck reports whether the side to move must stop a five.
func (b *Board) inCheck() bool { return b.Can(b.turn^1, MakesFive) }

// blocks returns the moves that answer a check, then NoCell. There is a second
// only where a five can be shut from beyond its end.
func (b *Board) blocks() [2]int {
	them, cells := b.turn^1, [2]int{NoCell, NoCell}
	if b.rule.Shuttable() {
		return b.shuttingBlocks()
	}
	if b.threats[them&1][MakesFive] == 1 {
		if cell := b.findFour(them, MakesFive); !b.Forbidden(cell) {
			cells[0] = cell
		}
	}
	return cells
}

func (b *Board) shuttingBlocks() [2]int {
	them, set := b.turn^1, b.empty
	for cell := range b.fours[them&1].all {
		if b.Threat(cell, them) == MakesFive {
			spoilers := b.spoilers(cell, them, Five)
			set.keep(&spoilers)
		}
	}
	cells, found := [2]int{NoCell, NoCell}, 0
	for cell := range set.all {
		b.Play(cell)
		if !b.Can(them, MakesFive) {
			cells[found] = cell
			found++
		}
		b.Undo()
	}
	return cells
}

// Forbidden reports whether the rule keeps the side to move off an empty cell.
func (b *Board) Forbidden(cell int) bool {
	foul := b.kind(cell, b.turn).suspicion()
	return foul == forbidden ||
		foul == suspect && rule.Grid{Width: b.width, Height: b.height, Marks: b.marks}.Foul(cell) != rule.NoFoul
}

func (b *Board) dropFouls(set *cellSet) {
	if !b.rule.Restricts(b.turn) {
		return
	}
	for cell := range set.all {
		if b.Forbidden(cell) {
			set.remove(cell)
		}
	}
}

// legal returns every move.
func (b *Board) legal() cellSet {
	set := b.empty
	b.dropFouls(&set)
	return set
}

// defences returns every move that may answer the threat of an open four: a
// four of one's own, or a cell that spoils all the open fours at once.
func (b *Board) defences() cellSet {
	them := b.turn ^ 1
	set := b.fours[them&1]
	for cell := range b.fours[them&1].all {
		if b.Threat(cell, them) == MakesOpenFour {
			spoilers := b.spoilers(cell, them, Four)
			set.keep(&spoilers)
		}
	}
	for i := range set {
		set[i] |= b.fours[b.turn&1][i]
	}
	b.dropFouls(&set)
	return set
}

// spoilers returns the cells where a mark weakens a shape, least or better, that side makes at cell.
func (b *Board) spoilers(cell, side int, least Shape) (set cellSet) {
	set.add(cell)
	for direction, p := range b.places[cell] {
		shape := b.Shape(cell, side, direction)
		if shape < least {
			continue
		}
		line := b.lines[p.line]
		for free := ^(line[0] | line[1]) >> p.offset & b.stretchMask; free != 0; free &= free - 1 {
			bit := bits.TrailingZeros64(free)
			if bit == b.reach {
				continue
			}
			spoilt := line
			spoilt[side^1] |= 1 << (int(p.offset) + bit)
			if Shape(b.pairAt(spoilt, uint(p.offset))>>(4*side)&15) < shape {
				set.add(cell + (bit-b.reach)*b.steps[direction])
			}
		}
	}
	return set
}

// candidates returns the moves worth a look, which are none only if no move is legal.
func (b *Board) candidates() (set cellSet) {
	if b.inCheck() {
		cells := b.blocks()
		if cells[0] == NoCell {
			// All is lost, but it is still natural to block.
			cells[0] = b.findFour(b.turn^1, MakesFive)
		}
		for _, cell := range cells {
			if cell != NoCell && !b.Forbidden(cell) {
				set.add(cell)
			}
		}
	} else if b.Can(b.turn^1, MakesOpenFour) {
		set = b.defences()
	}
	if set == (cellSet{}) {
		set = b.near
		b.dropFouls(&set)
	}
	if set == (cellSet{}) {
		return b.legal()
	}
	return set
}

// Urge says how pressing a move looks, for attack and for defence, with no search.
func (b *Board) Urge(cell int) int {
	return 3*b.urge(cell, b.turn) + 2*b.urge(cell, b.turn^1)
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

func (r ranked) score() int { return int(r >> cellBits) }

// pick brings the best of moves to the front and returns its cell. Most nodes
// need only a few moves, so this beats sorting.
func pick(moves []ranked) int {
	best := slices.Max(moves)
	at := slices.Index(moves, best)
	moves[0], moves[at] = best, moves[0]
	return best.cell()
}

// shortlist brings to the front the moves that are at most so far behind the best, and counts them.
func shortlist(moves []ranked, lag int) (count int) {
	if len(moves) == 0 {
		return 0
	}
	least := rank(0, slices.Max(moves).score()-lag)
	for i, move := range moves {
		moves[i], moves[count] = moves[count], move
		if move >= least {
			count++
		}
	}
	return count
}

// rankMoves pushes the candidates, other than one, on the stack of moves.
func (s *Searcher) rankMoves(mood, except int) []ranked {
	base, set := len(s.moves), s.candidates()
	if except != NoCell {
		set.remove(except)
	}
	me, mood := s.turn&1, mood&1
	history, mine, theirs := &s.history[me], &s.worths[me].appeal[mood][moving], &s.worths[me^1].appeal[mood][waiting]
	var near [2][]int16
	for ago, cell := range s.recent {
		if near[ago] = nowhere[:]; cell != NoCell {
			near[ago] = s.model.nearness[mood][ago][sameSpot-s.spots[cell]:]
		}
	}
	moves := s.moves
	for i, word := range set {
		for ; word != 0; word &= word - 1 {
			cell := i<<6 | bits.TrailingZeros64(word)
			kinds, spot := s.outlooks[cell].kinds(), s.spots[cell]
			appeal := mine[kinds.of(me).index()] + theirs[kinds.of(me^1).index()]
			moves = append(moves, rank(cell, int(appeal+near[0][spot]+near[1][spot]+history[cell])))
		}
	}
	s.moves = moves
	return moves[base:]
}

// nowhere is the nearness to a move that was not made.
var nowhere [maxSide * spotStride]int16
