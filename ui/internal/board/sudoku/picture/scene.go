package picture

import (
	"slices"
	"strconv"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/screen"
	"grille/ui/internal/theme"
)

// A Glow is how much lights up round the cursor.
type Glow string

// A terminal repaints every cell that changes, so washing a row and a column
// costs several times the bytes of marking them on the frame.
const (
	// Discreet marks the cursor's row and column on the frame and, up to 9×9,
	// its digit wherever it is placed.
	Discreet Glow = "discreet"
	// Full also washes the row, the column, and the cells that hold the digit.
	Full Glow = "full"
	// NoGlow lights nothing but the cursor.
	NoGlow Glow = "off"
)

// A Scene is all that a grid shows.
type Scene struct {
	Givens, Position sudoku.Puzzle
	// State, unless nil, has the notes.
	State *sudoku.State
	// Cursor is nil when there is none. Pencil draws it lighter, for notes, and
	// Resting takes its background away, so that it does not vie with a hint.
	Cursor          *game.Cell
	Pencil, Resting bool
	Glow            Glow
	// Pinned is a digit to light wherever it is placed or noted, or 0.
	Pinned int
	// MarkClashes marks the digits that are repeated in a unit.
	MarkClashes bool
	Lights      Lights
}

// Of returns the scene of a game.
func Of(s *sudoku.State) Scene { return Scene{Givens: s.Givens(), Position: s.Position(), State: s} }

// painter draws one frame.
type painter struct {
	Layout
	Scene
	clashing map[game.Cell]bool
	// echo is the digit under the cursor, unless something else is lit.
	echo int
}

// Draw draws a scene.
func (l Layout) Draw(scene Scene) {
	p := painter{Layout: l, Scene: scene, clashing: map[game.Cell]bool{}}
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
	if p.Pinned == 0 && (p.Glow == Full || p.Glow == Discreet && l.size <= 9) {
		p.echo = scene.Position.Digit(*scene.Cursor)
	}
	p.frame()
	for cell := range Cells(l.size) {
		p.paint(cell)
	}
}

func (p painter) frame() {
	c, ink := p.canvas, p.t.Faint
	if p.line == 1 {
		p.thinLines()
		ink = p.t.Muted
	}
	if p.Position.Solved() {
		ink = theme.Style{Fg: p.t.Good.Fg}
	}
	for y := range p.height() {
		for col := 0; col <= p.size; col += p.boxCols {
			c.Set(p.left(col)-1, y, '│', ink)
		}
	}
	for row := p.boxRows; row < p.size; row += p.boxRows {
		c.Text(p.margin, p.top(row)-1, p.rule("├", "┼", "┤"), ink)
	}
	c.Text(p.margin, 0, p.rule("╭", "┬", "╮"), ink)
	c.Text(p.margin, p.height()-1, p.rule("╰", "┴", "╯"), ink)
	for i := range p.size {
		p.label(i)
	}
}

func (p painter) thinLines() {
	for cell := range Cells(p.size) {
		x, y := p.left(cell.Col), p.top(cell.Row)
		p.canvas.Sub(x+p.w, y, 1, p.h).Fill('┆', p.t.Faint)
		p.canvas.Sub(x, y+p.h, p.w, 1).Fill('┄', p.t.Faint)
	}
}

// label numbers a row and a column, as hints name them.
func (p painter) label(i int) {
	number := strconv.Itoa(i + 1)
	style := func(lit bool) theme.Style {
		if lit {
			return p.t.Title
		}
		return p.t.Faint
	}
	glows := p.Glow != NoGlow
	p.canvas.Text(p.margin-len(number), p.top(i)+(p.h-1)/2, number, style(glows && p.Cursor.Row == i))
	p.canvas.Text(p.left(i)+(p.w-len(number))/2, 0, number, style(glows && p.Cursor.Col == i))
}

