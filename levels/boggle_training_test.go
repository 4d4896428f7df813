package levels_test

import (
	"crypto/sha256"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"grille/game/boggle"
	"grille/levels"
)

func diceOf(language boggle.Language) (boggle.Dice, boggle.Rules) {
	dice, _ := levels.Dice(map[boggle.Language]string{boggle.English: "en-new", boggle.French: "fr"}[language])
	return dice, boggle.ClassicRules(dice.Shake(0), language)
}

// The sum is that of the first release, whose seeds must deal the same boards
// however the lists are graded.
func TestSeedsDealTheBoardsOfTheFirstRelease(t *testing.T) {
	for _, words := range []func(boggle.Language) *boggle.Dictionary{levels.Words, levels.AdultWords} {
		sum := sha256.New()
		for _, set := range levels.DiceSets() {
			dice, _ := levels.Dice(set.Name)
			for seed := range uint64(300) {
				b, err := dice.ShakeLively(t.Context(), seed, words(set.Language), set.Side-1)
				if err != nil {
					t.Fatal(err)
				}
				fmt.Fprintln(sum, b.Notation(set.Language))
			}
		}
		if got := fmt.Sprintf("%x", sum.Sum(nil)[:8]); got != "8d15cb84841bfc9f" {
			t.Errorf("the boards have changed: %s", got)
		}
	}
}

func TestMissedWordsComeBackOnAPracticeBoard(t *testing.T) {
	for language, words := range map[boggle.Language][]string{
		boggle.English: {"quiet", "otter", "train"}, boggle.French: {"loutre", "quête", "râteau"},
	} {
		dice, rules := diceOf(language)
		for seed := range uint64(10) {
			p, err := boggle.Practise(t.Context(), boggle.Recipe{Dice: dice, Words: levels.Words(language), Rules: rules, Include: words, Seed: seed})
			if err != nil || len(p.Included) != len(words) {
				t.Fatalf("%s, seed %d: %v, %v", language, seed, p.Included, err)
			}
			for _, w := range p.Included {
				if letters, _ := p.Board.Spell(w.Path); letters != w.Letters {
					t.Errorf("%s is not on %s", w.Letters, p.Board.Notation(language))
				}
			}
		}
	}
}

func TestADrillExercisesItsHabit(t *testing.T) {
	for _, language := range languages {
		dice, rules := diceOf(language)
		for _, habit := range []boggle.Habit{boggle.Plural, boggle.Reversal, boggle.Ending, boggle.Anagram, boggle.Beginning, boggle.Cluster} {
			words := levels.Words(language)
			p, err := boggle.Practise(t.Context(), boggle.Recipe{Dice: dice, Words: words, Rules: rules, Habit: habit, Seed: 3})
			if err != nil || len(p.Targets) < 3 {
				t.Fatalf("%s, %s: %v, %v", language, habit, p.Targets, err)
			}
			start, _ := boggle.NewState(p.Board, rules)
			for _, target := range p.Targets {
				if habit == boggle.Cluster {
					if !slices.Contains(p.Corner, target.Word.Path[0]) {
						t.Errorf("%s starts outside the corner", target.Word.Letters)
					}
					continue
				}
				move, _ := start.Judge(target.From, words)
				s, err := start.Apply(move)
				if err != nil || s.(*boggle.State).Review([]boggle.Word{target.Word})[0].Habit != habit {
					t.Errorf("%s does not lead from %s to %s: %v", habit, target.From, target.Word.Letters, err)
				}
			}
		}
	}
}

func TestRivalsPlayFairlyAtAHumanPace(t *testing.T) {
	const boards = 40
	dice, rules := diceOf(boggle.English)
	var words, points [3]int
	for seed := range uint64(boards) {
		b, _ := dice.ShakeLively(t.Context(), seed, levels.Words(boggle.English), 3)
		possible, _ := levels.Words(boggle.English).Solve(t.Context(), b, 3)
		for strength := boggle.Casual; strength <= boggle.Expert; strength++ {
			finds := boggle.Rival(possible, rules, strength, seed)
			if !reflect.DeepEqual(finds, boggle.Rival(possible, rules, strength, seed)) {
				t.Fatal("a seed gives two rounds")
			}
			s, _ := boggle.NewState(b, rules)
			last := 0
			for _, find := range finds {
				next, err := s.Apply(boggle.PathMove(find.Word.Path))
				if err != nil || find.Second < last+2 || find.Second >= rules.Seconds || find.Word.Tier == boggle.Offensive {
					t.Fatalf("seed %d: %+v after second %d: %v", seed, find, last, err)
				}
				s, last = next.(*boggle.State), find.Second
			}
			words[strength] += len(finds)
			points[strength] += s.Score()
		}
	}
	for strength, want := range [][2]int{{7, 13}, {15, 25}, {28, 45}} {
		t.Logf("strength %d: %d words, %d points", strength, words[strength]/boards, points[strength]/boards)
		if mean := words[strength] / boards; mean < want[0] || mean > want[1] {
			t.Errorf("strength %d finds %d words a round", strength, mean)
		}
	}
}
