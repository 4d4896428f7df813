package nonogram

import (
	"strconv"

	"grille/game"
	"grille/game/nonogram"
	"grille/ui/internal/screen"
	"grille/ui/internal/theme"
)

// place fits the puzzle to c, and returns the room of the grid and of the side panel.
func (e *easel) place(c screen.Canvas) (grid, side screen.Canvas) {
	const sideHeight = 20
	old := e.layout
	e.layout = fit(e.state.Clues(), e.sizes, c)
	l := &e.layout
	l.rows.first, l.cols.first = old.rows.first, old.cols.first
	l.rows.reveal(e.cursor.Row)
	l.cols.reveal(e.cursor.Col)
	spare := c.W - l.width() - l.side
	gap := min(max(spare-2, (spare+1)/2), 3)
	x, top := (spare-gap+1)/2, (c.H-l.height())/2
	return c.Sub(x, top, l.width(), l.height()), c.Sub(x+l.width()+gap, max(min(top, (c.H-sideHeight)/2), 0), l.side, c.H)
}

func (e *easel) drawGrid(c screen.Canvas) {
	l, t := e.layout, e.s.Theme
	frame := c.Sub(l.clueW, l.clueH, c.W, c.H)
	e.cells = frame.Sub(1, 1, l.cols.size(), l.rows.size())
	area := func(cell game.Cell) screen.Canvas {
		return e.cells.Sub(l.cols.at(cell.Col), l.rows.at(cell.Row), l.cols.pitch, l.rows.pitch)
	}
	for row := l.rows.first; row < l.rows.end(); row++ {
		e.drawRowClue(c.Sub(0, l.clueH+1+l.rows.at(row), l.clueW, l.rows.pitch), row)
		for col := l.cols.first; col < l.cols.end(); col++ {
			cell := game.Cell{Row: row, Col: col}
			e.face(cell).draw(area(cell), t)
		}
	}
	for col := l.cols.first; col < l.cols.end(); col++ {
		e.drawColumnClue(c.Sub(l.clueW+1+l.cols.at(col), 0, l.cols.pitch, l.clueH), col)
	}
	e.drawRules(frame)
	if !e.light.proving {
		e.face(e.cursor).drawCursor(area(e.cursor), t)
	}
}

func (e *easel) face(cell game.Cell) face {
	rows := e.layout.rows
	f, lit := e.light.faces[cell]
	if !lit {
		f = face{mark: e.state.Mark(cell)}
		for _, line := range linesThrough(cell) {
			f.wash = f.wash.With(e.washOf(line))
		}
		if e.light.proving && !e.light.lines[linesThrough(cell)[0]] && !e.light.lines[linesThrough(cell)[1]] && e.s.Theme.Washes {
			f.ink = e.s.Theme.Faint
		}
	}
	f.overRule = rows.rule == 0 && rows.ruledAfter(cell.Row)
	f.underRule = rows.rule == 0 && rows.ruledAfter(cell.Row-1)
	return f
}

// washOf returns the background of a line and of its clue.
func (e *easel) washOf(line nonogram.Line) theme.Style {
	switch {
	case e.light.broken != nil && *e.light.broken == line && e.s.Theme.Washes:
		return e.s.Theme.Loss
	case e.light.lines[line]:
		return e.s.Theme.Look
	case len(e.light.lines) == 0 && e.holdsCursor(line):
		return e.s.Theme.Line
	}
	return theme.Style{}
}

func (e *easel) holdsCursor(line nonogram.Line) bool {
	return line.Cell(placeOf(line, e.cursor)) == e.cursor
}

// drawRules draws the frame and a rule every five cells. Where the grid goes
// on out of view, the frame has arrows, and the top one numbers the columns.
func (e *easel) drawRules(c screen.Canvas) {
	l, t := e.layout, e.s.Theme
	uprights := []int{0}
	for col := l.cols.first; col < l.cols.end(); col++ {
		if l.cols.ruledAfter(col) || col == l.cols.end()-1 {
			uprights = append(uprights, l.cols.at(col)+l.cols.pitch+l.cols.rule)
		}
	}
	for _, x := range uprights {
		c.Sub(x, 0, 1, c.H).Fill('│', t.Faint)
	}
	across := func(y int, joints string) {
		glyphs := []rune(joints)
		c.Sub(0, y, c.W, 1).Fill('─', t.Faint)
		for i, x := range uprights {
			c.Set(x, y, glyphs[min(i, 1)+i/(len(uprights)-1)], t.Faint)
		}
	}
	across(0, "╭┬╮")
	for row := l.rows.first; row < l.rows.end() && l.rows.rule == 1; row++ {
		if l.rows.ruledAfter(row) {
			across(1+l.rows.at(row)+l.rows.pitch, "├┼┤")
		}
	}
	if l.foot == 1 {
		across(c.H-1, "╰┴╯")
	}
	for col := l.cols.first; col < l.cols.end() && l.cols.scrolls(); col++ {
		if number := strconv.Itoa(col + 1); col%band == band-1 && col > l.cols.first {
			c.Text(l.cols.at(col)+l.cols.pitch-len(number), 0, number, t.Faint)
		}
	}
	for _, arrow := range []struct {
		more  bool
		x, y  int
		glyph rune
	}{
		{l.cols.first > 0, 0, 0, '◂'}, {l.cols.end() < l.cols.total, c.W - 1, 0, '▸'},
		{l.rows.first > 0, c.W - 1, 1, '▴'}, {l.rows.end() < l.rows.total, c.W - 1, c.H - 1, '▾'},
	} {
		if arrow.more {
			c.Set(arrow.x, arrow.y, arrow.glyph, t.Second)
		}
	}
}
