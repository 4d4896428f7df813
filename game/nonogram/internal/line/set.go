package line

import "math/bits"

// A set holds positions along a line, position 0 in the lowest bit.
type set []uint64

func (s set) add(i int)      { s[i>>6] |= 1 << (i & 63) }
func (s set) has(i int) bool { return s[i>>6]>>(i&63)&1 != 0 }

func (s set) and(t set) {
	for i := range s {
		s[i] &= t[i]
	}
}

func (s set) or(t set) {
	for i := range s {
		s[i] |= t[i]
	}
}

// shiftUp makes s the positions of t, each n further.
func (s set) shiftUp(t set, n int) {
	whole, part := min(n>>6, len(s)), uint(n&63)
	clear(s[:whole])
	var carry uint64
	for i := whole; i < len(s); i++ {
		word := t[i-whole]
		s[i], carry = word<<part|carry, word>>(64-part)
	}
}

// shiftDown makes s the positions of t, each n nearer.
func (s set) shiftDown(t set, n int) {
	whole, part := min(n>>6, len(s)), uint(n&63)
	clear(s[len(s)-whole:])
	var carry uint64
	for i := len(s) - whole - 1; i >= 0; i-- {
		word := t[i+whole]
		s[i], carry = word>>part|carry, word<<(64-part)
	}
}

// spreadUp adds every position reached by stepping up over cells of open.
func (s set) spreadUp(open set) {
	var sum, carry uint64
	for i := range s {
		sum, carry = bits.Add64(s[i]&open[i], open[i], carry)
		s[i] |= sum ^ open[i]
	}
}

// spreadDown adds every position reached by stepping down over cells of open.
func (s set) spreadDown(open set) {
	var carry uint64
	for i := len(s) - 1; i >= 0; i-- {
		word, path := s[i]|carry<<63&open[i], open[i]
		for n := 1; n < 64; n *= 2 {
			word |= word >> n & path
			path &= path >> n
		}
		s[i], carry = word, word&1
	}
}
