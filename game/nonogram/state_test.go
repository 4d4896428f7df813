package nonogram

import (
	"bytes"
	"fmt"
	"slices"
	"testing"

	"grille/game"
	"grille/game/internal/suite"
)

func blankOf(tb testing.TB, rows ...string) *State {
	tb.Helper()
	picture, err := ParsePicture(rows...)
	if err != nil {
		tb.Fatal(err)
	}
	return NewState(picture.Puzzle())
}

func after(tb testing.TB, s *State, moves ...game.Move) *State {
	tb.Helper()
	for _, move := range moves {
		next, err := s.Apply(move)
		if err != nil {
			tb.Fatalf("%s: %v", move, err)
		}
		s = next.(*State)
	}
	return s
}

// marked writes rows of #, x and . on a state.
func marked(tb testing.TB, s *State, rows ...string) *State {
	tb.Helper()
	for r, row := range rows {
		for c, symbol := range row {
			if mark := map[rune]Mark{'#': Filled, 'x': Crossed}[symbol]; mark != Blank {
				s = after(tb, s, MoveAt(game.Cell{Row: r, Col: c}, mark))
			}
		}
	}
	return s
}

// overRow returns a blank grid whose first row has a picture's clue. A second,
// full row keeps the game from ending.
func overRow(tb testing.TB, row string) *State {
	return blankOf(tb, row, string(bytes.Repeat([]byte("#"), len(row))))
}

func TestStatePassesTheSuite(t *testing.T) {
	suite.Run(t, suite.Engine{
		Open: Open, Start: blankOf(t, "##.", ".#."),
		Moves:   []game.Move{"F0,0", "X1,0", "f0,2", "f0,0", "x1,2", "f0,1", "f1,1", "e0,2"},
		Outcome: game.Outcome{Over: true},
		Describe: func(s game.State) string {
			return fmt.Sprintf("%v %v %v", s.(*State).pages[0][:6], s.(*State).puzzle.clues, s.Outcome())
		},
	})
}

func TestAnyGridThatMeetsTheCluesWins(t *testing.T) {
	s := blankOf(t, "#.", ".#")
	for moves, won := range map[[2]game.Move]bool{
		{"f0,0", "f1,1"}: true, {"f0,1", "f1,0"}: true, {"f0,0", "f1,0"}: false, {"f0,0", "F1,1"}: false,
	} {
		if got := after(t, s, moves[:]...).Outcome().Over; got != won {
			t.Errorf("%v: over is %v", moves, got)
		}
	}
}

func TestLineStatus(t *testing.T) {
	for _, c := range []struct {
		picture, marks string
		want           LineStatus
	}{
		{"#...#..", "...#...", LineStatus{Certain: []bool{false, false}}},
		{"#...#..", ".#.....", LineStatus{Certain: []bool{true, false}}},
		{"##.###...", "...x##...", LineStatus{Certain: []bool{false, false}}},
		{"##.###...", "....###..", LineStatus{Certain: []bool{false, true}}},
		{"##.##", "#....", LineStatus{Certain: []bool{false, false}}},
		{"##..#", "##.#.", LineStatus{Met: true, Certain: []bool{true, true}}},
		{"##..#", "###..", LineStatus{Impossible: true, Certain: []bool{false, false}}},
	} {
		got := marked(t, overRow(t, c.picture), c.marks).Status(Line{})
		if got.Met != c.want.Met || got.Impossible != c.want.Impossible || !slices.Equal(got.Certain, c.want.Certain) {
			t.Errorf("%s marked %s: got %+v, want %+v", c.picture, c.marks, got, c.want)
		}
	}
}

func TestPackedPuzzlesKeepTheirBytes(t *testing.T) {
	if got := fmt.Sprintf("%x", blankOf(t, "##.", ".#.").Puzzle()); got != "b4eaaf" {
		t.Errorf("got %s", got)
	}
	longest, _ := NewPicture(MaxSide, 2, func(row, col int) bool { return row == 0 || col%2 == 0 })
	if _, err := Open(NewState(longest.Puzzle()).Puzzle()); err != nil {
		t.Error(err)
	}
}

func FuzzOpen(f *testing.F) {
	f.Add(blankOf(f, "##.", ".#.").Puzzle(), "f1,2")
	f.Add(NewState(speckled(1, 3, 2, 3, 80).Puzzle()).Puzzle(), "f1,2,3")
	f.Add([]byte{0x80, 0x3e, 0x80, 0x07, 0xd0}, "")
	f.Fuzz(func(t *testing.T, data []byte, move string) {
		s, err := Open(data)
		if err != nil {
			return
		}
		if next, err := s.Apply(game.Move(move)); err == nil {
			s = next
		}
		if !bytes.Equal(s.Puzzle(), data) {
			t.Errorf("%x packs again as %x", data, s.Puzzle())
		}
	})
}

func BenchmarkApply100x100(b *testing.B) {
	picture, _ := NewPicture(100, 100, func(row, col int) bool { return (row+col)%7 < 4 })
	s := NewState(picture.Puzzle())
	b.ReportAllocs()
	for b.Loop() {
		after(b, s, "f50,50")
	}
}
