package morpion

import (
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/game/morpion"
	"grille/ui/internal/screen"
	"grille/ui/internal/theme"
)

// A cellSize is the inside of a cell, and the distance from one to the next.
type cellSize struct {
	width, height int
	across, down  int
}

func ruled(width, height int) cellSize { return cellSize{width, height, width + 1, height + 1} }

func (z cellSize) isRuled() bool { return z.down > z.height }

var (
	smallFigures = ruled(7, 3)
	// On the tightest paper, neighbours share the blank between them.
	tightest = cellSize{3, 1, 2, 1}
	// cellSizes go from the largest down. The last fits any board at 80×23.
	cellSizes = []cellSize{ruled(20, 9), ruled(16, 7), ruled(12, 5), smallFigures, ruled(3, 1), {3, 1, 3, 1}, tightest}
)

// A light is how a hint or the review singles out a cell.
type light struct {
	wash theme.Style
	// label shows in an empty cell.
	label string
}

// A picture is a position as it is drawn.
type picture struct {
	state *morpion.State
	size  cellSize
	// bare leaves out the coordinates.
	bare bool
	// squat leaves out the line of the columns' tens.
	squat  bool
	cursor *game.Cell
	lights map[game.Cell]light
	// cells is where the top left cell began, and the rest followed, when last drawn.
	cells screen.Canvas
}

// fit chooses the largest cells that some room allows.
func (p *picture) fit(width, height int) {
	p.squat = false
	for _, p.size = range cellSizes {
		if w, h := p.extent(); w <= width && h <= height {
			return
		}
	}
	p.squat = true
}

// margins returns the room left of the first cell and above it.
func (p *picture) margins() (left, top int) {
	rules := p.state.Rules()
	if !p.bare {
		left, top = len(strconv.Itoa(rules.Height()))+1, 1
	}
	if p.size.isRuled() {
		return left + 1, top + 1
	}
	if p.size == tightest && rules.Width() > 9 && !p.squat {
		top++
	}
	return left, top
}

func (p *picture) extent() (width, height int) {
	left, top := p.margins()
	rules, z := p.state.Rules(), p.size
	return left + rules.Width()*z.across + max(z.width-z.across, 0), top + rules.Height()*z.down
}

func (p *picture) cell(c game.Cell) screen.Canvas {
	return p.cells.Sub(c.Col*p.size.across, c.Row*p.size.down, p.size.width, p.size.height)
}

// locate returns the cell under the mouse. A rule between cells is none.
func (p *picture) locate(mouse tea.Mouse) (game.Cell, bool) {
	x, y, inside := p.cells.Locate(mouse)
	if !inside {
		return game.Cell{}, false
	}
	z := p.size
	c := game.Cell{Row: y / z.down, Col: x / z.across}
	return c, p.state.Rules().Contains(c) && x%z.across < z.width && y%z.down < z.height
}

func ink(t theme.Theme, seat int) theme.Style {
	if seat == morpion.X {
		return t.Accent.Plus(theme.Bold)
	}
	return t.Second.Plus(theme.Bold)
}

func (p *picture) draw(t theme.Theme, c screen.Canvas) {
	left, top := p.margins()
	p.cells = c.Sub(left, top, c.W, c.H)
	if p.size.isRuled() {
		p.drawRules(t, c.Sub(left-1, top-1, c.W, c.H))
	}
	if !p.bare {
		p.drawCoordinates(t, c)
	}
	p.drawMarks(t)
	winning := p.state.WinningLine()
	for _, cell := range winning {
		p.drawWinning(t, cell)
	}
	if last, ok := p.state.Last(); ok {
		p.flank(last, '▸', '◂', ink(t, p.state.At(last)))
		if winning == nil && t.Washes {
			p.wash(last, t.Line)
		}
	}
	if p.cursor != nil {
		p.drawCursor(t)
	}
	for cell, l := range p.lights {
		p.wash(cell, l.wash)
	}
}

func (p *picture) drawRules(t theme.Theme, c screen.Canvas) {
	rules, z := p.state.Rules(), p.size
	line := func(left, fill, joint, right string) string {
		inside := strings.Repeat(fill, z.width)
		return left + strings.Repeat(inside+joint, rules.Width()-1) + inside + right
	}
	bottom := rules.Height() * z.down
	c.Text(0, 0, line("╭", "─", "┬", "╮"), t.Faint)
	c.Text(0, bottom, line("╰", "─", "┴", "╯"), t.Faint)
	between := line("├", "─", "┼", "┤")
	for y := 1; y < bottom; y++ {
		if y%z.down == 0 {
			c.Text(0, y, between, t.Faint)
			continue
		}
		for col := range rules.Width() + 1 {
			c.Set(col*z.across, y, '│', t.Faint)
		}
	}
}

