package main

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/lucasb-eyer/go-colorful"
)

// distinct is the least distance between two colours of a puzzle. Black and
// white are 1 apart.
const distinct = 0.135

func distance(a, b color.NRGBA) float64 { return toColorful(a).DistanceCIEDE2000(toColorful(b)) }

func lightness(c color.NRGBA) float64 {
	l, _, _ := toColorful(c).Lab()
	return l
}

func toColorful(c color.NRGBA) colorful.Color {
	converted, _ := colorful.MakeColor(c)
	return converted
}

// A swatch is a colour, and the pixels that it stands for.
type swatch struct {
	colour color.NRGBA
	pixels []int
}

// posterise reduces art to a few of its own colours, the commonest first, and
// crops it. It merges shades first, and then whichever colour is least missed.
func posterise(art image.Image, most int) grid {
	swatches := swatchesOf(art)
	for len(swatches) > 1 {
		slices.SortStableFunc(swatches, func(a, b swatch) int { return len(b.pixels) - len(a.pixels) })
		keep, drop, least := 0, 0, math.Inf(1)
		for j, small := range swatches {
			for i, large := range swatches[:j] {
				d := distance(large.colour, small.colour)
				// The root favours small features, such as eyes, over broad shading.
				loss := d * d * math.Sqrt(float64(len(small.pixels)))
				if (d < distinct || len(swatches) > most) && loss < least {
					keep, drop, least = i, j, loss
				}
			}
		}
		if drop == 0 {
			break
		}
		swatches[keep].pixels = append(swatches[keep].pixels, swatches[drop].pixels...)
		swatches = slices.Delete(swatches, drop, drop+1)
	}
	g := newGrid(art.Bounds().Dx(), art.Bounds().Dy(), nil)
	for _, s := range swatches {
		value := g.valueOf(s.colour)
		for _, pixel := range s.pixels {
			g.cells[pixel] = value
		}
	}
	return g.cropped()
}

// mostSwatches bounds the work on art with gradients.
const mostSwatches = 20

// swatchesOf groups the opaque pixels by colour. Rare colours join the nearest.
func swatchesOf(art image.Image) []swatch {
	var all []swatch
	place, width := map[color.NRGBA]int{}, art.Bounds().Dx()
	for pixel := range width * art.Bounds().Dy() {
		c := color.NRGBAModel.Convert(art.At(pixel%width, pixel/width)).(color.NRGBA)
		if c.A < 128 {
			continue
		}
		c.A = 255
		if _, seen := place[c]; !seen {
			place[c], all = len(all), append(all, swatch{colour: c})
		}
		all[place[c]].pixels = append(all[place[c]].pixels, pixel)
	}
	slices.SortStableFunc(all, func(a, b swatch) int { return len(b.pixels) - len(a.pixels) })
	common := all[:min(len(all), mostSwatches)]
	for _, rare := range all[len(common):] {
		nearest := slices.MinFunc(common, func(a, b swatch) int {
			return cmp.Compare(distance(a.colour, rare.colour), distance(b.colour, rare.colour))
		})
		i := slices.IndexFunc(common, func(s swatch) bool { return s.colour == nearest.colour })
		common[i].pixels = append(common[i].pixels, rare.pixels...)
	}
	return common
}
