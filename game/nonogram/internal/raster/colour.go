package raster

import (
	"image/color"
	"slices"
	"strconv"

	"grille/game/nonogram/internal/format"
	"grille/game/nonogram/internal/line"
)

// NotPixelArt is the code of an image too large or too shaded to take pixel by
// pixel. Its details are side and colours, the two limits.
const NotPixelArt = "not-pixel-art"

// Tiles is an image as a grid of a few colours.
type Tiles struct {
	Palette []format.Swatch
	// Cells holds 0 for the background, and counts the palette from 1.
	Cells []int
	// Agreement is how much of each cell, in sixteenths, is of its colour.
	Agreement []int
}

// pixel returns the colour at a point, and false if it is mostly transparent.
func (m Image) pixel(x, y int) (format.Swatch, bool) {
	w, h := m.Size()
	at := m.turn.stored(x, y, w, h).Add(m.pixels.Bounds().Min)
	c, _ := color.NRGBAModel.Convert(m.pixels.At(at.X, at.Y)).(color.NRGBA)
	return format.Swatch{R: c.R, G: c.G, B: c.B}, c.A >= 128
}

func lightness(c format.Swatch) int { return (299*int(c.R) + 587*int(c.G) + 114*int(c.B)) / 1000 }

// PixelArt takes each pixel for a cell. The background is what is transparent,
// or else a colour near white, or else the lighter of only two.
func (m Image) PixelArt(maxSide int) (t Tiles, err error) {
	const nearWhite = 235
	refusal := format.Fault(NotPixelArt, 0, "side", strconv.Itoa(maxSide), "colours", strconv.Itoa(line.MaxColours))
	w, h := m.Size()
	if max(w, h) > maxSide {
		return t, refusal
	}
	t.Cells = make([]int, w*h)
	for i := range t.Cells {
		c, opaque := m.pixel(i%w, i/w)
		if opaque && !slices.Contains(t.Palette, c) {
			t.Palette = append(t.Palette, c)
		}
		if len(t.Palette) > line.MaxColours+1 {
			return t, refusal
		} else if opaque {
			t.Cells[i] = 1 + slices.Index(t.Palette, c)
		}
	}
	if !slices.Contains(t.Cells, 0) {
		palest := slices.MaxFunc(t.Palette, func(a, b format.Swatch) int { return lightness(a) - lightness(b) })
		if lightness(palest) >= nearWhite || len(t.Palette) == 2 {
			t.drop(1 + slices.Index(t.Palette, palest))
		}
	}
	if len(t.Palette) > line.MaxColours {
		return t, refusal
	}
	return t, nil
}

// drop turns a colour into background.
func (t *Tiles) drop(colour int) {
	t.Palette = slices.Delete(t.Palette, colour-1, colour)
	for i, c := range t.Cells {
		if c == colour {
			t.Cells[i] = 0
		} else if c > colour {
			t.Cells[i]--
		}
	}
}

// Reduce lays a grid over the image, in at most so many colours. A cell takes
// the colour of most of its pixels, since an average would invent blends. The
// background is what is transparent, or else the commonest colour of the border.
func (m Image) Reduce(width, height, colours int) (t Tiles, err error) {
	const side = 4 // samples across a cell
	const samples = side * side
	w, h := m.Size()
	keys, shades, transparent := make([]int, width*height*samples), make([]shade, shadeKeys), 0
	for i := range keys {
		cell, n := i/samples, i%samples
		c, opaque := m.pixel(spot(cell%width, n%side, side, width, w), spot(cell/width, n/side, side, height, h))
		if keys[i] = shadeKey(c); opaque {
			shades[keys[i]].add(shade{1, [3]int{int(c.R), int(c.G), int(c.B)}})
		} else {
			keys[i], transparent = -1, transparent+1
		}
	}
	cutOut := transparent > len(keys)/50
	if !cutOut {
		colours++
	}
	var nearest []int
	t.Palette, nearest = cluster(shades, colours)
	border := make([]int, len(t.Palette)+1)
	for cell := range width * height {
		var votes [line.MaxColours + 2]int
		for _, key := range keys[cell*samples:][:samples] {
			if key < 0 {
				votes[0]++
			} else {
				votes[1+nearest[key]]++
			}
		}
		colour := commonest(votes[:])
		t.Cells, t.Agreement = append(t.Cells, colour), append(t.Agreement, votes[colour])
		if row, col := cell/width, cell%width; row == 0 || col == 0 || row == height-1 || col == width-1 {
			border[colour]++
		}
	}
	if !cutOut {
		t.drop(1 + commonest(border[1:]))
	}
	for colour := len(t.Palette); colour > 0; colour-- {
		if !slices.Contains(t.Cells, colour) {
			t.drop(colour)
		}
	}
	if len(t.Palette) == 0 {
		return t, format.Fault(Flat, 0)
	}
	return t, nil
}

func commonest(counts []int) int { return slices.Index(counts, slices.Max(counts)) }

// A shade sums pixels of nearly one colour.
type shade struct {
	count int
	sum   [3]int
}

const shadeKeys = 1 << 15

func shadeKey(c format.Swatch) int { return int(c.R>>3)<<10 | int(c.G>>3)<<5 | int(c.B>>3) }

func (s *shade) add(other shade) {
	s.count += other.count
	for i, v := range other.sum {
		s.sum[i] += v
	}
}

func (s shade) mean() format.Swatch {
	return format.Swatch{R: uint8(s.sum[0] / s.count), G: uint8(s.sum[1] / s.count), B: uint8(s.sum[2] / s.count)}
}

// distance weighs the channels roughly as the eye does.
func distance(a, b format.Swatch) int {
	r, g, blue := int(a.R)-int(b.R), int(a.G)-int(b.G), int(a.B)-int(b.B)
	return 3*r*r + 4*g*g + 2*blue*blue
}

// cluster finds at most so many colours for the shades, and the nearest to
// each. It is k-means, adding one colour at a time where the error is greatest,
// and stopping before two would be hard to tell apart.
func cluster(shades []shade, most int) (palette []format.Swatch, nearest []int) {
	const rounds, leastDistance = 4, 9 * 28 * 28
	var keys []int
	for key, s := range shades {
		if s.count > 0 {
			keys = append(keys, key)
		}
	}
	nearest = make([]int, len(shades))
	for len(palette) < most {
		worst, greatest := 0, int64(0)
		for _, key := range keys {
			far := leastDistance
			if len(palette) > 0 {
				far = distance(shades[key].mean(), palette[nearest[key]])
			}
			if cost := int64(far) * int64(shades[key].count); far >= leastDistance && cost > greatest {
				worst, greatest = key, cost
			}
		}
		if greatest == 0 {
			break
		}
		palette = append(palette, shades[worst].mean())
		for range rounds {
			groups := make([]shade, len(palette))
			for _, key := range keys {
				own := shades[key].mean()
				for i, c := range palette {
					if distance(own, c) < distance(own, palette[nearest[key]]) {
						nearest[key] = i
					}
				}
				groups[nearest[key]].add(shades[key])
			}
			for i, group := range groups {
				if group.count > 0 {
					palette[i] = group.mean()
				}
			}
		}
	}
	return palette, nearest
}
