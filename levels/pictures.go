package levels

import (
	"slices"

	"grille/game/nonogram"
)

// A Picture is a nonogram level: a named drawing whose clues have no other
// solution, and which the coach finishes with no trial.
type Picture struct {
	id string
	names
	level nonogram.Level
	// The drawing is a pointer so that a Picture stays comparable.
	*drawing
}

type drawing struct {
	// inColour says that the clues have the palette's colours. Otherwise they
	// only show once the picture is solved.
	inColour bool
	palette  []nonogram.Colour
	// rows have a capital for a filled cell, from A for the first colour; a small
	// letter for an empty cell that is coloured once solved; and otherwise a dot.
	rows []string
}

type names struct{ english, french string }

func (n names) in(language string) string {
	if language == "fr" {
		return n.french
	}
	return n.english
}

// ID returns what identifies the picture among all others, in every release.
// It gives the subject away, so it is for storing rather than showing.
func (p *Picture) ID() string { return p.id }

// Name returns what the picture shows, in French for "fr" and otherwise in
// English. Two drawings of one subject have the same name.
func (p *Picture) Name(language string) string { return p.in(language) }

// Size returns the number of columns and rows.
func (p *Picture) Size() (width, height int) { return len(p.rows[0]), len(p.rows) }

// Colours returns how many colours the clues have: 1 in black and white.
func (p *Picture) Colours() int {
	if p.inColour {
		return len(p.palette)
	}
	return 1
}

// Level returns the level that [nonogram.Rate] gives, without solving anything.
func (p *Picture) Level() nonogram.Level { return p.level }

// Puzzle returns the picture's clues, with no title to spoil them.
func (p *Picture) Puzzle() *nonogram.Puzzle { return p.Solution().Puzzle() }

// Solution returns the drawing itself.
func (p *Picture) Solution() *nonogram.Picture {
	width, height := p.Size()
	return embedded(nonogram.NewColourPicture(width, height, p.palette[:p.Colours()], func(row, col int) int {
		if cell := p.rows[row][col]; cell >= 'A' && cell <= 'Z' {
			return min(int(cell-'A')+1, p.Colours())
		}
		return 0
	}))
}

// Revealed returns the colour in which to show a cell once the picture is
// solved, or false for the background. Every filled cell has one. In black and
// white, so may an empty cell, such as the white of an eye.
func (p *Picture) Revealed(row, col int) (nonogram.Colour, bool) {
	switch cell := p.rows[row][col]; {
	case cell >= 'a':
		return p.palette[cell-'a'], true
	case cell >= 'A':
		return p.palette[cell-'A'], true
	}
	return nonogram.Colour{}, false
}

// A PicturePack is a series of classic pictures of one size. They are black and
// white, and line logic alone finishes them.
type PicturePack struct {
	pictures []*Picture
}

// Size returns the number of columns and rows of the pack's pictures.
func (p *PicturePack) Size() (width, height int) { return p.pictures[0].Size() }

// Pictures returns the pack's pictures, easiest first. A later release may add
// or move some: remember a picture by its ID, not by its place.
func (p *PicturePack) Pictures() []*Picture { return slices.Clone(p.pictures) }

// PicturePacks returns the classics, which are the first of the [Albums], in
// packs of one size, smallest first.
func PicturePacks() []*PicturePack {
	var packs []*PicturePack
	side := 0
	for _, picture := range classics().pictures {
		if width, _ := picture.Size(); width != side {
			packs, side = append(packs, &PicturePack{}), width
		}
		last := packs[len(packs)-1]
		last.pictures = append(last.pictures, picture)
	}
	return packs
}
