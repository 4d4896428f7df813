package nonogram_test

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"unicode/utf16"

	"grille/game"
	"grille/game/nonogram"
)

// One puzzle in every format. It is not square, and has an empty row.
const flagNon = "width 4\nheight 3\n\nrows\n2,1\n0\n3\n\ncolumns\n1,1\n1,1\n1\n1\n"

var flagFiles = map[string]string{
	"non":               flagNon,
	"non, any order":    "columns\n1, 1\n1, 1\n1\n1\nlicense x\nheight 3\nrows\n2, 1\n\n3\nwidth 4\n",
	"non, no size":      "rows\n2 1\n0\n3\ncolumns\n1 1\n1 1\n1\n1\n",
	"non, one colour":   "color a #f00\nwidth 4\nheight 3\nrows\n2a,1a\n0\n3a\ncolumns\n1a,1a\n1a,1a\n1a\n1a\n",
	"non, padded":       "width;4\nheight;3\nrows;\n2;1\n0;0\n0;3\n;\ncolumns;\n1;1\n1;1\n1;\n1;\n",
	"nin":               "4 3\n2 1\n0\n3\n1 1\n1 1\n1\n1\n",
	"mk":                "3 4\n2 1\n0\n3\n#\n1 1\n1 1\n1\n1\n",
	"cwd":               "3\n4\n2 1\n0\n3\n\n1 1\n1 1\n1\n1\n",
	"g":                 ": rows\n2 1\n\n3\n: columns\n1 1\n1 1\n1\n1\n: end\nThanks.\n",
	"tatham":            "4x3:1.1/1.1/1/1/2.1//3\n",
	"non, counted":      "rows 3\ncolumns 4\n\nrows\n2,1\n0\n3\n\ncolumns\n1,1\n1,1\n1\n1\n",
	"non, long goal":    "rows\n2 1\n0\n3\ncolumns\n1 1\n1 1\n1\n1\ngoal\n1101\n0000\n1110\n",
	"french":            "Lignes :\n2 1\n0\n3\nIndices des colonnes\n1 1\n1 1\n1\n1\n",
	"underscored":       "4x3\nrow_hints\n2 1\n0\n3\n\ncol_hints\n1 1\n1 1\n1\n1\n",
	"sections":          "[Dimensions]\n3\n4\n[Row clues]\n2, 1\n0\n3\n[Column clues]\n1, 1\n1, 1\n1\n1\n[Solution]\n1, 1, 0, 1\n",
	"sized":             "4x3\n2 1\n0\n3\n\n1 1\n1 1\n1\n1\n",
	"g, stray blank":    ": rows\n2 1\n0\n\n3\n: columns\n1 1\n1 1\n1\n1\n:\n",
	"json":              "{\"colClues\":[[1,1],[1,1],[1],[1]],\n\"rowClues\":[[2,1],[],[3]]}\n",
	"json, nested":      "[{\"rows\":3,\"clues\":{\"cols\":[\"1,1\",\"1,1\",1,1],\"rows\":[[2.0,1],[0],[3]]}}]\n",
	"json picture":      "{\"solution\":[\"##.#\",\"....\",\"###.\"]}\n",
	"json bits":         "[[1,1,0,1],[0,0,0,0],[1,1,1,0]]\n",
	"assigned":          "rows=[[2,1],[],[3],]#top\ncols=((1,1),(1,1),(1,),(1,))\n",
	"json, flat":        "{\"width\":4,\"grid\":[[0]],\"answer\":[1,1,0,1,0,0,0,0,1,1,1,0]}\n",
	"json, string":      "{\"width\":4,\"image\":\"110100001110\"}\n",
	"json, rows":        "{\"rows\":[\"##.#\",\"....\",\"###.\"]}\n",
	"top and left":      "topNumbers:\n1 1\n1 1\n1\n1\nleftNumbers:\n2 1\n0\n3\n",
	"in comments":       "# rows\n2 1\n0\n3\n# columns\n1 1\n1 1\n1\n1\n",
	"makhorin":          "* a flag\n2 1\n0\n3\n&\n1 1\n1 1\n1\n1\n",
	"on two lines":      "rows:2 1|0|3\ncols:1 1|1 1|1|1\n",
	"bracketed":         "rows\n[2 1]\n[]\n[3]\ncolumns\n[1 1]\n[1 1]\n[1]\n[1]\n",
	"non, goal alone":   "width 4\nheight 3\ngoal 110100001110\n",
	"other symbols":     "XXOX\nOOOO\nXXXO\n",
	"blocks":            "▓▓_▓\n____\n▓▓▓_\n",
	"squares":           "Colonne\n⬛⬛⬜⬛\n⬜⬜⬜⬜\n⬛⬛⬛⬜\n",
	"link":              "https://example.org/p?nonogram/4/3/11111g1g12h3g\n",
	"bits":              "1101\n0000\n1110\n",
	"spaced bits":       "4 3\n1 1 0 1\n0 0 0 0\n1 1 1 0\n",
	"xml, spaced image": "<puzzle><solution><image>\n| X [X] . X |\n| . . [.] . |\n| X X X . |\n</image></solution></puzzle>\n",
	"picture":           "##.#\n....\n###.\n",
	"spaced picture":    "# # . #\n. . . .\n# # # .\n",
	"xml image":         "<puzzle><solution><image>\n|XX.X|\n|....|\n|XXX.|\n</image></solution></puzzle>\n",
	"xml": `<?xml version="1.0" encoding="ISO-8859-1"?>
<!DOCTYPE pbn SYSTEM "pbn-0.3.dtd">
<puzzleset><puzzle><clues type="rows">
<line><count color="black">2</count><count>1</count></line><line/><line><count>3</count></line>
</clues><clues type="columns">
<line><count>1</count><count>1</count></line><line><count>1</count><count>1</count></line>
<line><count>1</count></line><line><count>1</count></line>
</clues></puzzle></puzzleset>
`,
}

