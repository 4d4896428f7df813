package ui_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"strings"
	"testing"
)

func TestFromImageFeedsSolve(t *testing.T) {
	t.Parallel()
	// Two dots on a diagonal are ambiguous; the paler one should give way.
	dots := image.NewGray(image.Rect(0, 0, 20, 10))
	for i := range dots.Pix {
		dots.Set(i%20, i/20, color.Gray{Y: [2][4]uint8{{0, 255, 255, 0}, {255, 90, 255, 0}}[i/100][i%20/5]})
	}
	var file bytes.Buffer
	if err := png.Encode(&file, dots); err != nil {
		t.Fatal(err)
	}
	pipe := func(input string, args ...string) (out, errs string) {
		var stderr strings.Builder
		cmd := command(t.TempDir(), append([]string{"nonogram"}, args...)...)
		cmd.Stdin, cmd.Stderr = strings.NewReader(input), &stderr
		stdout, _ := cmd.Output()
		return string(stdout), stderr.String()
	}
	non, note := pipe(file.String(), "from-image", "-", "--size", "4", "--title", "Dots")
	if want := "grille: changed 1 cell to leave one solution: r2c2\n"; note != want {
		t.Errorf("got %q, want %q", note, want)
	}
	if got, _ := pipe(non, "solve"); !strings.HasSuffix(got, "(Dots, 4x2): unique solution, by line logic alone\n#..#\n...#\n\n") {
		t.Errorf("got\n%s", got)
	}
	for _, bad := range [][3]string{
		{"text", "4x4", "standard input: this is not a PNG, JPEG or GIF image"},
		{file.String(), "201x4", "each side has 1 to 200 cells"},
		{file.String(), "big", `--size cannot be "big"`},
	} {
		if out, errs := pipe(bad[0], "from-image", "-", "--size", bad[1]); out != "" || !strings.Contains(errs, bad[2]) {
			t.Errorf("got %q and %q, want %q", out, errs, bad[2])
		}
	}
}
