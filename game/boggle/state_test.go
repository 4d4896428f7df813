package boggle_test

import (
	"bytes"
	"encoding/hex"
	"fmt"
	"slices"
	"testing"

	"grille/game"
	"grille/game/boggle"
	"grille/game/internal/suite"
)

const sample = "tear/sqin/loed/mate"

var sampleWords = dictionary("tea tear rain rained quiet mate mated train lot ear")

func start(tb testing.TB, rules boggle.Rules) *boggle.State {
	tb.Helper()
	s, err := boggle.NewState(board(tb, sample), rules)
	if err != nil {
		tb.Fatal(err)
	}
	return s
}

func classic(tb testing.TB) *boggle.State {
	return start(tb, boggle.ClassicRules(board(tb, sample), boggle.English))
}

func play(tb testing.TB, s *boggle.State, words ...string) *boggle.State {
	tb.Helper()
	for _, word := range words {
		move, err := s.Judge(word, sampleWords)
		if err != nil {
			tb.Fatal(err)
		}
		next, err := s.Apply(move)
		if err != nil {
			tb.Fatal(err)
		}
		s = next.(*boggle.State)
	}
	return s
}

func starts(tb testing.TB) []*boggle.State {
	sprint := start(tb, boggle.Rules{Language: boggle.French, MinLength: 3, Seconds: 45, Bonus: 4})
	own, err := classic(tb).WithWords(solve(tb, dictionary("tea tear maté"), sprint.Board(), 3))
	if err != nil {
		tb.Fatal(err)
	}
	return []*boggle.State{classic(tb), sprint, own}
}

func TestSuite(t *testing.T) {
	for _, s := range starts(t) {
		suite.Run(t, suite.Engine{
			Open: boggle.Open, Start: s, Outcome: game.Outcome{Over: true},
			Moves: []game.Move{"a1b1c1", "b2c2c3c4", boggle.End},
			Describe: func(state game.State) string {
				s := state.(*boggle.State)
				own, _ := s.OwnWords()
				return fmt.Sprint(s.Board(), s.Rules(), s.Found(), s.Seconds(), own)
			},
		})
	}
}

func TestStoredPuzzlesKeepTheirMeaning(t *testing.T) {
	for i, want := range []string{"210bfaca055a7b076860ca", "2d032d040bfaca055a7b076860ca", "310bfaca055a7b076860ca0300056d6174c3a90003746561030172"} {
		if got := hex.EncodeToString(starts(t)[i].Puzzle()); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func FuzzOpen(f *testing.F) {
	for _, s := range starts(f) {
		f.Add(s.Puzzle(), "tea")
	}
	f.Fuzz(func(t *testing.T, puzzle []byte, move string) {
		s, err := boggle.Open(puzzle)
		if err != nil {
			return
		}
		if next, err := s.Apply(game.Move(move)); err == nil {
			s = next
		}
		if !bytes.Equal(s.Puzzle(), puzzle) {
			t.Fatal("the puzzle changed")
		}
	})
}

func TestRefusalsSayWhy(t *testing.T) {
	s := play(t, classic(t), "TEA")
	for typed, want := range map[string]string{
		"te": boggle.TooShort, "téa": boggle.AlreadyFound, "train": boggle.OutOfReach,
		"zzz": boggle.NotOnBoard, "teq": boggle.NotOnBoard, "tse": boggle.NotAWord, "a-b": boggle.NotAWord,
	} {
		if _, err := s.Judge(typed, sampleWords); faults(err) != want {
			t.Errorf("%q: got %v, want %s", typed, err, want)
		}
	}
	for move, want := range map[game.Move]string{
		"a1b1": boggle.TooShort, "a1b1c1": boggle.AlreadyFound, "b2c2": "", "a1a2b1": "",
		"a1c1d1": game.BadMove, "a1b1a1": game.BadMove, "c1d1e1": game.BadMove,
	} {
		if _, err := s.Apply(move); faults(err) != want {
			t.Errorf("%q: got %v, want %s", move, err, want)
		}
	}
	over, _ := s.Apply(boggle.End)
	if _, err := over.Apply("b1c1d1"); faults(err) != game.GameOver {
		t.Errorf("after the end: %v", err)
	}
}

func TestASprintBuysTime(t *testing.T) {
	s := play(t, starts(t)[1], "quiet", "rained")
	if s.Score() != 2+3 || s.Seconds() != 45+4*5 {
		t.Errorf("%d points, %d seconds", s.Score(), s.Seconds())
	}
}

func TestHintsBuildOnFoundWordsAndOfferOnlyCommonOnes(t *testing.T) {
	possible := solve(t, boggle.NewDictionary([]boggle.Word{
		{Spelling: "rain", Tier: boggle.Common}, {Spelling: "rained", Tier: boggle.Common},
		{Spelling: "quiet", Tier: boggle.Common}, {Spelling: "lot", Tier: boggle.Common},
		{Spelling: "mated", Tier: boggle.Rare}, {Spelling: "tear", Tier: boggle.Offensive},
	}), board(t, sample), 3)
	var got []string
	for s := play(t, classic(t), "rain"); ; {
		step, ok := s.Hint(possible)
		if !ok {
			break
		}
		next, err := s.Apply(step.Moves[0])
		if err != nil {
			t.Fatal(err)
		}
		s, got = next.(*boggle.State), append(got, step.Technique+":"+step.Word.Letters)
	}
	if want := []string{"longer-word:rained", "new-word:quiet", "new-word:lot"}; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestWordsFoundBySeveralPlayersCancel(t *testing.T) {
	s := classic(t)
	seats := []*boggle.State{play(t, s, "rained", "tea"), play(t, s, "rained", "quiet"), play(t, s, "lot", "tea", "ear")}
	sheets, winner := boggle.ScoreParty(seats)
	got := ""
	for _, sheet := range sheets {
		got += fmt.Sprint(letters(sheet.Kept), letters(sheet.Cancelled), sheet.Score, ";")
	}
	if got != "[] [rained tea] 0;[quiet] [rained] 2;[lot ear] [tea] 2;" || winner != game.NoSeat {
		t.Errorf("got %s, winner %d", got, winner)
	}
	if _, winner := boggle.ScoreParty(seats[:2]); winner != 1 {
		t.Errorf("winner %d", winner)
	}
}