func replacing(old, with string) func(string) string {
	return func(s string) string { return strings.ReplaceAll(s, old, with) }
}

var ordinaryChanges = map[string]func(string) string{
	"clean":           func(s string) string { return s },
	"byte-order mark": func(s string) string { return "\ufeff" + s },
	"Latin-1 title":   func(s string) string { return "Drapeau d'\xe9t\xe9 2024\n\n" + s },
	"keyword title":   func(s string) string { return "Rows and columns\n" + s },
	"short titles":    func(s string) string { return "Top\n{easy}\n" + s },
	"Markdown":        func(s string) string { return "```text\n" + s + "```\n" },
	"blank ends":      func(s string) string { return "\n\n" + s + "\n\n" },
	"no last newline": func(s string) string { return strings.TrimSuffix(s, "\n") },
	"upper case":      strings.ToUpper,
	"CRLF":            replacing("\n", "\r\n"),
	"CR":              replacing("\n", "\r"),
	"double spacing":  replacing("\n", "\n\n"),
	"trailing spaces": replacing("\n", " \t\n"),
	"padding":         replacing("\n", ";;\n"),
	"tabs":            replacing(" ", "\t"),
	"no-break spaces": replacing(" ", "\u00a0"),
	"commas":          replacing(" ", ","),
	"semicolons":      replacing(" ", ";"),
	"UTF-16": func(s string) string {
		encoded := []byte{0xff, 0xfe}
		for _, unit := range utf16.Encode([]rune(s)) {
			encoded = append(encoded, byte(unit), byte(unit>>8))
		}
		return string(encoded)
	},
}

func readText(tb testing.TB, file string) *nonogram.Puzzle {
	tb.Helper()
	puzzle, err := nonogram.Read(strings.NewReader(file))
	if err != nil {
		tb.Fatalf("%q: %v", file, err)
	}
	return puzzle
}

