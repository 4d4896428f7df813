package sudoku_test

import (
	"errors"
	"slices"
	"testing"

	"grille/game"
	"grille/game/sudoku"
)

func played(t *testing.T, p sudoku.Puzzle, moves ...game.Move) *sudoku.State {
	t.Helper()
	s, err := sudoku.NewState(p)
	if err != nil {
		t.Fatal(err)
	}
	for _, m := range moves {
		next, err := s.Apply(m)
		if err != nil {
			t.Fatalf("%s: %v", m, err)
		}
		s = next.(*sudoku.State)
	}
	return s
}

func TestCornerMarksAreApartFromNotes(t *testing.T) {
	p, _ := sudoku.Parse("1...............")
	cell := game.Cell{Row: 0, Col: 1}
	for _, test := range []struct {
		moves          []game.Move
		corners, notes []int
	}{
		{[]game.Move{"r1c2^2", "r1c2^3", "r1c2+4"}, []int{2, 3}, []int{4}},
		{[]game.Move{"r1c2^2", "r1c2+2", "r1c2_2"}, nil, []int{2}},
		{[]game.Move{"r1c2^2", "r1c2+2", "r1c2~2"}, []int{2}, nil},
		{[]game.Move{"r1c2^2", "r1c2-2"}, nil, nil},
		{[]game.Move{"r1c2-2", "r1c2^2"}, []int{2}, nil},
		{[]game.Move{"r1c2^2", "r1c4=2"}, nil, nil},
		{[]game.Move{"r1c2^2", "r1c4=2", "r1c4=."}, []int{2}, nil},
		{[]game.Move{"r1c2^2", "r1c2=."}, nil, nil},
	} {
		if s := played(t, p, test.moves...); !slices.Equal(s.Corners(cell), test.corners) || !slices.Equal(s.Notes(cell), test.notes) {
			t.Errorf("%v: corners %v, notes %v", test.moves, s.Corners(cell), s.Notes(cell))
		}
	}
}

func TestColoursStayUntilWiped(t *testing.T) {
	p, _ := sudoku.Parse("1...............")
	given, c := game.Cell{}, sudoku.Candidate{Cell: game.Cell{Col: 1}, Digit: 3}
	moves := []game.Move{sudoku.Candidate{Cell: given}.Paint(9), sudoku.Candidate{Cell: c.Cell}.Paint(1), c.Paint(2)}
	if want := []game.Move{"r1c1:.#9", "r1c2:.#1", "r1c2:3#2"}; !slices.Equal(moves, want) {
		t.Fatalf("moves are %v", moves)
	}
	colours := func(more ...game.Move) [3]int {
		s := played(t, p, slices.Concat(moves, more)...)
		return [3]int{s.CellColour(given), s.CellColour(c.Cell), s.CandidateColour(c)}
	}
	for move, want := range map[game.Move][3]int{
		"auto": {9, 1, 2}, c.Paint(0): {9, 1, 0}, c.Eliminate(): {9, 1, 0}, c.Place(): {9, 1, 0}, sudoku.WipeColours: {},
	} {
		if got := colours(move); got != want {
			t.Errorf("after %s: %v, want %v", move, got, want)
		}
	}
	for _, bad := range []game.Move{"r1c2:3", "r1c2:3#", "r1c2:3#10", "r1c2:5#1", "r1c2+3#1", "r1c2:3#x", "r1c2^.", "#1"} {
		if _, err := played(t, p).Apply(bad); !errors.Is(err, &game.Error{Code: game.BadMove}) {
			t.Errorf("%s: %v", bad, err)
		}
	}
}
