package sudoku_test

import (
	"errors"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"grille/game"
	"grille/game/internal/corpus"
	"grille/game/sudoku"
)

// GRILLE_PEER_SUDOKUSOLVER names SudokuTests/Puzzles.cs of dclamage/SudokuSolver,
// which lists published puzzles with their solutions.
func TestPublishedVariants(t *testing.T) {
	source, err := os.ReadFile(corpus.Env(t, "GRILLE_PEER_SUDOKUSOLVER"))
	if err != nil {
		t.Fatal(err)
	}
	solved := 0
	for _, found := range regexp.MustCompile(`"(N4I[^"]*)",\s*@?"(\d+)"`).FindAllStringSubmatch(string(source), -1) {
		for record, err := range sudoku.ReadAll(strings.NewReader(found[1])) {
			if errors.Is(err, &game.Error{Code: sudoku.UnknownRule}) {
				t.Log(err)
				continue
			}
			p := record.Puzzle()
			verdict, solution := sudoku.Solve(t.Context(), p)
			// Above 9×9 the file writes its digits in decimal.
			var digits strings.Builder
			for i := range p.Size() * p.Size() {
				digits.WriteString(strconv.Itoa(solution.Digit(game.Cell{Row: i / p.Size(), Col: i % p.Size()})))
			}
			if err != nil || verdict != game.Unique || digits.String() != found[2] {
				t.Fatalf("%q: %v, %v, %v", record.Title(), err, verdict, solution)
			}
			e, err := sudoku.Explain(t.Context(), p, sudoku.ExplainOptions{})
			if err != nil || !e.End.Position().Solved() {
				t.Fatalf("%q is not explained to its end: %v", record.Title(), err)
			}
			for i := 0; i < len(e.Steps) && !p.Classic(); i++ {
				agrees(t, e.Steps[i], solution)
			}
			travels(t, p)
			solved++
		}
	}
	if t.Log(solved, "solved"); solved == 0 {
		t.Error("the file holds no puzzle")
	}
}

// BenchmarkVariantSolve settles each puzzle of the file that GRILLE_VARIANTS names.
func BenchmarkVariantSolve(b *testing.B) {
	text, err := os.ReadFile(corpus.Env(b, "GRILLE_VARIANTS"))
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		for record, err := range sudoku.ReadAll(strings.NewReader(string(text))) {
			if verdict, _ := sudoku.Solve(b.Context(), record.Puzzle()); err != nil || verdict == game.Unknown {
				b.Fatalf("%q: %v, %v", record.Title(), verdict, err)
			}
		}
	}
}
