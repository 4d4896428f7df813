package sudoku_test

import (
	"os"
	"slices"
	"testing"

	"grille/game/sudoku"
	"grille/levels"
	"grille/ui/internal/app/apptest"
	"grille/ui/internal/board"
	"grille/ui/internal/board/sudoku/picture"
	"grille/ui/internal/i18n"
	"grille/ui/internal/screen"
)

func firstDrill(t *testing.T, technique string) *sudoku.Drill {
	t.Helper()
	d, err := sudoku.NewDrill(t.Context(), levels.SudokuDrills(technique)[1], technique)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func answer(term *apptest.Terminal, c sudoku.Candidate) {
	goTo(term, c)
	term.Press(picture.Symbol(c.Digit))
}

// French is the longer language, so it is the one that tries the layout.
func TestEveryLessonLeadsToADrillThatCanBeSolved(t *testing.T) {
	term := apptest.New(t, i18n.French, games...)
	openMenu(term)
	for i, technique := range sudoku.Techniques() {
		if i%6 != 1 && os.Getenv("GRILLE_EXHAUSTIVE") == "" {
			continue
		}
		study(term, technique.Code, true)
		term.Press("enter enter enter d i i tab")
		step := firstDrill(t, technique.Code).Step()
		answer(term, slices.Concat(step.Place, step.Remove)[0])
		expectSide(t, term, term.T("learn.right"))
		term.Press("esc")
	}
}

func TestADrillTellsWrongFromUnrelated(t *testing.T) {
	term := apptest.New(t, i18n.English, games...)
	study(term, "x-wing", false)
	term.Expect("Your turn")
	d := firstDrill(t, "x-wing")
	examples := map[sudoku.Answer]sudoku.Candidate{}
	for cell := range picture.Cells(9) {
		for _, digit := range d.State().Candidates(cell) {
			c := sudoku.Candidate{Cell: cell, Digit: digit}
			verdict, _ := d.Judge(c, false)
			examples[verdict] = c
		}
	}
	answer(term, examples[sudoku.Wrong])
	expectSide(t, term, "No: nothing rules")
	answer(term, examples[sudoku.Unrelated])
	expectSide(t, term, "That is true, but")
	answer(term, examples[sudoku.Right])
	term.Expect("Right!")
	term.Press("enter")
	term.Expect("Your turn")
}

func TestDrillsGoOnAfterTheStoredOnes(t *testing.T) {
	term := apptest.New(t, i18n.English, games...)
	term.Player.Set("sudoku.drills.naked-pair", "1000")
	study(term, "naked-pair", false)
	term.Expect("Your turn")
}

func study(term *apptest.Terminal, topic string, lesson bool) {
	term.Do(screen.Tell(board.Study{Game: "sudoku", Topic: topic, Lesson: lesson}))
}

func TestTheRulesLeadToAFirstGame(t *testing.T) {
	apptest.Everywhere(t, games, func(_ *testing.T, term *apptest.Terminal) {
		openMenu(term)
		study(term, "rules", true)
		term.Press("1 3 1 1 2")
		term.Expect("6×6")
	})
}

func TestTheReviewStopsAtAWrongDigit(t *testing.T) {
	term := playing(t, "..34341221434321")
	term.Press("2 1 right 2 r")
	expectSide(t, term, "You put 2 in r1c1, where the solution has 1.")
}
