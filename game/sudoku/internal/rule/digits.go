package rule

import (
	"math/bits"
	"sync"

	"grille/game/sudoku/internal/grid"
)

func single(s grid.Digits) bool { return s&(s-1) == 0 }
func last(s grid.Digits) int    { return bits.Len16(uint16(s)) }

// above returns the digits greater than one, and below those less, for any number.
func above(digit int) grid.Digits { return ^grid.Digits(0) << max(digit, 0) }
func below(digit int) grid.Digits { return ^above(digit - 1) }

// SumOf adds up a set of digits.
func SumOf(s grid.Digits) int {
	return int(byteSums[uint8(s)]) + int(byteSums[s>>8]) + 8*bits.OnesCount8(uint8(s>>8))
}

var byteSums = func() (sums [256]uint8) {
	for set := 1; set < len(sums); set++ {
		sums[set] = sums[set&(set-1)] + uint8(bits.TrailingZeros(uint(set))) + 1
	}
	return sums
}()

// combinations lists the sets of a size's digits by their count, then their sum.
type combinations [grid.MaxSize + 1][][]grid.Digits

var allCombinations [grid.MaxSize + 1]struct {
	once sync.Once
	combinations
}

func combinationsOf(size int) *combinations {
	entry := &allCombinations[size]
	entry.once.Do(func() {
		for count := range size + 1 {
			entry.combinations[count] = make([][]grid.Digits, size*(size+1)/2+1)
		}
		for number := range 1 << size {
			set := grid.Digits(number)
			list := &entry.combinations[set.Count()][SumOf(set)]
			*list = append(*list, set)
		}
	})
	return &entry.combinations
}

func (c *combinations) of(count, sum int) []grid.Digits {
	if sum < 0 || sum >= len(c[count]) {
		return nil
	}
	return c[count][sum]
}
