package paint

import (
	"strconv"
	"strings"

	"grille/game"
	"grille/game/nonogram"
	"grille/ui/internal/theme"
	"grille/ui/internal/widget"
)

// A Scene is all that shows of a grid.
type Scene struct {
	Layout
	Palette []nonogram.Colour
	// Symbols writes each colour's letter in its cells and its numbers.
	Symbols bool
	Face    func(game.Cell) Face
	Clue    func(nonogram.Line) []Number
	// Line returns the role of a line's cells and clue.
	Line func(nonogram.Line) Role
	// Cursor is nil when there is none to show.
	Cursor *game.Cell
	// Alone is set for a single row between two spare ones, which have no number.
	Alone bool
}

type painter struct {
	Scene
	*widget.Grid
	inks []Ink
	// roleInks are found when first needed.
	roleInks [Loss + 1]Ink
}

// Draw draws the clues above and to the left, and the numbers of the lines on the other two sides.
func (s Scene) Draw(t *theme.Theme) string {
	p := &painter{Scene: s, Grid: widget.NewGrid(t), inks: Inks(t.Sheet(), s.Palette)}
	width, height := s.Zoom.cell()
	p.columnClues()
	p.Blank(s.clueWidth)
	p.edge(s.Cols.First > 0, "◂", "╭")
	p.Put(strings.Repeat("─", s.Cols.Shown*width-1), p.Faint)
	p.edge(s.Cols.End() < s.Width, "▸", "─")
	p.Blank(s.rulerWidth())
	p.EndRow()
	if s.Zoom == Farthest {
		p.pixelRows()
	}
	for row := s.Rows.First; row < s.Rows.End() && s.Zoom != Farthest; row++ {
		for line := range height {
			central := line == (height-1)/2
			p.rowClue(row, central)
			p.edge(row == s.Rows.First && row > 0 && line == 0, "▴", "│")
			for col := s.Cols.First; col < s.Cols.End(); col++ {
				p.cell(game.Cell{Row: row, Col: col}, line)
			}
			p.rowNumber(row, central && !s.Alone)
		}
	}
	p.columnNumbers()
	return p.String()
}

// edge draws a piece of the frame, or an arrow where the grid goes on out of view.
func (p *painter) edge(more bool, arrow, rule string) {
	if more {
		p.Put(arrow, p.Second)
	} else {
		p.Put(rule, p.Faint)
	}
}

func (p *painter) numberInk(line nonogram.Line) theme.Style {
	switch {
	case p.Line(line) > Dim:
		return p.Title
	case line.Index%Band == Band-1:
		return p.Muted
	}
	return p.Faint
}

func (p *painter) rowNumber(row int, written bool) {
	if width := p.rulerWidth(); written {
		p.Put(padded(strconv.Itoa(row+1), width, width), p.numberInk(nonogram.Line{Index: row}))
	} else {
		p.Blank(width)
	}
	p.EndRow()
}

// columnNumbers numbers every column, or where those would touch, every fifth and the cursor's.
func (p *painter) columnNumbers() {
	width, _ := p.Zoom.cell()
	p.Blank(p.clueWidth)
	p.edge(p.Rows.End() < p.Height, "▾", " ")
	written := 0
	for col := p.Cols.First; col < p.Cols.End(); col++ {
		line, number := nonogram.Line{Column: true, Index: col}, strconv.Itoa(col+1)
		start := (col-p.Cols.First)*width + max(min(middle(width), width-1)+1-len(number), min(width-len(number), 0))
		wanted := len(strconv.Itoa(p.Width)) < width || p.Line(line) >= Current || col%Band == Band-1 && !p.besideLit(col)
		if wanted && (start > written || start == 0 && written == 0) {
			p.Blank(start - written)
			p.Put(number, p.numberInk(line))
			written = start + len(number)
		}
	}
	p.Blank(p.Cols.Shown*width + p.rulerWidth() - written)
}

// besideLit reports whether a column's number would touch that of a lit column.
func (p *painter) besideLit(col int) bool {
	lit := func(col int) bool { return p.Line(nonogram.Line{Column: true, Index: col}) >= Current }
	return lit(col+1) || p.Zoom == Farthest && lit(col+2)
}

// pixelRows draws the farthest zoom.
func (p *painter) pixelRows() {
	for row := p.Rows.First; row < p.Rows.End(); row += 2 {
		p.edge(row == p.Rows.First && row > 0, "▴", "│")
		for col := p.Cols.First; col < p.Cols.End(); col++ {
			upper, lower := game.Cell{Row: row, Col: col}, game.Cell{Row: row + 1, Col: col}
			if at := p.Cursor; !p.Washes && at != nil && (*at == upper || *at == lower) {
				p.Put(map[game.Cell]string{upper: "^", lower: "v"}[*at], p.Selected)
			} else {
				putPixels(p.Grid, p.pixel(upper), p.pixel(lower))
			}
		}
		numbered := row
		if next := row + 1; next < p.Rows.End() && (p.Line(nonogram.Line{Index: next}) >= Current || next%Band == Band-1 && p.Line(nonogram.Line{Index: row}) < Current) {
			numbered = next
		}
		p.rowNumber(numbered, numbered%Band == Band-1 || p.Line(nonogram.Line{Index: numbered}) >= Current)
	}
}

func (p *painter) pixel(cell game.Cell) pixel {
	if cell.Row >= p.Rows.End() {
		return pixel{}
	}
	f := p.Face(cell)
	role := p.roleOf(cell, f)
	switch {
	case p.Cursor != nil && *p.Cursor == cell:
		return pixel{p.Bad.Fg, true}
	case f.Mark == nonogram.Filled && !f.Proposed:
		return pixel{p.inkFor(f, role).Solid.Fg, true}
	case !p.Washes:
		return pixel{}
	case f.Mark == nonogram.Crossed && role < Look:
		return pixel{colour: p.Same.Bg}
	case role <= Dim && (cell.Row/Band+cell.Col/Band)%2 == 1:
		return pixel{colour: p.Shade.Bg}
	}
	return pixel{colour: role.wash(p.Theme).Bg}
}
