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

// A worth is all that the search knows of a cell for one side.
type worth struct {
	// toMove and toWait are its share of the evaluation, by whose turn it is.
	toMove, toWait int16
	// urge ranks it among the moves.
	urge   int16
	threat Threat
	foul   suspicion
}

// A suspicion is what shapes alone say of whether a cell is forbidden.
type suspicion uint8

const (
	allowed suspicion = iota
	// suspect is two threes, of which one may be false.
	suspect
	forbidden
)

type worthTable [1 << 16]worth

var (
	freeWorths       = sync.OnceValue(func() *worthTable { return tabulateWorths(false) })
	restrictedWorths = sync.OnceValue(func() *worthTable { return tabulateWorths(true) })
)

func worthsFor(restricted bool) *worthTable {
	if restricted {
		return restrictedWorths()
	}
	return freeWorths()
}

func tabulateWorths(restricted bool) *worthTable {
	table := new(worthTable)
	for code := range table {
		s := shapes(code)
		four := [4]Shape{s.along(0), s.along(1), s.along(2), s.along(3)}
		slices.Sort(four[:])
		switch {
		case four[3] >= shapeCount:
		case restricted:
			table[code] = weighRestricted(four)
		case four[3] != Foul:
			table[code] = weigh(four)
		}
	}
	return table
}

// weighRestricted is weigh for a side with forbidden points. A suspect cell
// counts for no more than a plain four or three, so that no proof leans on it
// without playing it.
func weighRestricted(sorted [4]Shape) worth {
	threes := 0
	for _, shape := range sorted {
		if shape == OpenThree || shape == WideThree {
			threes++
		}
	}
	switch {
	case slices.Contains(sorted[:], Five):
		return weigh([4]Shape{3: Five})
	case sorted[3] == Foul, sorted[2] >= Four:
		return worth{foul: forbidden}
	case threes < 2:
		return weigh(sorted)
	}
	w := weigh([4]Shape{3: min(sorted[3], Four)})
	w.foul = suspect
	return w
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
