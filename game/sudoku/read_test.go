package sudoku_test

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"grille/game"
	"grille/game/internal/corpus"
	"grille/game/internal/random"
	"grille/game/sudoku"
	"grille/game/sudoku/internal/grid"
	"grille/game/sudoku/internal/search"
)

const (
	nine     = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3.."
	topless  = ".........9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3.."
	footless = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9........."
	four     = "1.....2..3.....4"
)

// readAll returns each puzzle on one line, or its error as "code@line".
func readAll(r io.Reader) (results []string, records []sudoku.Record) {
	for record, err := range sudoku.ReadAll(r) {
		var fault *game.Error
		switch {
		case errors.As(err, &fault):
			results = append(results, fmt.Sprintf("%s@%d", fault.Code, fault.Line))
		case err != nil:
			return results, records
		default:
			results, records = append(results, record.Puzzle().String()), append(records, record)
		}
	}
	return results, records
}

// asRows writes a puzzle a row a line, with a text for empty cells and one between cells.
func asRows(puzzle, empty, between string) string {
	var text string
	for row := range slices.Chunk(strings.Split(puzzle, ""), grid.ShapeOfCells(len(puzzle)).Size) {
		text += strings.ReplaceAll(strings.Join(row, between), ".", empty) + "\n"
	}
	return text
}

func trimmedRows(puzzle string) string {
	var text string
	for row := range strings.Lines(asRows(puzzle, " ", "")) {
		text += strings.TrimRight(row, " \n") + "\n"
	}
	return text
}

func TestReadOrdinaryFiles(t *testing.T) {
	plain := asRows(nine, ".", "")
	for name, c := range map[string]struct{ text, want string }{
		"one line":                             {nine, nine},
		"zeros":                                {strings.ReplaceAll(nine, ".", "0"), nine},
		"mark and CR":                          {"\ufeff" + strings.ReplaceAll(plain, "\n", "\r"), nine},
		"Latin-1 title":                        {"Grille d'\xe9t\xe9 n\xb0 123456789\n" + plain, nine},
		"date as a title":                      {"27.08.2009\n" + plain, nine},
		"year as a title":                      {"2024\n" + plain, nine},
		"title of cell letters":                {"Dec 3 2024.\n" + plain, nine},
		"number as a title":                    {"123456789\n\n" + plain, nine},
		"long number in a title":               {"Order 1234123412341234\n" + nine, nine},
		"column numbers":                       {"1 2 3 4 5 6 7 8 9\n" + asRows(nine, ".", " "), nine},
		"double spacing":                       {strings.ReplaceAll(plain, "\n", " \n\n"), nine},
		"no-break spaces":                      {asRows(nine, "0", "\u00a0"), nine},
		"dashes":                               {asRows(topless, "-", ""), topless},
		"underscores":                          {asRows(topless, "_", " "), topless},
		"crosses":                              {asRows(nine, "X", ""), nine},
		"commas":                               {asRows(nine, "", ","), nine},
		"commas and zeros":                     {asRows(nine, "0", ", "), nine},
		"tabs":                                 {asRows(topless, "", "\t"), topless},
		"table":                                {"| " + strings.ReplaceAll(strings.TrimSuffix(asRows(nine, " ", " | "), "\n"), "\n", " |\n| ") + " |", nine},
		"titled sheet":                         {"Sudoku 12;;;;;;;;\n;;;;;;;;\n" + asRows(nine, "", ";") + ";;;;;;;;\n", nine},
		"sheet with a margin":                  {";" + strings.ReplaceAll(asRows(nine, "", ";"), "\n", "\n;"), nine},
		"sheet on one line":                    {strings.Join(strings.Split(nine, ""), ","), nine},
		"rows on one line":                     {strings.ReplaceAll(plain, "\n", " "), nine},
		"spaces":                               {asRows(nine, " ", ""), nine},
		"spaces, dated":                        {"27.08.2009\n\n" + trimmedRows(nine) + "\n", nine},
		"spaces, empty top":                    {trimmedRows(topless) + "\n", topless},
		"spaces, titled top":                   {"Monday\n" + trimmedRows(topless), topless},
		"spaces, empty foot":                   {strings.TrimSuffix(trimmedRows(footless), "\n"), footless},
		"spaces, 4×4":                          {trimmedRows(four) + "\n\n", four},
		"fenced":                               {"```\n" + nine + "\n```\n", nine},
		"decimals":                             {strings.NewReplacer("3", "3.0", "9", "9.0").Replace(asRows(nine, "", ",")), nine},
		"wide digits":                          {strings.ReplaceAll(plain, "3", "３"), nine},
		"JSON":                                 {`{"puzzle":"` + four + `","verdict":"unique","solution":"1243342143122134"}`, four},
		"JSON of the puzzle alone":             {`{"puzzle":"` + four + `"}`, four},
		"ellipses":                             {strings.ReplaceAll(plain, "...", "…"), nine},
		"columns from 0":                       {"0,1,2,3,4,5,6,7,8\n" + asRows(nine, "0", ","), nine},
		"columns from 1":                       {"1;2;3;4;5;6;7;8;9\n" + asRows(nine, "", ";"), nine},
		"blank, then a sheet's empty last row": {"\n" + asRows(nine[:72]+".........", "", ";"), nine[:72] + "........."},
		"4×4 and a rating":                     {four + "\t1.2\teasy", four},
	} {
		if got, _ := readAll(strings.NewReader(c.text)); !slices.Equal(got, []string{c.want}) {
			t.Errorf("%s: got %q from\n%s", name, got, c.text)
		}
	}
}

