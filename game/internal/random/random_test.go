package random

import (
	"slices"
	"testing"
)

// The first outputs of SplitMix64 from state 0 are published with it.
func TestStreamIsSplitMix64(t *testing.T) {
	var s Stream
	got := []uint64{s.Uint64(), s.Uint64()}
	if want := []uint64{0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4}; !slices.Equal(got, want) {
		t.Errorf("got %x, want %x", got, want)
	}
}

func TestPermReachesEveryOrder(t *testing.T) {
	seen := map[[3]int]bool{}
	s := New(1)
	for range 100 {
		seen[[3]int(s.Perm(3))] = true
	}
	if len(seen) != 6 {
		t.Errorf("saw %d orders of 3 items, want 6", len(seen))
	}
}
