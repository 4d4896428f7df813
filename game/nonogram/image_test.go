package nonogram_test

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"grille/game"
	"grille/game/internal/random"
	"grille/game/nonogram"
)

const bootRows = "##....\n##....\n#####.\n######"

var imageEncoders = map[string]func(io.Writer, image.Image) error{
	"png":  png.Encode,
	"jpeg": func(w io.Writer, m image.Image) error { return jpeg.Encode(w, m, nil) },
	"gif":  func(w io.Writer, m image.Image) error { return gif.Encode(w, m, nil) },
}

// imageFile draws rows seven pixels to a cell. A + is halfway to the paper.
func imageFile(tb testing.TB, kind, rows string, ink, paper color.Color) []byte {
	tb.Helper()
	const scale = 7
	cells := strings.Split(rows, "\n")
	m := image.NewNRGBA(image.Rect(0, 0, scale*len(cells[0]), scale*len(cells)))
	for y := range m.Rect.Dy() {
		for x := range m.Rect.Dx() {
			m.Set(x, y, paper)
			if cell := cells[y/scale][x/scale]; cell == '#' || cell == '+' && y%scale < 5 {
				m.Set(x, y, ink)
			}
		}
	}
	var file bytes.Buffer
	if err := imageEncoders[kind](&file, m); err != nil {
		tb.Fatal(err)
	}
	return file.Bytes()
}

// heldSideways adds the note of a camera that was turned a quarter.
func heldSideways(file []byte) []byte {
	const exif = "\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01" +
		"\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	return append([]byte("\xff\xd8"+exif), file[2:]...)
}

func TestFromImage(t *testing.T) {
	black, white, exact := color.Black, color.White, nonogram.ImageOptions{Width: 6, Height: 4}
	for name, c := range map[string]struct {
		file    []byte
		options nonogram.ImageOptions
		want    string
	}{
		"PNG":                 {imageFile(t, "png", bootRows, black, white), exact, bootRows},
		"JPEG":                {imageFile(t, "jpeg", bootRows, black, white), exact, bootRows},
		"GIF":                 {imageFile(t, "gif", bootRows, black, white), exact, bootRows},
		"faint":               {imageFile(t, "png", bootRows, color.Gray{Y: 200}, white), exact, bootRows},
		"black on nothing":    {imageFile(t, "png", bootRows, black, color.Transparent), exact, bootRows},
		"white on nothing":    {imageFile(t, "png", bootRows, white, color.Transparent), exact, bootRows},
		"inverted":            {imageFile(t, "png", bootRows, white, black), nonogram.ImageOptions{Width: 6, Height: 4, Invert: true}, bootRows},
		"fitted":              {imageFile(t, "png", bootRows, black, white), nonogram.ImageOptions{Width: 6, Height: 6, Fit: true}, bootRows},
		"the grey cell gives": {imageFile(t, "png", "#.\n.+", black, white), nonogram.ImageOptions{Width: 2, Height: 2}, "#.\n.."},
		"held sideways": {
			heldSideways(imageFile(t, "jpeg", bootRows, black, white)), nonogram.ImageOptions{Width: 6, Height: 6, Fit: true},
			"####\n####\n##..\n##..\n##..\n#...",
		},
	} {
		if got, _, err := nonogram.FromImage(t.Context(), bytes.NewReader(c.file), c.options); err != nil || got.String() != c.want {
			t.Errorf("%s: got %v\n%v", name, err, got)
		}
	}
}

func TestFromImageRefusals(t *testing.T) {
	boot := imageFile(t, "png", bootRows, color.Black, color.White)
	for code, file := range map[string]io.Reader{
		"not-image":       endless("text\n"),
		"damaged-image":   bytes.NewReader(boot[:len(boot)/2]),
		"image-too-large": strings.NewReader("GIF89a\xff\xff\xff\xff\x00\x00\x00;"),
		"flat-image":      bytes.NewReader(imageFile(t, "png", "..", color.Black, color.White)),
	} {
		if _, _, err := nonogram.FromImage(t.Context(), file, nonogram.ImageOptions{Width: 6, Height: 4}); !errors.Is(err, &game.Error{Code: code}) {
			t.Errorf("got %v, want %s", err, code)
		}
	}
}

func withFlip(p *nonogram.Picture, cells ...game.Cell) *nonogram.Picture {
	flipped, _ := nonogram.NewPicture(p.Width(), p.Height(), func(row, col int) bool {
		filled := p.Filled(row, col)
		for _, cell := range cells {
			filled = filled != (cell == game.Cell{Row: row, Col: col})
		}
		return filled
	})
	return flipped
}

func TestMakeUniqueChangesNoCellThatItNeedNot(t *testing.T) {
	isUnique := func(p *nonogram.Picture) bool {
		return nonogram.Solve(t.Context(), p.Puzzle(), nonogram.Full).Verdict == game.Unique
	}
	stream := random.New(5)
	for range 60 {
		const side = 7
		before := noise(t, stream, side, side, 20+stream.IntN(30))
		after, changed, err := nonogram.MakeUnique(t.Context(), before)
		if err != nil || !isUnique(after) || after.String() != withFlip(before, changed...).String() || isUnique(before) != (changed == nil) {
			t.Fatalf("%v\nbecame\n%v\nby %v, %v", before, after, changed, err)
		}
		for _, cell := range changed {
			if isUnique(withFlip(after, cell)) {
				t.Errorf("%v\nneed not change %v", before, cell)
			}
		}
		for i := range side * side {
			if len(changed) > 1 && isUnique(withFlip(before, game.Cell{Row: i / side, Col: i % side})) {
				t.Errorf("%v\nneeds one change, not %v", before, changed)
			}
		}
	}
}

func TestMakeUniqueStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, _, err := nonogram.MakeUnique(ctx, noise(t, random.New(1), 200, 200, 40)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func FuzzFromImage(f *testing.F) {
	for kind := range imageEncoders {
		f.Add(imageFile(f, kind, bootRows, color.Black, color.White))
	}
	f.Add(heldSideways(imageFile(f, "jpeg", bootRows, color.Black, color.White)))
	f.Fuzz(func(t *testing.T, file []byte) {
		picture, _, err := nonogram.FromImage(t.Context(), bytes.NewReader(file), nonogram.ImageOptions{Width: 4, Height: 4, Fit: true, Colours: len(file) % 4})
		if coded := new(game.Error); errors.As(err, &coded) {
			return
		}
		if err != nil || nonogram.Solve(t.Context(), picture.Puzzle(), nonogram.Naive).Verdict != game.Unique {
			t.Fatalf("got %v, %v", picture, err)
		}
	})
}

func TestAFailedReadIsNotABadImage(t *testing.T) {
	_, _, err := nonogram.FromImage(t.Context(), iotest.ErrReader(io.ErrClosedPipe), nonogram.ImageOptions{Width: 5, Height: 5})
	if !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}