func TestReadCollectionsAndFaults(t *testing.T) {
	plain := asRows(nine, ".", "")
	for name, c := range map[string]struct {
		text string
		want []string
	}{
		"empty":          {"", []string{"no-sudoku@0"}},
		"prose":          {"Dear diary,\nnothing.\n", []string{"no-sudoku@0"}},
		"binary":         {"PK\x03\x04\x00\x00", []string{"not-text@1"}},
		"short line":     {nine + "\n" + nine[1:] + "\n" + nine, []string{nine, "sudoku-cell-count@2", nine}},
		"stump":          {nine + "\n12345\n" + nine, []string{nine, "not-a-sudoku@2", nine}},
		"stray symbol":   {"z" + nine[1:] + "\n" + nine, []string{"sudoku-symbol@1", nine}},
		"digit too high": {"A" + nine[1:], []string{"sudoku-symbol@1"}},
		"stray line":     {nine + "\noops\n" + nine, []string{nine, "not-a-sudoku@2", nine}},
		"a title each":   {"One\n" + nine + "\nTwo\n" + nine, []string{nine, nine}},
		"grids abutting": {strings.Repeat(plain, 20), slices.Repeat([]string{nine}, 20)},
		"sixteen 4×4":    {strings.Repeat("1..2..1..3.....4\n", 16), slices.Repeat([]string{"1..2..1..3.....4"}, 16)},
		"damaged 4×4": {four + "\n" + four[1:] + "\n" + four + "\noops\n" + four,
			[]string{four, "sudoku-cell-count@2", four, "not-a-sudoku@4", four}},
		"mixed sizes":     {four + "\n" + nine + "\n" + asRows(four, ".", "") + "\n" + plain, []string{four, nine, four, nine}},
		"missing row":     {plain[10:] + "\n" + plain, []string{"sudoku-row-count@1", nine}},
		"extra row":       {plain[:10] + plain, []string{"sudoku-row-count@1"}},
		"short row":       {plain[:20] + plain[21:] + plain, []string{"sudoku-row-length@3", nine}},
		"slip in a row":   {plain + plain[:20] + "o" + plain[21:] + plain, []string{nine, "sudoku-symbol@12", nine}},
		"spaces, two":     {trimmedRows(nine) + "\n" + trimmedRows(nine), []string{nine, nine}},
		"spaces, short":   {trimmedRows(nine)[:44], []string{"sudoku-row-count@1"}},
		"spaces, unsure":  {"Monday\n" + trimmedRows(topless) + "\n", []string{"sudoku-blank-lines@3"}},
		"word in a sheet": {strings.Replace(asRows(nine, "", ";"), "3", "n/a", 1), []string{"sudoku-symbol@1"}},
		"sheet, short":    {"Monday\n" + asRows(nine, "", ";")[12:], []string{"sudoku-row-count@2"}},
		"tab in spaces":   {strings.Replace(trimmedRows(nine), "7       8", "7\t8", 1), []string{"sudoku-symbol@5"}},
		"XML, one line":   {`<a><game data="` + nine + `"/><game data='1'/></a>`, []string{nine, "sudoku-cell-count@1"}},
		"changed given": {"[Puzzle]\n" + plain + "[State]\n" + strings.Replace(plain, "9", "4", 1) + "[Puzzle]\n" + plain,
			[]string{"sudoku-changed-given@13", nine}},
	} {
		if got, _ := readAll(strings.NewReader(c.text)); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

// Whatever an editor or a spreadsheet adds, a grid reads as itself or not at all.
func TestReadNeverMisreads(t *testing.T) {
	for _, puzzle := range []string{nine, topless, footless, four, "..3...4....2..1....1..5.6........2.1"} {
		for _, clean := range []string{
			puzzle + "\n", asRows(puzzle, ".", ""), asRows(puzzle, "0", " "), asRows(puzzle, "0", "\t"),
			asRows(puzzle, "", ";"), asRows(puzzle, "", "\t"), asRows(puzzle, " ", ""), trimmedRows(puzzle),
		} {
			for _, text := range dressed(clean) {
				results, records := readAll(strings.NewReader(text))
				mayBeAmbiguous := puzzle == topless || puzzle == footless || strings.HasPrefix(text, "2026")
				if !slices.Equal(results, []string{puzzle}) && (len(records) > 0 || !mayBeAmbiguous) {
					t.Errorf("got %q from %q", results, text)
				}
			}
		}
	}
}

func dressed(clean string) (texts []string) {
	for _, ending := range []string{"\n", "  \n", "\t\n", "\u00a0\r\n"} {
		for _, title := range []string{"", "No 12\n", "25/12/2026\n", "# 123456789\n", "Sudoku 9x9\n\n", "2026\n"} {
			for _, end := range []string{"", "\n", "\n\n"} {
				texts = append(texts, title+strings.ReplaceAll(clean, "\n", ending)+end)
			}
		}
	}
	return texts
}

type endless string

func (e endless) Read(p []byte) (int, error) {
	return copy(p, strings.Repeat(string(e), len(p)/len(e)+1)), nil
}

func TestReadRefusesEndlessStreams(t *testing.T) {
	for stream, want := range map[endless]string{
		"y\n": sudoku.TooMuchText, "\n": sudoku.TooMuchText, "1": "line-too-long", "\x00": "line-too-long",
	} {
		if got, _ := readAll(stream); len(got) != 1 || !strings.HasPrefix(got[0], want) {
			t.Errorf("%q: got %q, want %s", stream, got, want)
		}
	}
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		shape := grid.ShapeOf(rapid.SampledFrom(sudoku.Sizes()).Draw(t, "size"))
		stream := random.New(rapid.Uint64().Draw(t, "seed"))
		g := search.Fill(shape, stream)
		erase := func() sudoku.Puzzle {
			for _, cell := range stream.Perm(shape.Cells)[:stream.IntN(shape.Cells)] {
				g.Cells[cell] = 0
			}
			puzzle, _ := sudoku.Parse(g.String())
			return puzzle
		}
		position := erase()
		candidates := g.Candidates()
		puzzle := erase()
		saved := sudoku.NewRecord(puzzle, position, func(c game.Cell) []int {
			return slices.Collect((candidates[shape.Index(c)] | 0b1100).All())
		})
		for text, want := range map[string]string{
			puzzle.String(): puzzle.Boxed(), puzzle.Boxed(): puzzle.Boxed(),
			saved.PencilGrid(): saved.PencilGrid(), saved.SadMan(): saved.PencilGrid(),
		} {
			results, records := readAll(strings.NewReader(text))
			if len(results) != 1 || len(records) != 1 || records[0].PencilGrid() != want {
				t.Fatalf("got %q from\n%s", results, text)
			}
			if text == saved.SadMan() && records[0].SadMan() != text {
				t.Fatalf("got\n%s\nfrom\n%s", records[0].SadMan(), text)
			}
		}
	})
}

