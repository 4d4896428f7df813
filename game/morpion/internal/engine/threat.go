package engine

import (
	"slices"
	"sync"
)

// A Threat is what a mark would make along all four lines together.
type Threat uint8

// The threats, weakest first. From MakesFour up, the reply is forced.
const (
	NoThreat Threat = iota
	MakesThree
	MakesDoubleThree
	MakesFour
	MakesFourPlus // a four that also builds along another line
	MakesFourThree
	MakesOpenFour // or two fours
	MakesFive
	threatCount
)

// shapes are one side's four shapes at a cell, four bits a direction.
type shapes uint16

func (s shapes) along(direction int) Shape { return Shape(s >> (4 * direction) & 15) }

// A suspicion is what shapes alone say of whether a cell is forbidden.
type suspicion uint8

const (
	allowed suspicion = iota
	// suspect is two threes, of which one may be false.
	suspect
	forbidden
)

// A kind is four shapes whatever their directions. It holds their index in
// [combinations], then a suspicion, then a threat.
type kind uint16

const (
	kindLimit                   = 1 << suspicionShift
	suspicionShift, threatShift = 11, 13
	threatBits                  = 7 << threatShift
)

func (k kind) index() int           { return int(k % kindLimit) }
func (k kind) suspicion() suspicion { return suspicion(k >> suspicionShift & 3) }
func (k kind) threat() Threat       { return Threat(k >> threatShift) }

// combinations lists every four shapes, each weakest first.
var combinations = sync.OnceValue(func() (all [][4]Shape) {
	for a := range shapeCount {
		for b := a; b < shapeCount; b++ {
			for c := b; c < shapeCount; c++ {
				for d := c; d < shapeCount; d++ {
					all = append(all, [4]Shape{a, b, c, d})
				}
			}
		}
	}
	return all
})

// A side is free, or restricted by forbidden points.
const free, restricted = 0, 1

// A kindTable is indexed by shapes.
type kindTable [1 << 16]kind

var kindTables = [2]func() *kindTable{
	free:       sync.OnceValue(func() *kindTable { return tabulateKinds(free) }),
	restricted: sync.OnceValue(func() *kindTable { return tabulateKinds(restricted) }),
}

func tabulateKinds(freedom int) *kindTable {
	table := new(kindTable)
	for index, sorted := range combinations() {
		counted, doubt := countsAs(sorted, freedom)
		k := kind(index) | kind(doubt)<<suspicionShift | kind(threatOf(counted))<<threatShift
		// Each order of the four shapes is a code in base 4 whose digits all differ.
		for order := range 256 {
			a, b, c, d := order&3, order>>2&3, order>>4&3, order>>6
			if 1<<a|1<<b|1<<c|1<<d == 15 {
				table[shapes(sorted[a])|shapes(sorted[b])<<4|shapes(sorted[c])<<8|shapes(sorted[d])<<12] = k
			}
		}
	}
	return table
}

// countsAs returns what four shapes, weakest first, are worth to a side. A
// suspect cell counts for no more than a plain four or three, so that no proof
// leans on it without playing it.
func countsAs(sorted [4]Shape, freedom int) ([4]Shape, suspicion) {
	threes := 0
	for _, shape := range sorted {
		if shape == OpenThree || shape == WideThree {
			threes++
		}
	}
	switch {
	case slices.Contains(sorted[:], Five):
		return [4]Shape{3: Five}, allowed
	case sorted[3] == Foul, freedom == restricted && sorted[2] >= Four:
		return [4]Shape{}, forbidden
	case freedom == restricted && threes > 1:
		return [4]Shape{3: min(sorted[3], Four)}, suspect
	}
	return sorted, allowed
}

// threatOf returns what four shapes, weakest first, add up to.
func threatOf(sorted [4]Shape) Threat {
	best, second := sorted[3], sorted[2]
	switch {
	case best == Five:
		return MakesFive
	case best == OpenFour, second == Four:
		return MakesOpenFour
	case best == Four && second >= OpenThree:
		return MakesFourThree
	case best == Four && second >= OpenTwo:
		return MakesFourPlus
	case best == Four:
		return MakesFour
	case second >= OpenThree:
		return MakesDoubleThree
	case best >= OpenThree:
		return MakesThree
	}
	return NoThreat
}
