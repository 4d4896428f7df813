package engine

import (
	"math/bits"
	"slices"

	"grille/game/morpion/internal/rule"
)

// A Board is a position that moves are played on and taken back from.
type Board struct {
	width, height, align int
	steps                [4]int // from a cell to the next, by direction
	rule                 rule.Rule
	// A stretch has reach cells on either side of its centre, so span in all.
	reach, span int
	stretchMask uint64
	pairs       pairTable // nil when the lines are too long for one
	classifier  *classifier
	worths      [2]*worthTable
	marks       []int8

	// lines holds each side's marks along every line, a bit a cell, with the
	// edges set for both. A cell's stretch starts at the bit of its offset.
	lines  [4 * 2 * maxSide][2]uint64
	places [maxCells][4]place
	shapes [maxCells][2]shapes
	around []cellSet
	summary

	past    []summary
	changes []change
}

type place struct{ line, offset uint8 }

// A summary is the part of a board that is cheaper to copy than to unwind.
type summary struct {
	hash           uint64
	turn, last     int
	free           int
	changed        int // the length of Board.changes
	toMove, toWait [2]int32
	threats        [2][threatCount]int16
	// empty are the free cells, near those close to a mark, and fours those
	// where a side makes a four or better.
	empty, near cellSet
	fours       [2]cellSet
}

type change struct {
	cell   int32
	shapes [2]shapes
}

// NewBoard sets up a position, with side 0 or 1 to move.
func NewBoard(grid rule.Grid, align int, r rule.Rule, turn int) *Board {
	width, reach := grid.Width, align-1+r.Margin()
	b := &Board{
		width: width, height: grid.Height, align: align, rule: r,
		steps: [4]int{1, width, width + 1, width - 1},
		reach: reach, span: 2*reach + 1, stretchMask: 1<<(2*reach+1) - 1,
		marks:  slices.Clone(grid.Marks),
		around: make([]cellSet, len(grid.Marks)),
	}
	for side := range b.worths {
		b.worths[side] = worthsFor(r.Restricts(side))
	}
	if align <= maxTabled {
		b.pairs = pairTables[r][align]()
	} else {
		b.classifier = newClassifier(align, r)
	}
	b.layOut()
	b.hash = mix(uint64(width<<16 | b.height<<8 | align<<24 | int(r)<<29))
	for cell, mark := range grid.Marks {
		if mark >= 0 {
			b.turn = int(mark)
			b.Play(cell)
			b.past, b.changes = b.past[:0], b.changes[:0]
		}
	}
	b.turn, b.last, b.changed = (len(b.marks)-b.free)%2, NoCell, 0
	if b.turn != turn {
		b.pass()
	}
	return b
}

// pass gives the move to the other side.
func (b *Board) pass() { b.turn, b.hash = b.turn^1, ^b.hash }

// layOut makes the empty board.
func (b *Board) layOut() {
	for i := range b.lines {
		b.lines[i] = [2]uint64{^uint64(0), ^uint64(0)}
	}
	b.free = b.width * b.height
	for cell := range b.free {
		row, col := cell/b.width, cell%b.width
		for direction, line := range [4]int{row, col, row - col + maxSide, row + col} {
			offset := row
			if direction == 0 {
				offset = col
			}
			line += direction * 2 * maxSide
			b.places[cell][direction] = place{uint8(line), uint8(offset)}
			for side := range 2 {
				b.lines[line][side] &^= 1 << (offset + b.reach)
			}
		}
		b.empty.add(cell)
		b.around[cell] = b.neighbourhood(row, col)
	}
	b.threats[0][NoThreat], b.threats[1][NoThreat] = int16(b.free), int16(b.free)
	for cell := range b.free {
		var both [2]shapes
		for direction, p := range b.places[cell] {
			pair := b.pairAt(b.lines[p.line], uint(p.offset))
			both[0] |= shapes(pair&15) << (4 * direction)
			both[1] |= shapes(pair>>4) << (4 * direction)
		}
		b.reshape(cell, 0, both[0])
		b.reshape(cell, 1, both[1])
	}
}

// neighbourhood returns the cells worth trying once a cell is marked: those
// within two steps, or three in a straight line.
func (b *Board) neighbourhood(row, col int) (set cellSet) {
	for r := max(row-3, 0); r <= min(row+3, b.height-1); r++ {
		for c := max(col-3, 0); c <= min(col+3, b.width-1); c++ {
			down, across := abs(r-row), abs(c-col)
			if max(down, across) < 3 || down == across || down*across == 0 {
				set.add(r*b.width + c)
			}
		}
	}
	return set
}

