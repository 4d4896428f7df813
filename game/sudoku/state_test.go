package sudoku_test

import (
	"bytes"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"testing"

	"grille/game"
	"grille/game/internal/suite"
	"grille/game/sudoku"
)

const cornerPuzzle = "1..4" + ".4.." + "..4." + "4..1"

func stateAfter(t testing.TB, line string, moves ...game.Move) *sudoku.State {
	t.Helper()
	p, err := sudoku.Parse(line)
	if err != nil {
		t.Fatal(err)
	}
	s, err := sudoku.NewState(p)
	if err != nil {
		t.Fatal(err)
	}
	for _, move := range moves {
		next, err := s.Apply(move)
		if err != nil {
			t.Fatalf("%s: %v", move, err)
		}
		s = next.(*sudoku.State)
	}
	return s
}

func TestStateKeepsThePromisesOfEveryGame(t *testing.T) {
	suite.Run(t, suite.Engine{
		Open: sudoku.Open, Start: stateAfter(t, cornerPuzzle), Outcome: game.Outcome{Over: true},
		Moves: []game.Move{
			"r1c2+2", "r1c2-3", "auto", "r1c3=1", "r1c3=.", "r1c2~3", "hand", "r1c2=2", "r1c3=3", "r2c1=3",
			"r2c3=1", "r2c4=2", "r3c1=2", "r3c2=1", "r3c4=3", "r4c2=3", "r4c3=2",
		},
		Describe: func(state game.State) string {
			s := state.(*sudoku.State)
			return sudoku.NewRecord(s.Givens(), s.Position(), s.Notes).SadMan() +
				sudoku.NewRecord(s.Givens(), s.Position(), s.Struck).SadMan()
		},
	})
}

func TestCandidates(t *testing.T) {
	cell := game.Cell{Col: 1}
	for _, c := range []struct {
		name  string
		moves []game.Move
		want  string // possible, noted, struck
	}{
		{"unwritten is possible", nil, "[2 3] [] []"},
		{"a note eliminates nothing", []game.Move{"r1c2+2"}, "[2 3] [2] []"},
		{"a note rubbed out is still possible", []game.Move{"r1c2+2", "r1c2~2"}, "[2 3] [] []"},
		{"struck out is eliminated", []game.Move{"r1c2+2", "r1c2-2"}, "[3] [] [2]"},
		{"a note takes an elimination back", []game.Move{"r1c2-2", "r1c2+2"}, "[2 3] [2] []"},
		{"automatic notes are all that is possible", []game.Move{"auto"}, "[2 3] [2 3] []"},
		{"removed from automatic notes is eliminated", []game.Move{"auto", "r1c2-3", "hand"}, "[2] [] [3]"},
		{"a placement clears its peers' notes", []game.Move{"r1c2+2", "r1c2+3", "r1c3=3"}, "[2] [2] []"},
		{"a placement clears its cell's notes", []game.Move{"r1c2+2", "r1c2=3"}, "[] [] []"},
		{"erasing it brings them back", []game.Move{"r1c2+3", "r1c3=3", "r1c3=."}, "[2 3] [3] []"},
		{"erasing an empty cell forgets all", []game.Move{"r1c2+2", "r1c2-3", "r1c2=."}, "[2 3] [] []"},
	} {
		s := stateAfter(t, cornerPuzzle, c.moves...)
		if got := fmt.Sprint(s.Candidates(cell), s.Notes(cell), s.Struck(cell)); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestStatus(t *testing.T) {
	s := stateAfter(t, cornerPuzzle, "r1c2-3")
	var got []sudoku.Status
	for _, c := range []struct{ col, digit int }{{0, 1}, {0, 2}, {1, 1}, {1, 2}, {1, 3}, {1, 0}, {9, 1}} {
		got = append(got, s.Status(sudoku.Candidate{Cell: game.Cell{Col: c.col}, Digit: c.digit}))
	}
	const out = sudoku.Eliminated
	if want := []sudoku.Status{sudoku.Placed, out, out, sudoku.Possible, out, out, out}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestRefusedMoves(t *testing.T) {
	s := stateAfter(t, cornerPuzzle, "r1c2=2")
	for code, moves := range map[string][]game.Move{
		sudoku.GivenCell:  {"r1c1=2", "r1c1=.", "r1c1+2"},
		sudoku.FilledCell: {"r1c2+3", "r1c2-3"},
		game.BadMove:      {"r5c1=1", "r0c1=1", "r1c3=5", "r1c3+.", "r01c3=1", "r1c3*1", "r1c3=0", "x1c3=1"},
	} {
		for _, move := range moves {
			if _, err := s.Apply(move); !errors.Is(err, &game.Error{Code: code}) {
				t.Errorf("%s: got %v, want %s", move, err, code)
			}
		}
	}
}

func TestAFullGridThatBreaksTheRulesIsNotWon(t *testing.T) {
	if stateAfter(t, "1234"+"3412"+"2143"+"432.", "r4c4=2").Outcome().Over {
		t.Error("won with two 2s in a row")
	}
}

func TestClashingGivensAreNamed(t *testing.T) {
	p, _ := sudoku.Parse("1..1............")
	if _, err := sudoku.NewState(p); err == nil || err.Error() != `clashing-givens r1c1 r1c4 digit="1"` {
		t.Errorf("got %v", err)
	}
}

// Saves and share codes hold these bytes, so they never change.
func TestPackingIsStable(t *testing.T) {
	const line = "53..7...96.819..75......8..2...8.....8..2..41.7...9....539.1.28......1...4..37.5."
	if got, want := hex.EncodeToString(stateAfter(t, line).Puzzle()), "09f4958e5f57a08bacf2954d6e64c7e75416b0e3"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestEverySizeReopens(t *testing.T) {
	for _, size := range sudoku.Sizes() {
		p, err := sudoku.Generate(t.Context(), sudoku.Recipe{Size: size, Level: sudoku.Beginner})
		if err != nil {
			t.Fatal(err)
		}
		_, solution := sudoku.Solve(t.Context(), p)
		for _, line := range []string{p.String(), solution.String()} {
			s, err := sudoku.Open(stateAfter(t, line).Puzzle())
			if err != nil || s.(*sudoku.State).Givens().String() != line {
				t.Errorf("%s did not come back: %v", line, err)
			}
		}
	}
}

func FuzzOpen(f *testing.F) {
	f.Add(stateAfter(f, cornerPuzzle).Puzzle(), "r1c2=2")
	f.Add([]byte{16, 255, 255, 255}, "r16c16-G")
	f.Fuzz(func(t *testing.T, packed []byte, move string) {
		s, err := sudoku.Open(packed)
		if err != nil {
			return
		}
		if next, err := s.Apply(game.Move(move)); err == nil {
			s = next
		}
		if !bytes.Equal(s.Puzzle(), packed) {
			t.Errorf("%x packs again as %x", packed, s.Puzzle())
		}
	})
}

func ExampleState() {
	puzzle, _ := sudoku.Parse("1..4.4....4.4..1")
	start, _ := sudoku.NewState(puzzle)
	cell := game.Cell{Row: 0, Col: 1}
	move := sudoku.Candidate{Cell: cell, Digit: 3}.Eliminate()
	next, _ := start.Apply(move)
	fmt.Println(start.Candidates(cell), move, next.(*sudoku.State).Candidates(cell))
	// Output: [2 3] r1c2-3 [2]
}
