package nonogram

import (
	"context"
	"io"
	"math"
	"slices"

	"grille/game"
	"grille/game/nonogram/internal/format"
	"grille/game/nonogram/internal/line"
	"grille/game/nonogram/internal/raster"
	"grille/game/nonogram/internal/repair"
)

// maxImageSide is the most rows, and the most columns, made from an image.
const maxImageSide = 200

// ImageOptions say how [FromImage] lays a grid over an image.
type ImageOptions struct {
	// Width and Height are the grid's size, in cells.
	Width, Height int
	// Fit shortens one of them to keep the image's proportions.
	Fit bool
	// Invert fills the light cells rather than the dark ones.
	Invert bool
	// Colours, from 2 to [MaxColours], is the most colours of a colour picture.
	// Invert then has no effect.
	Colours int
	// NoEnlarge takes an image that is smaller than the grid at one cell a pixel.
	NoEnlarge bool
}

// FromImage turns a PNG, JPEG or GIF into a picture whose clues have one
// solution. It also returns the cells that it had to change for that,
// preferring those that were neither clearly dark nor clearly light.
func FromImage(ctx context.Context, r io.Reader, options ImageOptions) (*Picture, []game.Cell, error) {
	width, height := options.Width, options.Height
	if err := checkSizeWithin(width, height, maxImageSide); err != nil {
		return nil, nil, err
	}
	if err := checkColours(options.Colours); err != nil {
		return nil, nil, err
	}
	decoded, err := raster.Decode(r)
	if err != nil {
		return nil, nil, err
	}
	if w, h := decoded.Size(); options.NoEnlarge && w <= width && h <= height {
		width, height = w, h
	} else if options.Fit {
		scale := min(float64(width)/float64(w), float64(height)/float64(h))
		width, height = max(int(math.Round(scale*float64(w))), 1), max(int(math.Round(scale*float64(h))), 1)
	}
	if options.Colours > 1 {
		return inColours(ctx, decoded, width, height, options.Colours)
	}
	ink := decoded.Ink(width, height)
	cut, err := raster.Threshold(ink)
	if err != nil {
		return nil, nil, err
	}
	picture, err := NewPicture(width, height, func(row, col int) bool { return ink[row*width+col] >= cut != options.Invert })
	if err != nil {
		return nil, nil, err
	}
	const shades = 16 // coarse, so that the shape breaks ties between like cells
	cost := make([]int, len(ink))
	for i, v := range ink {
		cost[i] = max(v-cut, cut-v) * shades / raster.Solid
	}
	return picture.repaired(ctx, cost)
}

func inColours(ctx context.Context, image raster.Image, width, height, colours int) (*Picture, []game.Cell, error) {
	tiles, err := image.Reduce(width, height, colours)
	if err != nil {
		return nil, nil, err
	}
	picture, err := pictureOf(tiles, width, height)
	if err != nil {
		return nil, nil, err
	}
	return picture.repaired(ctx, tiles.Agreement)
}

func pictureOf(t raster.Tiles, width, height int) (*Picture, error) {
	return NewColourPicture(width, height, paletteOf(t.Palette), func(row, col int) int { return t.Cells[row*width+col] })
}

// readPixelArt takes an image as it is, whether or not its clues have one solution.
func readPixelArt(r io.Reader) (*Puzzle, error) {
	image, err := raster.Decode(r)
	if err != nil {
		return nil, err
	}
	tiles, err := image.PixelArt(maxImageSide)
	if err != nil {
		return nil, err
	}
	width, height := image.Size()
	picture, err := pictureOf(tiles, width, height)
	if err != nil {
		return nil, err
	}
	return picture.Puzzle(), nil
}

// MakeUnique returns a picture close to p whose clues have one solution, and
// the cells that differ. It changes as few as it can find; if p is unique
// already, none.
func MakeUnique(ctx context.Context, p *Picture) (*Picture, []game.Cell, error) {
	if err := p.checkDecided(); err != nil {
		return nil, nil, err
	}
	return p.repaired(ctx, make([]int, len(p.cells)))
}

func (p *Picture) checkDecided() error {
	if slices.Contains(p.cells, line.Unknown) {
		return fault(format.BadCell, 0, "text", "?")
	}
	return nil
}

func (p *Picture) repaired(ctx context.Context, cost []int) (*Picture, []game.Cell, error) {
	grid := p.Puzzle().blankGrid()
	copy(grid.Cells, p.cells)
	inks := p.inks()
	flips, err := repair.Unique(ctx, grid, inks, cost)
	if err != nil {
		return nil, nil, err
	}
	for _, cell := range flips {
		grid.Cells[cell] = inks[cell] + line.Empty - grid.Cells[cell]
	}
	return &Picture{p.width, p.height, grid.Cells, p.palette}, p.places(flips), nil
}
