package boggle_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"grille/game"
	"grille/game/boggle"
)

// played returns a round on a board, with some words found, and all its words.
func played(t *testing.T, notation, words, found string) (*boggle.State, []boggle.Word) {
	t.Helper()
	b, d := board(t, notation), dictionary(words)
	s, err := boggle.NewState(b, boggle.ClassicRules(b, boggle.English))
	if err != nil {
		t.Fatal(err)
	}
	for word := range strings.FieldsSeq(found) {
		move, err := s.Judge(word, dictionary(found))
		if err != nil {
			t.Fatal(err)
		}
		next, _ := s.Apply(move)
		s = next.(*boggle.State)
	}
	return s, solve(t, d, b, 3)
}

func TestProgressCountsWhatIsLeft(t *testing.T) {
	s, possible := played(t, "tea/xtx/xxs", "tea eat teat sta", "sta eta")
	p := s.Progress(possible)
	if p.Found != 1 || p.Left != 3 || p.Rank != 2 || p.ToNextRank != 1 {
		t.Errorf("%+v", p)
	}
	// TEA starts on either T, so both count it.
	dice := map[game.Cell]int{{}: 2, {Col: 1}: 3, {Col: 2}: 3, {Row: 1, Col: 1}: 3}
	if !maps.Equal(p.ByDie, dice) || !maps.Equal(p.ByLength, map[int]int{3: 2, 4: 1}) || !maps.Equal(p.ByLetter, map[rune]int{'t': 2, 'e': 1}) {
		t.Errorf("%+v", p)
	}
	s, possible = played(t, "tea/xtx/xxs", "tea eat", "tea eat")
	if p := s.Progress(possible); p.Rank != 5 || p.Left != 0 || len(p.ByDie) != 0 {
		t.Errorf("at the finish: %+v", p)
	}
}

func TestReviewGroupsMissedWordsByHabit(t *testing.T) {
	s, possible := played(t, "rats/deic/xxxo/xxxw", "rat rats tar rate rated art tea eat cow date dear ear", "rat tea dear")
	var got []string
	for _, lesson := range s.Review(possible) {
		got = append(got, fmt.Sprint(lesson.Habit, lesson.Points))
		for _, lead := range lesson.Leads {
			got = append(got, lead.From+">"+lead.Word.Letters)
		}
	}
	want := "ending3 rat>rated rat>rate plural1 rat>rats reversal1 rat>tar anagram1 tea>eat beginning1 dear>ear cluster1 >cow none1 >date"
	if strings.Join(got, " ") != want {
		t.Errorf("got  %s\nwant %s", strings.Join(got, " "), want)
	}
}

func TestHintsTakeTurns(t *testing.T) {
	for found, want := range map[string]string{"rat": "rated", "rat rated": "cow"} {
		s, possible := played(t, "rats/deic/xxxo/xxxw", "rat rats rate rated tar cow", found)
		if step, _ := s.Hint(possible); step.Word.Letters != want {
			t.Errorf("after %s the hint is %s", found, step.Word.Letters)
		}
	}
}

func TestTheFamilyListWithholdsCoarseWords(t *testing.T) {
	d, err := boggle.Unpack(boggle.NewDictionary([]boggle.Word{
		{Spelling: "tea", Tier: boggle.Common}, {Spelling: "teat", Tier: boggle.Common, Coarse: true},
	}).Pack())
	if err != nil {
		t.Fatal(err)
	}
	s, _ := played(t, "tea/xtx/xxs", "tea", "tea")
	if step, _ := s.Hint(solve(t, d, s.Board(), 3)); step.Word.Letters != "teat" {
		t.Errorf("without the filter, the hint is %q", step.Word.Letters)
	}
	possible := solve(t, d.Family(), s.Board(), 3)
	if _, ok := s.Hint(possible); ok || s.Progress(possible).Left != 0 || len(s.Review(possible)) != 0 {
		t.Error("a coarse word is volunteered")
	}
	if _, err := s.Judge("teat", d.Family()); err != nil {
		t.Errorf("a coarse word does not score: %v", err)
	}
}

func TestAChosenMinimumIsKeptAndObeyed(t *testing.T) {
	b := board(t, "teaxxxxxxxxxxxxxxxxxxxxxx")
	s, _ := boggle.NewState(b, boggle.Rules{Language: boggle.English, MinLength: 3, Seconds: 180})
	again, err := boggle.Open(s.Puzzle())
	if err != nil {
		t.Fatal(err)
	}
	if _, err := again.(*boggle.State).Judge("tea", dictionary("tea")); err != nil {
		t.Errorf("three letters are refused on 5×5: %v", err)
	}
}

func TestWordListsAsPeopleWriteThem(t *testing.T) {
	for file, want := range map[string]string{
		"rose#\nmate$\nmat+\n*dose":                              "dose mat mate rose",
		"word,definition\nmat,a longer gloss\nrose,dose":         "mat rose",
		"My list\nid;Mot;sens\n1;mat;\"rose; dose\"\n2;mate;ore": "mat mate",
		"mat\ta small rug\nmate\ta good friend\nrose\tdose":      "mat mate rose",
		"mat,mate\nrose,dose":                                    "dose mat mate rose",
		"mat,word,rose":                                          "mat rose word",
		"Rose\nmat\nmate":                                        "mat mate",
		"Rose\nMAT\nMATE":                                        "mat mate",
		"rose\n====\nmat\nmate":                                  "mat mate",
		"word\nmat\nmate":                                        "mat mate",
		"Rose\nMat\nMate":                                        "mat mate rose",
		"rose\n\nmat\nmate":                                      "mat mate rose",
	} {
		d, err := boggle.ReadDictionary(strings.NewReader(file))
		if err != nil {
			t.Errorf("%q: %v", file, err)
			continue
		}
		words := strings.Fields(want)
		if d.Len() != len(words) || slices.ContainsFunc(words, func(w string) bool { _, ok := d.Lookup(w); return !ok }) {
			t.Errorf("%q gives %d words, want %s", file, d.Len(), want)
		}
	}
}
