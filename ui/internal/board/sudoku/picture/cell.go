package picture

import (
	"cmp"
	"image"
	"slices"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/theme"
)

// The backgrounds of alternate boxes under cages, and of a shaded cell that the cursor sees.
var boxShade, litShade = tint{235, 255}, tint{18, 159}

func (p *painter) band(cell game.Cell) theme.Style {
	var bare theme.Style
	switch {
	case slices.Contains(p.Selected, cell):
		return p.t.Cursor
	case p.roles[cell] == look && p.Lights.Chain() && p.t.Washes && p.t.Dark: // the dark Look is too near a false candidate
		return p.t.Line
	case p.roles[cell] != unlit:
		return p.roles[cell].style(p.t)
	case p.shade(cell) != bare && p.glow(cell) != bare:
		return litShade.in(p.t)
	}
	return cmp.Or(p.shade(cell), p.glow(cell), p.chequer(cell))
}

func (p *painter) shade(cell game.Cell) theme.Style { return p.shades[cell] }

func (p *painter) glow(cell game.Cell) theme.Style {
	if p.Glow == Full && p.Pinned == 0 && p.Filter != Pairs && (p.hasCursor(cell) || p.Givens.Sees(cell, *p.Cursor)) {
		return p.t.Line
	}
	return theme.Style{}
}

// chequer tells the boxes apart where cages have taken the lines.
func (p *painter) chequer(cell game.Cell) theme.Style {
	if 2*len(p.cages) > p.size*p.size && p.boxRows > 1 && (cell.Row/p.boxRows+cell.Col/p.boxCols)%2 == 0 {
		return boxShade.in(p.t)
	}
	return theme.Style{}
}

// ground returns the background that lies under a variant's lines.
func (p *painter) ground(cell game.Cell) theme.Style {
	if band := p.bands[p.index(cell)]; band != (theme.Style{}) || p.ruledCols || (cell.Row+cell.Col)%2 == 1 {
		return band
	}
	if p.t.Dark && !p.keypad() { // notes run from edge to edge, so the chequer must be plain to see
		return boxShade.in(p.t)
	}
	return p.t.Shade
}

// wash returns the background that lies over them, if any.
func (p *painter) wash(cell game.Cell, digit int, notes []note) theme.Style {
	t := p.t
	switch {
	case p.hasCursor(cell) && !p.Resting, slices.Contains(p.Selected, cell):
		return t.Cursor
	case p.roles[cell] == loss:
		return t.Loss
	case p.colourOf(cell) != 0 && !p.Lights.On():
		return Colour(t, p.colourOf(cell)).Wash
	case digit != 0 && (digit == p.Pinned || digit == p.echo && p.Glow == Full):
		return t.Same
	case p.Filter == Pairs && len(notes) > 0:
		return t.Look
	case t.Washes && slices.ContainsFunc(notes, func(n note) bool { return n.digit == p.Pinned && !n.struck }):
		return t.Line
	}
	return theme.Style{}
}

func (p *painter) colourOf(cell game.Cell) int {
	if p.State == nil {
		return 0
	}
	return p.State.CellColour(cell)
}

func (p *painter) paint(cell game.Cell) {
	digit := p.Position.Digit(cell)
	var notes []note
	if digit == 0 {
		notes = p.notesOf(cell)
	}
	wash := p.wash(cell, digit, notes)
	p.tint(p.cell(cell), wash)
	if !p.t.Washes { // a hint's background is then a mark on the glyphs, or comes with its own ink
		wash = p.ground(cell).With(wash)
	}
	if colour := p.colourOf(cell); colour != 0 && p.w > 2 {
		p.keep(p.cell(cell).Min.Add(image.Pt(p.w-1, p.h/2)), Colour(p.t, colour).Sign, theme.Style{Fg: wash.Fg})
	}
	p.corners(cell, wash)
	switch {
	case digit != 0:
		p.digit(sudoku.Candidate{Cell: cell, Digit: digit}, wash)
	case slices.Contains(p.Lights.shut, cell):
		p.keep(p.centre(cell), "×", theme.Style{Fg: p.t.Bad.Fg, Attr: theme.Bold})
	case len(notes) > 0:
		p.notes(cell, notes, wash)
	case !p.ruledRows && !p.keypad() && p.tile(p.centre(cell)).glyph == 0:
		p.put(p.centre(cell), '·', p.t.Faint.With(wash))
	}
}

