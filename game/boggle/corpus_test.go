package boggle_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"grille/game/boggle"
	"grille/game/internal/corpus"
)

var wordLists = map[string]*boggle.Dictionary{}

func wordList(tb testing.TB, name string) *boggle.Dictionary {
	tb.Helper()
	if wordLists[name] == nil {
		file, err := os.Open(corpus.Path(tb, "boggle", name+".txt.gz"))
		if err != nil {
			tb.Fatal(err)
		}
		defer file.Close()
		if wordLists[name], err = boggle.ReadDictionary(file); err != nil {
			tb.Fatal(err)
		}
	}
	return wordLists[name]
}

// table returns the rows of a file of the corpus, without its header.
func table(tb testing.TB, name string) (rows [][]string) {
	tb.Helper()
	text, err := os.ReadFile(corpus.Path(tb, "boggle", name))
	if err != nil {
		tb.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		rows = append(rows, strings.Split(strings.TrimSuffix(line, "\n"), "\t"))
	}
	return rows[1:]
}

func inRows(tb testing.TB, faces string, cols int) boggle.Board {
	tb.Helper()
	notation := ""
	for row := range slices.Chunk([]byte(faces), cols) {
		notation += string(row) + "/"
	}
	return board(tb, notation)
}

func published(tb testing.TB, faces string) boggle.Board {
	tb.Helper()
	if len(faces) == 12 {
		return inRows(tb, faces, 4)
	}
	return board(tb, faces)
}

// checkTotals checks both solvers against a published count and score.
func checkTotals(t *testing.T, d *boggle.Dictionary, b boggle.Board, count, score string) {
	t.Helper()
	words, points, err := d.Count(t.Context(), b, 3)
	found, listed := solve(t, d, b, 3), 0
	for _, w := range found {
		listed += w.Points()
	}
	want := count + " " + score
	if err != nil || fmt.Sprint(words, points) != want || fmt.Sprint(len(found), listed) != want {
		t.Errorf("%s: counted %d %d (%v), listed %d %d, want %s", b.Notation(boggle.English), words, points, err, len(found), listed, want)
	}
}

func TestPublishedScores(t *testing.T) {
	for _, row := range table(t, "boards-enable2k.tsv") {
		checkTotals(t, wordList(t, "enable2k"), published(t, row[0]), row[1], row[2])
	}
}

func TestPublishedWords(t *testing.T) {
	for _, row := range table(t, "boards-enable2k-words.tsv") {
		got := letters(solve(t, wordList(t, "enable2k"), published(t, row[0]), 3))
		slices.Sort(got)
		if want := slices.Sorted(strings.FieldsSeq(row[3])); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", row[0], got, want)
		}
	}
}

func TestPrincetonBoards(t *testing.T) {
	for _, row := range table(t, "princeton-boards.tsv") {
		var cols int
		if _, err := fmt.Sscan(row[2], &cols); err != nil {
			t.Fatal(err)
		}
		b := inRows(t, row[3], cols)
		checkTotals(t, wordList(t, "yawl"), b, row[5], row[6])
		checkTotals(t, wordList(t, "enable2k"), b, row[7], row[8])
	}
}
