package main

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"grille/levels"
)

// disc is a red disc with two small black eyes, on nothing.
func disc() image.Image {
	art := image.NewNRGBA(image.Rect(0, 0, artSide, artSide))
	for y := range artSide {
		for x := range artSide {
			// Twice the distances from the middle, which lies between pixels.
			dx, dy := max(2*x+1-artSide, artSide-2*x-1), 2*y+1-artSide
			switch {
			case (dx-70)*(dx-70)+dy*dy < 24*24:
				art.SetNRGBA(x, y, black)
			case dx*dx+dy*dy < 200*200:
				art.SetNRGBA(x, y, color.NRGBA{R: 220, A: 255})
			}
		}
	}
	return art
}

func TestTracingKeepsSymmetryAndEyes(t *testing.T) {
	for _, side := range []int{10, 15, 20} {
		g := trace(posterise(disc(), 3), side)[0].grid
		for row := range slices.Chunk(g.cells, g.width) {
			mirrored := slices.Clone(row)
			if slices.Reverse(mirrored); !slices.Equal(row, mirrored) {
				t.Errorf("side %d has the row %v", side, row)
			}
		}
		if eyes := len(holes(woodcut(g))); eyes != 2 {
			t.Errorf("the woodcut of side %d has %d eyes", side, eyes)
		}
	}
}

// The albums are only rebuilt on request, so they can fall behind their sources.
func TestAlbumsFollowTheSelection(t *testing.T) {
	choices, err := readSelection(selectionText)
	if err != nil {
		t.Fatal(err)
	}
	tiny, err := drawings("tiny.txt", tinyAlbum)
	if err != nil {
		t.Fatal(err)
	}
	var want, got []string
	for _, p := range tiny {
		want = append(want, p.id)
	}
	for _, c := range choices {
		want = append(want, c.subject+"-"+c.style)
	}
	for _, album := range levels.Albums()[1:] {
		for _, p := range album.Pictures() {
			got = append(got, p.ID())
		}
	}
	slices.Sort(want)
	if slices.Sort(got); !slices.Equal(got, want) {
		t.Errorf("the albums' %d pictures are not the %d selected: run go generate", len(got), len(want))
	}
}

func TestBadSelectionIsNamed(t *testing.T) {
	for _, line := range []string{"fox colour fluent", "fox oil fluent 20", "fox ink fluent 41"} {
		if _, err := readSelection(line); err == nil || !strings.Contains(err.Error(), line) {
			t.Errorf("%q gives %v", line, err)
		}
	}
}
