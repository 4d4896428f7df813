package nonogram

import (
	"slices"

	"grille/game/nonogram/internal/line"
)

// standardPalette colours generated puzzles, the most distinct first. Seeds
// depend on it.
func standardPalette() []Colour {
	return []Colour{
		{'a', 0xD6, 0x28, 0x28}, {'b', 0x1F, 0x63, 0xD6}, {'c', 0xF5, 0xC2, 0x11}, {'d', 0x2E, 0x9E, 0x44},
		{'e', 0x20, 0x20, 0x20}, {'f', 0xF2, 0x7F, 0x1B}, {'g', 0x8A, 0x3F, 0xC4}, {'h', 0x3F, 0xD0, 0xE0},
		{'i', 0xF5, 0x8F, 0xC0}, {'j', 0x80, 0x4A, 0x1E}, {'k', 0x90, 0x90, 0x90}, {'l', 0xA6, 0xE0, 0x3A},
		{'m', 0x14, 0x24, 0x70}, {'n', 0x0E, 0x7C, 0x7B}, {'o', 0xEB, 0xD5, 0xA8}, {'p', 0x78, 0x10, 0x30},
	}
}

// tint parts a sketch into patches of so many colours, each grown from a filled
// cell. A lighter sketch gets more patches, whose shorter blocks are harder to
// place. It reports false if there are too few filled cells.
func (d *draft) tint(colours, lightness int) bool {
	filled := slices.DeleteFunc(d.stream.Perm(len(d.cells)), func(cell int) bool { return d.cells[cell] != line.Filled })
	if len(filled) < colours {
		return false
	}
	seeds := &Picture{width: d.width, height: d.height, cells: make([]line.Value, len(d.cells))}
	for i, cell := range filled[:min(colours+max(lightness, 0)*len(filled)/1000, len(filled))] {
		seeds.cells[cell] = line.Ink(1 + i%colours)
	}
	d.palette, d.inks = standardPalette()[:colours], seeds.inks()
	for _, cell := range filled {
		d.cells[cell] = d.inks[cell]
	}
	return true
}

// hasEveryColour reports whether retouching has left some of each colour.
func (d *draft) hasEveryColour() bool {
	for i := range d.palette {
		if !slices.Contains(d.cells, line.Ink(i+1)) {
			return false
		}
	}
	return true
}
