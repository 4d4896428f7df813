// Package random is a seeded stream that is the same on every machine and
// with every version of Go, so that a seed always names the same puzzle.
package random

import "math/bits"

// A Stream is a SplitMix64 generator. It is not safe for concurrent use.
type Stream struct{ state uint64 }

// New returns the stream that seed names.
func New(seed uint64) *Stream {
	s := Stream{seed}
	// Scrambled once, so that no two likely seeds give shifted copies of a stream.
	return &Stream{s.Uint64()}
}

// Uint64 returns 64 random bits.
func (s *Stream) Uint64() uint64 {
	s.state += 0x9e3779b97f4a7c15
	z := s.state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// IntN returns a number from 0 to n-1.
func (s *Stream) IntN(n int) int {
	high, _ := bits.Mul64(s.Uint64(), uint64(n))
	return int(high)
}

// Perm returns the numbers from 0 to n-1 in random order.
func (s *Stream) Perm(n int) []int {
	order := make([]int, n)
	for i := range order {
		order[i] = i
	}
	Shuffle(s, order)
	return order
}

// Shuffle puts items in random order.
func Shuffle[T any](s *Stream, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := s.IntN(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}
