// Package picture draws a sudoku grid of any size in whatever room there is:
// digits, notes, the cursor and the lights of a hint.
package picture

import (
	"image"
	"slices"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/theme"
	"grille/ui/internal/widget"
)

// A Glow is how much lights up round the cursor.
type Glow string

// The glows.
const (
	// Full washes the cursor's row, column and box, and the cells that hold its digit.
	Full Glow = "full"
	// Discreet only marks the numbers of its row and column, and inks its digit wherever it is placed.
	Discreet Glow = "discreet"
	// NoGlow lights nothing but the cursor.
	NoGlow Glow = "off"
)

// A Scene is all that a grid shows.
type Scene struct {
	Givens, Position sudoku.Puzzle
	// State, unless nil, has the notes. SmallNotes writes them as superscripts.
	State      *sudoku.State
	SmallNotes bool
	// Cursor is nil when there is none. Pencil draws it lighter, for notes, and
	// Resting takes its background away, so that it does not vie with a hint.
	Cursor          *game.Cell
	Pencil, Resting bool
	Glow            Glow
	// Pinned is a digit to light wherever it is placed or noted, or 0.
	Pinned int
	// MarkClashes marks the digits that break a rule.
	MarkClashes bool
	Lights      Lights
	// Scroll is the corner of what shows, in a grid larger than its room.
	Scroll image.Point
}

// Of returns the scene of a game.
func Of(s *sudoku.State) Scene { return Scene{Givens: s.Givens(), Position: s.Position(), State: s} }

// painter draws one frame.
type painter struct {
	Layout
	Scene
	t        *theme.Theme
	bounds   image.Rectangle
	tiles    []tile
	clashing map[game.Cell]bool
	// bands are the cells' backgrounds that run on over the lines between them.
	bands []theme.Style
	// echo is the digit under the cursor, unless something else is lit.
	echo int
}

// Draw draws a scene.
func (l Layout) Draw(t *theme.Theme, scene Scene) string {
	grid, whole := widget.NewGrid(t), l.whole()
	p := &painter{
		Layout: l, Scene: scene, t: grid.Theme, clashing: map[game.Cell]bool{},
		bounds: image.Rect(0, 0, whole.Width, whole.Height), tiles: make([]tile, whole.Width*whole.Height),
	}
	if scene.MarkClashes {
		for _, pair := range scene.Position.Conflicts() {
			p.clashing[pair[0]], p.clashing[pair[1]] = true, true
		}
	}
	if scene.Lights.On() {
		p.Pinned = 0
	}
	if scene.Cursor == nil || scene.Lights.On() {
		p.Glow = NoGlow
	}
	if p.Pinned == 0 && p.Glow != NoGlow {
		p.echo = scene.Position.Digit(*scene.Cursor)
	}
	for cell := range Cells(l.size) {
		p.bands = append(p.bands, p.band(cell))
	}
	p.lattice()
	for i := range l.size {
		p.label(i)
	}
	for cell := range Cells(l.size) {
		p.paint(cell)
	}
	return p.render(grid)
}

func (p *painter) index(c game.Cell) int { return c.Row*p.size + c.Col }

func (p *painter) hasCursor(cell game.Cell) bool { return p.Cursor != nil && *p.Cursor == cell }

func (p *painter) band(cell game.Cell) theme.Style {
	if lit := p.Lights.cellRole(p.Position, cell); lit != unlit {
		return lit.style(p.t)
	}
	if p.Glow == Full && p.Pinned == 0 {
		own, cursor := UnitsOf(p.Givens, cell), UnitsOf(p.Givens, *p.Cursor)
		if own[0] == cursor[0] || own[1] == cursor[1] || own[2] == cursor[2] {
			return p.t.Line
		}
	}
	return theme.Style{}
}

func (p *painter) paint(cell game.Cell) {
	digit := p.Position.Digit(cell)
	var notes []note
	if digit == 0 {
		notes = p.notesOf(cell)
	}
	wash := p.wash(cell, digit, notes)
	p.tint(p.cell(cell), wash)
	p.corners(cell, wash)
	switch {
	case digit != 0:
		p.digit(sudoku.Candidate{Cell: cell, Digit: digit}, wash)
	case len(notes) > 0:
		p.notes(cell, notes, wash)
	case !p.ruledRows && !p.keypad():
		p.put(p.centre(cell), '·', p.t.Faint.With(wash))
	}
}

// wash returns a cell's background.
func (p *painter) wash(cell game.Cell, digit int, notes []note) theme.Style {
	t, band := p.t, p.bands[p.index(cell)]
	switch {
	case p.hasCursor(cell) && !p.Resting:
		return t.Cursor
	case digit != 0 && (digit == p.Pinned || digit == p.echo && p.Glow == Full):
		return t.Same
	case t.Washes && slices.ContainsFunc(notes, func(n note) bool { return n.digit == p.Pinned && !n.struck }):
		return t.Line
	case band == theme.Style{} && !p.ruledCols && (cell.Row+cell.Col)%2 == 0:
		return t.Shade
	}
	return band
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

// figures reports whether digits are drawn large.
func (p *painter) figures() bool { return p.keypad() && p.size <= 9 && !p.t.ASCII }

func (p *painter) digit(c sudoku.Candidate, wash theme.Style) {
	t, at, given := p.t, p.centre(c.Cell), p.Givens.Digit(c.Cell) != 0
	ink := t.Accent
	switch {
	case p.clashing[c.Cell] && p.w < 3:
		ink = t.Bad
	case p.clashing[c.Cell]:
		ink = t.Bad
		p.put(at.Add(image.Pt(p.h/3+1, 0)), '!', ink)
	case given:
		ink = t.Strong
	case p.hasCursor(c.Cell):
		ink = t.Text // the player's ink is too near the cursor's wash
	}
	ink = ink.With(wash)
	if lit := p.Lights.candidates[c]; lit != unlit {
		p.tint(p.cell(c.Cell), theme.Style{Bg: lit.style(t).Bg})
		ink = t.Strong.With(lit.style(t))
	}
	echoes := c.Digit == p.echo && !p.hasCursor(c.Cell) && !p.clashing[c.Cell] && (p.Glow == Discreet || !t.Washes)
	if echoes {
		ink = p.highlight(ink)
	}
	if !p.figures() {
		p.write(at, Symbol(c.Digit), ink)
		return
	}
	ink.Attr &= theme.Reverse
	for row := range 3 {
		p.write(at.Add(image.Pt(-1, row-1)), figureRow(c.Digit, row, given), ink)
	}
	if !t.Washes && (echoes || c.Digit == p.Pinned) {
		p.put(at.Add(image.Pt(2, 1)), '●', t.Second)
	}
}
