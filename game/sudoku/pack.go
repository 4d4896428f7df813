package sudoku

import (
	"bytes"
	"math/big"

	"grille/game"
	"grille/game/sudoku/internal/grid"
	"grille/game/sudoku/internal/rule"
)

// A packed puzzle is one byte, then one big-endian number. The byte is the
// size; its top two bits are 0, and are kept for other versions. If the third is
// set, a variant's rules come before the number, as package rule packs them.
//
// The number is in mixed radix, least significant place first. Each cell in turn
// has a place of radix 2, set if it is given. A given then has a place for its
// rank among the digits that the givens before it leave open, which is under
// 3 bits on average. A usual 9×9 takes 20 bytes.

const (
	withRules = 0x20
	// maxNumber is above the 5 bits a cell of the largest grid.
	maxNumber = grid.MaxCells
)

// Puzzle returns the givens and the rules, packed.
func (s *State) Puzzle() []byte {
	number, weight := new(big.Int), big.NewInt(1)
	put := func(value, radix int) {
		number.Add(number, new(big.Int).Mul(weight, big.NewInt(int64(value))))
		weight.Mul(weight, big.NewInt(int64(radix)))
	}
	for cell, digit := range s.givens.Cells {
		put(min(int(digit), 1), 2)
		if digit != 0 {
			open := openAfterEarlier(s.givens, cell)
			put((open & (grid.Only(int(digit)) - 1)).Count(), open.Count())
		}
	}
	shape := s.givens.Shape
	packed := []byte{byte(shape.Size)}
	if shape != grid.ShapeOf(shape.Size) {
		packed = rule.Append([]byte{packed[0] | withRules}, shape)
	}
	return append(packed, number.Bytes()...)
}

func unpackShape(puzzle []byte) (shape *grid.Shape, number []byte) {
	switch {
	case len(puzzle) == 0:
		return nil, nil
	case puzzle[0]&withRules != 0:
		return rule.Unpack(puzzle[1:], int(puzzle[0]&^withRules))
	}
	return grid.ShapeOf(int(puzzle[0])), puzzle[1:]
}

// Open reads back [State.Puzzle]. The state that it returns is a [*State].
func Open(puzzle []byte) (game.State, error) {
	bad := &game.Error{Code: game.BadPuzzle}
	shape, packed := unpackShape(puzzle)
	if shape == nil || len(packed) >= maxNumber {
		return nil, bad
	}
	number := new(big.Int).SetBytes(packed)
	take := func(radix int) int64 {
		_, value := number.QuoRem(number, big.NewInt(int64(radix)), new(big.Int))
		return value.Int64()
	}
	givens := grid.New(shape)
	for cell := range givens.Cells {
		if take(2) == 0 {
			continue
		}
		open := openAfterEarlier(givens, cell)
		if open == 0 {
			return nil, bad
		}
		for range take(open.Count()) {
			open &= open - 1
		}
		givens.Cells[cell] = uint8(open.First())
	}
	s, err := NewState(Puzzle{givens})
	if err != nil || !bytes.Equal(s.Puzzle(), puzzle) {
		return nil, bad
	}
	return s, nil
}

// openAfterEarlier returns the digits that no peer before a cell holds.
func openAfterEarlier(g grid.Grid, cell int) grid.Digits {
	open := g.Shape.All
	for _, peer := range g.Shape.Peers[cell] {
		if peer < cell && g.Cells[peer] != 0 {
			open &^= grid.Only(int(g.Cells[peer]))
		}
	}
	return open
}