func (p painter) paint(cell game.Cell) {
	c, digit := p.cell(cell), p.Position.Digit(cell)
	var notes []note
	if digit == 0 {
		notes = p.notesOf(cell)
	}
	wash := p.wash(cell, digit, notes)
	// A mark such as underlining is for glyphs: on blanks it would be noise.
	c.Tint(theme.Style{Bg: wash.Bg, Attr: wash.Attr & theme.Reverse})
	p.corners(c, cell, wash)
	switch {
	case digit != 0:
		p.digit(c, sudoku.Candidate{Cell: cell, Digit: digit}, wash)
	case len(notes) > 0:
		p.notes(c, notes, wash)
	case p.h == 1 || !p.chequered() && p.line == 0:
		c.Set(p.w/2, (p.h-1)/2, '·', p.t.Faint.With(wash))
	}
}

func (p painter) hasCursor(cell game.Cell) bool { return p.Cursor != nil && *p.Cursor == cell }

// wash returns a cell's background.
func (p painter) wash(cell game.Cell, digit int, notes []note) theme.Style {
	t, lit := p.t, p.Lights.cellRole(p.Position, cell)
	switch {
	case p.hasCursor(cell) && !p.Resting:
		return t.Cursor
	case lit != unlit:
		return lit.style(t)
	case digit != 0 && (digit == p.Pinned || digit == p.echo && p.Glow == Full):
		return t.Same
	case t.Washes && slices.ContainsFunc(notes, func(n note) bool { return n.digit == p.Pinned && !n.struck }):
		return t.Line
	case p.Glow == Full && (cell.Row == p.Cursor.Row || cell.Col == p.Cursor.Col):
		return t.Line
	case (cell.Row+cell.Col)%2 == 0:
		return t.Shade
	}
	return theme.Style{}
}

// corners gives the cursor, and the cells that a hint points at, glyphs that
// show without colour. Notes that need the room are drawn over them.
func (p painter) corners(c screen.Canvas, cell game.Cell, wash theme.Style) {
	glyphs, ink := []rune("┏┓┗┛[]"), theme.Style{Fg: wash.Fg}
	switch {
	case p.hasCursor(cell) && p.Pencil:
		glyphs = []rune("╭╮╰╯()")
	case p.hasCursor(cell):
	case slices.Contains(p.Lights.pointed, cell):
		c.Set(0, (p.h-1)/2, '▸', p.t.Warn.With(theme.Style{Fg: wash.Fg}))
		return
	default:
		return
	}
	// Corners on an otherwise blank line would tempt the renderer to scroll, at twice the bytes.
	if !p.keypad() {
		c.Set(0, 0, glyphs[4], ink)
		c.Set(p.w-1, 0, glyphs[5], ink)
		return
	}
	for i, glyph := range glyphs[:4] {
		c.Set(i%2*(p.w-1), i/2*(p.h-1), glyph, ink)
	}
}

// highlight sets a glyph apart by its ink, or by a mark where colours are few.
func (p painter) highlight(ink theme.Style) theme.Style {
	if p.t.Washes {
		return ink.With(p.t.Second)
	}
	return ink.With(p.t.Same)
}

// figures reports whether digits are drawn large.
func (p painter) figures() bool { return p.keypad() && p.size <= 9 && !p.t.ASCII }

func (p painter) digit(c screen.Canvas, at sudoku.Candidate, wash theme.Style) {
	t, x, y := p.t, p.w/2, (p.h-1)/2
	given := p.Givens.Digit(at.Cell) != 0
	ink := t.Accent
	switch {
	case p.clashing[at.Cell]:
		ink = t.Bad
		c.Set(min(x+p.h/3+1, p.w-1), y, '!', ink)
	case given:
		ink = t.Strong
	case p.hasCursor(at.Cell):
		ink = t.Text // the player's ink is too near the cursor's wash
	}
	ink = ink.With(wash)
	if lit := p.Lights.candidates[at]; lit != unlit {
		c.Tint(theme.Style{Bg: lit.style(t).Bg})
		ink = t.Strong.With(lit.style(t))
	}
	echoes := at.Digit == p.echo && !p.hasCursor(at.Cell) && !p.clashing[at.Cell]
	if !p.figures() {
		if echoes {
			ink = p.highlight(ink)
		}
		c.Text(x, y, Symbol(at.Digit), ink)
		return
	}
	ink.Attr &= theme.Reverse
	for row := range 3 {
		c.Text(x-1, y-1+row, figureRow(at.Digit, row, given), ink)
	}
	if echoes || at.Digit == p.Pinned && !t.Washes {
		c.Set(x+2, y+1, '●', t.Second)
	}
}
