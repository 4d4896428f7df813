package sudoku_test

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"grille/game"
	"grille/game/internal/corpus"
	"grille/game/sudoku"
)

const nineSolved = "483921657967345821251876493548132976729564138136798245372689514814253769695417382"

// asLists writes nine as a list of rows, with a text for empty cells.
func asLists(empty string) string {
	return "[[" + strings.ReplaceAll(strings.TrimSpace(asRows(nine, empty, ", ")), "\n", "],\n [") + "]]"
}

// labelled puts a label, made from its number, before each row.
func labelled(rows, label string, first int) string {
	var text string
	for i, row := range slices.Collect(strings.Lines(rows)) {
		text += fmt.Sprintf(label, first+i) + row
	}
	return text
}

// fill puts the test puzzles in a text, where it has their names in capitals.
var fill = strings.NewReplacer("NINE", nine, "SOLVED", nineSolved, "TOPLESS", topless, "FOOTLESS", footless, "FOUR", four,
	"SHORT", nine[1:], "ROWS", asRows(nine, ".", ""), "LISTS", asLists("0")).Replace

// kinds has a file of each kind, and what it holds.
var kinds = map[string]string{
	`["NINE", "FOUR"]`: "NINE FOUR",
	`[{"solution":"SOLVED","puzzle":"NINE"},{"puzzle":"FOUR"}]`:     "NINE FOUR",
	`{"a":"SOLVED","b":"NINE"}`:                                     "NINE",
	`{"solutions":["SOLVED"],"puzzles":["NINE"]}`:                   "NINE",
	`{"easy":[LISTS],"hard":{"one":LISTS}}`:                         "NINE NINE",
	`{"puzzle":"SHORT","solution":"SOLVED"}`:                        "sudoku-cell-count@1",
	`{"puzzle":"NINE","cages":[[0,1]]}`:                             "sudoku-unknown-rule@1",
	`{"name":"nothing"}`:                                            "sudoku-empty-json@1",
	"[\n// first\n\"NINE\",\n\"SHORT\",\n]":                         "NINE sudoku-cell-count@4",
	"{\n\"puzzle\": \"NINE\"\n\"solution\": 1}":                     "sudoku-bad-json@3",
	"{\"puzzle\":\"NINE\"\n{\"puzzle\":\"FOUR\"}":                   "sudoku-bad-json@1 FOUR",
	"board = " + asLists("null"):                                    "NINE",
	strings.ReplaceAll(asLists("0"), ",", ""):                       "NINE",
	strings.NewReplacer("[", "{", "]", "}").Replace(fill("LISTS")):  "NINE",
	strings.Replace(asLists("0"), "7, 0", "7", 1):                   "sudoku-row-length@5",
	`["` + strings.Join(strings.Fields(fill("ROWS")), `","`) + `"]`: "NINE",

	"id;solution;puzzle\n1;SOLVED;NINE\n2;SOLVED;SHORT\n\n3;;FOUR":                               "NINE sudoku-cell-count@3 FOUR",
	"name,puzzle\n\"a, b\",\"ROWS\"\nc,NINE":                                                     "NINE NINE",
	"puzzle,solution\nNINE,SOLVED\nsolution,puzzle\nSOLVED,NINE":                                 "NINE NINE",
	strings.Replace(fill("ROWS"), "\n", "\n# a remark\n", 3) + "# the next\nROWS":                "NINE NINE",
	strings.Repeat(`{"a":`, 40) + "1" + strings.Repeat("}", 40):                                  "sudoku-too-deep@1",
	strings.Join(strings.SplitAfter(asRows(nine, ".", " "), "\n")[:3], "") + "H I J K L M N O P": "sudoku-symbol@4",
	"SOLVED,NINE": "NINE",
	"12345612-1234-1234-1234-123456123456,NINE":               "NINE",
	"Sudoku, easy\n" + asRows(nine, "", ","):                  "NINE",
	"Puzzle:\nROWS\nSolution:\n" + asRows(nineSolved, "", ""): "NINE",

	",A,B,C,D,E,F,G,H,I\n" + labelled(asRows(footless, "", ","), "%d,", 1):     "FOOTLESS",
	"row;0;1;2;3;4;5;6;7;8\n" + labelled(asRows(nine, "0", ";"), "%d;", 0):     "NINE",
	"    1 2 3 4 5 6 7 8 9\n" + labelled(asRows(nine, ".", " "), "%c | ", 'A'): "NINE",
	labelled(asRows(nine, ".", ""), "Row %d: ", 1):                             "NINE",
	strings.ReplaceAll(asRows(nine, "", ","), "\n", ";"):                       "NINE",
	strings.ReplaceAll(asRows(nine, "0", ""), "\n", "-"):                       "NINE",

	labelled(asRows(nine, ".", " "), "%c ", 'A'):                                    "NINE",
	labelled(asRows(nine, "NA", ","), "%d,", 1):                                     "NINE",
	strings.Replace(labelled(asRows(nine, ".", " "), "%d: ", 1), "7 . .", "7 .", 1): "sudoku-row-length@5",
	asRows(nine, "-1", " "):                                                         "NINE",
	asLists("None"):                                                                 "NINE",
	"grid = np.array(LISTS)":                                                        "NINE",
	"puzzle:\n  - [" + strings.ReplaceAll(strings.TrimSpace(asRows(nine, "0", ", ")), "\n", "]\n  - [") + "]": "NINE",
	`[["NINE","SOLVED"],["SOLVED","NINE"]]`: "NINE NINE",
	"Puzzle: NINE\nSolution: SOLVED":        "NINE",
	"solution=SOLVED\npuzzle=NINE":          "NINE",
	"solution: SOLVED":                      "SOLVED",
	"/*\nROWS*/":                            "NINE",
	"id" + strings.ReplaceAll(labelled(strings.Repeat("\n", 81), ",c%d", 0), "\n", "") + "\n7," + strings.Join(strings.Split(nine, ""), ","): "NINE",
	"2 4\n" + strings.Repeat("1 0 0 0 0 0 0 0\n", 8): "sudoku-other-size@2",
	strings.Repeat("1", 625):                         "sudoku-other-size@1",

	"Try https://example.org/play?level=2&s=SOLVED&p=NINE#top": "NINE",
	"https://example.org/#/NINE":                               "NINE",
	"https://example.org/?id=1234123412341234":                 "sudoku-empty-link@1",
	"https://example.org/today\nROWS":                          "NINE",

	"<set><p><solution>SOLVED</solution><grid>NINE</grid></p></set>": "NINE",
	"<pre>\nROWS</pre>\nFOUR": "NINE FOUR",
	"<g><row>" + strings.Join(strings.Fields(fill("ROWS")), "</row><row>") + "</row></g>": "NINE",
	"<?xml version='1.0'?>\n<a><game data='NINE'/>\n<game da":                             "NINE sudoku-bad-xml@3",
	"<a><game data='version: 1&#10;0|-|1|'/></a>":                                         "sudoku-bad-save@1",
	"<a><b/></a>": "sudoku-empty-xml@1",

	"ROWS\nI995": "sudoku-bad-save@11",
	"ROWS\nI024": "sudoku-changed-given@11",
	"ROWS\nROWS": "NINE NINE",

	// A stray blank line, in a grid whose empty cells are spaces.
	strings.Replace(asRows(footless, " ", ""), "\n", "\n\n", 1): "FOOTLESS",
	"\n" + asRows(footless, " ", ""):                            "FOOTLESS",
	strings.Replace(trimmedRows(topless), "4\n", "4\n\n", 1):    "sudoku-blank-lines@2",
}

