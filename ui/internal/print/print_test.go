package print

import (
	"bytes"
	"compress/zlib"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/charmap"

	"grille/game/boggle"
	"grille/game/nonogram"
	"grille/game/sudoku"
	"grille/levels"
	"grille/ui/internal/i18n"
)

// A mark is a text read back from a page.
type mark struct {
	text string
	at   box
}

var (
	streamPattern = regexp.MustCompile(`(?s)stream\n(.*?)\nendstream`)
	textPattern   = regexp.MustCompile(`/F(\w+) ([\d.]+) Tf|BT (-?[\d.]+) (-?[\d.]+) Td \(((?:\\.|[^\\()])*)\) Tj`)
	escapePattern = regexp.MustCompile(`\\(.)`)
)

// pagesOf returns the texts of each page, with y measured up from the foot.
// Their widths are those of the lighter face.
func pagesOf(t *testing.T, b Booklet) (pages [][]mark) {
	t.Helper()
	var pdf bytes.Buffer
	if err := b.Write(&pdf); err != nil {
		t.Fatal(err)
	}
	ruler := newPen(A4, "", time.Time{})
	length := func(points string) float64 {
		value, _ := strconv.ParseFloat(points, 64)
		return ruler.pdf.PointConvert(value)
	}
	latin, _ := charmap.ISO8859_1.NewDecoder().Bytes(pdf.Bytes())
	for _, stream := range streamPattern.FindAllSubmatch(latin, -1) {
		packed, _ := charmap.ISO8859_1.NewEncoder().Bytes(stream[1])
		r, err := zlib.NewReader(bytes.NewReader(packed))
		if err != nil {
			continue
		}
		content, _ := io.ReadAll(charmap.Windows1252.NewDecoder().Reader(r))
		var marks []mark
		var size float64
		for _, found := range textPattern.FindAllStringSubmatch(string(content), -1) {
			if found[1] != "" {
				size = length(found[2])
				continue
			}
			text := escapePattern.ReplaceAllString(found[5], "$1")
			marks = append(marks, mark{text, box{length(found[3]), length(found[4]), ruler.measure(text, face{size: size}), size * capHeight}})
		}
		pages = append(pages, marks)
	}
	return pages
}

func textOf(page []mark) string {
	var texts []string
	for _, m := range page {
		texts = append(texts, m.text)
	}
	return strings.Join(texts, "|")
}

func sudokuEntry(t *testing.T, size int) Entry {
	p, err := sudoku.Generate(t.Context(), sudoku.Recipe{Size: size, Level: sudoku.Beginner})
	if err != nil {
		t.Fatal(err)
	}
	_, solution := sudoku.Solve(t.Context(), p)
	return Sudoku(p, solution, nil, nil)
}

func stripedEntry(width, height int) Entry {
	picture, _ := nonogram.NewPicture(width, height, func(row, col int) bool { return (row+col)%13 != 0 })
	return Nonogram(picture.Puzzle(), picture)
}

func boggleEntry(t *testing.T, l i18n.Lang, notation string) Entry {
	b, _ := boggle.ParseBoard(notation, boggle.English)
	words, err := levels.Words(boggle.English).Solve(t.Context(), b, 3)
	if err != nil {
		t.Fatal(err)
	}
	return Boggle(l, b, words)
}

func TestTextKeepsToTheMarginsAndNeverCollides(t *testing.T) {
	games := map[string][]Entry{
		"sudoku":   {sudokuEntry(t, 4), sudokuEntry(t, 6), sudokuEntry(t, 9), sudokuEntry(t, 12), sudokuEntry(t, 16)},
		"nonogram": {stripedEntry(1, 1), stripedEntry(2, 30), stripedEntry(15, 15), stripedEntry(30, 3)},
		"boggle":   {boggleEntry(t, i18n.French, "tearsqinloedmate"), boggleEntry(t, i18n.French, "rscls/deiae/gntrp/iaeso/lmidc"), boggleEntry(t, i18n.French, "xxx/")},
	}
	for name, entries := range games {
		entries[0].Title, entries[1].Detail = strings.Repeat("Wide ", 60), strings.Repeat("Wide ", 60)
		for paper, size := range map[Paper]box{A4: {w: 210, h: 297}, Letter: {w: 215.9, h: 279.4}} {
			for _, perPage := range []int{0, 1, 4, 12} {
				b := Booklet{i18n.French, paper, entries[0].Title, i18n.French.T("print.rule." + name), perPage, true, time.Time{}, entries}
				for _, page := range pagesOf(t, b) {
					checkPage(t, page, size.inset(margin-1))
				}
			}
		}
	}
}

