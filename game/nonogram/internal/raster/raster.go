// Package raster reduces a PNG, JPEG or GIF image to a small grid of ink, or of a few colours.
package raster

import (
	"bufio"
	"bytes"
	"errors"
	"image"
	_ "image/gif"  // registers the format
	_ "image/jpeg" // registers the format
	_ "image/png"  // registers the format
	"io"
	"strconv"

	"grille/game/internal/text"
	"grille/game/nonogram/internal/format"
)

// The limits of an image.
const (
	MaxBytes  = 64 << 20
	MaxPixels = 64_000_000
)

// The codes of the images that are refused, with their details.
const (
	NotImage = "not-image"
	Damaged  = "damaged-image"
	TooLarge = "image-too-large" // width, height, limit in megapixels
	Flat     = "flat-image"
)

// Solid is the ink of a black cell.
const Solid = 255

// An Image is a decoded picture, the right way up.
type Image struct {
	pixels image.Image
	turn   orientation
}

// Decode reads an image. It judges the size that the file claims before it
// makes room for any pixel.
func Decode(r io.Reader) (Image, error) {
	var file bytes.Buffer
	source := bufio.NewReader(r)
	// The image package calls whatever it cannot read an unknown format.
	if _, err := source.Peek(1); err != nil && !errors.Is(err, io.EOF) {
		return Image{}, err
	}
	limited := &io.LimitedReader{R: source, N: MaxBytes + 1}
	config, _, err := image.DecodeConfig(io.TeeReader(limited, &file))
	var pixels image.Image
	if err == nil && int64(config.Width)*int64(config.Height) > MaxPixels {
		return Image{}, format.Fault(TooLarge, 0, "width", strconv.Itoa(config.Width),
			"height", strconv.Itoa(config.Height), "limit", strconv.Itoa(MaxPixels/1_000_000))
	}
	turn := exifOrientation(file.Bytes())
	if err == nil {
		pixels, _, err = image.Decode(io.MultiReader(&file, limited))
	}
	switch {
	case limited.N == 0:
		return Image{}, format.Fault(text.FileTooLarge, 0, "limit", strconv.Itoa(MaxBytes))
	case errors.Is(err, image.ErrFormat):
		return Image{}, format.Fault(NotImage, 0)
	case err != nil || pixels.Bounds().Empty():
		return Image{}, format.Fault(Damaged, 0)
	}
	return Image{pixels, turn}, nil
}

// Size returns the image's width and height in pixels.
func (m Image) Size() (width, height int) {
	size := m.pixels.Bounds().Size()
	if m.turn.transposed {
		return size.Y, size.X
	}
	return size.X, size.Y
}

// Ink returns how dark each cell of a grid laid over the image is, from 0 to
// Solid. What is transparent has no ink, and a pale figure on it counts as dark.
func (m Image) Ink(width, height int) []int {
	const opaque = 0xffff
	dark, pale := make([]int, width*height), make([]int, width*height)
	var allDark, allPale int
	for i := range dark {
		light, alpha := m.average(i%width, i/width, width, height)
		dark[i], pale[i] = max(alpha-light, 0)*Solid/opaque, alpha*Solid/opaque
		allDark, allPale = allDark+dark[i], allPale+pale[i]
	}
	if isCutOut := allPale < len(pale)*Solid*9/10; isCutOut && allDark < allPale/4 {
		return pale
	}
	return dark
}

// average returns the mean light and opacity of a cell, from evenly spread pixels.
func (m Image) average(col, row, width, height int) (light, alpha int) {
	const mostSamples = 24
	w, h := m.Size()
	across, down := min((w+width-1)/width, mostSamples), min((h+height-1)/height, mostSamples)
	for n := range across * down {
		at := m.turn.stored(spot(col, n%across, across, width, w), spot(row, n/across, down, height, h), w, h)
		at = at.Add(m.pixels.Bounds().Min)
		r, g, b, a := m.pixels.At(at.X, at.Y).RGBA()
		light, alpha = light+int(299*r+587*g+114*b)/1000, alpha+int(a)
	}
	return light / (across * down), alpha / (across * down)
}

// spot returns the pixel, along one side, of one of a cell's samples.
func spot(cell, sample, samples, cells, pixels int) int {
	return int(int64(2*(cell*samples+sample)+1) * int64(pixels) / int64(2*cells*samples))
}

// Threshold returns the least ink of a filled cell, by Otsu's method: the cut
// that sets the two sides furthest apart. It fails if they are all alike.
func Threshold(ink []int) (int, error) {
	const leastContrast = 8
	var histogram [Solid + 1]int
	total := 0
	for _, v := range ink {
		histogram[v]++
		total += v
	}
	var best, gap float64
	var cut, count, sum int
	for v, n := range histogram {
		if count, sum = count+n, sum+n*v; count == 0 || count == len(ink) {
			continue
		}
		below, above := float64(sum)/float64(count), float64(total-sum)/float64(len(ink)-count)
		if spread := float64(count) * float64(len(ink)-count) * (above - below) * (above - below); spread > best {
			best, gap, cut = spread, above-below, int((below+above)/2)+1
		}
	}
	if gap < leastContrast {
		return 0, format.Fault(Flat, 0)
	}
	return cut, nil
}