func TestReadEachKind(t *testing.T) {
	for text, want := range kinds {
		if got, _ := readAll(strings.NewReader(fill(text))); strings.Join(got, " ") != fill(want) {
			t.Errorf("got %q, want %s, from\n%s", got, want, text)
		}
	}
}

// savedGames each hold nine, with a 4 placed in r1c1 and the marks 5 and 8 in r1c2.
func savedGames() map[string]string {
	puzzle, _ := sudoku.Parse(nine)
	position, _ := sudoku.Parse("4" + nine[1:])
	candidates := sudoku.NewRecord(puzzle, position, func(game.Cell) []int { return []int{5, 8} }).PencilGrid()
	openSudoku := func(version, none, marks string) string {
		data := fmt.Sprintf("version: %s&#10;4|%s|1|0|%s|1|", version, none, marks)
		for _, symbol := range nine[2:] {
			if symbol == '.' {
				data += "0|" + none + "|1|"
			} else {
				data += string(symbol) + "|" + none + "|0|"
			}
		}
		return `<opensudoku><game data="` + data + `"/></opensudoku>`
	}
	return map[string]string{
		"Simple Sudoku":    puzzle.Boxed() + "\nI004\nE01007\n",
		"HoDoKu's library": ":0000:x:+4" + nine[1:] + ":712:::",
		"HoDoKu's text":    puzzle.Boxed() + "\n\n" + position.Boxed() + "\n\n" + candidates,
		"forum":            puzzle.Boxed() + "\n" + strings.NewReplacer("| 58 ", "|*58 ", " 58 |", " 5-8# |", " 58 58", " a58 (58)").Replace(candidates),
		"SudoCue":          "u4" + asRows(nine, "58", " ")[2:],
		"OpenSudoku 1":     openSudoku("1", "-", "5,8,"),
		"OpenSudoku 3":     openSudoku("3", "0", "144"),
	}
}

func TestReadSavedGames(t *testing.T) {
	for name, text := range savedGames() {
		got, records := readAll(strings.NewReader(text))
		if !slices.Equal(got, []string{nine}) {
			t.Errorf("%s: got %q from\n%s", name, got, text)
			continue
		}
		if position, marks := records[0].Position().String(), records[0].Marks(game.Cell{Col: 1}); position != "4"+nine[1:] || !slices.Equal(marks, []int{5, 8}) {
			t.Errorf("%s: the position is %s, and the marks %v", name, position, marks)
		}
	}
}

func TestReadHoDoKuLibrary(t *testing.T) {
	file, err := os.Open(corpus.Path(t, "sudoku", "reglib.txt"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if results, records := readAll(file); len(results) != 873 || len(records) != 873 {
		t.Errorf("%d of %d lines read, want 873", len(records), len(results))
	}
}

func TestReadRefusesEndlessDocuments(t *testing.T) {
	for stream, want := range map[string]string{
		"[":                 "sudoku-too-large",
		"<a>":               sudoku.TooMuchText,
		"id,puzzle\n1,NINE": sudoku.TooMuchText,
	} {
		got, _ := readAll(io.MultiReader(strings.NewReader(fill(stream)+"\n"), endless(strings.Repeat(" ", 1023)+"\n")))
		if !strings.HasPrefix(got[len(got)-1], want) {
			t.Errorf("%q: got %q, want %s", stream, got, want)
		}
	}
}

func FuzzReadKinds(f *testing.F) {
	for text := range kinds {
		f.Add(fill(text))
	}
	for _, text := range savedGames() {
		f.Add(text)
	}
	f.Fuzz(readsBack)
}