// typedFiles hold the same puzzle in a syntax that a change of separators would break.
var typedFiles = []string{
	"rows:\n  - [2, 1]\n  - []\n  - 3\ncolumns:\n  - 1 1\n  - 1 1\n  - 1\n  - 1\n",
	"rows: 2 1, 0, 3\ncolumns: 1 1, 1 1, 1, 1\n",
	"Row 1: 2 1\nRow 2: 0\nRow 3: 3\nCol 1: 1 1\nCol 2: 1 1\nCol 3: 1\nCol 4: 1\n",
	"{'rows': [[2, 1], [], [3]], 'cols': [[1, 1], [1, 1], [1], [1]]}",
	"ROW_VALUES: number[][] = [[2, 1], [], [3]]\nCOL_VALUES = [[1, 1], [1, 1], [1], [1]]",
	`{"board": [[true, true, false, true], [false, false, false, false], [true, true, true, false]]}`,
	`{"rows": [[1, 1, 0, 1], [0, 0, 0, 0], [1, 1, 1, 0]]}`,
	"1.0,1.0,0.0,1.0\n0.0,0.0,0.0,0.0\n1.0,1.0,1.0,0.0\n",
	"4 3\n# the top\n2 1\n0\n3\n# the rest\n1 1\n1 1\n1\n1\n",
	":\n2 1\n# nothing here\n0\n3\n:\n1 1\n1 1\n1\n1\n:\n",
	"1101\n# nothing here\n0000\n1110\n",
	"[clues]\nrows = 2 1, 0, 3\ncolumns = 1 1, 1 1, 1, 1\n[colors]\ndefs = []\n",
}

func TestCluesInOtherLanguages(t *testing.T) {
	for _, file := range typedFiles {
		if got, _, _ := strings.Cut(readText(t, file).Non(), "\ngoal"); got != flagNon {
			t.Errorf("%q gives\n%s", file, got)
		}
	}
}

func TestEveryFormatSurvivesOrdinaryChanges(t *testing.T) {
	for format, file := range flagFiles {
		for name, change := range ordinaryChanges {
			if strings.HasPrefix(format, "xml") && (name == "commas" || name == "semicolons") {
				continue
			}
			if hasOwnSyntax := strings.HasPrefix(format, "json") || format == "assigned"; hasOwnSyntax && name == "padding" {
				continue
			}
			t.Run(format+"/"+name, func(t *testing.T) {
				got, _, _ := strings.Cut(readText(t, change(file)).WithTitle("").Non(), "\ngoal")
				if got != flagNon {
					t.Errorf("got\n%s", got)
				}
			})
		}
	}
}

