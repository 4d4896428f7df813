package nonogram_test

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"

	"grille/game"
	"grille/game/internal/corpus"
	"grille/game/nonogram"
)

// One puzzle in black and red, in every format that has colour.
var colourFiles = map[string]string{
	"nonogram-db": "color k #000000\ncolor r #f00\nrows\n1k,2r\n1r,1r\ncolumns\n1k,1r\n1r\n2r\ngoal \"krr\nr0r\"\n",
	"nonny":       "color black 000000 k\ncolor red FF0000 r\nrows\n1 red 2\nred 1 1\ncolumns\nblack 1 red 1\nred 1\nred 2\n",
	"g":           "#d\n 0:  white\n 1:k black\n m:r red rouge\n u:u blue\n:\n1 2m\n1m 1m\n:\n1 1m\n1m\n2m\n:\n",
	"json":        `{"colours":[{"char":"k","rgb":"000000"},{"char":"r","rgb":"FF0000"}],"solution":["krr","r.r"]}`,
	"xml image": `<puzzle><color name="white" char=" ">fff</color><color name="black" char="k">000</color>
<color name="x" char="r">F00</color><solution><image>|krr||r r|</image></solution></puzzle>`,
	"xml": `<puzzle defaultcolor="red"><color name="black" char="k">000</color><color name="red" char="r">f00</color>
<clues type="rows"><line><count color="black">1</count><count>2</count></line><line><count>1</count><count>1</count></line></clues>
<clues type="columns"><line><count color="black">1</count><count>1</count></line><line><count>1</count></line><line><count>2</count></line></clues></puzzle>`,
}

func TestColourFormats(t *testing.T) {
	want := []nonogram.Colour{{Char: 'k'}, {Char: 'r', R: 255}}
	for name, file := range colourFiles {
		first := readText(t, file)
		for _, p := range []*nonogram.Puzzle{first, readText(t, first.Non()), readText(t, first.XML())} {
			if got := nonogram.Solve(t.Context(), p, nonogram.Full).Solution; got == nil || got.String() != "krr\nr.r" || !slices.Equal(p.Palette(), want) {
				t.Errorf("%s: read as\n%s", name, p.Non())
			}
		}
	}
}

func TestSeventeenColoursAreRefused(t *testing.T) {
	var declared, row string
	for i := range 17 {
		declared, row = declared+fmt.Sprintf("color %c #0000%02x\n", 'a'+i, i), row+fmt.Sprintf("1%c,", 'a'+i)
	}
	_, err := nonogram.Read(strings.NewReader(declared + "rows\n" + row + "\ncolumns\n" + strings.ReplaceAll(row, ",", "\n")))
	if !errors.Is(err, &game.Error{Code: "too-many-colours"}) {
		t.Error(err)
	}
}

// sprite draws rows of r, b, w and transparent dots, at so many pixels a cell.
func sprite(tb testing.TB, scale int, rows ...string) *bytes.Buffer {
	tb.Helper()
	inks := map[byte]color.NRGBA{'r': {255, 0, 0, 255}, 'b': {0, 0, 255, 255}, 'w': {255, 255, 255, 255}}
	m := image.NewNRGBA(image.Rect(0, 0, scale*len(rows[0]), scale*len(rows)))
	for y := range m.Rect.Dy() {
		for x := range m.Rect.Dx() {
			m.Set(x, y, inks[rows[y/scale][x/scale]])
		}
	}
	var file bytes.Buffer
	if err := png.Encode(&file, m); err != nil {
		tb.Fatal(err)
	}
	return &file
}

func TestPixelArt(t *testing.T) {
	for rows, want := range map[string]string{"rbw/wrr": "ab./.aa", "rbw/.rr": "abc/.aa", "rw/wr": "#./.#"} {
		p, err := nonogram.Read(sprite(t, 1, strings.Split(rows, "/")...))
		if err != nil || strings.Join(p.Goal().Rows(), "/") != want {
			t.Errorf("%s: %v, %v", rows, p, err)
		}
	}
	if _, err := nonogram.Read(sprite(t, 101, "rb")); !errors.Is(err, &game.Error{Code: "not-pixel-art"}) {
		t.Error(err)
	}
}

func TestImageInColours(t *testing.T) {
	rows := []string{"wwwww", "wrrbw", "wrrrw", "wwwww"}
	for scale, options := range map[int]nonogram.ImageOptions{
		9: {Width: 5, Height: 4, Colours: 4},
		1: {Width: 25, Height: 25, Colours: 2, NoEnlarge: true},
	} {
		picture, changed, err := nonogram.FromImage(t.Context(), sprite(t, scale, rows...), options)
		if err != nil || len(changed) > 0 || strings.Join(picture.Rows(), "/") != "...../.aab./.aaa./....." || picture.Palette()[0].Hex() != "FF0000" {
			t.Errorf("%+v: %v, %v", options, picture, err)
		}
	}
}

func TestColourCorpus(t *testing.T) {
	table, err := os.ReadFile(corpus.Path(t, "nonogram", "colour", "expected.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		f := append(strings.Split(row, "\t"), "")
		for _, extension := range []string{".xml", ".non", ".png"} {
			puzzles, err := puzzlesIn(corpus.Path(t, "nonogram", "colour") + "/" + strings.TrimSuffix(f[0], path.Ext(f[0])) + extension)
			if errors.Is(err, os.ErrNotExist) && extension != path.Ext(f[0]) {
				continue
			} else if err != nil {
				t.Fatal(f[0], extension, err)
			}
			p := puzzles[0]
			result := nonogram.Solve(t.Context(), p, nonogram.Full)
			checkSolutions(t, p, result)
			got := []string{strconv.Itoa(p.Width()), strconv.Itoa(p.Height()), strconv.Itoa(len(p.Palette())), string(result.Verdict)}
			if !slices.Equal(got, f[1:5]) || result.LineSolvable != (f[5] == "yes") {
				t.Errorf("%s%s: got %v, want %v", f[0], extension, got, f[1:6])
			} else if extension == ".xml" && result.Verdict == game.Unique && strings.Join(result.Solution.Rows(), "/") != f[6] {
				t.Errorf("%s: got\n%s", f[0], result.Solution)
			}
		}
	}
}

func TestUntitledPuzzleKeepsNoTitle(t *testing.T) {
	var titles []string
	for p, err := range nonogram.ReadAll(strings.NewReader(flagNon + "====\ntitle Second\n" + flagNon)) {
		if err != nil {
			t.Fatal(err)
		}
		titles = append(titles, p.Title())
	}
	if !slices.Equal(titles, []string{"", "Second"}) {
		t.Errorf("got %q", titles)
	}
}

func TestStrayBlankLineInG(t *testing.T) {
	if p := readText(t, ":\n2\n\n2\n:\n2\n2\n:\n"); p.Height() != 2 {
		t.Errorf("got\n%s", p.Non())
	}
}
