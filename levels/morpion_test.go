package levels_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"grille/game"
	"grille/game/morpion"
	"grille/levels"
)

func TestMorpionProblemsAreManyAndDistinct(t *testing.T) {
	problems, starts := levels.MorpionProblems(), map[string]bool{}
	for _, p := range problems {
		starts[string(p.Start.Puzzle())] = true
	}
	if len(starts) != len(problems) || len(problems) < 500 ||
		!slices.IsSortedFunc(problems, func(p, q morpion.Problem) int { return p.Grade - q.Grade }) {
		t.Errorf("%d starts among %d problems, or they are out of order", len(starts), len(problems))
	}
	easiest := slices.IndexFunc(problems, func(p morpion.Problem) bool { return p.Grade > 1 })
	for day := range len(problems) - easiest {
		daily := levels.MorpionDaily(day - 7)
		if start := string(daily.Start.Puzzle()); !starts[start] || daily.Grade == 1 {
			t.Fatalf("day %d repeats a problem, or is too easy", day)
		} else {
			delete(starts, start)
		}
	}
}

// Each problem is played through as a solver would, after one wrong try.
func TestMorpionProblemsCanBeSolved(t *testing.T) {
	for i, p := range levels.MorpionProblems() {
		if i%40 != 0 && os.Getenv("GRILLE_EXHAUSTIVE") == "" {
			continue
		}
		s := p.Start
		if i%40 == 0 {
			corner := game.Cell{}
			for s.Check(corner) != nil || corner == p.Answer {
				corner.Col++
			}
			if wrong, err := p.Judge(t.Context(), s, corner); err != nil || wrong.Right || p.Goal == morpion.Defend && wrong.Refutation == nil {
				t.Fatalf("%v: a move in the corner gets %+v, %v", s, wrong, err)
			}
		}
		for moves := 1; ; moves++ {
			solution, err := p.Solution(t.Context(), s)
			if err != nil || solution == nil || moves == 1 && solution[0].Cell != p.Answer {
				t.Fatalf("%v: the solution is %+v, %v", s, solution, err)
			}
			verdict, err := p.Judge(t.Context(), s, solution[0].Cell)
			if err != nil || !verdict.Right || verdict.Solved != (p.Goal == morpion.Defend || moves == p.Moves) {
				t.Fatalf("%v: move %d of %d gets %+v, %v", s, moves, p.Moves, verdict, err)
			}
			if verdict.Solved {
				break
			}
			if s, err = (morpion.Record{Start: s, Moves: []game.Move{morpion.MoveAt(solution[0].Cell), morpion.MoveAt(verdict.Reply)}}).End(); err != nil {
				t.Fatal(err)
			}
		}
	}
}

// A day's problem is found by its line, so mining again would change past dailies.
func TestMorpionDailiesStayAsTheyWere(t *testing.T) {
	var week []string
	for day := range 7 {
		week = append(week, morpion.CellName(levels.MorpionDaily(day).Answer))
	}
	if want := "h6 e11 j9 e10 h4 c5 g12"; strings.Join(week, " ") != want {
		t.Errorf("the answers of a week are %v, want %s", week, want)
	}
}
