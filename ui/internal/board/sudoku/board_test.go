package sudoku_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/app/apptest"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
)

var firstEmpty = game.Cell{Col: 2}

func TestKeysMakeDigitsNotesAndStrikes(t *testing.T) {
	for keys, want := range map[string]string{ // the digit, then what is possible, noted and struck
		"4":           "4 [] [] []",
		"'":           "4 [] [] []",
		"4 x":         "0 [1 2 4] [] []",
		"n 1 2":       "0 [1 2 4] [1 2] []",
		"n 1 2 1":     "0 [1 2 4] [2] []",
		"n 1 2 0":     "0 [1 2 4] [] []",
		"n 7":         "0 [1 2 4] [] []",
		"s 1":         "0 [2 4] [] [1]",
		"s 1 1":       "0 [1 2 4] [] []",
		"n 1 2 s 1 1": "0 [1 2 4] [1 2] []",
		"N":           "0 [1 2 4] [1 2 4] []",
		"N n 1":       "0 [2 4] [2 4] [1]",
		"N n 1 1":     "0 [1 2 4] [1 2 4] []",
		"N n 1 N":     "0 [2 4] [] [1]",
		"n 4 n space": "4 [] [] []",
		"v 2 space":   "2 [] [] []",
		"4 2 u":       "4 [] [] []",
		"alt+2":       "0 [1 2 4] [2] []",
	} {
		term := playing(t, easyPuzzle)
		term.Press(keys)
		s, _ := saved(t, term)
		if got := fmt.Sprint(s.Position().Digit(firstEmpty), s.Candidates(firstEmpty), s.Notes(firstEmpty), s.Struck(firstEmpty)); got != want {
			t.Errorf("%s: got %s, want %s", keys, got, want)
		}
	}
}

func TestRefusalsAreWorded(t *testing.T) {
	term := playing(t, easyPuzzle, "mistakes", "refuse")
	for _, c := range [][2]string{
		{"7", "7 is already in this row"},
		{"8", "8 is already in this column and this box"},
		{"x", "Nothing to erase"},
		{"4 n 1", "Erase this cell's digit first"},
		{"left 1", "That digit is a given"},
	} {
		term.Press(c[0])
		expectSide(t, term, c[1])
	}
}

func TestTheSettingForMistakes(t *testing.T) {
	for setting, want := range map[string]string{"mark": "7 true true", "refuse": "0 false true", "silent": "7 false false"} {
		term := playing(t, easyPuzzle, "mistakes", setting)
		term.Press("7")
		shown := term.Screen()
		s, _ := saved(t, term)
		if got := fmt.Sprint(s.Position().Digit(firstEmpty), strings.Contains(shown, "7!"), strings.Contains(shown, "already")); got != want {
			t.Errorf("%s: placed, marked and said are %s, want %s", setting, got, want)
		}
	}
}

func TestLastCandidatesArePlacedAndUndoneTogether(t *testing.T) {
	const needsPairs = "49.....2..5.6.....8...1...7..5.23..99..8.6..42..97.3..1...8...5.....7.1..3.....42"
	term := playing(t, needsPairs, "last-candidate", "on")
	term.Press("N")
	s, _ := saved(t, term)
	cell := firstEmptyOf(s)
	_, solution := sudoku.Solve(t.Context(), s.Givens())
	goTo(term, sudoku.Candidate{Cell: cell})
	term.Press("s")
	for _, digit := range s.Candidates(cell) {
		if digit != solution.Digit(cell) {
			term.Press(strconv.Itoa(digit))
		}
	}
	if s, _ := saved(t, term); s.Position().Digit(cell) != solution.Digit(cell) {
		t.Errorf("%v is not placed in:\n%s", cell, s.Position().Boxed())
	}
	term.Press("u")
	if s, _ := saved(t, term); len(s.Candidates(cell)) != 2 {
		t.Errorf("one undo left %v", s.Candidates(cell))
	}
}

func firstEmptyOf(s *sudoku.State) game.Cell {
	at, size := strings.IndexByte(s.Position().String(), '.'), s.Position().Size()
	return game.Cell{Row: at / size, Col: at % size}
}

func TestCheckAndRewind(t *testing.T) {
	term := playing(t, easyPuzzle)
	term.Press("7 t")
	expectSide(t, term, "r1c3 and r1c5 hold the same digit")
	if _, record := saved(t, term); record.Assisted {
		t.Error("a check of the rules alone counted as help")
	}
	term.Press("u right 6 t")
	expectSide(t, term, "No mistake so far, and 50 cells to go")
	term.Press("left 1 right right right 8 t")
	expectSide(t, term, "r1c3 is wrong")
	term.Press("r")
	expectSide(t, term, "Back 2 moves")
	if s, record := saved(t, term); !strings.HasPrefix(s.Position().String(), "53.67...9") || !record.Assisted {
		t.Errorf("rewound to %s, assisted %t", s.Position(), record.Assisted)
	}
}

