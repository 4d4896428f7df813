// Package engine searches positions of any size by their patterns.
//
// It speaks the language of five in a row whatever the length to align: a
// "five" is a winning line, a "four" is one mark short of it, a "three" two
// marks short. On 3×3, two marks in a line are therefore a four.
//
// Every empty cell knows the [Shape] that each side would make there in each
// direction, and the [Threat] that the four shapes add up to. A move changes
// only the cells in line with it, so the evaluation, the order of moves and
// the list of threats are all kept up to date for a few dozen table look-ups.
package engine

import (
	"math/bits"
	"sync"

	"grille/game/morpion/internal/rule"
)

// A Shape is what a mark would make along one line.
type Shape uint8

// Each open shape can become the next open shape with one more mark; a wide
// one can in several ways. An open four is one that no single mark stops.
const (
	Dead Shape = iota // no room for a five
	One
	OpenOne
	Two
	OpenTwo
	WideTwo
	Three
	OpenThree
	WideThree
	Four
	OpenFour
	Five
	Foul // an overline or two fours, where the rule forbids them
	shapeCount
)

// A stretch is the cells within reach of a centre cell along one line, a bit
// each, as one side sees them. A cell beyond the edge is set in both.
type stretch struct {
	own, other uint64
	side       int
}

// A classifier names the shapes of stretches, and remembers its answers. It is
// how the rule reaches the search, which sees only shapes.
type classifier struct {
	align int
	rule  rule.Rule
	// reach is the cells on either side of the centre: those that a five through
	// it can use, and the rule's margin beyond them.
	reach int
	known map[stretch]Shape
}

// maxKnown bounds a classifier's memory on boards with long lines to align.
const maxKnown = 1 << 14

func newClassifier(align int, r rule.Rule) *classifier {
	return &classifier{align: align, rule: r, reach: align - 1 + r.Margin(), known: map[stretch]Shape{}}
}

// pair returns X's shape in the low four bits and O's in the high four.
func (c *classifier) pair(xs, os uint64) uint8 {
	return uint8(c.shape(c.view(xs, os, 0)) | c.shape(c.view(os, xs, 1))<<4)
}

// view marks the centre, and walls off what lies beyond the nearest obstacle
// on either side, so that stretches with the same future are classified once.
func (c *classifier) view(own, other uint64, side int) stretch {
	centre := uint64(1) << c.reach
	var beyond uint64
	if above := other &^ (centre - 1); above != 0 {
		beyond = -(above & -above << 1) & (centre<<(c.reach+1) - 1)
	}
	if below := other & (centre - 1); below != 0 {
		beyond |= 1<<(bits.Len64(below)-1) - 1
	}
	return stretch{own | centre | beyond, other | beyond, side}
}

func (c *classifier) shape(s stretch) Shape {
	shape, ok := c.known[s]
	if !ok {
		shape = c.classify(s)
		if len(c.known) >= maxKnown {
			clear(c.known)
		}
		c.known[s] = shape
	}
	return shape
}

func (c *classifier) classify(s stretch) Shape {
	missing, gaps := c.nearestFives(s)
	if c.rule.Restricts(s.side) && c.isFoul(s, missing, gaps) {
		return Foul
	}
	// grade tells closed from open and wide by the ways to reach a better shape.
	grade := func(closed, better Shape, wide int) Shape {
		ways := 0
		for rest := gaps; rest != 0; rest &= rest - 1 {
			if next := c.shape(stretch{s.own | rest&-rest, s.other, s.side}); next >= better && next != Foul {
				ways++
			}
		}
		if ways >= wide {
			return closed + 2
		}
		return closed + Shape(min(ways, 1))
	}
	switch missing {
	case -1:
		return Dead
	case 0:
		return Five
	case 1:
		if c.stoppable(s) {
			return Four
		}
		return OpenFour
	case 2:
		return grade(Three, OpenFour, 2)
	case 3:
		return grade(Two, OpenThree, 3)
	case 4:
		return min(grade(One, OpenTwo, 1), OpenOne)
	}
	return One
}

// nearestFives returns the fewest marks that complete a winning line through
// the centre, or -1 if none can, and the cells where such marks go.
func (c *classifier) nearestFives(s stretch) (missing int, gaps uint64) {
	missing = -1
	for start := range c.align {
		window := (uint64(1)<<c.align - 1) << (start + c.rule.Margin())
		ends := (window<<1 | window>>1) &^ window
		run := rule.Run{Overline: ends&s.own&^s.other != 0, Shut: ends&s.other&^s.own == ends}
		if window&s.other != 0 || !c.rule.Wins(s.side, run) {
			continue
		}
		switch n := bits.OnesCount64(window &^ s.own); {
		case missing < 0 || n < missing:
			missing, gaps = n, window&^s.own
		case n == missing:
			gaps |= window &^ s.own
		}
	}
	return missing, gaps
}

// stoppable reports whether one mark of the other side answers a four.
func (c *classifier) stoppable(s stretch) bool {
	for free := ^(s.own | s.other) & (1<<(2*c.reach+1) - 1); free != 0; free &= free - 1 {
		if missing, _ := c.nearestFives(stretch{s.own, s.other | free&-free, s.side}); missing != 1 {
			return true
		}
	}
	return false
}

// isFoul reports an overline, or two fours that are not the ends of one straight four.
func (c *classifier) isFoul(s stretch, missing int, gaps uint64) bool {
	marks := s.own &^ s.other
	length := bits.TrailingZeros64(^(marks >> c.reach)) + bits.LeadingZeros64(^(marks << (64 - c.reach)))
	return length > c.align || missing == 1 && bits.OnesCount64(gaps) > 1 && length != c.align-1
}

// Up to maxTabled in a row, every stretch fits a table that all boards share.
const maxTabled = 5

// A pairTable holds [classifier.pair], at X's stretch followed by O's.
type pairTable []uint8

var pairTables = func() (tables [rule.Count][maxTabled + 1]func() pairTable) {
	for r := range rule.Count {
		for align := range tables[r] {
			tables[r][align] = sync.OnceValue(func() pairTable { return tabulate(newClassifier(align, r)) })
		}
	}
	return tables
}()

func tabulate(c *classifier) pairTable {
	width := 2*c.reach + 1
	table := make(pairTable, 1<<(2*width))
	// An arm is one side of a stretch, nearest cell first: marks, then perhaps the edge.
	var arms [][2]uint64
	for xs := range uint64(1) << c.reach {
		for os := range uint64(1) << c.reach {
			if edge := xs & os; edge == 0 || edge+edge&-edge == 1<<c.reach {
				arms = append(arms, [2]uint64{xs, os})
			}
		}
	}
	for _, left := range arms {
		for _, right := range arms {
			xs := bits.Reverse64(left[0])>>(64-c.reach) | right[0]<<(c.reach+1)
			os := bits.Reverse64(left[1])>>(64-c.reach) | right[1]<<(c.reach+1)
			table[xs<<width|os] = c.pair(xs, os)
		}
	}
	return table
}