func checkPage(t *testing.T, page []mark, within box) {
	t.Helper()
	for i, m := range page {
		if m.at.x < within.x || m.at.y < within.y || m.at.right() > within.right() || m.at.bottom() > within.bottom() {
			t.Fatalf("%v is outside %v", m, within)
		}
		for _, o := range page[:i] {
			if m.at.x < o.at.right() && o.at.x < m.at.right() && m.at.y < o.at.bottom() && o.at.y < m.at.bottom() {
				t.Fatalf("%v runs into %v", m, o)
			}
		}
	}
}

func TestPagesHoldWhatIsComfortable(t *testing.T) {
	for name, c := range map[string]struct {
		entry                Entry
		count, perPage, want int
	}{
		"9×9":                {sudokuEntry(t, 9), 12, 0, 2 + 1},
		"9×9, four a page":   {sudokuEntry(t, 9), 13, 4, 4 + 2},
		"16×16":              {sudokuEntry(t, 16), 2, 0, 2 + 1},
		"100×100":            {stripedEntry(100, 100), 1, 0, 4 + 1},
		"100×100, on a page": {stripedEntry(100, 100), 1, 1, 1 + 1},
	} {
		b := Booklet{Lang: i18n.English, Paper: A4, PerPage: c.perPage, Solutions: true, Entries: slices.Repeat([]Entry{c.entry}, c.count)}
		if got := len(pagesOf(t, b)); got != c.want {
			t.Errorf("%s: %d pages, want %d", name, got, c.want)
		}
	}
}

func TestASudokuIsPrintedWithItsSolution(t *testing.T) {
	e := sudokuEntry(t, 12)
	grid := e.solution.(sudokuGrid)
	pages := pagesOf(t, Booklet{Lang: i18n.English, Paper: A4, Solutions: true, Entries: []Entry{e}})
	for i, want := range []string{strings.ReplaceAll(grid.givens.String(), ".", ""), grid.solution.String()} {
		if got := strings.ReplaceAll(textOf(pages[i]), "|", ""); !strings.HasSuffix(got, want) {
			t.Errorf("page %d has %s, want %s", i+1, got, want)
		}
	}
}

func TestASpreadHasEveryClueOnce(t *testing.T) {
	e, got, want := stripedEntry(100, 90), 0, 0
	grid := e.puzzle.(clueGrid)
	for row := range grid.Height() {
		for _, length := range grid.Row(row) {
			want += 2 * length // the columns add up to as much
		}
	}
	for _, page := range pagesOf(t, Booklet{Lang: i18n.English, Paper: Letter, Entries: []Entry{e}}) {
		got-- // the puzzle's number
		for _, m := range page {
			length, _ := strconv.Atoi(m.text)
			got += length
		}
	}
	if got != want {
		t.Errorf("the clues add up to %d, want %d", got, want)
	}
}

func TestTitlesStayText(t *testing.T) {
	for title, want := range map[string]string{
		`a) Tj (b \ {nb}`:       `a) Tj (b \ {nb}`,
		"Cœur \x1b[1me\u0301té": "Cœur [1mété",
		"Dvořák 数":              "Dvorák ?",
	} {
		e := sudokuEntry(t, 4)
		e.Title = title
		if got := textOf(pagesOf(t, Booklet{Lang: i18n.English, Paper: A4, Entries: []Entry{e}})[0]); !strings.Contains(got, "|"+want+"|") {
			t.Errorf("%q is printed as %q", title, got)
		}
	}
}

func TestOnlyCommonWordsAreListed(t *testing.T) {
	b, _ := boggle.ParseBoard("tearsqinloedmate", boggle.English)
	words := []boggle.Word{
		{Spelling: "rained", Letters: "rained", Tier: boggle.Common},
		{Spelling: "withheld", Letters: "withheld", Tier: boggle.Offensive},
		{Spelling: "obscure", Letters: "obscure", Tier: boggle.Rare},
		{Spelling: "été", Letters: "ete", Tier: boggle.Common},
		{Spelling: "tea", Letters: "tea", Tier: boggle.Common},
	}
	got := textOf(pagesOf(t, Booklet{Lang: i18n.English, Paper: A4, Solutions: true, Entries: []Entry{Boggle(i18n.English, b, words)}})[1])
	if !strings.Contains(got, "3 common words · 5 points") || !strings.HasSuffix(got, "|E|6 letters|rained|3 letters|été, tea") {
		t.Errorf("got %s", got)
	}
}
