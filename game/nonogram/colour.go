package nonogram

import (
	"fmt"
	"slices"
	"strings"

	"grille/game/nonogram/internal/format"
	"grille/game/nonogram/internal/line"
)

// MaxColours is the most colours of a puzzle, without the background.
const MaxColours = line.MaxColours

// maxColourSide is the most rows, and the most columns, of a colour puzzle.
const maxColourSide = 200

// A Colour is one entry of a palette. Everywhere else a colour is a number: 0
// for the background, 1 for the palette's first entry, and so on. Black and
// white has no palette, and its filled cells are colour 1.
type Colour struct {
	// Char stands for the colour in text. One that is zero, taken, or not a
	// visible ASCII character is replaced by a free letter.
	Char    byte
	R, G, B uint8
}

// Hex returns the colour as six digits, such as "FF8000".
func (c Colour) Hex() string { return fmt.Sprintf("%02X%02X%02X", c.R, c.G, c.B) }

// A Block is one number of a clue, and its colour.
type Block struct{ Length, Colour int }

func checkColours(colours int) error {
	if colours > MaxColours {
		return fault(format.TooManyColours, 0, "limit", itoa(MaxColours))
	}
	return nil
}

// checkPalette returns the palette to keep: none for a single colour, and
// otherwise one whose characters are all usable.
func checkPalette(palette []Colour, width, height int) ([]Colour, error) {
	if err := checkColours(len(palette)); err != nil {
		return nil, err
	}
	if len(palette) < 2 {
		return nil, checkSize(width, height)
	}
	kept, taken := slices.Clone(palette), ".?|[]" // these mean something else in a picture
	for i, c := range kept {
		if c.Char <= ' ' || c.Char > '~' || strings.IndexByte(taken, c.Char) >= 0 {
			kept[i].Char = 0
		}
		taken += string(rune(c.Char))
	}
	free := byte('a')
	for i := range kept {
		for ; kept[i].Char == 0; free++ {
			if strings.IndexByte(taken, free) < 0 {
				kept[i].Char = free
			}
		}
	}
	return kept, checkSizeWithin(width, height, maxColourSide)
}

// lastColour returns the highest colour that a palette gives.
func lastColour(palette []Colour) int { return max(len(palette), 1) }

// NewColourPuzzle is [NewPuzzle] in colour. Two blocks of one colour need an
// empty cell between them, and blocks of different colours may touch. A palette
// of one colour gives a black-and-white puzzle.
func NewColourPuzzle(palette []Colour, rows, columns [][]Block) (*Puzzle, error) {
	return newPuzzle(palette, rows, columns, func(int) int { return 0 })
}

// Palette returns the puzzle's colours, or nil if it is black and white.
func (p *Puzzle) Palette() []Colour { return slices.Clone(p.palette) }

// Blocks returns the clue of a line, with its colours.
func (p *Puzzle) Blocks(l Line) []Block {
	number := p.number(l)
	return blocksOf(p.clues[number], p.inksOf(number))
}

func blocksOf(clue []int, inks line.Inks) []Block {
	blocks := make([]Block, len(clue))
	for i, length := range clue {
		blocks[i] = Block{length, inks.Of(i).Colour()}
	}
	return blocks
}

func (p *Puzzle) inksOf(number int) line.Inks { return line.Grid{Inks: p.inks}.InksOf(number) }

// NewColourPicture returns the picture whose cells have the colours that colour
// gives. A palette of one colour gives a black-and-white picture.
func NewColourPicture(width, height int, palette []Colour, colour func(row, col int) int) (*Picture, error) {
	palette, err := checkPalette(palette, width, height)
	if err != nil {
		return nil, err
	}
	cells := make([]line.Value, width*height)
	for i := range cells {
		c := colour(i/width, i%width)
		if c < 0 || c > lastColour(palette) {
			return nil, fault(format.UnknownColour, 0, "text", itoa(c))
		}
		cells[i] = line.Ink(c)
	}
	return &Picture{width, height, cells, palette}, nil
}

// Palette returns the picture's colours, or nil if it is black and white.
func (p *Picture) Palette() []Colour { return slices.Clone(p.palette) }

// Colour returns the colour of a cell: 0 if it is empty or undecided.
func (p *Picture) Colour(row, col int) int { return p.cells[row*p.width+col].Colour() }

// inks returns what each cell is when filled: its own colour, or else that of
// the nearest filled cell.
func (p *Picture) inks() []line.Value {
	inks := make([]line.Value, len(p.cells))
	var queue []int
	for cell, v := range p.cells {
		if v.IsInk() {
			inks[cell], queue = v, append(queue, cell)
		}
	}
	if queue == nil {
		return slices.Repeat([]line.Value{line.Filled}, len(inks))
	}
	for ; len(queue) > 0; queue = queue[1:] {
		row, col := queue[0]/p.width, queue[0]%p.width
		for _, n := range [...][2]int{{row, col - 1}, {row, col + 1}, {row - 1, col}, {row + 1, col}} {
			if next := n[0]*p.width + n[1]; n[0] >= 0 && n[0] < p.height && n[1] >= 0 && n[1] < p.width && inks[next] == line.Unknown {
				inks[next], queue = inks[queue[0]], append(queue, next)
			}
		}
	}
	return inks
}
