package nonogram

import (
	"bytes"
	"math/bits"

	"grille/game"
)

// A packed puzzle is a string of numbers in Elias's gamma code, where the
// small numbers that clues are made of take few bits: the variant, the width
// and the height, then the rows and the columns. A line is its blocks, each
// plus one, and a closing 1. In colour the palette comes before the clues, as
// its size and then each character, red, green and blue plus one, and
// a block is followed by its colour.
const (
	blackAndWhite = 1
	inColour      = 2
)

// Puzzle returns the clues, densely packed, for [Open].
func (s *State) Puzzle() []byte {
	var w gammaStream
	p := s.puzzle
	w.write(blackAndWhite + count(p.palette != nil))
	w.write(p.width)
	w.write(p.height)
	if p.palette != nil {
		w.write(len(p.palette))
	}
	for _, c := range p.palette {
		for _, n := range [...]uint8{c.Char, c.R, c.G, c.B} {
			w.write(int(n) + 1)
		}
	}
	for number, clue := range p.clues {
		for block, length := range clue {
			if w.write(length + 1); p.palette != nil {
				w.write(p.inks[number][block].Colour())
			}
		}
		w.write(1)
	}
	return w.data
}

// Open returns the blank grid of what [State.Puzzle] packed.
func Open(puzzle []byte) (game.State, error) {
	bad := &game.Error{Code: game.BadPuzzle}
	r := gammaStream{data: puzzle}
	variant, width, height := r.read(), r.read(), r.read()
	if variant > inColour || checkSize(width, height) != nil {
		return nil, bad
	}
	var palette []Colour
	if variant == inColour {
		palette = make([]Colour, r.read())
	}
	for i := range palette {
		palette[i] = Colour{byte(r.read() - 1), uint8(r.read() - 1), uint8(r.read() - 1), uint8(r.read() - 1)}
	}
	clues := make([][]Block, height+width)
	for i := range clues {
		for n := r.read(); n != 1; n = r.read() {
			if n == 0 || len(clues[i]) > MaxSide/2 {
				return nil, bad
			}
			block := Block{n - 1, 1}
			if variant == inColour {
				block.Colour = r.read()
			}
			clues[i] = append(clues[i], block)
		}
	}
	p, err := NewColourPuzzle(palette, clues[:height], clues[height:])
	if err != nil {
		return nil, bad
	}
	s := NewState(p)
	if !bytes.Equal(s.Puzzle(), puzzle) {
		return nil, bad
	}
	return s, nil
}

// A gammaStream holds numbers from 1 up: a zero for each binary digit but the
// first, then the digits.
type gammaStream struct {
	data []byte
	bit  int
}

func (s *gammaStream) write(n int) {
	for shift := 2*bits.Len(uint(n)) - 2; shift >= 0; shift-- {
		if s.bit%8 == 0 {
			s.data = append(s.data, 0)
		}
		s.data[s.bit/8] |= byte(n>>shift&1) << (7 - s.bit%8)
		s.bit++
	}
}

// read returns 0 at the end of the data, or for a number that no puzzle holds.
func (s *gammaStream) read() int {
	n := 0
	for digits := 1; digits > 0; s.bit++ {
		if s.bit == 8*len(s.data) || digits > bits.Len(MaxSide+1) {
			return 0
		}
		if n = n<<1 | int(s.data[s.bit/8]>>(7-s.bit%8)&1); n == 0 {
			digits++
		} else {
			digits--
		}
	}
	return n
}
