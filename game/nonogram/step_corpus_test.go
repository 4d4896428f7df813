package nonogram_test

import (
	"path/filepath"
	"testing"

	"grille/game/internal/corpus"
	"grille/game/nonogram"
)

func TestTheCoachFinishesPublishedPuzzles(t *testing.T) {
	pattern := "data00*.nin"
	if corpus.Exhaustive() {
		pattern = "*.nin"
	}
	files, _ := filepath.Glob(corpus.Path(t, "nonogram", "nin", pattern))
	if len(files) == 0 {
		t.Fatal("no puzzles")
	}
	for _, file := range files {
		puzzles, err := puzzlesIn(file)
		if err != nil {
			t.Fatal(err)
		}
		result := nonogram.Solve(t.Context(), puzzles[0], nonogram.Full)
		grade, _ := nonogram.Rate(t.Context(), puzzles[0])
		if grade.Reasoned != (result.Verdict == "unique") || (grade.Level != nonogram.Expert) != result.LineSolvable {
			t.Errorf("%s: %+v, but the verdict is %s and line-solvable %v", file, grade, result.Verdict, result.LineSolvable)
		}
	}
}
