package morpion_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"grille/game"
	"grille/game/internal/suite"
	"grille/game/morpion"
)

func empty(tb testing.TB, width, height, align int) *morpion.State {
	tb.Helper()
	rules, err := morpion.NewRules(width, height, align)
	if err != nil {
		tb.Fatal(err)
	}
	return morpion.NewState(rules)
}

func parse(tb testing.TB, position string, align int) *morpion.State {
	tb.Helper()
	s, err := morpion.Parse(position, align)
	if err != nil {
		tb.Fatalf("%s: %v", position, err)
	}
	return s
}

func play(tb testing.TB, s *morpion.State, c game.Cell) *morpion.State {
	tb.Helper()
	next, err := s.Play(c)
	if err != nil {
		tb.Fatalf("%v at %v: %v", s, c, err)
	}
	return next
}

func emptyCells(s *morpion.State) []game.Cell {
	var cells []game.Cell
	for row := range s.Rules().Height() {
		for col := range s.Rules().Width() {
			if c := (game.Cell{Row: row, Col: col}); s.At(c) == morpion.Empty {
				cells = append(cells, c)
			}
		}
	}
	return cells
}

func TestSuite(t *testing.T) {
	for _, start := range []*morpion.State{empty(t, 3, 3, 3), parse(t, "..../..../...X/...O", 3)} {
		suite.Run(t, suite.Engine{
			Open: morpion.Open, Start: start,
			Moves:    []game.Move{"r1c1", "r2c1", "r1c2", "r2c2", "r1c3"},
			Outcome:  game.Outcome{Over: true, Winner: morpion.X},
			Describe: func(s game.State) string { return fmt.Sprint(s, s.(*morpion.State).WinningLine()) },
		})
	}
}

func TestEveryGameOfThreeByThree(t *testing.T) {
	type tally [3]int // draws, wins of X, wins of O
	known := map[string]tally{}
	var count func(*morpion.State) tally
	count = func(s *morpion.State) tally {
		games, ok := known[s.String()]
		if ok {
			return games
		}
		if outcome := s.Outcome(); outcome.Over {
			games[outcome.Winner+1] = 1
		} else {
			for _, c := range emptyCells(s) {
				for i, n := range count(play(t, s, c)) {
					games[i] += n
				}
			}
		}
		known[s.String()] = games
		return games
	}
	if got, want := count(empty(t, 3, 3, 3)), (tally{46080, 131184, 77904}); got != want || len(known) != 5478 {
		t.Errorf("%v games over %d positions, want %v over 5478", got, len(known), want)
	}
	for code := range 19683 {
		position := []byte(".../.../...")
		for i := range 9 {
			position[i+i/3], code = ".XO"[code%3], code/3
		}
		_, reached := known[string(position)]
		if _, err := morpion.Parse(string(position), 0); (err == nil) != reached {
			t.Fatalf("%s: reached by a game: %v, but Parse says %v", position, reached, err)
		}
	}
}

func TestLongerLineWins(t *testing.T) {
	s := play(t, parse(t, "XX.XX/OO.OO/.....", 4), game.Cell{Col: 2})
	want := []game.Cell{{Col: 0}, {Col: 1}, {Col: 2}, {Col: 3}, {Col: 4}}
	if s.Outcome() != (game.Outcome{Over: true, Winner: morpion.X}) || !slices.Equal(s.WinningLine(), want) {
		t.Errorf("outcome %+v with line %v", s.Outcome(), s.WinningLine())
	}
}

func TestRefusedMoves(t *testing.T) {
	for _, c := range []struct{ position, move, code string }{
		{"X../.../...", "r1c1", morpion.CellTaken},
		{"X../.../...", "r4c1", game.BadMove},
		{"X../.../...", "r+1c02", game.BadMove},
		{"XXX/OO./...", "r3c3", game.GameOver},
	} {
		if _, err := parse(t, c.position, 0).Apply(game.Move(c.move)); !errors.Is(err, &game.Error{Code: c.code}) {
			t.Errorf("%s in %s: got %v, want %s", c.move, c.position, err, c.code)
		}
	}
}

func TestRefusedPositions(t *testing.T) {
	for position, code := range map[string]string{
		"":                         morpion.NoPosition,
		"../..":                    morpion.BadBoard,
		strings.Repeat(".../", 21): morpion.BadBoard,
		".../..../...":             morpion.UnevenRows,
		".../.é./...":              morpion.BadMark,
		"O../.../...":              morpion.BadMarkCount,
		"XXX/OOO/...":              morpion.PlayedOn,
		"XXXXXX/OO.OO./O.....":     morpion.PlayedOn,
	} {
		if _, err := morpion.Parse(position, 0); !errors.Is(err, &game.Error{Code: code}) {
			t.Errorf("%q: got %v, want %s", position, err, code)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("XO./.X./..O", 3)
	f.Add("xxxx.\r\nooo..\r\n.....", 4)
	f.Fuzz(func(t *testing.T, position string, align int) {
		s, err := morpion.Parse(position, align)
		if err != nil {
			return
		}
		if again, err := morpion.Open(s.Puzzle()); err != nil || fmt.Sprint(again) != s.String() {
			t.Errorf("%v reopens as %v, %v", s, again, err)
		}
	})
}

func FuzzOpen(f *testing.F) {
	f.Add([]byte{1, 15, 15, 5}, "r8c8")
	f.Add([]byte{2, 15, 15, 5, 2, 2, 0}, "take-x")
	f.Add([]byte{1, 3, 3, 3, 7, 0}, "r1c1")
	f.Fuzz(func(t *testing.T, puzzle []byte, move string) {
		if s, err := morpion.Open(puzzle); err == nil {
			if next, err := s.Apply(game.Move(move)); err == nil {
				s = next
			}
			if _, err := morpion.Open(s.Puzzle()); err != nil {
				t.Error(err)
			}
		}
	})
}
