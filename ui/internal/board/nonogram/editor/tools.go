package editor

import (
	"context"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/lucasb-eyer/go-colorful"

	"grille/game"
	"grille/game/nonogram"
	"grille/ui/internal/board/nonogram/words"
	"grille/ui/internal/i18n"
	"grille/ui/internal/theme"
	"grille/ui/internal/widget"
)

// bucket flips the cursor's cell, and all of its colour that join it by their sides.
func (c *canvas) bucket() tea.Cmd {
	d, region := c.drawing(), map[game.Cell]bool{}
	for queue := []game.Cell{c.Cursor.Cell}; len(queue) > 0; queue = queue[1:] {
		if cell := queue[0]; c.Contains(cell) && !region[cell] && d.at(cell) == d.at(c.Cursor.Cell) {
			region[cell] = true
			for _, by := range []int{-1, 1} {
				queue = append(queue, game.Cell{Row: cell.Row + by, Col: cell.Col}, game.Cell{Row: cell.Row, Col: cell.Col + by})
			}
		}
	}
	c.stroke.colour = c.flipped()
	return c.colourIn(func(cell game.Cell) bool { return region[cell] })
}

// line starts one at the cursor, or ends it there.
func (c *canvas) line() tea.Cmd {
	from := c.anchor
	if c.anchor = nil; from == nil {
		c.anchor = new(c.Cursor.Cell)
		return nil
	}
	c.stroke = stroke{colour: c.colour}
	return c.trace(*from)
}

// shift returns the edit that slides the drawing. What leaves by one edge comes back by the other.
func shift(down, across int) edit {
	return func(c *canvas) tea.Cmd {
		d, size := c.drawing(), c.Size
		return c.change(d.redrawn(size, func(row, col int) int {
			return d.Colour((row-down+size.Height)%size.Height, (col-across+size.Width)%size.Width)
		}))
	}
}

func (c *canvas) mirror() tea.Cmd {
	d := c.drawing()
	return c.change(d.redrawn(c.Size, func(row, col int) int { return d.Colour(row, d.Width()-1-col) }))
}

func (c *canvas) overturn() tea.Cmd {
	d := c.drawing()
	return c.change(d.redrawn(c.Size, func(row, col int) int { return d.Colour(d.Height()-1-row, col) }))
}

// invert empties the filled cells, and gives the others the colour in hand.
func (c *canvas) invert() tea.Cmd {
	d := c.drawing()
	return c.change(d.redrawn(c.Size, func(row, col int) int { return c.colour * (1 - min(d.Colour(row, col), 1)) }))
}

// namedColours has one for each name that a player can type, in the order that they are suggested.
var namedColours = []nonogram.Colour{
	{}, {R: 221, G: 46, B: 68}, {R: 120, G: 177, B: 89}, {R: 40, G: 110, B: 220}, {R: 253, G: 216, B: 53}, {R: 244, G: 144, B: 12},
	{R: 140, G: 85, B: 45}, {R: 146, G: 102, B: 204}, {R: 244, G: 171, B: 186}, {R: 48, G: 200, B: 190}, {R: 140, G: 140, B: 140},
	{R: 240, G: 210, B: 170}, {R: 245, G: 245, B: 245},
}

func nameOf(l i18n.Lang, colour nonogram.Colour) string {
	return words.Colour(l, []nonogram.Colour{colour}, 1)
}

func readColour(l i18n.Lang, text string) (nonogram.Colour, error) {
	for _, colour := range namedColours {
		if strings.EqualFold(theme.ToASCII(text), theme.ToASCII(nameOf(l, colour))) {
			return colour, nil
		}
	}
	read, err := colorful.Hex("#" + strings.TrimPrefix(text, "#"))
	if err != nil {
		return nonogram.Colour{}, &game.Error{Code: "not-a-colour", Details: map[string]string{"text": text}}
	}
	r, g, b := read.RGB255()
	return nonogram.Colour{R: r, G: g, B: b}, nil
}

// palette returns a copy of the drawing's, which in black and white is black.
func (d drawing) palette() []nonogram.Colour {
	if d.Palette() == nil {
		return []nonogram.Colour{{}}
	}
	return slices.Clone(d.Palette())
}

// askColour asks for a colour of the palette, or for one more after the last.
func (c *canvas) askColour(number int, initial string) tea.Cmd {
	l := c.env.Lang
	return c.ask("nonogram-editor.ask-colour", initial, func(_ context.Context, answer string) (edit, error) {
		colour, err := readColour(l, answer)
		return func(c *canvas) tea.Cmd {
			d, palette := c.drawing(), c.drawing().palette()
			c.colour = number
			return c.change(d.repainted(c.Size, slices.Replace(palette, number-1, min(number, len(palette)), colour), d.Colour))
		}, err
	})
}

func (c *canvas) addColour() tea.Cmd {
	l, palette := c.env.Lang, c.drawing().palette()
	if len(palette) == nonogram.MaxColours {
		return widget.Refuse(l.N("nonogram-editor.palette-full", len(palette)))
	}
	unused := slices.IndexFunc(namedColours, func(named nonogram.Colour) bool {
		return !slices.ContainsFunc(palette, func(used nonogram.Colour) bool { return nameOf(l, used) == nameOf(l, named) })
	})
	return c.askColour(len(palette)+1, nameOf(l, namedColours[max(unused, 0)]))
}

func (c *canvas) changeColour() tea.Cmd {
	return c.askColour(c.colour, "#"+c.drawing().palette()[c.colour-1].Hex())
}

// dropColour takes the colour in hand out of the palette, and empties its cells.
func (c *canvas) dropColour() tea.Cmd {
	d, dropped := c.drawing(), c.colour
	return c.change(d.repainted(c.Size, slices.Delete(d.palette(), dropped-1, dropped), func(row, col int) int {
		switch colour := d.Colour(row, col); {
		case colour == dropped:
			return 0
		case colour > dropped:
			return colour - 1
		default:
			return colour
		}
	}))
}