// corners gives the cursor, and the cells that a hint points at, glyphs that
// show without colour. Notes that need the room are drawn over them.
func (p *painter) corners(cell game.Cell, wash theme.Style) {
	glyphs, ink, at := []rune("┏┓┗┛[]"), theme.Style{Fg: wash.Fg}, p.cell(cell).Min
	switch {
	case slices.Contains(p.Lights.pointed, cell) && (p.Resting || !p.hasCursor(cell)):
		p.put(at.Add(image.Pt(0, p.h/2)), '▸', p.t.Warn.With(ink))
		return
	case !p.hasCursor(cell) || p.w < 3:
		return
	case p.Pencil:
		glyphs = []rune("╭╮╰╯()")
	}
	if glyphs = glyphs[:4:6]; !p.keypad() {
		glyphs = glyphs[4:6]
	}
	for i, glyph := range glyphs {
		p.put(at.Add(image.Pt(i%2*(p.w-1), i/2*(p.h-1))), glyph, ink)
	}
}

// highlight sets a glyph apart by its ink, or by a mark where colours are few.
func (p *painter) highlight(ink theme.Style) theme.Style {
	if p.t.Washes {
		return ink.With(p.t.Second)
	}
	return ink.With(p.t.Same)
}

// onColour reports whether a place has a background other than the greys.
func (p *painter) onColour(at image.Point) bool {
	t := p.t
	return !slices.Contains([]theme.Colour{0, t.Line.Bg, t.Same.Bg, t.Shade.Bg, boxShade.in(t).Bg}, p.tile(at).style.Bg)
}

// figures reports whether digits are drawn large.
func (p *painter) figures() bool { return p.keypad() && p.size <= 9 && !p.t.ASCII }

func (p *painter) digit(c sudoku.Candidate, wash theme.Style) {
	t, at, given := p.t, p.centre(c.Cell), p.Givens.Digit(c.Cell) != 0
	ink, clashes := t.Accent, slices.Contains(p.clashing, c.Cell)
	switch {
	case clashes && p.w < 3:
		ink = t.Bad
	case clashes:
		ink = t.Bad
		p.keep(at.Add(image.Pt(p.h/3+1, 0)), "!", ink)
	case given:
		ink = t.Strong
	case p.Firm != nil && p.Firm.Digit(c.Cell) != c.Digit:
		ink = t.Warn.Plus(theme.Italic)
	case p.onColour(at):
		ink = t.Text // the player's ink would be hard to read
	}
	ink = ink.With(wash)
	if lit := p.Lights.candidates[c]; lit != unlit {
		p.tint(p.cell(c.Cell), theme.Style{Bg: lit.style(t).Bg})
		ink = t.Strong.With(lit.style(t))
	}
	echoes := c.Digit == p.echo && !p.hasCursor(c.Cell) && !clashes && (p.Glow == Discreet || !t.Washes)
	if echoes {
		ink = p.highlight(ink)
	}
	if !p.figures() {
		p.keep(at, Symbol(c.Digit), ink)
		return
	}
	ink.Attr &= theme.Reverse
	for row := range 3 {
		p.keep(at.Add(image.Pt(-1, row-1)), figureRow(c.Digit, row, given), ink)
	}
	if !t.Washes && (echoes || c.Digit == p.Pinned) {
		p.put(at.Add(image.Pt(2, 1)), '●', t.Second)
	}
}