func (p *picture) drawCoordinates(t theme.Theme, c screen.Canvas) {
	rules, z := p.state.Rules(), p.size
	left, top := p.margins()
	at := game.Cell{Row: -1, Col: -1}
	if p.cursor != nil {
		at = *p.cursor
	}
	style := func(lit bool) theme.Style {
		if lit {
			return t.Strong
		}
		return t.Muted
	}
	gutter := c.Sub(0, top, len(strconv.Itoa(rules.Height())), c.H)
	for row := range rules.Height() {
		gutter.Right(row*z.down+z.height/2, strconv.Itoa(row+1), style(row == at.Row))
	}
	for col := range rules.Width() {
		x, number := left+col*z.across+z.width/2, strconv.Itoa(col+1)
		if z != tightest {
			c.Text(x+1-len(number), 0, number, style(col == at.Col))
			continue
		}
		// Two digits side by side would touch the next two, so they are stacked.
		number = number[max(len(number)-top, 0):]
		for i, digit := range number {
			c.Set(x, top-len(number)+i, digit, style(col == at.Col))
		}
	}
}

func (p *picture) drawMarks(t theme.Theme) {
	rules, z := p.state.Rules(), p.size
	figures := [2][]string{figure(morpion.X, z.height, t.ASCII), figure(morpion.O, z.height, t.ASCII)}
	for i := range rules.Width() * rules.Height() {
		cell := game.Cell{Row: i / rules.Width(), Col: i % rules.Width()}
		c, l := p.cell(cell), p.lights[cell]
		switch seat := p.state.At(cell); {
		case seat != morpion.Empty:
			for y, line := range figures[seat] {
				c.Middle(y, line, ink(t, seat))
			}
		case l.label != "":
			c.Text(z.width/2+1-screen.Width(l.label), z.height/2, l.label, t.Strong)
		case !z.isRuled():
			c.Middle(0, "·", t.Faint)
		}
	}
}

func (p *picture) drawWinning(t theme.Theme, cell game.Cell) {
	seat := p.state.At(cell)
	if p.size != smallFigures || !t.Washes {
		p.wash(cell, ink(t, seat).Plus(theme.Reverse))
		return
	}
	// These figures touch the edge of their cell, so reversed they would fall apart.
	for y, line := range figure(seat, p.size.height, t.ASCII) {
		p.cell(cell).Middle(y, line, t.Strong)
	}
	p.wash(cell, t.Gain)
}

func (p *picture) wash(cell game.Cell, style theme.Style) { p.cell(cell).Tint(style) }

// flank puts a glyph on each side of a cell's mark.
func (p *picture) flank(cell game.Cell, left, right rune, style theme.Style) {
	c := p.cell(cell)
	if len(p.lights[cell].label) < 2 {
		c.Set(0, c.H/2, left, style)
	}
	c.Set(c.W-1, c.H/2, right, style)
}

// drawCursor gives a large cell only corners: washing it would send the
// terminal the whole figure again at every step.
func (p *picture) drawCursor(t theme.Theme) {
	c, style := p.cell(*p.cursor), ink(t, p.state.Turn())
	if c.H == 1 {
		p.flank(*p.cursor, '[', ']', t.Strong)
		c.Tint(t.Cursor)
		return
	}
	arm := "━"
	if p.size == smallFigures || t.ASCII {
		arm = "" // the figure needs the room
	}
	c.Text(0, 0, "┏"+arm, style)
	c.Right(0, arm+"┓", style)
	c.Text(0, c.H-1, "┗"+arm, style)
	c.Right(c.H-1, arm+"┛", style)
}

// The panel beside the board.
const (
	sideGap                  = 3
	narrowestSide, widerSide = 23, 34
	sideHeight               = 20
)

// drawWithSide centres the picture and a panel to its right, which it returns.
func (p *picture) drawWithSide(t theme.Theme, c screen.Canvas) screen.Canvas {
	room := c.W - 2
	p.fit(room-sideGap-narrowestSide, c.H)
	width, height := p.extent()
	side := min(room-sideGap-width, widerSide)
	c = c.Centre(width+sideGap+side, max(height, sideHeight))
	p.draw(t, c.Sub(0, 0, width, c.H).Centre(width, height))
	return c.Sub(width+sideGap, 0, side, c.H).Below(min(c.H-sideHeight, 1))
}
