package screen

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/theme"
)

// A Canvas is a rectangle of the screen, drawn on with coordinates of its own.
// What falls outside it is cut off, and tests report it.
type Canvas struct {
	// W and H are its size in cells.
	W, H  int
	x, y  int
	sheet *sheet
}

// Sub returns the part of c at x, y.
func (c Canvas) Sub(x, y, w, h int) Canvas {
	return Canvas{W: max(min(w, c.W-x), 0), H: max(min(h, c.H-y), 0), x: c.x + x, y: c.y + y, sheet: c.sheet}
}

// Below returns the rows of c from y down.
func (c Canvas) Below(y int) Canvas { return c.Sub(0, y, c.W, c.H-y) }

// Centre returns a part of that size, or as much as there is, in the middle of c.
func (c Canvas) Centre(w, h int) Canvas {
	return c.Sub(max(c.W-w, 0)/2, max(c.H-h, 0)/2, w, h)
}

// Set draws one glyph. Like all drawing, it keeps the background that is
// there unless the style has its own.
func (c Canvas) Set(x, y int, glyph rune, style theme.Style) {
	if !c.put(x, y, glyph, style) {
		c.sheet.noteClipped(string(glyph))
	}
}

func (c Canvas) put(x, y int, glyph rune, style theme.Style) bool {
	if x < 0 || y < 0 || x >= c.W || y >= c.H {
		return false
	}
	at := c.sheet.at(c.x+x, c.y+y)
	if at == nil {
		return false
	}
	*at = cell{glyph, theme.Style{Bg: at.style.Bg, Attr: at.style.Attr & theme.Reverse}.With(style)}
	return true
}

// Text draws a line, and returns the column after it. Control characters are
// dropped, so any text is safe.
func (c Canvas) Text(x, y int, text string, style theme.Style) int {
	whole := true
	for _, glyph := range text {
		width := glyphWidth(glyph)
		if width == 2 && !c.put(x+1, y, rightHalf, style) || width > 0 && !c.put(x, y, glyph, style) {
			whole = false
		}
		x += width
	}
	if !whole {
		c.sheet.noteClipped(text)
	}
	return x
}

// Right draws a line against the right edge, and returns its first column.
func (c Canvas) Right(y int, text string, style theme.Style) int {
	x := c.W - Width(text)
	c.Text(x, y, text, style)
	return x
}

// Middle draws a centred line.
func (c Canvas) Middle(y int, text string, style theme.Style) {
	c.Text((c.W-Width(text))/2, y, text, style)
}

// Paragraph draws text wrapped to the width of c from row y, and returns the row after it.
func (c Canvas) Paragraph(y int, text string, style theme.Style) int {
	for _, line := range Wrap(text, c.W) {
		c.Text(0, y, line, style)
		y++
	}
	return y
}

// Fill covers c with a glyph, replacing all that was there.
func (c Canvas) Fill(glyph rune, style theme.Style) {
	c.each(func(at *cell) { *at = cell{glyph, style} })
}

// Tint lays a style over all of c.
func (c Canvas) Tint(style theme.Style) {
	c.each(func(at *cell) { at.style = at.style.With(style) })
}

func (c Canvas) each(change func(*cell)) {
	for y := range c.H {
		for x := range c.W {
			if at := c.sheet.at(c.x+x, c.y+y); at != nil {
				change(at)
			}
		}
	}
}

// A Border is the corners of a box, clockwise from the top left, then its
// horizontal and its vertical edge.
type Border [6]rune

// The borders that boxes use.
var (
	Round = Border{'╭', '╮', '╯', '╰', '─', '│'}
	Heavy = Border{'┏', '┓', '┛', '┗', '━', '┃'}
)

// Box draws a border along the edge of c, and returns the inside.
func (c Canvas) Box(border Border, style theme.Style) Canvas {
	edge := strings.Repeat(string(border[4]), max(c.W-2, 0))
	c.Text(0, 0, string(border[0])+edge+string(border[1]), style)
	c.Text(0, c.H-1, string(border[3])+edge+string(border[2]), style)
	for y := 1; y < c.H-1; y++ {
		c.Set(0, y, border[5], style)
		c.Set(c.W-1, y, border[5], style)
	}
	return c.Sub(1, 1, c.W-2, c.H-2)
}

// Bar draws a progress bar along the first row of c.
func (c Canvas) Bar(done, total int, full, empty theme.Style) {
	for x := range c.W {
		if total > 0 && x*total < done*c.W {
			c.Set(x, 0, '━', full)
		} else {
			c.Set(x, 0, '╌', empty)
		}
	}
}

// OnClick makes c a button until the next frame.
func (c Canvas) OnClick(action func()) {
	c.sheet.buttons = append(c.sheet.buttons, button{c, action})
}

// Locate turns a mouse position into the coordinates of c. A page keeps the
// canvas that it last drew on for this.
func (c Canvas) Locate(mouse tea.Mouse) (x, y int, inside bool) {
	x, y = mouse.X-c.x, mouse.Y-c.y
	return x, y, x >= 0 && y >= 0 && x < c.W && y < c.H
}
