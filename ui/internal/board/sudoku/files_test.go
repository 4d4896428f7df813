package sudoku_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"grille/game/sudoku"
	"grille/ui/internal/app/apptest"
	"grille/ui/internal/i18n"
)

func whole(s *sudoku.State) string {
	return sudoku.NewRecord(s.Givens(), s.Position(), s.Notes).SadMan() + sudoku.NewRecord(s.Givens(), s.Position(), s.Candidates).SadMan()
}

func TestAnExportedGameResumes(t *testing.T) {
	for _, keys := range []string{"n 1 2 n right 6", "N n 1 n right 6"} {
		t.Chdir(t.TempDir())
		first := playing(t, easyPuzzle)
		first.Press(keys + " w w enter")
		first.Expect("Saved as sudoku.sdk")
		first.Press("w enter")
		first.Expect("has this name already")

		second := apptest.New(t, i18n.English, games...)
		openPage(second, filePage)
		second.Press("enter")
		second.Expect("1/51")
		want, _ := saved(t, first)
		if got, _ := saved(t, second); whole(got) != whole(want) {
			t.Errorf("%s: got\n%s\nwant\n%s", keys, whole(got), whole(want))
		}
	}
}

func TestTheEntryPageJudgesAsItGoes(t *testing.T) {
	apptest.Everywhere(t, games, func(t *testing.T, term *apptest.Terminal) {
		openPage(term, entryPage)
		term.Press("enter tab tab g tab 1 space space 1")
		expectSide(t, term, term.Cell(sudoku.Candidate{}.Cell))
		term.Press("enter backspace")
		term.Expect(term.T("sudoku.several"))
		term.Send(tea.PasteMsg{Content: easyPuzzle[:80]})
		term.Expect("80")
		term.Send(tea.PasteMsg{Content: easyPuzzle})
		term.Expect(term.T("sudoku-board.verdict.unique"))
		term.Press("right right 1")
		term.Expect(term.T("sudoku-board.verdict.none"))
		term.Press("u esc")
		openPage(term, entryPage)
		term.Press("enter")
		term.Expect("0/51")
	})
}

func TestAPuzzleIsChosenFromMany(t *testing.T) {
	apptest.Everywhere(t, games, func(t *testing.T, term *apptest.Terminal) {
		var file strings.Builder
		for i := range 30 {
			fmt.Fprintf(&file, "# Puzzle of the day, number %d, with a long title\n%s\n", i, easyPuzzle)
		}
		file.WriteString(easyPuzzle[1:] + "\n" + "5" + easyPuzzle[:80] + "\n" + strings.Repeat(".", 256) + "\n1..4.4....4.42.1\n")
		open(t, term, file.String())
		term.Expect(term.N("sudoku-board.choose.count", 33))
		term.Expect(term.T("sudoku-board.verdict.unique"))
		term.Press("3 1 down")
		term.Expect(term.T("sudoku.several"))
		term.Press("down enter")
		term.Expect("4×4")
	})
}

func TestAFileThatCannotBePlayedSaysWhy(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{"short.txt": easyPuzzle[:80], "impossible.txt": "531" + easyPuzzle[3:]} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for keys, want := range map[string]string{
		"down enter": "short.txt, line 1: this puzzle should have 81 cells, not 80",
		"enter":      "This puzzle has no solution",
		"q enter":    "q: no such file",
	} {
		term := apptest.New(t, i18n.English, games...)
		openPage(term, filePage)
		term.Press(keys)
		term.Expect(want)
	}
}

func TestEveryFormatOfTheCorpusIsPlayed(t *testing.T) {
	folder := filepath.Join(os.Getenv("GRILLE_CORPUS"), "sudoku", "formats")
	table, err := os.ReadFile(filepath.Join(folder, "expected.tsv"))
	if err != nil {
		t.Skip("GRILLE_CORPUS is not set")
	}
	for _, line := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		fields := strings.Split(line, "\t")
		text, err := os.ReadFile(filepath.Join(folder, fields[0]))
		if err != nil {
			t.Fatal(err)
		}
		term := playing(t, string(text))
		if fields[1] != "1" {
			term.Press("enter")
		}
		if fields[2] == "none" {
			term.Expect("both hold") // the one such file has clashing givens
			continue
		}
		term.Press("N")
		// A grid written 0 to F has its 0 read as G.
		if s, _ := saved(t, term); s.Givens().String() != strings.ReplaceAll(fields[3], "0", "G") {
			t.Errorf("%s opened as %s", fields[0], s.Givens())
		}
	}
}
