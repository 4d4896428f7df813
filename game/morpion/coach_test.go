package morpion_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"grille/game"
	"grille/game/internal/random"
	"grille/game/morpion"
)

func hint(tb testing.TB, s *morpion.State) morpion.Step {
	tb.Helper()
	step, err := morpion.Hint(tb.Context(), s)
	if err != nil {
		tb.Fatalf("%v: %v", s, err)
	}
	return step
}

func TestHintsNameTheReason(t *testing.T) {
	for _, tactic := range tactics {
		s, stars := diagram(t, morpion.X, tactic.rows...)
		if step := hint(t, s); step.Technique != tactic.technique || !slices.Contains(stars, step.Cell) {
			t.Errorf("%s: got %+v, want %s at %v", tactic.name, step, tactic.technique, stars)
		}
	}
	for position, want := range map[string]string{
		"XX./OO./...": morpion.WinNow,
		"XX./.O./...": morpion.Block,
		"XO./.X./..O": morpion.DoubleThreat,
		"XO./.../...": morpion.ForcedWin,
		"X../.O./..X": morpion.Threaten,
		".../.../...": morpion.HoldDraw,
	} {
		if step := hint(t, parse(t, position, 3)); step.Technique != want {
			t.Errorf("%s: got %+v, want %s", position, step, want)
		}
	}
}

// winsWithin reports whether the side to move can force a line in so many moves.
func winsWithin(s *morpion.State, moves int, first []game.Cell) bool {
	return moves > 0 && slices.ContainsFunc(first, func(c game.Cell) bool {
		next, _ := s.Play(c)
		if outcome := next.Outcome(); outcome.Over {
			return outcome.Winner == s.Turn()
		}
		return !slices.ContainsFunc(emptyCells(next), func(reply game.Cell) bool {
			after, _ := next.Play(reply)
			return after.Outcome().Over || !winsWithin(after, moves-1, emptyCells(after))
		})
	})
}

func TestHintsTellTheTruth(t *testing.T) {
	stream := random.New(3)
	for range sample(20, 300) {
		s := endgame(t, stream)
		step, truth := hint(t, s), oracle{}.solve(s)
		claimsWin := slices.Contains([]string{morpion.WinNow, morpion.DoubleThreat, morpion.ForcedWin, morpion.KeepWin}, step.Technique)
		switch {
		case !slices.Contains(truth.Best, step.Cell), claimsWin != (truth.Value == winOf(s.Turn())):
			t.Fatalf("%v, %d in a row: got %+v, but %+v", s, s.Rules().Align(), step, truth)
		case claimsWin && step.WinIn > 0 && !winsWithin(s, step.WinIn, []game.Cell{step.Cell}):
			t.Fatalf("%v, %d in a row: %+v does not win in time", s, s.Rules().Align(), step)
		}
		end := s
		for _, c := range step.Line {
			end = play(t, end, c)
		}
		if step.Line != nil && end.Outcome() != (game.Outcome{Over: true, Winner: s.Turn()}) {
			t.Fatalf("%v: the line %v does not win", s, step.Line)
		}
	}
}

// The wins that a game of medium players throws up are long ones. Each must
// hold against master's defence. Master must convert them all, and hard those
// within its reach.
func TestMissedWinsOfFiveInARowAreReal(t *testing.T) {
	checked := 0
	for seed := range uint64(sample(2, 20)) {
		medium, s := opponent(t, morpion.Medium, seed, 0), opening(t, seed)
		_, moves := finish(t, s, [2]*morpion.Opponent{medium, medium})
		mistakes := review(t, s, moves)
		i := slices.IndexFunc(mistakes, func(m morpion.Mistake) bool { return m.WinIn >= 4 })
		if i < 0 {
			continue
		}
		checked++
		for _, move := range moves[:mistakes[i].Index] {
			c, _ := morpion.CellOf(move)
			s = play(t, s, c)
		}
		for _, level := range []morpion.Level{morpion.Hard, morpion.Master} {
			if level == morpion.Hard && mistakes[i].WinIn > 8 {
				continue
			}
			var seats [2]*morpion.Opponent
			seats[s.Turn()], seats[1-s.Turn()] = opponent(t, level, 1, 200_000), opponent(t, morpion.Master, 1, 2000)
			if end, _ := finish(t, play(t, s, mistakes[i].Better), seats); end.Outcome().Winner != s.Turn() {
				t.Errorf("%v: %s did not convert %+v", s, level, mistakes[i])
			}
		}
	}
	if checked == 0 {
		t.Error("no game held a missed win")
	}
}

func review(tb testing.TB, start *morpion.State, moves []game.Move) []morpion.Mistake {
	tb.Helper()
	mistakes, err := morpion.Review(tb.Context(), start, moves)
	if err != nil {
		tb.Fatal(err)
	}
	return mistakes
}

func TestReviewMarksEveryChangeOfValue(t *testing.T) {
	stream := random.New(4)
	for seed := range uint64(sample(15, 200)) {
		s, truth := endgame(t, stream), oracle{}
		easy := opponent(t, morpion.Easy, seed, 0)
		_, moves := finish(t, s, [2]*morpion.Opponent{easy, easy})
		marked := map[int]morpion.Mistake{}
		for _, mistake := range review(t, s, moves) {
			marked[mistake.Index] = mistake
		}
		for i, move := range moves {
			c, _ := morpion.CellOf(move)
			next := play(t, s, c)
			before, after, got := truth.solve(s), truth.solve(next).Value, marked[i]
			missed := before.Value == winOf(s.Turn()) && after != before.Value ||
				!next.Outcome().Over && winsWithin(s, 1, emptyCells(s))
			losing := after == winOf(1-s.Turn()) && after != before.Value
			if got.MissedWin != missed || got.Losing != losing || (missed || losing) && !slices.Contains(before.Best, got.Better) {
				t.Fatalf("%s in %v, %d in a row: got %+v; %+v became %s", move, s, s.Rules().Align(), got, before, after)
			}
			s = next
		}
	}
}

func TestReviewOfFiveInARow(t *testing.T) {
	start, _ := diagram(t, morpion.O, "", "", "", "", ".....XXX")
	// O ignores the three, X fails to open the four, O ignores it again.
	moves := []game.Move{"r1c1", "r12c12", "r1c9", "r5c9", "r5c10", "r5c5"}
	got := review(t, start, moves)
	if len(got) < 2 || got[0].Index != 0 || !got[0].Losing || got[0].Better.Row != 4 ||
		got[1].Index != 1 || !got[1].MissedWin || got[1].WinIn != 2 ||
		len(got) != 3 || got[2].Index != 2 || !got[2].Losing {
		t.Errorf("got %+v", got)
	}
}

func TestCoachStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	s := opening(t, 1)
	_, hintErr := morpion.Hint(ctx, s)
	_, reviewErr := morpion.Review(ctx, s, []game.Move{"r1c1"})
	if !errors.Is(hintErr, context.Canceled) || !errors.Is(reviewErr, context.Canceled) {
		t.Errorf("got %v and %v", hintErr, reviewErr)
	}
}

func BenchmarkHint(b *testing.B) {
	for seed := uint64(0); b.Loop(); seed++ {
		hint(b, opening(b, seed))
	}
}

func BenchmarkReview(b *testing.B) {
	hard := opponent(b, morpion.Hard, 1, 0)
	_, moves := finish(b, opening(b, 1), [2]*morpion.Opponent{hard, hard})
	for b.Loop() {
		review(b, opening(b, 1), moves)
	}
	b.ReportMetric(float64(len(moves)), "moves")
}
