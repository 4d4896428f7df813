package sudoku_test

import (
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/app/apptest"
	"grille/ui/internal/i18n"
)

// hardPuzzle starts with a naked pair, and 7 is wrong in its first cell.
const hardPuzzle = "....452..1.23796.55..8.2.7.8....7....2.5.6.9....4.8..749.7.1..32.1.83.....6.54..."

// lessonAt opens the proof of a technique's lesson in a window of some size.
func lessonAt(t *testing.T, technique string, width, height int) *apptest.Terminal {
	t.Helper()
	term := apptest.New(t, i18n.English, games...)
	term.Resize(width, height)
	study(term, technique, true)
	for range 10 {
		if strings.Contains(term.Screen(), "Why it holds") {
			break
		}
		term.Press("enter")
	}
	return term
}

func TestAChainIsDrawnOnAPhone(t *testing.T) {
	term := lessonAt(t, "x-chain", 40, 20)
	grid, _, _ := strings.Cut(term.Screen(), "Why it holds")
	for _, glyphs := range []string{"═║", "•", "◀▶▲▼"} {
		if !strings.ContainsAny(grid, glyphs) {
			t.Errorf("none of %s is on:\n%s", glyphs, term.Screen())
		}
	}
}

func TestALargeWindowListsAChainAndFollowsIt(t *testing.T) {
	term := lessonAt(t, "dynamic-forcing-chain", 160, 45)
	term.Expect("  1 Suppose r")
	term.Press("shift+tab")
	if screen := term.Screen(); strings.Count(screen, "contradiction") != 2 {
		t.Errorf("the last link is not both in the list and in the panel:\n%s", screen)
	}
}

func TestAWrongDigitsLinksHaveTheNumbersOnTheGrid(t *testing.T) {
	term := playing(t, hardPuzzle)
	term.Press("7 i i tab")
	expectSide(t, term, "Where it leads: r1c1 cannot be 7. Suppose r1c1 is 7.")
	term.Press("tab tab")
	expectSide(t, term, "Link 2 of 6 r1c1 is 7, so it is not 9.")
	term.Press("tab")
	expectSide(t, term, "r1c1 is 7 (link 1), so it is not 6.")
	term.Press("tab tab tab")
	expectSide(t, term, "a contradiction. So r1c1 is not 7.")
}

func TestAHintExplainsItsWords(t *testing.T) {
	term := playing(t, hardPuzzle)
	term.Press("i")
	term.Expect("candidates are the digits it can still take")
	term.Press("i")
	term.Expect("a cell sees its row, column and box")
}

func TestAGentlePuzzleStatesTheRuleUntilTheFirstMove(t *testing.T) {
	term := playing(t, easyPuzzle)
	expectSide(t, term, "Put 1 to 9 once in each row, column and box.")
	term.Resize(40, 20)
	term.Expect("1-9 once per row, column, box")
	if term.Press("4"); strings.Contains(term.Screen(), "once per row") {
		t.Errorf("the rule is still on:\n%s", term.Screen())
	}
}

func TestTheReviewReachesEveryMomentThatItCounts(t *testing.T) {
	term := playing(t, "..34341221434321")
	term.Press("2")
	term.Skip(time.Minute)
	term.Press("1 i i i")
	term.Expect("1 hint")
	term.Press("r")
	expectSide(t, term, "You put 2 in r1c1")
	for _, count := range []string{"1 mistake", "1 hint", "1 long pause", "✕○"} {
		term.Expect(count)
	}
	term.Press("down") // the same position as the mistake
	expectSide(t, term, "You thought for 01:0")
	term.Press("down")
	expectSide(t, term, "You took a hint here. r1c2 (row 1, column 2) is the last empty cell")
	term.Press("enter")
	term.Expect("Your turn")
}

func TestTheReviewInLineModeCountsAndSaysEachMomentOnce(t *testing.T) {
	start := func(term *apptest.Terminal) tea.Cmd {
		return collection(t, "..34341221434321").Open(term.Env(), term.Player)
	}
	said := apptest.Dialogue(t, i18n.English, games, start, "r1c1 2", "r1c1 1", "hint", "hint", "hint", "review", "moment")
	for _, want := range []string{"1 mistake, 1 hint", "You put 2 in r1c1", "You took a hint here."} {
		if strings.Count(said, want) != 1 {
			t.Errorf("%q is not once in:\n%s", want, said)
		}
	}
}

func TestPracticeDrillsWhatNeededAHintOnItsOwnGrid(t *testing.T) {
	term := playing(t, "1.34341221434321")
	term.Press("i i i esc")
	term.Choose("Learn")
	term.Choose("Practise for five minutes")
	expectSide(t, term, "Full house: find a cell")
	term.Skip(time.Minute)
	term.Await("04:00")
	term.Press("2")
	term.Expect("Right!")
	term.Skip(4 * time.Minute)
	term.Press("enter")
	term.Expect("1 of 1 solved")
	term.Press("enter")
	term.Expect("▸ Practise")
}
