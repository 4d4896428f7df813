package line

import (
	"iter"
	"math/bits"
)

// MaxColours is the most colours of a puzzle, without the background.
const MaxColours = 16

// Values is one more than the highest value of a cell.
const Values = MaxColours + 2

// Ink returns the value of a colour. Colour 0 is Empty, colour 1 is Filled,
// and the others follow.
func Ink(colour int) Value {
	switch colour {
	case 0:
		return Empty
	case 1:
		return Filled
	}
	return Value(colour + 1)
}

// Colour undoes [Ink]. It is 0 for an unknown cell too.
func (v Value) Colour() int {
	if v <= Filled {
		return int(v)
	}
	return int(v-1) * min(int(v-Empty), 1)
}

// IsInk reports whether a cell is filled, in any colour.
func (v Value) IsInk() bool { return v != Unknown && v != Empty }

// Options is the values that a cell may still take, a bit for each.
type Options uint32

// Any allows every value.
const Any Options = 1<<Values - 2

// Options returns what a cell with this value may be.
func (v Value) Options() Options {
	if v == Unknown {
		return Any
	}
	return 1 << v
}

// Has reports whether a value is among the options.
func (o Options) Has(v Value) bool { return o>>v&1 != 0 }

// Len counts the options.
func (o Options) Len() int { return bits.OnesCount32(uint32(o)) }

// Value returns the only option, or Unknown.
func (o Options) Value() Value {
	if o.Len() != 1 {
		return Unknown
	}
	return Value(bits.TrailingZeros32(uint32(o)))
}

// All yields the options in order.
func (o Options) All() iter.Seq[Value] {
	return func(yield func(Value) bool) {
		for rest := uint32(o); rest != 0 && yield(Value(bits.TrailingZeros32(rest))); {
			rest &= rest - 1
		}
	}
}

// Inks holds the value of each block of a clue. Nil means black and white.
type Inks []Value

// Of returns the value of a block.
func (k Inks) Of(block int) Value {
	if k == nil {
		return Filled
	}
	return k[block]
}

// Gap returns the empty cells that a block needs before the next: one if they
// are of one colour, and otherwise none.
func (k Inks) Gap(block int) int {
	if k == nil || block+1 < len(k) && k[block] == k[block+1] {
		return 1
	}
	return 0
}

// Span returns the fewest cells that hold a clue in these inks.
func (k Inks) Span(clue []int) int {
	span := Span(clue)
	for block := 1; block < len(k); block++ {
		span += k.Gap(block-1) - 1
	}
	return span
}

// InkBlocks returns the clue of a line in colour. Its inks are never nil.
func InkBlocks(cells []Value) (blocks []int, inks Inks) {
	inks = Inks{}
	for i, v := range cells {
		if !v.IsInk() {
			continue
		}
		if i == 0 || cells[i-1] != v {
			blocks, inks = append(blocks, 0), append(inks, v)
		}
		blocks[len(blocks)-1]++
	}
	return blocks, inks
}