func TestAHintNamesAMistakeFirst(t *testing.T) {
	term := playing(t, easyPuzzle)
	term.Press("s 4 i")
	expectSide(t, term, "there is a mistake")
	term.Press("i")
	expectSide(t, term, "The right digit is struck out in r1c3")
	term.Press("i i i i")
	if s, _ := saved(t, term); len(s.Struck(firstEmpty)) > 0 || s.Position().Filled() != 31 {
		t.Errorf("struck %v in:\n%s", s.Struck(firstEmpty), s.Position().Boxed())
	}
}

func TestTheMouseAlonePlays(t *testing.T) {
	term := playing(t, easyPuzzle)
	term.Click("Note")
	term.Click("2 ×")
	term.Expect("(2  )")
	term.Click("Digit")
	term.Click("4 ×")
	term.Expect("1/51")
	term.Click("erase")
	term.Click("[2  ]")
	if s, _ := saved(t, term); s.Position().Digit(firstEmpty) != 2 {
		t.Errorf("a click on the only note gave:\n%s", s.Position().Boxed())
	}
}

func TestEverySizeIsPlayedToItsEnd(t *testing.T) {
	apptest.Everywhere(t, games, func(t *testing.T, term *apptest.Terminal) {
		openMenu(term)
		for _, size := range sudoku.Sizes() {
			if (size == 6 || size == 12 || term.Lang == i18n.English) && os.Getenv("GRILLE_EXHAUSTIVE") == "" {
				continue
			}
			deal(term, match.Options{"size": strconv.Itoa(size), "level": "beginner"})
			term.Press("n 1 2 3 4 n N v 1 ? esc p esc w right right right right w esc esc R esc i i i esc u")
			start, _ := saved(t, term)
			_, solution := sudoku.Solve(t.Context(), start.Givens())
			last := strings.LastIndexByte(start.Givens().String(), '.')
			term.Press("esc")

			open(t, term, solution.String()[:last]+"."+solution.String()[last+1:])
			term.Press(strings.ToLower(solution.String()[last : last+1]))
			term.Expect(term.T("play.solved"))
			term.Press("esc esc")
		}
	})
}

func TestAutoSolveFinishesAHardPuzzle(t *testing.T) {
	term := apptest.New(t, i18n.French, games...)
	deal(term, match.Options{"level": "diabolical"})
	term.Press("S enter")
	for range 400 {
		if strings.Contains(term.Screen(), term.T("play.solved")) {
			return
		}
		term.Press("tab right")
	}
	t.Fatalf("unfinished:\n%s", term.Screen())
}

func TestRandomInputBreaksNothing(t *testing.T) {
	keys := strings.Fields("1 2 3 4 9 a g 0 x n s N v t r d L i i u ctrl+r space enter enter tab up down left right end pgdown esc m o y + = / ; z [ ] shift+down alt+3")
	random := rand.New(rand.NewPCG(1, 2))
	t.Chdir(t.TempDir())
	for run := range 8 {
		term := apptest.New(t, []i18n.Lang{i18n.English, i18n.French}[run%2], games...)
		term.Do(screen.Set(screen.BackgroundSetting.ID(), []string{"auto", "light"}[run/2%2]))
		openMenu(term)
		for step := range 60 {
			switch {
			case step%30 == 0 && run < len(sudoku.Sizes()):
				deal(term, match.Options{"size": strconv.Itoa(sudoku.Sizes()[run]), "level": "beginner"})
			case step%10 == 0 && run >= len(sudoku.Sizes()):
				openPage(term, run%2)
			}
			switch width, height := term.Env().Width, term.Env().Height; random.IntN(12) {
			case 0:
				term.Resize(40+random.IntN(90), 20+random.IntN(25))
			case 1:
				term.Send(tea.PasteMsg{Content: easyPuzzle[:random.IntN(2)*40+41]})
			case 2, 3:
				term.Send(tea.MouseClickMsg{X: random.IntN(width), Y: random.IntN(height - 1), Button: tea.MouseLeft + tea.MouseButton(random.IntN(3))})
			default:
				term.Press(keys[random.IntN(len(keys))])
			}
		}
	}
}

func TestLineMode(t *testing.T) {
	start := func(term *apptest.Terminal) tea.Cmd { return collection(t, easyPuzzle).Open(term.Env(), term.Player) }
	said := apptest.Dialogue(t, i18n.English, games, start,
		"note r1c3 1 2", "row 1", "r1c3 7", "erase r1c3", "strike r1c3 1", "column 3", "box 10", "r1c1", "1 3 4", "box 1", "nonsense", "undo")
	for _, want := range []string{
		"A grid of 9 by 9, with 51 empty cells.", "Row 1: 5, 3, blank (notes 1 2), blank, 7,", "7 is already in this row",
		"Column 3: blank (notes 2) (not 1), 8,", "go from 1 to 9", "r1c1 is 5, a given.", "r1c3 is 4.", "Box 1: 5, 3, 4, 6, blank, 8,",
	} {
		if !strings.Contains(said, want) {
			t.Errorf("%q is not in:\n%s", want, said)
		}
	}
}
