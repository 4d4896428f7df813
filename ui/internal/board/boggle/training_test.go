package boggle_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"grille/game/boggle"
	"grille/levels"
	"grille/ui/internal/app/apptest"
	"grille/ui/internal/board"
	round "grille/ui/internal/board/boggle"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
)

func TestFindingThemAllCountsDownAndFinishes(t *testing.T) {
	deal := dealOn(t, round.Custom{}, "cat/xxs", match.Options{"mode": "untimed"})
	term := apptest.New(t, i18n.English, round.Game)
	term.Do(board.Start(round.ID, deal))
	shows(t, term, "!Get ready", "Beginner", "3:5 4:2", "C:3 S:3 T:1", "▄▀▀▀▄ 7▌")
	write(term, "tax ")
	shows(t, term, "new rank", "charge against")
	write(term, "sax ")
	term.Press("ctrl+f")
	shows(t, term, "2 words found")
	term.Press("esc")
	for range 5 {
		term.Press("! ! !")
	}
	shows(t, term, "All found!", "Rank: Dictionary")
}

func TestTheCoachNamesAHabitAndItsMissedWordsComeBack(t *testing.T) {
	term := started(t, sample, nil)
	write(term, "quiet sei ")
	shows(t, term, "rare word")
	term.Press("ctrl+d ctrl+d")
	shows(t, term, "NEEDIEST: needy, superlative", "To practise: ")
	term.Click("Coach")
	shows(t, term, "When you are stuck")
	term.Press("end")
	shows(t, term, "QUIET›")
	term.Press("r down")
	term.Expect("QUIET leads to QUIETED")
	term.Press("esc")
	term.Do(screen.Tell(board.Study{Game: round.ID, Topic: "missed"}))
	shows(t, term, "You once missed", "Q _ _ _ _ _ _")
	write(term, "quieted ")
	if shows(t, term, "QUIETED: quiet, past"); strings.Contains(term.Player.Setting("boggle.missed.en"), "quieted") {
		t.Error("the word is still to come back")
	}
}

func TestTheFamilySettingHidesCoarseWordsThatStillScore(t *testing.T) {
	term := started(t, "inc/tse", nil)
	term.Press("ctrl+d ctrl+d")
	shows(t, term, "!INCEST")
	term.Do(screen.Set("boggle.family", "off"))
	shows(t, term, "INCEST")

	term = started(t, "inc/tse", nil)
	write(term, "incest ")
	shows(t, term, "INCEST  +3")
}

func TestAHintsDefinitionNeverGivesItsWordAway(t *testing.T) {
	term, clues := apptest.New(t, i18n.English, round.Game), 0
	for seed := range uint64(60) {
		deal, err := round.Game.DealWith(t.Context(), round.Game.Form([]i18n.Lang{i18n.English, i18n.French}[seed%2], nil), seed)
		if err != nil {
			t.Fatal(err)
		}
		hint, err := round.Game.NewBoard(term.Env(), match.View{State: deal.State}).(board.Coach).Coach()(t.Context())
		word, _ := deal.State.(*boggle.State).Board().Spell(hint.Cells)
		if _, clue, _ := strings.Cut(hint.Why, ": "); err != nil || strings.Contains(clue, word) {
			t.Errorf("%s: %q, %v", word, hint.Why, err)
		}
		if hint.Technique == "meaning" {
			clues++
		}
	}
	if clues < 30 {
		t.Errorf("only %d of 60 hints are definitions", clues)
	}
}

func TestTheShortestWordCanBeChosen(t *testing.T) {
	term := started(t, "ligdrmanesietildsracsepes", match.Options{"min": "3"})
	write(term, "man ")
	shows(t, term, "3+ letters", "MAN  +1")
}

func TestTheTutorialLeadsToAFirstGame(t *testing.T) {
	apptest.Everywhere(t, games, func(t *testing.T, term *apptest.Terminal) {
		term.Do(screen.Tell(board.Study{Game: round.ID, Topic: "rules", Lesson: true}))
		for i := 0; !strings.Contains(term.Screen(), "2/4"); i++ {
			if term.Press("enter"); i > 12 {
				t.Fatal(term.Screen())
			}
		}
		for word := range strings.FieldsSeq(map[i18n.Lang]string{i18n.English: "tear lot mate sea", i18n.French: "lien lire rien jour"}[term.Lang]) {
			term.Send(tea.PasteMsg{Content: word + " "})
		}
		term.Press("enter")
		term.Expect(term.T("boggle-board.rank.0"))
	})
}