func TestReadLargeGridsInOtherSymbols(t *testing.T) {
	g := search.Fill(grid.ShapeOf(16), random.New(1))
	clear(g.Cells[20:60])
	numbers := strings.NewReplacer("A", "10", "B", "11", "C", "12", "D", "13", "E", "14", "F", "15", "G", "16")
	for name, text := range map[string]string{
		"hexadecimal":   strings.ReplaceAll(asRows(g.String(), ".", ""), "G", "0"),
		"small letters": strings.ToLower(asRows(g.String(), "0", "")),
		"spaces":        trimmedRows(g.String()),
		"numbers":       numbers.Replace(asRows(g.String(), "0", " ")),
		"sheet":         numbers.Replace(asRows(g.String(), "", ";")),
	} {
		if got, _ := readAll(strings.NewReader(text)); !slices.Equal(got, []string{g.String()}) {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestReadCorpusFormats(t *testing.T) {
	table, err := os.ReadFile(corpus.Path(t, "sudoku", "formats", "expected.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		want := strings.Split(line, "\t")
		data, err := os.ReadFile(corpus.Path(t, "sudoku", "formats", want[0]))
		if err != nil {
			t.Fatal(err)
		}
		results, records := readAll(strings.NewReader(string(data)))
		if strconv.Itoa(len(records)) != want[1] || len(results) != len(records) {
			t.Errorf("%s: got %q, want %s puzzles", want[0], results, want[1])
			continue
		}
		verdict, _ := sudoku.Solve(t.Context(), records[0].Puzzle())
		if string(verdict) != want[2] || results[0] != strings.ReplaceAll(want[3], "0", "G") {
			t.Errorf("%s: got %s %s", want[0], verdict, results[0])
		}
	}
}

func FuzzReader(f *testing.F) {
	puzzle, _ := sudoku.Parse(nine)
	saved := sudoku.NewRecord(puzzle, puzzle, func(game.Cell) []int { return []int{1, 2} })
	for _, seed := range []string{
		nine, four, puzzle.Boxed(), saved.SadMan(), saved.PencilGrid(), trimmedRows(topless), trimmedRows(four),
		asRows(four, "", ";"), asRows(four, "-", ""), "<game data='" + four + "'/>", "[Puzzle]\n" + four + "\n[State]\n" + four,
		strings.Repeat("2", 256),
	} {
		f.Add(seed)
	}
	f.Fuzz(readsBack)
}

// readsBack checks that a text yields something, and that each of its puzzles can be saved.
func readsBack(t *testing.T, text string) {
	results, records := readAll(strings.NewReader(text))
	if len(results) == 0 {
		t.Fatal("neither a puzzle nor a fault")
	}
	for _, record := range records {
		_, again := readAll(strings.NewReader(record.SadMan()))
		if record.Puzzle().Classic() && (len(again) != 1 || again[0].SadMan() != record.SadMan()) {
			t.Fatalf("does not read back:\n%s", record.SadMan())
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(nine)
	f.Add(four)
	f.Add(strings.Repeat("g0", 128))
	f.Fuzz(func(t *testing.T, line string) {
		if puzzle, err := sudoku.Parse(line); err == nil {
			if again, err := sudoku.Parse(puzzle.String()); err != nil || again.String() != puzzle.String() {
				t.Errorf("%v reads back as %v, %v", puzzle, again, err)
			}
		}
	})
}