var badFiles = []struct{ file, want string }{
	{"", "unrecognised"},
	{"Dear diary,\n", "unrecognised"},
	{"Half solved\n??.?\n####\n.##.\n", `line 2: bad-cell text="?"`},
	{".ooo.\n#####\n.###.\n", `line 1: bad-cell text="o"`},
	{"1 2 3\n4 5 6\n", "line 1: bare-clues"},
	{"Horizontal\n2\n1\nVertical\n2\n1\n", "line 2: bare-lists"},
	{"[[2], [1]]\n[[2], [1]]\n", "line 1: bare-lists"},
	{"4\n3\n2 2\n5\n1 1\n5\n3\n3\n1 1\n3\n3\n", "line 1: bare-lists"},
	{`{"rows": [[{"count": 1}]], "cols": [[{"count": 1}]]}`, "line 1: bad-list"},
	{"n/a,1,0\n0,1,1\n1,0,0\n", `line 1: bad-cell text="n/a"`},
	{"1l01\n0110\n1001\n", `line 1: bad-cell text="l"`},
	{"Signs\n:,colon\n", "line 2: unrecognised"},
	{`{"hor": [[1]], "ver": [[1]]}`, "line 1: bare-lists"},
	{"[colors]\ndefs = ['r']\n[clues]\nrows =\n1r\ncolumns =\n1r\n", "line 1: colour"},
	{"width 2\nrows\n1\n", "line 1: no-columns"},
	{"width 2\nheight 1\nrows\n1,1\ncolumns\n1\n1\n", `line 4: row-too-long have="2" need="3" number="1"`},
	{"2 1\n2\n1\n2\n", `line 4: column-too-long have="1" need="2" number="2"`},
	{"2 1\n2\n1\n0\n", `line 1: totals-differ columns="1" rows="2"`},
	{"2 1\n2\n1\n", `line 1: clue-count got="2" want="3"`},
	{"2 1\n2\n1\n-1\n", `line 4: bad-clue text="-1"`},
	{"3 1\n1 0 1\n1\n0\n1\n", `line 2: bad-clue text="0"`},
	{"99999999 2\n1\n", `line 1: bad-dimension limit="1000" text="99999999"`},
	{"width 2\nheight 1\nrows\n2\ncolumns\n1\n", `line 5: column-count got="1" want="2"`},
	{"width 1\nheight 1\nrows\n1\n1\ncolumns\n1\n", `line 3: row-count got="2" want="1"`},
	{"width 1\nheight 3\nrows\n1\nl\n1\ncolumns\n3\n", `line 5: bad-clue text="l"`},
	{"rows\n1\n\n1\ncolumns\n1 1\n", "line 3: unclear-blank"},
	{"color a red\ncolor b bleu\nrows\n1a,1b\ncolumns\n1a\n1b\n", `line 2: unknown-colour text="b"`},
	{"color a red\ncolor b blue\nrows\n1a,1a\ncolumns\n1a\n1b\n", `line 4: row-too-long have="2" need="3" number="1"`},
	{"color a red\nrows\n1a,1z\ncolumns\n1a\n1z\n", `line 3: bad-clue text="1z"`},
	{"#d\n r:/ white/red >\n:\n1r\n:\n1r\n:\n", "line 2: triangular"},
	{"3\n#ffffff\n#000000\n#cc2200\n\n1 1\n1 1 0 0 0\n", "line 2: colour"},
	{": rows\n1\n\n: columns\n1\n: end\n", "line 3: unclear-blank"},
	{"3 2\n2\n1\n1\n3\n1\n", "line 1: columns-first"},
	{"3\n1\n1\n\n3\n1\n1\n", "line 1: bare-lists"},
	{"1 1,3\n2,1,2\n", "line 1: bare-lists"},
	{"[[[1]],[[1]]]", "line 1: bare-lists"},
	{"{\"rows\": [[1]],\n\"columns\": [[1]}", "line 2: bad-json"},
	{`{"rows": [[1]]}`, "line 1: no-columns"},
	{`{"rows": [[1.5]], "cols": [[1]]}`, `line 1: bad-clue text="1.5"`},
	{`{"rows": [null], "cols": [[1]]}`, `line 1: bad-clue text="null"`},
	{"Sail\n◢◼\n◼◼\n", "line 2: triangular"},
	{"⬜🟧\n🟩🟩\n", "line 1: colour"},
	{`{"board": "abcd"}`, "line 1: empty-json"},
	{"rows = [[1]]\ncols = [[1]\n", "line 2: bad-list"},
	{"https://example.org/play?id=47\n", "line 1: bare-link"},
	{"https://example.org/p?nonogram/4/3/11111g\n", "line 1: bad-link"},
	{"2x2:1/1/1/1,Ad\n", "line 1: given-cells"},
	{"  X\n X\nX\n", "line 2: unclear-spaces"},
	{"X  \nXX \n", "line 2: unclear-spaces"},
	{"#t\n:\n1\n:\n", "line 1: triangular"},
	{`<puzzle type="triddler"></puzzle>`, "line 1: triangular"},
	{"<!DOCTYPE p [<!ENTITY e 'x'>]>\n<puzzle><title>&e;</title></puzzle>", "line 2: bad-xml"},
	{"<puzzle><clues type='rows'>" + strings.Repeat("<line/>", 1001) + "</clues></puzzle>", `line 1: bad-dimension limit="1000" text="1001"`},
	{"#.o#\n####\n", `line 1: bad-cell text="o"`},
	{"#.#\n##\n", `line 2: ragged-picture got="2" want="3"`},
	{"# #\n# #\n", "line 1: unclear-spaces"},
	{"2x2:1/1/1\n", `line 1: clue-count got="3" want="4"`},
}

func TestBadFilesNameTheLineAndTheCause(t *testing.T) {
	for _, bad := range badFiles {
		if _, err := nonogram.Read(strings.NewReader(bad.file)); err == nil || err.Error() != bad.want {
			t.Errorf("%q: got %v, want %s", bad.file, err, bad.want)
		}
	}
}

