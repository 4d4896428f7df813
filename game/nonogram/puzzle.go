package nonogram

import (
	"errors"
	"slices"

	"grille/game/internal/text"
	"grille/game/nonogram/internal/format"
	"grille/game/nonogram/internal/line"
)

// MaxSide is the most rows, and the most columns, that a puzzle can have.
const MaxSide = format.MaxSide

// A Puzzle is an immutable set of clues. Each fits its line, and the rows ask
// for as many filled cells as the columns; it may still have no solution.
type Puzzle struct {
	width, height int
	clues         [][]int     // rows, then columns
	palette       []Colour    // nil in black and white
	inks          []line.Inks // of each clue, with a palette
	title, author string
	goal          *Picture
}

// NewPuzzle returns the puzzle with these clues, top to bottom and left to
// right. The clue of an empty line is empty, or a single 0.
func NewPuzzle(rows, columns [][]int) (*Puzzle, error) {
	blocks := make([][]Block, 0, len(rows)+len(columns))
	for _, clue := range slices.Concat(rows, columns) {
		blocks = append(blocks, blocksOf(clue, nil))
	}
	return NewColourPuzzle(nil, blocks[:len(rows)], blocks[len(rows):])
}

// newPuzzle is NewColourPuzzle for a reader, which knows each clue's line in its file.
func newPuzzle(palette []Colour, rows, columns [][]Block, source func(clue int) int) (*Puzzle, error) {
	palette, err := checkPalette(palette, len(columns), len(rows))
	if err != nil {
		return nil, err
	}
	p := &Puzzle{width: len(columns), height: len(rows), palette: palette}
	for i, blocks := range slices.Concat(rows, columns) {
		if err := p.addClue(blocks, source(i)); err != nil {
			return nil, err
		}
	}
	var faults []error
	var totals [2]int
	for i, clue := range p.clues {
		side, code, number, room := 0, RowTooLong, i+1, p.width
		if i >= p.height {
			side, code, number, room = 1, ColumnTooLong, i-p.height+1, p.height
		}
		if bad := slices.IndexFunc(clue, func(n int) bool { return n < 1 || n > maxNumber }); bad >= 0 {
			faults = append(faults, fault(format.BadClue, source(i), "text", itoa(clue[bad])))
		} else if span := p.inksOf(i).Span(clue); span > room {
			faults = append(faults, fault(code, source(i), "number", itoa(number), "need", itoa(span), "have", itoa(room)))
		}
		for _, length := range clue {
			totals[side] += length
		}
	}
	if len(faults) > 0 {
		return nil, errors.Join(faults[:min(len(faults), maxFaults)]...)
	}
	if totals[0] != totals[1] {
		return nil, fault(TotalsDiffer, 0, "rows", itoa(totals[0]), "columns", itoa(totals[1]))
	}
	return p, nil
}

func (p *Puzzle) addClue(blocks []Block, source int) error {
	if len(blocks) == 1 && blocks[0].Length == 0 {
		blocks = nil
	}
	clue, inks := slices.Grow([]int(nil), len(blocks)), make(line.Inks, len(blocks))
	for i, block := range blocks {
		if block.Colour < 1 || block.Colour > lastColour(p.palette) {
			return fault(format.UnknownColour, source, "text", itoa(block.Colour))
		}
		clue, inks[i] = append(clue, block.Length), line.Ink(block.Colour)
	}
	if p.clues = append(p.clues, clue); p.palette != nil {
		p.inks = append(p.inks, inks)
	}
	return nil
}

func checkSize(width, height int) error { return checkSizeWithin(width, height, MaxSide) }

func checkSizeWithin(width, height, limit int) error {
	if min(width, height) < 1 || max(width, height) > limit {
		return fault(BadSize, 0, "width", itoa(width), "height", itoa(height), "limit", itoa(limit))
	}
	return nil
}

// Width returns the number of columns.
func (p *Puzzle) Width() int { return p.width }

// Height returns the number of rows.
func (p *Puzzle) Height() int { return p.height }

// Row returns a row's clue, left to right. That of an empty row is empty.
func (p *Puzzle) Row(row int) []int { return slices.Clone(p.clues[:p.height][row]) }

// Column returns a column's clue, top to bottom.
func (p *Puzzle) Column(col int) []int { return slices.Clone(p.clues[p.height:][col]) }

// Title returns the puzzle's title, if it has one.
func (p *Puzzle) Title() string { return p.title }

// Author returns who made the puzzle, if that is known.
func (p *Puzzle) Author() string { return p.author }

// Goal returns the picture that the puzzle was made from, or nil if that is
// not known. It meets the clues.
func (p *Puzzle) Goal() *Picture { return p.goal }

// WithTitle returns the same puzzle under another title.
func (p *Puzzle) WithTitle(title string) *Puzzle {
	titled := *p
	titled.title = text.Printable(title)
	return &titled
}

// WithAuthor returns the same puzzle under another author.
func (p *Puzzle) WithAuthor(author string) *Puzzle {
	signed := *p
	signed.author = text.Printable(author)
	return &signed
}

// SolvedBy reports whether a picture meets every clue.
func (p *Puzzle) SolvedBy(picture *Picture) bool {
	own := picture.Puzzle()
	return own.width == p.width && slices.EqualFunc(p.clues, own.clues, slices.Equal) && slices.EqualFunc(p.inks, own.inks, slices.Equal)
}

// blankGrid returns the puzzle for line logic to work on.
func (p *Puzzle) blankGrid() line.Grid {
	return line.Grid{Width: p.width, Height: p.height, Clues: p.clues, Inks: p.inks}.Blank()
}
