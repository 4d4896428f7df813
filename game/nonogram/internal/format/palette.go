package format

import (
	"encoding/hex"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"

	"grille/game/nonogram/internal/line"
)

// A Swatch is a colour of a draft. Char is zero if the file gives it none.
type Swatch struct{ Char, R, G, B uint8 }

// maxDeclared is the most colours that a file may name, used or not.
const maxDeclared = 250

// A palette holds the colours that a file names, numbered from 1 as they come.
// One colour, whatever it is called, makes a black-and-white puzzle.
type palette struct {
	entries []paletteEntry
	// unnamed is the name of the colour of a bare number, if it is declared.
	unnamed string
}

type paletteEntry struct {
	name, char, value string
	line              int
}

func (p *palette) declare(name, char, value string, line int) int {
	number := 1 + slices.IndexFunc(p.entries, func(e paletteEntry) bool { return e.name == name })
	if number == 0 && len(p.entries) < maxDeclared {
		p.entries = append(p.entries, paletteEntry{})
	}
	if number == 0 {
		number = len(p.entries) // past the limit, which finish refuses
	}
	p.entries[number-1] = paletteEntry{name, char, value, line}
	return number
}

// find returns the colour with a text in a field, or 0. Case only breaks ties.
func (p *palette) find(text string, field func(paletteEntry) string) int {
	if i := slices.IndexFunc(p.entries, func(e paletteEntry) bool { return field(e) == text }); i >= 0 {
		return i + 1
	}
	return 1 + slices.IndexFunc(p.entries, func(e paletteEntry) bool { return strings.EqualFold(field(e), text) })
}

func (p *palette) named(name string) int {
	return p.find(name, func(e paletteEntry) string { return e.name })
}

func (p *palette) drawnAs(char string) int {
	return p.find(char, func(e paletteEntry) string { return e.char })
}

// use returns a colour by its name. One that was not declared is its own value, as "red" is.
func (p *palette) use(name string, line int) int {
	if number := p.named(name); number > 0 {
		return number
	}
	return p.declare(name, "", name, line)
}

func (p *palette) bare(line int) int {
	if number := p.named(p.unnamed); number > 0 && p.unnamed != "" {
		return number
	}
	return p.use("black", line)
}

// finish gives a draft the colours that it uses, and renumbers them.
func (p *palette) finish(d *Draft) error {
	if len(p.entries) == maxDeclared {
		return Fault(TooManyColours, p.entries[maxDeclared-1].line, "limit", strconv.Itoa(line.MaxColours))
	}
	clues := slices.Concat(d.Rows, d.Columns)
	var renumbered [maxDeclared + 1]uint8
	for _, clue := range clues {
		for i, colour := range clue.Colours {
			if clue.Blocks[i] > 0 {
				renumbered[colour] = 1
			}
		}
	}
	if len(clues) == 0 {
		for _, colour := range slices.Concat(d.Goal...) {
			renumbered[colour] = min(colour, 1)
		}
	}
	var used []paletteEntry
	for i, entry := range p.entries {
		if renumbered[i+1] > 0 {
			used = append(used, entry)
			renumbered[i+1] = uint8(len(used))
		}
	}
	for _, clue := range clues {
		for i, colour := range clue.Colours {
			clue.Colours[i] = max(int(renumbered[colour]), 1)
		}
	}
	for _, row := range d.Goal {
		for i, colour := range row {
			row[i] = max(renumbered[colour], min(colour, 1))
		}
	}
	if len(used) < 2 {
		return nil
	}
	for _, entry := range used {
		rgb, ok := parseColour(entry.value)
		if !ok {
			return Fault(UnknownColour, entry.line, "text", entry.name)
		}
		swatch := Swatch{R: rgb.R, G: rgb.G, B: rgb.B}
		if len(entry.char) == 1 {
			swatch.Char = entry.char[0]
		}
		d.Palette = append(d.Palette, swatch)
	}
	return nil
}

// parseColour reads "#f80", "FF8000" or a name such as "orange".
func parseColour(text string) (color.RGBA, bool) {
	text = strings.ToLower(strings.TrimPrefix(strings.TrimSpace(text), "#"))
	if named, ok := colornames.Map[text]; ok {
		return named, true
	}
	if len(text) == 3 {
		text = string([]byte{text[0], text[0], text[1], text[1], text[2], text[2]})
	}
	rgb, err := hex.DecodeString(text)
	if err != nil || len(rgb) != 3 {
		return color.RGBA{}, false
	}
	return color.RGBA{R: rgb[0], G: rgb[1], B: rgb[2]}, true
}
