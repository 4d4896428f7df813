package words_test

import (
	"testing"

	"grille/game/nonogram"
	"grille/levels"
	"grille/ui/internal/board"
	"grille/ui/internal/board/nonogram/words"
	"grille/ui/internal/i18n"
)

func TestLikeColoursAreToldApartInWords(t *testing.T) {
	pale, middle, deep := nonogram.Colour{R: 150, G: 230, B: 130}, nonogram.Colour{R: 70, G: 170, B: 70}, nonogram.Colour{G: 90}
	for _, c := range []struct {
		lang    i18n.Lang
		palette []nonogram.Colour
		want    []string
	}{
		{i18n.English, []nonogram.Colour{deep, {R: 220}, pale}, []string{"dark green", "red", "light green"}},
		{i18n.French, []nonogram.Colour{pale, middle, deep}, []string{"vert clair", "vert", "vert foncé"}},
		{i18n.English, []nonogram.Colour{{R: 60, G: 60, B: 60}, {}, {R: 220, G: 220, B: 220}, {R: 255, G: 255, B: 255}}, []string{"charcoal", "black", "off-white", "white"}},
		{i18n.English, []nonogram.Colour{deep, {G: 92}}, []string{"green (1)", "green (2)"}},
	} {
		for i, want := range c.want {
			if got := words.Colour(c.lang, c.palette, i+1); got != want {
				t.Errorf("%v: got %q, want %q", c.palette[i], got, want)
			}
		}
	}
}

func TestEveryColourOfEveryPictureCanBeTypedByItsName(t *testing.T) {
	for _, album := range levels.Albums() {
		for _, picture := range album.Pictures() {
			palette := picture.Solution().Palette()
			for i := range palette {
				for _, l := range []i18n.Lang{i18n.English, i18n.French} {
					name := words.Colour(l, palette, i+1)
					if _, _, got, _ := words.ReadCells(l, board.Size{Width: 1, Height: 1}, palette, "r1 c1 "+name); got != i+1 {
						t.Errorf("%s: %q is colour %d, not %d", picture.ID(), name, got, i+1)
					}
				}
			}
		}
	}
}
