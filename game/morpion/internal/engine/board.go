package engine

import (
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
	kinds       [2]*kindTable
	model       *model
	worths      [2]*worths
	marks       []int8

	// lines holds each side's marks along every line, a bit a cell, with the
	// edges set for both. A cell's stretch starts at the bit of its offset.
	lines    [4 * 2 * maxSide][2]uint64
	places   [maxCells][4]place
	spots    [maxCells]int16
	outlooks [outlookLimit]outlook
	around   []cellSet
	summary

	past    []summary
	changes []change
	// standings are by height: the number of moves that can be taken back.
	standings []standing
}

type place struct{ line, offset uint8 }

// A summary is the part of a board that is cheaper to copy than to unwind.
type summary struct {
	hash uint64
	turn int
	// recent are the last two moves, the latest first.
	recent  [2]int
	free    int
	changed int // the length of Board.changes
	threats [2][threatCount]int16
	// empty are the free cells, near those close to a mark, and fours those
	// where a side makes a four or better.
	empty, near cellSet
	fours       [2]cellSet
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
	if align == learnedAlign {
		b.model = learnedModel()
	} else {
		b.model = plainModel()
	}
	for side := range b.worths {
		freedom := free
		if r.Restricts(side) {
			freedom = restricted
		}
		b.kinds[side], b.worths[side] = kindTables[freedom](), &b.model.worths[freedom]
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
			b.put(cell, int(mark))
		}
	}
	b.survey()
	b.turn, b.recent = (len(b.marks)-b.free)%2, [2]int{NoCell, NoCell}
	if b.turn != turn {
		b.pass()
	}
	return b
}

// put sets a mark of the starting position.
func (b *Board) put(cell, side int) {
	for _, p := range b.places[cell] {
		b.lines[p.line][side] |= 1 << (int(p.offset) + b.reach)
	}
	b.empty.remove(cell)
	for i := range b.near {
		b.near[i] = (b.near[i] | b.around[cell][i]) & b.empty[i]
	}
	b.turn = side
	b.hash = b.hashAfter(cell)
	b.free--
}

// survey works out from the lines all that a move updates.
func (b *Board) survey() {
	var changes []change
	for cell := range b.empty.all {
		for direction, p := range b.places[cell] {
			b.outlooks[cell] = b.outlooks[cell].with(b.pairAt(b.lines[p.line], uint(p.offset)), uint(direction), &b.kinds)
		}
		changes = append(changes, change{now: b.outlooks[cell].kinds(), cell: uint32(cell)})
		b.countThreats(changes[len(changes)-1])
	}
	b.standings = make([]standing, b.free+1)
	for turn := range 2 {
		b.standings[0].sums[turn], b.standings[0].known[turn] = b.sumAfter(&b.model.biases, changes, turn), true
	}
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
		b.spots[cell] = int16(row*spotStride + col)
		b.empty.add(cell)
		b.around[cell] = b.neighbourhood(row, col)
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

// Shape returns what side would make at an empty cell along a row (0), a
// column (1), a falling diagonal (2) or a rising one (3).
func (b *Board) Shape(cell, side, direction int) Shape {
	return b.outlooks[cell].shapes(side).along(direction)
}

// Threat returns what side would make at an empty cell.
func (b *Board) Threat(cell, side int) Threat { return b.kind(cell, side).threat() }

func (b *Board) kind(cell, side int) kind { return b.outlooks[cell].kinds().of(side) }

func (b *Board) urge(cell, side int) int {
	return int(b.worths[side&1].urges[b.kind(cell, side).index()])
}

// Can reports whether side has a cell that makes exactly this threat, which is not NoThreat.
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