func (b *Board) pairAt(line [2]uint64, offset uint) uint8 {
	xs, os := line[0]>>(offset&63)&b.stretchMask, line[1]>>(offset&63)&b.stretchMask
	if b.pairs == nil {
		return b.classifier.pair(xs, os)
	}
	return b.pairs[xs<<(b.span&63)|os]
}

// Play marks an empty cell for the side to move.
func (b *Board) Play(cell int) {
	b.past = append(b.past, b.summary)
	b.changes = append(b.changes, change{int32(cell), b.shapes[cell]})
	b.reshape(cell, 0, 0)
	b.reshape(cell, 1, 0)
	b.marks[cell] = int8(b.turn)
	reach := b.reach
	for direction, p := range b.places[cell] {
		b.lines[p.line][b.turn&1] |= 1 << ((int(p.offset) + reach) & 63)
		line := b.lines[p.line]
		shift, step := uint(4*direction)&15, b.steps[direction]
		for free := ^(line[0] | line[1]) >> (p.offset & 63) & b.stretchMask; free != 0; free &= free - 1 {
			distance := bits.TrailingZeros64(free) - reach
			other := cell + distance*step
			pair := b.pairAt(line, uint(int(p.offset)+distance))
			old := b.shapes[other]
			xs := old[0]&^(15<<shift) | shapes(pair&15)<<shift
			os := old[1]&^(15<<shift) | shapes(pair>>4)<<shift
			b.changes = append(b.changes, change{int32(other), old})
			if xs != old[0] {
				b.reshape(other, 0, xs)
			}
			if os != old[1] {
				b.reshape(other, 1, os)
			}
		}
	}
	b.empty.remove(cell)
	around := &b.around[cell]
	for i := range b.near {
		b.near[i] = (b.near[i] | around[i]) & b.empty[i]
	}
	b.hash = b.hashAfter(cell)
	b.turn, b.last, b.changed = b.turn^1, cell, len(b.changes)
	b.free--
}

func (b *Board) reshape(cell, side int, to shapes) {
	side &= 1
	old, now := &b.worths[side][b.shapes[cell][side]], &b.worths[side][to]
	b.shapes[cell][side] = to
	b.toMove[side] += int32(now.toMove - old.toMove)
	b.toWait[side] += int32(now.toWait - old.toWait)
	if old.threat != now.threat {
		b.threats[side][old.threat%threatCount]--
		b.threats[side][now.threat%threatCount]++
		if (old.threat >= MakesFour) != (now.threat >= MakesFour) {
			b.fours[side].toggle(cell)
		}
	}
}

// Undo takes back the latest move.
func (b *Board) Undo() {
	for _, p := range b.places[b.last] {
		b.lines[p.line][b.turn&1^1] &^= 1 << ((int(p.offset) + b.reach) & 63)
	}
	b.marks[b.last] = -1
	b.summary = b.past[len(b.past)-1]
	b.past = b.past[:len(b.past)-1]
	for _, c := range b.changes[b.changed:] {
		b.shapes[c.cell] = c.shapes
	}
	b.changes = b.changes[:b.changed]
}

// Shape returns what side would make at an empty cell along a row (0), a
// column (1), a falling diagonal (2) or a rising one (3).
func (b *Board) Shape(cell, side, direction int) Shape { return b.shapes[cell][side].along(direction) }

// Threat returns what side would make at an empty cell.
func (b *Board) Threat(cell, side int) Threat { return b.worth(cell, side).threat }

func (b *Board) worth(cell, side int) *worth { return &b.worths[side&1][b.shapes[cell][side&1]] }

// Can reports whether side has a cell that makes exactly this threat.
func (b *Board) Can(side int, threat Threat) bool { return b.threats[side&1][threat] > 0 }

func (b *Board) canMakeFour(side int) bool {
	t := &b.threats[side&1]
	return t[MakesFour]|t[MakesFourPlus]|t[MakesFourThree]|t[MakesOpenFour]|t[MakesFive] != 0
}

func (b *Board) hashAfter(cell int) uint64 { return b.hash ^ mix(uint64(2*cell+b.turn+1)) }

func mix(z uint64) uint64 {
	z *= 0x9e3779b97f4a7c15
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

func abs(n int) int { return max(n, -n) }
