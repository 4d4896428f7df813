package paint

import (
	"testing"

	"github.com/lucasb-eyer/go-colorful"

	"grille/game/nonogram"
	"grille/levels"
	"grille/ui/internal/theme"
)

func TestInksStandApartOnAnyBackground(t *testing.T) {
	greys := make([]nonogram.Colour, nonogram.MaxColours)
	for i := range greys {
		greys[i] = nonogram.Colour{R: uint8(17 * i), G: uint8(17 * i), B: uint8(17 * i)}
	}
	palettes := [][]nonogram.Colour{greys}
	for _, album := range levels.Albums() {
		for _, picture := range album.Pictures() {
			if picture.Colours() > 1 {
				palettes = append(palettes, picture.Solution().Palette())
			}
		}
	}
	for _, depth := range []theme.Depth{theme.Colours16, theme.Colours256, theme.TrueColour} {
		for background, paper := range map[theme.Background]colorful.Color{theme.Dark: {}, theme.Light: {R: 1, G: 1, B: 1}} {
			least := 0.16
			if depth == theme.Colours16 { // their values are the terminal's, so they need only differ
				least = 0.01
			}
			for _, palette := range palettes {
				if depth == theme.Colours16 && len(palette) > 6 {
					continue // the letters tell these apart
				}
				seen := []colorful.Color{paper}
				for _, ink := range Inks(theme.New("", background, depth, false), palette)[1:] {
					shown, _ := colorful.MakeColor(ink.Solid.Fg.Color())
					for _, other := range seen {
						if shown.DistanceLab(other) < least {
							t.Fatalf("at depth %d on %s, %v shows %s beside %s", depth, background, palette, shown.Hex(), other.Hex())
						}
					}
					seen = append(seen, shown)
				}
			}
		}
	}
}

func TestSixteenColoursKeepGreyForWhatIsGrey(t *testing.T) {
	sky, black := nonogram.Colour{R: 85, G: 172, B: 238}, nonogram.Colour{R: 41, G: 47, B: 51}
	inks := Inks(theme.New("", theme.Dark, theme.Colours16, false), []nonogram.Colour{{R: 220, G: 220, B: 220}, sky, black})
	if grey := theme.Indexed(8); inks[2].Solid.Fg == grey || inks[3].Solid.Fg != grey {
		t.Errorf("sky blue shows as %v, and black as %v", inks[2].Solid.Fg, inks[3].Solid.Fg)
	}
}