func TestEveryDrillIsSolvedByItsOwnAnswer(t *testing.T) {
	apptest.Everywhere(t, games, func(t *testing.T, term *apptest.Terminal) {
		for _, topic := range round.Game.Course.Topics(term.Lang)[1:] {
			exercise, err := round.Game.Course.Drill(t.Context(), board.DrillRequest{Lang: term.Lang, Topic: topic.Code, Settings: term.Env()})
			if err != nil {
				t.Fatal(err)
			}
			if topic.HasLesson {
				term.Do(screen.Tell(board.Study{Game: round.ID, Topic: topic.Code, Lesson: true}))
				term.Press("right right esc")
			}
			term.Do(screen.Tell(board.Study{Game: round.ID, Topic: topic.Code}))
			term.Press("! !")
			for word := range strings.FieldsSeq(strings.NewReplacer(".", " ", ":", " ").Replace(exercise.Answer.Why)) {
				if _, listed := levels.Words(boggle.Language(term.Lang)).Lookup(word); listed && word == strings.ToUpper(word) {
					term.Send(tea.PasteMsg{Content: word + " "})
				}
			}
			if term.Player.Setting("boggle.drills."+topic.Code) != "1" {
				t.Errorf("%s is not solved:\n%s", topic.Code, ansi.Strip(term.Screen()))
			}
			term.Press("esc")
		}
	})
}

func TestLineModeDefinesCountsAndCoaches(t *testing.T) {
	deal := dealOn(t, round.Custom{}, sample, match.Options{"mode": "untimed"})
	said := apptest.Dialogue(t, i18n.English, games, func(*apptest.Terminal) tea.Cmd { return board.Start(round.ID, deal) },
		"mate", "define rained", "define mate", "remaining", "finish", "coach", "define rained")
	for _, want := range []string{"Name a word that you have found", "\nMATE\n", "Left by length, 3: ", "Row 4: M ", "mated from mate", "RAINED: rain, past tense"} {
		if !strings.Contains(said, want) {
			t.Errorf("%q is not said in:\n%s", want, said)
		}
	}
}

func TestEveryPageOfWordsHasItsHeadingAndEachHabitItsTip(t *testing.T) {
	term := started(t, sample, nil)
	write(term, "quiet tear ")
	term.Press("ctrl+d ctrl+d")
	term.Resize(40, 20)
	term.Press("w")
	for range 30 {
		lines := strings.Split(term.Screen(), "\n")
		pager := slices.IndexFunc(lines, regexp.MustCompile(`\d/\d`).MatchString)
		tabs := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, "Missed") })
		if !strings.Contains(lines[tabs+1], "letters ─") || strings.Contains(lines[pager-1], "letters ─") {
			t.Fatalf("a heading is apart from its words:\n%s", term.Screen())
		}
		term.Press("down")
	}
	term.Resize(160, 45)
	term.Press("tab")
	shows(t, term, "When you are stuck")
	term.Press("end")
	shows(t, term, "!When you are stuck")
}

func TestLineModeSaysWhichDiceAHintLights(t *testing.T) {
	deal := dealOn(t, round.Custom{}, "xxx/tac", match.Options{"mode": "untimed"})
	said := apptest.Dialogue(t, i18n.English, board.Games{round.Game}, func(*apptest.Terminal) tea.Cmd { return board.Start(round.ID, deal) }, "hint")
	if !regexp.MustCompile(`Lit: [TAC] r2c\d\.`).MatchString(said) {
		t.Errorf("the lit die is not placed:\n%s", said)
	}
}

func TestTheRuleShowsUntilTheFirstWord(t *testing.T) {
	term := started(t, sample, nil)
	shows(t, term, "dice that touch")
	write(term, "tear ")
	shows(t, term, "!dice that touch")
}
