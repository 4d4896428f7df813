package ui_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// An expectation is a row of the corpus's index of files that were once misread or refused.
type expectation struct {
	Count           int
	Puzzle, Value   string
	Rows, Columns   [][]int
	Boards, Lines   []string
	Best            []string
	BestInclude     []string `json:"best_include"`
	WordsInclude    []string `json:"words_include"`
	WordsExclude    []string `json:"words_exclude"`
	OrRefusedNaming string   `json:"or_refused_naming"`
}

func TestReportedFiles(t *testing.T) {
	folder := corpus(t, "reported")
	index, err := os.ReadFile(filepath.Join(folder, "index.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(index)), "\n")[1:] {
		columns := strings.Split(row, "\t")
		t.Run(columns[0], func(t *testing.T) {
			var want expectation
			decoder := json.NewDecoder(strings.NewReader(columns[2]))
			decoder.DisallowUnknownFields()
			if err := decoder.Decode(&want); err != nil {
				t.Fatal(err)
			}
			arguments, piped, isPiped := strings.Cut(columns[1], " < ")
			cmd := command(t.TempDir(), strings.Fields(arguments)...)
			var stderr bytes.Buffer
			cmd.Dir, cmd.Stderr = folder, &stderr
			if isPiped {
				input, err := os.ReadFile(filepath.Join(folder, piped))
				if err != nil {
					t.Fatal(err)
				}
				cmd.Stdin = bytes.NewReader(input)
			}
			output, _ := cmd.Output()
			if cmd.ProcessState.ExitCode() != 2 {
				want.check(t, strings.Split(strings.TrimSpace(string(output)), "\n"))
				return
			}
			_, cause, _ := strings.Cut(stderr.String(), columns[0])
			if want.OrRefusedNaming == "" || !regexp.MustCompile(want.OrRefusedNaming).MatchString(cause) {
				t.Errorf("refused: %s", &stderr)
			}
		})
	}
}

func (want expectation) check(t *testing.T, lines []string) {
	t.Helper()
	same := func(what string, given bool, got, want any) {
		if given && fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("%s: got %v, want %v", what, got, want)
		}
	}
	var first struct {
		Puzzle, Value string
		Solution      json.RawMessage
		Words         []string
		Best          []struct{ Row, Col int }
	}
	var picture, boards, best []string
	_ = json.Unmarshal([]byte(lines[0]), &first) // some commands print plain lines
	_ = json.Unmarshal(first.Solution, &picture) // and a sudoku's solution is no picture
	for _, line := range lines {
		boards = append(boards, strings.Split(line, "\t")[0])
	}
	for _, c := range first.Best {
		best = append(best, fmt.Sprintf("r%dc%d", c.Row, c.Col))
	}
	rows, columns := cluesOfPicture(picture)
	same("count", want.Count > 0, len(lines), want.Count)
	same("puzzle", true, first.Puzzle, want.Puzzle)
	same("value", true, first.Value, want.Value)
	same("rows", true, rows, want.Rows)
	same("columns", true, columns, want.Columns)
	same("boards", want.Boards != nil, boards, want.Boards)
	same("lines", want.Lines != nil, lines, want.Lines)
	same("best", want.Best != nil, best, want.Best)
	for _, item := range slices.Concat(want.BestInclude, want.WordsInclude, want.WordsExclude) {
		same("has "+item, true, slices.Contains(slices.Concat(best, first.Words), item), !slices.Contains(want.WordsExclude, item))
	}
}

func cluesOfPicture(picture []string) (rows, columns [][]int) {
	blocks := func(line string) (lengths []int) {
		for block := range strings.FieldsSeq(strings.ReplaceAll(line, ".", " ")) {
			lengths = append(lengths, len(block))
		}
		return lengths
	}
	for _, row := range picture {
		rows = append(rows, blocks(row))
	}
	for col := 0; picture != nil && col < len(picture[0]); col++ {
		var column []byte
		for _, row := range picture {
			column = append(column, row[col])
		}
		columns = append(columns, blocks(string(column)))
	}
	return rows, columns
}
