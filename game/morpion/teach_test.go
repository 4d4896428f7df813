package morpion_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"grille/game"
	"grille/game/morpion"
)

func TestAForcedWinIsToldMoveByMove(t *testing.T) {
	for _, c := range []struct {
		rule          morpion.Rule
		mark          int
		picture, want string
	}{
		{morpion.Freestyle, morpion.X, "///.OXXX*/.....X/.....X", "fours: four-three threatens-line, blocks-line, open-four threatens-line, cannot-stop, five completes"},
		{morpion.Freestyle, morpion.X, "///...XX*/.....X/.....X", "threes: double-three threatens-fork, cannot-stop, open-four threatens-line, cannot-stop, five completes"},
		{morpion.Renju, morpion.O, "///.....X/.....X/XOOO*/....X/...X", "fours: four threatens-line, may-not-block, five completes"},
	} {
		s, star := corner(t, c.rule, c.mark, c.picture)
		step := hint(t, s)
		var told []string
		for _, ply := range step.Sequence {
			if ply.Mark == c.mark {
				told = append(told, fmt.Sprint(ply.Makes, " ", ply.Reason))
			} else {
				told = append(told, string(ply.Reason))
			}
		}
		if got := string(step.Way) + ": " + strings.Join(told, ", "); got != c.want || step.Cell != star {
			t.Errorf("%s: %v, %s; want %s", c.picture, step.Cell, got, c.want)
		}
	}
}

func TestHintsSayWhatAMoveBuildsAndStops(t *testing.T) {
	s, _ := corner(t, morpion.Freestyle, morpion.X, "*//////.....OOO/....X/.......X")
	step := hint(t, s)
	if step.Prevents != morpion.OpenFour || step.Danger != morpion.OpenFour || len(step.Stops[0].Marks) != 3 || len(step.Builds) == 0 {
		t.Errorf("got %+v", step)
	}
}

// Whatever the rule, a win that the coach shows is legal, and the winner wins it against master.
func TestForcedWinsHoldUnderEveryRule(t *testing.T) {
	for _, rule := range morpion.AllRules() {
		for seed := range uint64(sample(2, 40)) {
			medium, s := opponent(t, morpion.Medium, seed, 0), club(t, 15, rule, morpion.Pro)
			_, moves := finish(t, s, [2]*morpion.Opponent{medium, medium})
			if s = after(t, s, moves[:len(moves)-7]...); s.Placed() > 200 {
				continue
			}
			step, end := hint(t, s), s
			for _, ply := range step.Sequence {
				end = play(t, end, ply.Cell)
			}
			if step.WinIn == 0 || step.Sequence == nil {
				continue
			}
			master := opponent(t, morpion.Master, 1, 20_000)
			fought, _ := finish(t, play(t, s, step.Cell), [2]*morpion.Opponent{master, master})
			if want := (game.Outcome{Over: true, Winner: s.Turn()}); end.Outcome() != want || fought.Outcome() != want {
				t.Errorf("%v under %s: %v does not win", s, rule, step.Line)
			}
		}
	}
}

func TestAnalysisDeepens(t *testing.T) {
	s, depths := opening(t, 3), []int{}
	for a := range morpion.Analyse(t.Context(), s, 3) {
		firsts := map[game.Cell]bool{}
		for _, line := range a.Lines {
			firsts[line.Cells[0]] = true
			end := s
			for _, c := range line.Cells {
				end = play(t, end, c)
			}
		}
		if len(firsts) != 3 || a.Lines[0].Chance < a.Lines[2].Chance || a.Depth > 2 && len(a.Lines[0].Cells) < 2 {
			t.Errorf("got %+v", a)
		}
		if depths = append(depths, a.Depth); a.Depth == 4 {
			break
		}
	}
	if !slices.Equal(depths, []int{1, 2, 3, 4}) {
		t.Errorf("depths %v", depths)
	}
	all := slices.Collect(morpion.Analyse(t.Context(), parse(t, "X../.../...", 3), 3))
	if len(all) != 1 || len(all[0].Lines) != 1 || all[0].Lines[0].Value != morpion.Draw {
		t.Errorf("3×3: got %+v", all)
	}
}

func TestEvaluationsFollowAGame(t *testing.T) {
	plot, err := morpion.Evaluate(t.Context(), empty(t, 3, 3, 3), []game.Move{"r1c1", "r1c2", "r3c3", "r2c2"})
	var chances []float64
	for _, e := range plot {
		chances = append(chances, e.Chance)
	}
	if err != nil || !slices.Equal(chances, []float64{0.5, 0.5, 1, 0.5, 0.5}) {
		t.Errorf("3×3: got %+v, %v", plot, err)
	}
	moves := []game.Move{"r1c1", "r8c8", "r1c15", "r8c9", "r15c1", "r8c10", "r15c15"}
	plot, err = morpion.Evaluate(t.Context(), empty(t, 15, 15, 5), moves)
	if err != nil || plot[0].Value != morpion.Unknown || plot[4].Chance > 0.4 || plot[7] != (morpion.Evaluation{Value: morpion.OWins, WinIn: 2}) {
		t.Errorf("15×15: got %+v, %v", plot, err)
	}
}

func TestNoLineOfAnAnalysisUndercutsItsProof(t *testing.T) {
	s := empty(t, 15, 15, 5)
	for name := range strings.FieldsSeq("h8 h7 i9 g7 i7 i8 j9 g6 k9 h9 j7 j8 g10") {
		c, _ := morpion.ParseCell(name)
		s = play(t, s, c)
	}
	for a := range morpion.Analyse(t.Context(), s, 3) {
		for _, line := range a.Lines {
			if line.Value == morpion.OWins && line.WinIn != 0 && line.WinIn < a.Lines[0].WinIn || a.Lines[0].WinIn == 0 {
				t.Fatalf("got %+v", a)
			}
		}
		if a.Depth == 12 {
			break
		}
	}
}
