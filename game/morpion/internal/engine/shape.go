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
)

// A Shape is what a mark would make along one line.
type Shape uint8

// Each open shape can become the next open shape with one more mark; a wide
// one can in several ways. An open four has two cells that complete it.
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
	shapeCount
)

// A stretch is the cells within reach of a centre cell along one line, a bit
// each, as one side sees them. The edge of the board blocks like the other side.
type stretch struct{ own, blocked uint64 }

// A classifier names the shapes of stretches, and remembers its answers.
type classifier struct {
	align int
	known map[stretch]Shape
}

// maxKnown bounds a classifier's memory on boards with long lines to align.
const maxKnown = 1 << 14

func newClassifier(align int) *classifier {
	return &classifier{align: align, known: map[stretch]Shape{}}
}

// pair returns X's shape in the low four bits and O's in the high four. In xs
// and os, the cells beyond the edge are set for both.
func (c *classifier) pair(xs, os uint64) uint8 {
	centre := uint64(1) << (c.align - 1)
	return uint8(c.shape(stretch{xs&^os | centre, os}) | c.shape(stretch{os&^xs | centre, xs})<<4)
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
	// grade tells closed from open and wide by the ways to reach a better shape.
	grade := func(closed, better Shape, wide int) Shape {
		ways := 0
		for rest := gaps; rest != 0; rest &= rest - 1 {
			if c.shape(stretch{s.own | rest&-rest, s.blocked}) >= better {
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
		return Four + Shape(min(bits.OnesCount64(gaps)-1, 1))
	case 2:
		return grade(Three, OpenFour, 2)
	case 3:
		return grade(Two, OpenThree, 3)
	case 4:
		return min(grade(One, OpenTwo, 1), OpenOne)
	}
	return One
}

// nearestFives returns the fewest marks that complete a five through the
// centre, or -1 if none can, and the cells where such marks go.
func (c *classifier) nearestFives(s stretch) (missing int, gaps uint64) {
	missing = -1
	for start := range c.align {
		window := (uint64(1)<<c.align - 1) << start
		if window&s.blocked != 0 {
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

// Up to maxTabled in a row, every stretch fits a table that all boards share.
const (
	maxTabled   = 5
	stretchBits = 2*maxTabled - 1
)

type pairTable [1 << (2 * stretchBits)]uint8

var pairTables = func() (tables [maxTabled + 1]func() *pairTable) {
	for align := range tables {
		tables[align] = sync.OnceValue(func() *pairTable { return tabulate(align) })
	}
	return tables
}()

func tabulate(align int) *pairTable {
	table, c := new(pairTable), newClassifier(align)
	stretches := uint64(1) << (2*align - 1)
	for xs := range stretches {
		for os := range stretches {
			if (xs|os)>>(align-1)&1 == 0 {
				table[xs<<stretchBits|os] = c.pair(xs, os)
			}
		}
	}
	return table
}