func TestCollectionsKeepAPlaceForEachPuzzle(t *testing.T) {
	for file, want := range map[string]string{
		"1x1:1/1\noops\n1x1:/\n":                                     "ok bad ok",
		flagFiles["nin"] + flagFiles["mk"] + "\n" + flagFiles["cwd"]: "ok ok ok",
		flagFiles["nin"] + "\n4 3\n2 1\n0\n":                         "ok bad",
		flagFiles["nin"] + "Made in\n1998\n":                         "ok",
		flagFiles["json"] + "{}" + flagFiles["json bits"]:            "ok bad ok",
		flagNon + "====\n" + flagNon:                                 "ok ok",
		"$1\n1\n1\n$2\n1\n2\n$3\n1\n\n\n1\n":                         "ok bad ok",
		"<puzzle/>\n" + flagFiles["xml image"]:                       "bad ok",
	} {
		var got []string
		for _, err := range nonogram.ReadAll(strings.NewReader(file)) {
			got = append(got, map[bool]string{true: "ok", false: "bad"}[err == nil])
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q: got %v, want %s", file, got, want)
		}
	}
}

func TestNonKeepsTitleAuthorAndGoal(t *testing.T) {
	const file = "title \"Tom &amp; &quot;J&eacute;&quot;\x1b[1m\"\nby Ana\nrows\n1\n1\ncolumns\n1\n1\ngoal 0110\n"
	puzzle := readText(t, readText(t, file).Non())
	if puzzle.Title() != `Tom & "Jé" [1m` || puzzle.Author() != "Ana" || puzzle.Goal().String() != ".#\n#." {
		t.Errorf("got\n%s", puzzle.Non())
	}
}

type endless string

func (e endless) Read(p []byte) (int, error) {
	return copy(p, strings.Repeat(string(e), len(p)/len(e)+1)), nil
}

func TestEndlessStreamsAreRefused(t *testing.T) {
	for stream, code := range map[io.Reader]string{
		endless("1"):                            "line-too-long",
		endless("\n"):                           "too-many-lines",
		endless(strings.Repeat("#", 99) + "\n"): "file-too-large",
	} {
		if _, err := nonogram.Read(stream); !errors.Is(err, &game.Error{Code: code}) {
			t.Errorf("got %v, want %s", err, code)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, file := range flagFiles {
		f.Add(file)
	}
	for _, bad := range badFiles {
		f.Add(bad.file)
	}
	f.Add(sprite(f, 1, "rb", ".r").String())
	for _, file := range colourFiles {
		f.Add(file)
	}
	for _, file := range typedFiles {
		f.Add(file)
	}
	f.Add("$1\n1\n1\n")
	f.Fuzz(func(t *testing.T, file string) {
		for puzzle, err := range nonogram.ReadAll(strings.NewReader(file)) {
			if err != nil {
				if coded := new(game.Error); !errors.As(err, &coded) {
					t.Fatalf("uncoded error %v", err)
				}
				continue
			}
			if again := readText(t, puzzle.Non()); again.WithTitle("").Non() != puzzle.WithTitle("").Non() {
				t.Fatalf("wrote\n%s\nand read back\n%s", puzzle.Non(), again.Non())
			}
		}
	})
}

func TestTitlesPartPictures(t *testing.T) {
	var got []string
	for puzzle, err := range nonogram.ReadAll(strings.NewReader("Bar\n###\n\n...\n\nDot (2x1): unique\n.#\n\n")) {
		if err != nil {
			t.Fatal(err)
		}
		got = append(got, fmt.Sprintf("%s %dx%d", puzzle.Title(), puzzle.Width(), puzzle.Height()))
	}
	if want := "Bar 3x2, Dot (2x1): unique 2x1"; strings.Join(got, ", ") != want {
		t.Errorf("got %q, want %s", got, want)
	}
}

func FuzzParsePicture(f *testing.F) {
	f.Add("##.#\n....")
	f.Add("#\n.é")
	f.Fuzz(func(t *testing.T, rows string) {
		if picture, err := nonogram.ParsePicture(strings.Split(rows, "\n")...); err == nil && picture.String() != rows {
			t.Errorf("%q reads as %q", rows, picture)
		}
	})
}

func TestCommasEndCluesInINI(t *testing.T) {
	if got := readText(t, "[clues]\nrows = 2 1, 0\n  3 # last\ncolumns =\n  '1 1', 1 1,\n\n  1, 1\n").Non(); got != flagNon {
		t.Errorf("got\n%s", got)
	}
}
