package sudoku_test

import (
	"slices"
	"strings"
	"testing"

	"grille/game/sudoku"
	"grille/levels"
	sudokuboard "grille/ui/internal/board/sudoku"
	"grille/ui/internal/board/sudoku/picture"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/screen/screentest"
)

func firstDrill(t *testing.T, technique string) *sudoku.Drill {
	t.Helper()
	d, err := sudoku.NewDrill(t.Context(), levels.SudokuDrills(technique)[1], technique)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func answer(term *screentest.Terminal, c sudoku.Candidate) {
	goTo(term, c)
	term.Press(picture.Symbol(c.Digit))
}

// French is the longer language, so it is the one that tries the layout.
func TestEveryLessonLeadsToADrillThatCanBeSolved(t *testing.T) {
	term := screentest.New(t, i18n.French)
	menu(term)
	term.Click(term.T("sudoku.page.learn"))
	for _, technique := range sudoku.Techniques() {
		term.Press("enter right right right right d i i tab")
		step := firstDrill(t, technique.Code).Step()
		answer(term, slices.Concat(step.Place, step.Remove)[0])
		term.Expect(term.T("sudoku-learn.right"))
		term.Press("esc")
		term.Expect(term.N("sudoku-learn.done", 1))
		term.Press("down")
	}
}

func TestADrillTellsWrongFromUnrelated(t *testing.T) {
	term := screentest.New(t, i18n.English)
	term.Push(sudokuboard.Game.Drill(menu(term), "x-wing"))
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
	term := screentest.New(t, i18n.English)
	term.Player.Set("sudoku.drills.naked-pair", "1000")
	term.Push(sudokuboard.Game.Drill(menu(term), "naked-pair"))
	term.Expect("Your turn")
}

func TestAMistakeHasNoDrill(t *testing.T) {
	if page := sudokuboard.Game.Drill(menu(screentest.New(t, i18n.English)), match.Mistake); page != nil {
		t.Errorf("got %T", page)
	}
}

func TestAfterAGameTheHintedTechniqueIsOffered(t *testing.T) {
	screentest.Everywhere(t, func(t *testing.T, term *screentest.Terminal) {
		open(t, term, levels.SudokuDrills("pointing")[0].String())
		for !strings.Contains(term.Screen(), term.T("play.solved")) {
			term.Press("i")
		}
		pointing := sudokuboard.Game.Technique(term.Lang, "pointing")
		term.Expect(term.T("sudoku-learn.needed"))
		term.Expect(term.T("sudoku-learn.hinted"))
		term.Expect(pointing)
		term.Press("v")
		term.Expect(term.T("sudoku-learn.review"))
		term.Press("esc d")
		term.Expect(term.T("sudoku-learn.drill") + " · " + pointing)
	})
}
