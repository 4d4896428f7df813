package paint

import (
	"cmp"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"

	"grille/game"
	"grille/game/nonogram"
	"grille/ui/internal/theme"
)

// A Role is why a cell, a line or a number stands out.
type Role int

// The roles. From Look on they are a hint's, as in the theme.
const (
	Plain Role = iota
	// Dim is for what is done, or is no part of a proof.
	Dim
	// Hovered is under the mouse, and Current in line with the cursor.
	Hovered
	Current
	Look
	// Focus is what a proof is about.
	Focus
	Proof
	Proof2
	Gain
	Loss
)

func (r Role) wash(t *theme.Theme) theme.Style {
	return [...]theme.Style{
		Hovered: t.Button, Current: t.Line, Look: t.Look, Focus: t.Look, Proof: t.Proof, Proof2: t.Proof2, Gain: t.Gain, Loss: t.Loss,
	}[r]
}

// A Face is how a cell looks.
type Face struct {
	Mark   nonogram.Mark
	Colour int
	// Role, if set, replaces that of its lines.
	Role Role
	// Proposed draws the mark small, after any Label. With no mark, a Label stands alone.
	Proposed bool
	Label    string
	// Count, if set, is the length of a stroke, which the cursor shows.
	Count int
}

// padded sets text in a width, ending at a column if it can.
func padded(text string, end, width int) string {
	before := max(min(end+1, width)-lipgloss.Width(text), 0)
	return strings.Repeat(" ", before) + text + strings.Repeat(" ", max(width-before-lipgloss.Width(text), 0))
}

// middle returns the column of a cell that holds its glyph, under the last digit of its clue.
func middle(width int) int { return max(width/2-1, 1) }

func (p *painter) roleOf(cell game.Cell, f Face) Role {
	role := max(p.Line(nonogram.Line{Index: cell.Row}), p.Line(nonogram.Line{Column: true, Index: cell.Col}))
	return cmp.Or(f.Role, role)
}

// inkFor returns a filled cell's. In black and white, it can also show a role.
func (p *painter) inkFor(f Face, role Role) Ink {
	style := [...]theme.Style{Dim: p.Faint, Focus: p.Second, Gain: p.Good, Loss: p.Bad}[role]
	if p.Palette != nil || style.Fg == 0 || f.Role != role && role != Dim {
		return p.inks[max(f.Colour, 1)]
	}
	if p.roleInks[role] == (Ink{}) {
		p.roleInks[role] = inkOf(p.Theme, style)
	}
	return p.roleInks[role]
}

// glyph returns the small form of a face's mark.
func (p *painter) glyph(f Face) string {
	switch {
	case f.Label != "" && !f.Proposed:
		return f.Label
	case f.Colour > 0 && p.Symbols && f.Mark == nonogram.Filled:
		return f.Label + Symbol(f.Colour)
	case f.Colour > 0 && p.Symbols:
		return "?" + Symbol(f.Colour)
	}
	return f.Label + [...]string{"·", "■", "✕", "▒", "?"}[f.Mark]
}

// cell draws one of the lines of a cell.
func (p *painter) cell(cell game.Cell, line int) {
	width, height := p.Zoom.cell()
	f := p.Face(cell)
	role, ink := p.roleOf(cell, f), p.Faint
	paper := role.wash(p.Theme)
	if paper == (theme.Style{}) && (cell.Row/Band+cell.Col/Band)%2 == 1 {
		paper = p.Shade
	}
	solid, central := f.Mark == nonogram.Filled && !f.Proposed, line == (height-1)/2
	switch {
	case p.Cursor != nil && *p.Cursor == cell:
		p.cursor(f, line, paper)
		return
	case solid, f.Mark == nonogram.MaybeFilled && (!p.Symbols || !central):
		p.tile(cell, f, role, line, paper)
		return
	case f.Proposed && f.Colour > 0 && p.Palette != nil && p.Depth > theme.NoColour && central:
		ink, paper = theme.Style{}, p.inks[f.Colour].Chip
	case f.Proposed, f.Label != "":
		ink = p.Strong
	case f.Mark == nonogram.Crossed && role != Dim:
		ink = p.Muted
	case f.Mark > nonogram.Crossed:
		ink = p.Second
	}
	text := ""
	if central {
		text = p.glyph(f)
	}
	if line == height-1 && p.ruled(p.Rows, cell.Row) && !p.Washes {
		ink = ink.Plus(theme.Underline)
	}
	if body := max(width-1, 2, lipgloss.Width(text)); body < width {
		p.Put(padded(text, middle(width), body), ink.With(paper))
		p.gutter(cell, paper)
	} else {
		p.Put(padded(text, middle(width), width), ink.With(paper))
	}
}

