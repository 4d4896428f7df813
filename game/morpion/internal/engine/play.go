package engine

import (
	"math/bits"
	"slices"
)

// Playing a move is most of the time of any search, so it does as little as it
// can, and with few branches. It looks up the new shapes of the free cells in
// line with the move, and logs each change. The rest is read off that log: the
// threats at once, since few change; the evaluation only if it is asked for; and
// the old outlooks when the move is taken back.

// An outlook is what both sides would make at a cell: X's shapes, O's shapes,
// X's kind and O's kind, in sixteen bits each. That of an occupied cell is 0.
type outlook uint64

func (o outlook) shapes(side int) shapes { return shapes(o >> (side & 1 * 16)) }
func (o outlook) kinds() kindPair        { return kindPair(o >> 32) }

type kindPair uint32

func (k kindPair) of(side int) kind { return kind(k >> (side & 1 * 16)) }

// with returns the outlook once the pair of shapes along one direction has changed.
func (o outlook) with(pair uint8, direction uint, kinds *[2]*kindTable) outlook {
	const both = 15<<16 | 15
	shift := direction & 3 * 4
	s := uint32(o)&^(both<<shift) | uint32(pair)*(1<<12+1)&both<<shift
	return outlook(s) | outlook(kinds[0][uint16(s)])<<32 | outlook(kinds[1][s>>16])<<48
}

type change struct {
	old  outlook
	now  kindPair
	cell uint32
}

// Play marks an empty cell for the side to move.
func (b *Board) Play(cell int) {
	b.past = append(b.past, b.summary)
	b.standings[len(b.past)].known = [2]bool{}
	b.changes = append(slices.Grow(b.changes, 4*b.span), change{old: b.outlooks[cell], cell: uint32(cell)})
	b.outlooks[cell], b.marks[cell] = 0, int8(b.turn)
	byO := uint64(b.turn & 1)
	for direction, p := range &b.places[cell] {
		// The halves stay in registers: to load both just after storing one would stall.
		line, bit := &b.lines[p.line], (int(p.offset)+b.reach)&63
		xs, os := line[0]|(byO^1)<<bit, line[1]|byO<<bit
		line[0], line[1] = xs, os
		if b.pairs != nil {
			b.lookAlong(xs, os, uint(p.offset), cell, uint(direction))
		} else {
			b.classifyAlong(*line, uint(p.offset), cell, uint(direction))
		}
	}
	b.followThreats(b.changes[b.changed:])
	b.empty.remove(cell)
	around := &b.around[cell]
	for i := range b.near {
		b.near[i] = (b.near[i] | around[i]) & b.empty[i]
	}
	b.hash = b.hashAfter(cell)
	b.turn, b.recent, b.changed = b.turn^1, [2]int{cell, b.recent[0]}, len(b.changes)
	b.free--
}

// lookAlong updates the free cells within reach of one, along one line.
func (b *Board) lookAlong(xs, os uint64, offset uint, cell int, direction uint) {
	step, mask, span, pairs := b.steps[direction&3], b.stretchMask, uint(b.span)&63, b.pairs
	first, changes, n := cell-b.reach*step, b.changes[:cap(b.changes)], len(b.changes)
	free := ^(xs | os) >> (offset & 63) & mask
	// Shifted so that the stretch of the first of those cells starts at bit 0.
	xs, os = xs<<(b.reach&63)>>(offset&63), os<<(b.reach&63)>>(offset&63)
	for ; free != 0; free &= free - 1 {
		i := bits.TrailingZeros64(free) & 63
		other := uint(first+i*step) % outlookLimit
		old := b.outlooks[other]
		now := old.with(pairs[xs>>i&mask<<span|os>>i&mask], direction, &b.kinds)
		b.outlooks[other], changes[n] = now, change{old, now.kinds(), uint32(other)}
		if now != old {
			n++
		}
	}
	b.changes = b.changes[:n]
}

// classifyAlong is lookAlong for lines too long for a table.
func (b *Board) classifyAlong(line [2]uint64, offset uint, cell int, direction uint) {
	for free := ^(line[0] | line[1]) >> offset & b.stretchMask; free != 0; free &= free - 1 {
		distance := bits.TrailingZeros64(free) - b.reach
		other := cell + distance*b.steps[direction]
		old := b.outlooks[other]
		b.outlooks[other] = old.with(b.pairAt(line, offset+uint(distance)), direction, &b.kinds)
		b.changes = append(b.changes, change{old, b.outlooks[other].kinds(), uint32(other)})
	}
}

// followThreats picks out the changes that matter before it counts any, which spares a guess at each.
func (b *Board) followThreats(changes []change) {
	for len(changes) > 0 {
		var matter uint64
		some := changes[:min(len(changes), 64)]
		for i := range some {
			differ := uint64((some[i].old.kinds() ^ some[i].now) & (threatBits<<16 | threatBits))
			matter |= -differ >> 63 << (i & 63)
		}
		for ; matter != 0; matter &= matter - 1 {
			b.countThreats(some[bits.TrailingZeros64(matter)])
		}
		changes = changes[len(some):]
	}
}

func (b *Board) countThreats(c change) {
	for side := range 2 {
		old, now := c.old.kinds().of(side).threat(), c.now.of(side).threat()
		b.threats[side][old]--
		b.threats[side][now]++
		// Fours are the upper threats, which adding the rest of 8 carries into a bit of their own.
		const carry = 8 - MakesFour
		b.fours[side][c.cell>>6] ^= uint64((old+carry)^(now+carry)) >> 3 << (c.cell & 63)
	}
}

// Undo takes back the latest move.
func (b *Board) Undo() {
	last := b.recent[0]
	for _, p := range &b.places[last] {
		b.lines[p.line][b.turn&1^1] &^= 1 << ((int(p.offset) + b.reach) & 63)
	}
	b.marks[last] = -1
	b.summary = b.past[len(b.past)-1]
	b.past = b.past[:len(b.past)-1]
	for _, c := range b.changes[b.changed:] {
		b.outlooks[c.cell%outlookLimit] = c.old
	}
	b.changes = b.changes[:b.changed]
}

// A standing holds, for either side to move, the sum of the empty cells' shares.
type standing struct {
	sums  [2]share
	known [2]bool
}

// sumAt returns the sum for a side to move at some height, from the nearest below that is known.
func (b *Board) sumAt(height, turn int) *share {
	turn &= 1
	at := &b.standings[height]
	if !at.known[turn] {
		end := b.changed
		if height < len(b.past) {
			end = b.past[height].changed
		}
		at.sums[turn], at.known[turn] = b.sumAfter(b.sumAt(height-1, turn), b.changes[b.past[height-1].changed:end], turn), true
	}
	return &at.sums[turn]
}

func (b *Board) sumAfter(sum *share, changes []change, turn int) share {
	// The model's tables are by side, so the loop need not ask whose turn it is.
	xs, os := &b.worths[0].shares[turn&1], &b.worths[1].shares[turn&1^1]
	low, high, linear := sum.hidden[0], sum.hidden[1], sum.linear
	for _, c := range changes {
		old := c.old.kinds()
		x, oldX, o, oldO := &xs[c.now.of(0).index()], &xs[old.of(0).index()], &os[c.now.of(1).index()], &os[old.of(1).index()]
		low += x.hidden[0] - oldX.hidden[0] + o.hidden[0] - oldO.hidden[0]
		high += x.hidden[1] - oldX.hidden[1] + o.hidden[1] - oldO.hidden[1]
		linear += x.linear - oldX.linear + o.linear - oldO.linear
	}
	return share{lanes{low, high}, linear}
}
