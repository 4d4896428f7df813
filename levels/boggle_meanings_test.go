package levels_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"grille/game/boggle"
	"grille/levels"
)

func ExampleDefine() {
	m, _ := levels.Define(boggle.French, "PIEUTATES")
	fmt.Println(m.Word, m.Base, m.Form)
	// Output: pieutâtes pieuter simple-past
}

func TestWordsHaveTheirBaseAndTheirEverydayMeaning(t *testing.T) {
	for language, cases := range map[boggle.Language][]struct{ word, base, form, says string }{
		boggle.English: {
			{"are", "be", "present", "exist"},
			{"has", "have", "third-person", "possess"},
			{"mice", "mouse", "plural", "rodent"},
			{"hoped", "hope", "past", "wish"},
			{"hopped", "hop", "past", "jump"},
			{"happiest", "happy", "superlative", "joy"},
			{"seed", "seed", "", "plant"},
			{"owner", "owner", "", "owns"},
			{"during", "during", "", "time"},
			{"the", "the", "", "article"},
			{"tiger", "tiger", "", "feline"},
			{"apps", "app", "plural", "program"},
			{"headscarves", "headscarf", "plural", ""},
			{"palazzi", "palazzo", "plural", ""},
			{"dybbukim", "dybbuk", "plural", ""},
			{"anxious", "anxious", "", "worried"},
			{"shortly", "shortly", "", "soon"},
			{"husos", "huso", "plural", ""},
		},
		boggle.French: {
			{"ira", "aller", "future", "déplacer"},
			{"yeux", "œil", "plural", "vue"},
			{"chevaux", "cheval", "plural", "animal"},
			{"mangé", "manger", "past-participle", "avaler"},
			{"petites", "petit", "feminine-plural", "taille"},
			{"mais", "mais", "", "opposition"},
			{"retraite", "retraite", "", "vie active"},
			{"curieusement", "curieusement", "", "étrange"},
			{"COEURS", "cœur", "plural", "sang"},
			{"côte", "côte", "", ""},
			{"côté", "côté", "", "latérale"},
		},
	} {
		for _, c := range cases {
			if m, ok := levels.Define(language, c.word); !ok || m.Base != c.base || m.Form != c.form || !strings.Contains(m.Definition, c.says) {
				t.Errorf("%s: %+v", c.word, m)
			}
		}
	}
	if m, ok := levels.Define(boggle.English, "loutre"); ok {
		t.Errorf("an unlisted word has %+v", m)
	}
}

func TestTheWordsOfBoardsAreDefined(t *testing.T) {
	for language, share := range map[boggle.Language]int{boggle.English: 98, boggle.French: 90} {
		dice, rules := diceOf(language)
		common, defined := 0, 0
		for seed := range uint64(4) {
			b, _ := dice.ShakeLively(t.Context(), seed, levels.Words(language), rules.MinLength)
			words, _ := levels.Words(language).Solve(t.Context(), b, rules.MinLength)
			for _, w := range words {
				m, ok := levels.Define(language, w.Spelling)
				if !ok || m.Word != w.Spelling || m.Base == "" || (m.Form == "") != (m.Base == m.Word) {
					t.Errorf("%s: %+v", w.Spelling, m)
				}
				if w.Tier == boggle.Common {
					common++
					defined += min(len(m.Definition), 1)
				}
			}
		}
		if common < 100 || defined*100 < common*share {
			t.Errorf("%s: %d of %d common words are defined", language, defined, common)
		}
	}
}

func TestMeaningsAddAtMostFourMegabytes(t *testing.T) {
	var size int64
	for _, language := range languages {
		file, err := os.Stat("boggle/" + string(language) + ".meanings")
		if err != nil {
			t.Fatal(err)
		}
		size += file.Size()
	}
	if size > 4_000_000 {
		t.Errorf("they take %d bytes", size)
	}
}

func TestCoarseWordsScoreButAreNotOfferedToAFamily(t *testing.T) {
	for language, words := range map[boggle.Language]string{
		boggle.English: "incest orgasm orgasms sexy porn farted",
		boggle.French:  "fellation inceste orgasmes bordel emmerdait",
	} {
		for word := range strings.FieldsSeq(words) {
			family, ok := levels.Words(language).Lookup(word)
			adult, _ := levels.AdultWords(language).Lookup(word)
			if !ok || family.Tier != boggle.Offensive || adult.Tier != boggle.Common {
				t.Errorf("%s: %+v for a family, %+v otherwise", word, family, adult)
			}
		}
	}
	for word := range strings.FieldsSeq("assess fondly shaggy neck screw analysis sextant") {
		if w, ok := levels.Words(boggle.English).Lookup(word); !ok || w.Coarse {
			t.Errorf("%s is withheld", word)
		}
	}
}

func BenchmarkDefine(b *testing.B) {
	for b.Loop() {
		levels.Define(boggle.English, "reasons")
		levels.Define(boggle.French, "dévorais")
	}
}