// ruled reports whether a band ends after a row or a column.
func (*painter) ruled(a Axis, i int) bool { return i%Band == Band-1 && i < a.Total-1 }

// gutter draws the gap that follows a cell.
func (p *painter) gutter(cell game.Cell, paper theme.Style) {
	if p.ruled(p.Cols, cell.Col) && !p.Washes {
		p.Put("│", p.Faint)
	} else {
		p.Put(" ", paper)
	}
}

// tile draws a filled cell short of its right and lower edges, so that a run can be counted.
func (p *painter) tile(cell game.Cell, f Face, role Role, line int, paper theme.Style) {
	width, height := p.Zoom.cell()
	ink, block := p.inkFor(f, role), "█"
	if !p.Washes { // reversed or struck out, a block would read as empty
		paper = theme.Style{}
	}
	switch {
	case f.Mark == nonogram.MaybeFilled && p.Palette == nil:
		ink, block = p.inkFor(Face{Role: Focus}, Focus), "▒"
	case f.Mark == nonogram.MaybeFilled:
		block = "▒"
	case !p.Washes && f.Role >= Focus:
		block = "▓"
	case height == 1 && !p.ASCII:
		block = "▇"
	}
	if height > 1 && line == height-1 {
		block = "▀"
	}
	body := width - 1
	if p.Zoom == narrow && ink.second != 0 && !p.ASCII { // with no room for a gap, two tones alternate
		ink, body = ink.striped(cell.Col), width
	}
	switch {
	case p.Symbols && f.Mark == nonogram.Filled && line == (height-1)/2:
		p.Put(padded(Symbol(f.Colour), middle(width), body), ink.Chip)
	case block == "█" && p.Washes && !p.ASCII: // some fonts leave a seam round a block
		p.Put(strings.Repeat(block, body), theme.Style{Fg: ink.Solid.Fg, Bg: ink.Solid.Fg})
	default:
		p.Put(strings.Repeat(block, body), ink.Solid.With(paper))
	}
	if body < width {
		p.gutter(cell, paper)
	}
}

// cursor draws a cell within brackets, so that it shows without colour.
func (p *painter) cursor(f Face, line int, paper theme.Style) {
	width, height := p.Zoom.cell()
	style, text := p.Strong.With(p.Theme.Cursor), ""
	solid := f.Mark == nonogram.Filled && !f.Proposed
	if solid && p.Palette != nil {
		style = p.inks[f.Colour].stressed(p.Theme)
	} else if solid && p.Washes {
		style = inkOf(p.Theme, p.Second).Chip.Plus(theme.Bold)
	}
	switch glyph := []rune(p.glyph(f)); {
	case line != (height-1)/2:
	case f.Count > 0 && f.Count < 100:
		text = padded(strconv.Itoa(f.Count), middle(width), min(width, 3))
	case p.Zoom == narrow && f.Mark == nonogram.Blank:
		text = "[]"
	case p.Zoom == narrow:
		text = "[" + string(glyph[len(glyph)-1])
	default:
		text = "[" + string(glyph[len(glyph)-1]) + "]"
	}
	switch {
	case height == 1:
		p.Put(text, style)
		return
	case line < height-1:
		p.Put(padded(text, middle(width)+1, width-1), style)
	case p.Washes:
		p.Put(strings.Repeat("▀", width-1), theme.Style{Fg: style.Bg}.With(paper))
	default:
		p.Put(strings.Repeat("▀", width-1), theme.Style{Fg: style.Bg})
	}
	p.Put(" ", theme.Style{Bg: paper.Bg})
}
