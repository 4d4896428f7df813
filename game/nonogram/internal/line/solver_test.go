package line

import (
	"slices"
	"testing"

	"grille/game/internal/random"
)

// byEnumeration is the oracle: it tries every way to fill the unknown cells.
func byEnumeration(clue []int, cells []Value) (agreed []Value) {
	i := slices.Index(cells, Unknown)
	if i < 0 {
		if slices.Equal(Blocks(cells), clue) {
			return slices.Clone(cells)
		}
		return nil
	}
	for _, v := range []Value{Filled, Empty} {
		cells[i] = v
		found := byEnumeration(clue, cells)
		if agreed == nil {
			agreed = found
		}
		for j := range found {
			if agreed[j] != found[j] {
				agreed[j] = Unknown
			}
		}
	}
	cells[i] = Unknown
	return agreed
}

// randomLine hides up to eight cells of a random line, and now and then spoils one.
func randomLine(stream *random.Stream, length int) (clue []int, cells []Value) {
	cells = make([]Value, length)
	v, run := Value(1+stream.IntN(2)), []int{2, 3, 6, 90}[stream.IntN(4)]
	for i := range cells {
		if stream.IntN(run) == 0 {
			v = Filled + Empty - v
		}
		cells[i] = v
	}
	clue = Blocks(cells)
	if stream.IntN(4) == 0 {
		cells[stream.IntN(length)] = Value(stream.IntN(3))
	}
	from := stream.IntN(length)
	for range 8 {
		cells[(from+stream.IntN(10))%length] = Unknown
	}
	return clue, cells
}

func TestSolveAgreesWithEnumeration(t *testing.T) {
	stream := random.New(1)
	var s Solver
	for range 4000 {
		clue, cells := randomLine(stream, 1+stream.IntN([]int{12, 70, 200}[stream.IntN(3)]))
		want, got := byEnumeration(clue, cells), slices.Clone(cells)
		if ok := s.Solve(clue, got); ok != (want != nil) || ok && !slices.Equal(got, want) {
			t.Fatalf("clue %v on %v: got %v %v, want %v", clue, cells, ok, got, want)
		}
	}
}

func TestRangeGivesBothPackings(t *testing.T) {
	var s Solver
	cells := make([]Value, 10)
	cells[1] = Empty
	s.Solve([]int{3, 2}, cells)
	for block, want := range [][2]int{{2, 4}, {6, 8}} {
		if first, last := s.Range(block); [2]int{first, last} != want {
			t.Errorf("block %d starts from %d to %d, want %v", block, first, last, want)
		}
	}
}

func TestNarrowWordAgreesWithNarrow(t *testing.T) {
	stream := random.New(2)
	var s Solver
	for range 20000 {
		clue, cells := randomLine(stream, 1+stream.IntN(WordLength))
		var fill, empty uint64
		for i, v := range cells {
			hidden := stream.IntN(3) > 0
			if hidden || v != Empty {
				fill |= 1 << i
			}
			if hidden || v != Filled {
				empty |= 1 << i
			}
		}
		want := []uint64{fill, empty}
		if !s.Narrow(clue, len(cells), want[:1], want[1:]) {
			clear(want)
		}
		if gotFill, gotEmpty := NarrowWord(clue, len(cells), fill, empty); gotFill != want[0] || gotEmpty != want[1] {
			t.Fatalf("clue %v on %b %b: got %b %b, want %b", clue, fill, empty, gotFill, gotEmpty, want)
		}
	}
}
