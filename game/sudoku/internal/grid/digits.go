package grid

import (
	"iter"
	"math/bits"
)

// Digits is a set of digits: bit d-1 stands for digit d.
type Digits uint16

// Only returns the set of one digit.
func Only(digit int) Digits { return 1 << (digit - 1) }

// Has reports whether digit is in the set.
func (s Digits) Has(digit int) bool { return s&Only(digit) != 0 }

// Count returns the number of digits in the set.
func (s Digits) Count() int { return bits.OnesCount16(uint16(s)) }

// First returns the smallest digit of a set that is not empty.
func (s Digits) First() int { return bits.TrailingZeros16(uint16(s)) + 1 }

// All yields the digits in order.
func (s Digits) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s; rest != 0 && yield(rest.First()); {
			rest &= rest - 1
		}
	}
}

// String returns the symbols of the digits in order, such as "139".
func (s Digits) String() string {
	text := make([]byte, 0, MaxSize)
	for digit := range s.All() {
		text = append(text, Symbol(digit))
	}
	return string(text)
}

// Symbol returns how a digit is written: '.' for 0, and 'A' to 'G' from 10.
func Symbol(digit int) byte { return ".123456789ABCDEFG"[digit] }

// DigitOf is the inverse of [Symbol]. It also reads '0' and small letters.
func DigitOf(symbol byte) (digit int, ok bool) {
	switch letter := symbol | 0x20; {
	case symbol >= '0' && symbol <= '9':
		return int(symbol - '0'), true
	case letter >= 'a' && letter <= 'g':
		return int(letter-'a') + 10, true
	}
	return 0, symbol == '.'
}
