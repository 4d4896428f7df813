package nonogram

import (
	"errors"
	"slices"

	"grille/game/nonogram/internal/format"
	"grille/game/nonogram/internal/line"
)

// MaxSide is the most rows, and the most columns, that a puzzle can have.
const MaxSide = format.MaxSide

// A Puzzle is an immutable set of clues. Each fits its line, and the rows ask
// for as many filled cells as the columns; it may still have no solution.
type Puzzle struct {
	width, height int
	clues         [][]int // rows, then columns
	title, author string
	goal          *Picture
}

// NewPuzzle returns the puzzle with these clues, top to bottom and left to
// right. The clue of an empty line is empty, or a single 0.
func NewPuzzle(rows, columns [][]int) (*Puzzle, error) {
	return newPuzzle(rows, columns, func(int) int { return 0 })
}

// newPuzzle is NewPuzzle for a reader, which knows each clue's line in its file.
func newPuzzle(rows, columns [][]int, source func(clue int) int) (*Puzzle, error) {
	p := &Puzzle{width: len(columns), height: len(rows), clues: slices.Concat(rows, columns)}
	if err := checkSize(p.width, p.height); err != nil {
		return nil, err
	}
	var faults []error
	var totals [2]int
	for i, clue := range p.clues {
		side, code, number, room := 0, RowTooLong, i+1, p.width
		if i >= p.height {
			side, code, number, room = 1, ColumnTooLong, i-p.height+1, p.height
		}
		if len(clue) == 1 && clue[0] == 0 {
			clue = nil
		}
		p.clues[i] = slices.Clone(clue)
		if bad := slices.IndexFunc(clue, func(n int) bool { return n < 1 || n > maxNumber }); bad >= 0 {
			faults = append(faults, fault(format.BadClue, source(i), "text", itoa(clue[bad])))
		} else if span := line.Span(clue); span > room {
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
	titled.title = format.Printable(title)
	return &titled
}

// WithAuthor returns the same puzzle under another author.
func (p *Puzzle) WithAuthor(author string) *Puzzle {
	signed := *p
	signed.author = format.Printable(author)
	return &signed
}

// SolvedBy reports whether a picture meets every clue.
func (p *Puzzle) SolvedBy(picture *Picture) bool {
	return picture.width == p.width && slices.EqualFunc(p.clues, picture.Puzzle().clues, slices.Equal)
}

// blankGrid returns the puzzle for line logic to work on.
func (p *Puzzle) blankGrid() line.Grid { return line.NewGrid(p.width, p.height, p.clues) }
