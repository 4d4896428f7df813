package sudoku_test

import (
	"fmt"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/app/apptest"
	"grille/ui/internal/i18n"
)

func TestASelectionIsActedOnAsOneUndo(t *testing.T) {
	cells := []game.Cell{{Row: 2}, {Row: 2, Col: 1}, {Row: 2, Col: 2}}
	for keys, want := range map[string]string{ // for each cell its notes, its corner marks and its colour
		"shift+right shift+right n 1":         "[1][]0 [1][]0 [1][]0 ",
		"shift+right shift+right n 1 9 u":     "[1][]0 [1][]0 [1][]0 ",
		"n 1 shift+right 1":                   "[1][]0 [1][]0 [][]0 ",
		"shift+right n 1 1":                   "[][]0 [][]0 [][]0 ",
		"shift+right right m 9":               "[][]0 [][]0 [][9]0 ",
		"+ right right + o 3":                 "[][]3 [][]0 [][]3 ",
		"+ right esc o 3":                     "[][]0 [][]3 [][]0 ",
		"shift+right m 9 o 2 o x":             "[][]2 [][]2 [][]0 ",
		"shift+right o 2 x":                   "[][]0 [][]0 [][]0 ",
		"alt+9 right right alt+9 v 9 = v m 1": "[9][1]0 [][]0 [9][1]0 ",
	} {
		term := playing(t, easyPuzzle)
		term.Press("home down down " + keys)
		s, _ := saved(t, term)
		got := ""
		for _, c := range cells {
			got += fmt.Sprintf("%v%v%d ", s.Notes(c), s.Corners(c), s.CellColour(c))
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", keys, got, want)
		}
	}
}

func TestADragSelectsAndAHighlightColoursCandidates(t *testing.T) {
	term := playing(t, easyPuzzle)
	x, y := term.Find("[   ]")
	term.Send(tea.MouseClickMsg{X: x, Y: y + 4, Button: tea.MouseLeft})
	term.Send(tea.MouseMotionMsg{X: x - 6, Y: y + 4, Button: tea.MouseLeft})
	term.Expect("2 cells")
	term.Press("v 9 o 4")
	s, _ := saved(t, term)
	if c := (sudoku.Candidate{Cell: game.Cell{Row: 2, Col: 1}, Digit: 9}); s.CandidateColour(c) != 4 || s.CellColour(c.Cell) != 0 {
		t.Errorf("the candidate has colour %d, and its cell %d", s.CandidateColour(c), s.CellColour(c.Cell))
	}
}

func TestFiltersChooseTheNotesOnShow(t *testing.T) {
	for keys, want := range map[string]string{
		"N":     "│124  ┃2468 │  7  │2468 ┃246  │16   │",
		"N z":   "│     ┃     │  7  │     ┃     │     │",
		"/ 4":   "│4    ┃4    │  7  │4    ┃4    │     │",
		";":     "│     ┃     │  7  │     ┃     │16   │",
		"N ; ;": "│124  ┃2468 │  7  │2468 ┃246  │16   │",
	} {
		term := playing(t, easyPuzzle)
		if term.Press("down " + keys); !strings.Contains(term.Screen(), want) {
			t.Errorf("%s: no %s on:\n%s", keys, want, term.Screen())
		}
	}
}

func TestABookmarkOutlastsTheSitting(t *testing.T) {
	term := playing(t, easyPuzzle)
	term.Press("4 [ right 2 right right 8 esc")
	open(t, term, easyPuzzle)
	term.Press("]")
	expectSide(t, term, "Back 2 moves, to your bookmark.")
	if s, record := saved(t, term); !strings.HasPrefix(s.Position().String(), "534.7...9") || record.Assisted {
		t.Errorf("back at %s, assisted %t", s.Position(), record.Assisted)
	}
}

func TestAQuestionIsAnsweredWithItsProof(t *testing.T) {
	term := playing(t, easyPuzzle)
	term.Press("y 7")
	expectSide(t, term, "r1c3 cannot be 7: the 7 in r1c5")
	if _, record := saved(t, term); record.Assisted {
		t.Error("what a given says counted as help")
	}
	term.Press("y 4")
	expectSide(t, term, "r1c3 can be 4")
	term.Press("1 i i tab")
	expectSide(t, term, "r1c3 cannot be 1")
	term.Press("shift+tab shift+tab")
	expectSide(t, term, "contradiction")
	if term.Press("esc"); !strings.Contains(term.Screen(), "[ 1 ]") {
		t.Errorf("the player's own position is not back on:\n%s", term.Screen())
	}
}

func TestProofsAreDrawn(t *testing.T) {
	for topic, marks := range map[string][]string{"hidden-single": {"×"}, "x-chain": {"═", "•", "strong", "weak", "order"}} {
		term := apptest.New(t, i18n.English, games...)
		study(term, topic, false)
		term.Press("i i")
		for _, mark := range marks {
			term.Expect(mark)
		}
	}
}

func TestAnOpenedPuzzleShowsItsRating(t *testing.T) { playing(t, easyPuzzle).Expect("Easy · SE 2.0") }
