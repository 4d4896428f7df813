package morpion_test

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"grille/game"
	"grille/game/internal/corpus"
	"grille/game/internal/random"
	"grille/game/morpion"
)

func corpusRows(tb testing.TB, name string) [][]string {
	tb.Helper()
	data, err := os.ReadFile(corpus.Path(tb, "morpion", name))
	if err != nil {
		tb.Fatal(err)
	}
	var rows [][]string
	for line := range strings.Lines(string(data)) {
		rows = append(rows, strings.Fields(line))
	}
	return rows[1:]
}

func winOf(seat int) morpion.Value {
	return []morpion.Value{morpion.Draw, morpion.XWins, morpion.OWins}[seat+1]
}

// An oracle is plain minimax, to check the solvers against.
type oracle map[string]morpion.Solution

func (o oracle) solve(s *morpion.State) morpion.Solution {
	if outcome := s.Outcome(); outcome.Over {
		return morpion.Solution{Value: winOf(outcome.Winner)}
	}
	key := s.String()
	if _, ok := o[key]; !ok {
		moves := map[morpion.Value][]game.Cell{}
		for _, c := range emptyCells(s) {
			next, _ := s.Play(c)
			value := o.solve(next).Value
			moves[value] = append(moves[value], c)
		}
		for _, value := range []morpion.Value{winOf(1 - s.Turn()), morpion.Draw, winOf(s.Turn())} {
			if moves[value] != nil {
				o[key] = morpion.Solution{Value: value, Best: moves[value]}
			}
		}
	}
	return o[key]
}

// endgame plays at random on a random small board, without ever completing a
// line, until few enough cells are free for the oracle.
func endgame(tb testing.TB, stream *random.Stream) *morpion.State {
	tb.Helper()
	const free = 9
	for {
		width, height := 3+stream.IntN(4), 3+stream.IntN(3)
		s := empty(tb, width, height, 3+stream.IntN(max(width, height)-2))
		for _, i := range stream.Perm(width * height) {
			if width*height-s.Placed() <= free {
				return s
			}
			if next := play(tb, s, game.Cell{Row: i / width, Col: i % width}); !next.Outcome().Over {
				s = next
			}
		}
	}
}

func sample(quick, exhaustive int) int {
	if corpus.Exhaustive() {
		return exhaustive
	}
	return quick
}

func TestSolveAgreesWithMinimax(t *testing.T) {
	stream := random.New(1)
	for range sample(25, 300) {
		s := endgame(t, stream)
		got, want := morpion.Solve(t.Context(), s), oracle{}.solve(s)
		if got.Value != want.Value || !slices.Equal(got.Best, want.Best) {
			t.Fatalf("%v, %d in a row: got %v, want %v", s, s.Rules().Align(), got, want)
		}
	}
}

func TestSolveEveryPositionOfThreeByThree(t *testing.T) {
	rows := corpusRows(t, "tictactoe-positions.tsv")
	if len(rows) != 5478 {
		t.Fatalf("%d positions", len(rows))
	}
	values := map[string]morpion.Value{"1": morpion.XWins, "0": morpion.Draw, "-1": morpion.OWins}
	for _, row := range rows {
		s := parse(t, row[0][:3]+"/"+row[0][3:6]+"/"+row[0][6:], 3)
		if got := morpion.Solve(t.Context(), s).Value; got != values[row[2]] || s.Outcome().Over != (row[1] == "1") {
			t.Fatalf("%v: value %s and outcome %+v", row, got, s.Outcome())
		}
	}
}

type knownBoard struct {
	name  string
	start *morpion.State
	value morpion.Value
}

func knownBoards(tb testing.TB) (boards []knownBoard) {
	for _, row := range corpusRows(tb, "mnk-values.tsv") {
		var width, height, align int
		if _, err := fmt.Sscan(strings.Join(row, " "), &width, &height, &align); err != nil {
			tb.Fatal(err)
		}
		value := map[string]morpion.Value{"first": morpion.XWins, "draw": morpion.Draw}[row[3]]
		boards = append(boards, knownBoard{fmt.Sprintf("%dx%d-%d", width, height, align), empty(tb, width, height, align), value})
	}
	return boards
}

func TestSolveKnownBoards(t *testing.T) {
	for _, board := range knownBoards(t) {
		if got := morpion.Solve(t.Context(), board.start); got.Value != board.value || len(got.Best) == 0 {
			t.Errorf("%s: got %v, want %s", board.name, got, board.value)
		}
	}
}

func BenchmarkSolve(b *testing.B) {
	for _, board := range knownBoards(b) {
		b.Run(board.name, func(b *testing.B) {
			for b.Loop() {
				morpion.Solve(b.Context(), board.start)
			}
		})
	}
}

func TestSolveLargeBoards(t *testing.T) {
	for _, c := range []struct {
		side, align int
		want        morpion.Value
	}{{20, 2, morpion.XWins}, {20, 3, morpion.XWins}, {9, 4, morpion.XWins}, {20, 12, morpion.Draw}, {20, 20, morpion.Draw}} {
		if got := morpion.Solve(t.Context(), empty(t, c.side, c.side, c.align)); got.Value != c.want || len(got.Best) == 0 {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestSolveStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, side := range []int{5, 8, 15} {
		if got := morpion.Solve(ctx, empty(t, side, side, 4)); got.Value != morpion.Unknown || got.Best != nil {
			t.Errorf("side %d: got %v", side, got)
		}
	}
}
