package editor

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/ui/internal/board"
	"grille/ui/internal/board/nonogram/words"
	"grille/ui/internal/screen"
	"grille/ui/internal/theme"
)

const (
	panelWidth   = 25
	panelHeight  = 20
	largestScale = 3
)

// A viewport is the part of the drawing on show. A cell is scale lines high
// and twice as wide.
type viewport struct {
	canvas     screen.Canvas
	first      game.Cell
	rows, cols int
	scale      int
	// pointed says that the mouse, not a key, last moved the cursor.
	pointed bool
}

// locate returns the cell under the mouse, or the nearest one.
func (v viewport) locate(mouse tea.Mouse, d drawing) (cell game.Cell, inside bool) {
	x, y, inside := v.canvas.Locate(mouse)
	scale := max(v.scale, 1)
	return game.Cell{
		Row: max(min(v.first.Row+(y+scale)/scale-1, d.Height()-1), 0),
		Col: max(min(v.first.Col+(x+2*scale)/(2*scale)-1, d.Width()-1), 0),
	}, inside
}

func (p *page) Draw(c screen.Canvas) {
	s, d, v := p.s, p.drawing(), &p.view
	name := s.T("nonogram-editor.untitled")
	if p.doc.path != "" {
		name = filepath.Base(p.doc.path)
	}
	detail := fmt.Sprintf("%d×%d · ", d.Width(), d.Height()) + screen.Fit(cmp.Or(d.title, name), 28)
	if p.unsaved {
		detail += " · " + s.T("nonogram-editor.draft")
	}
	c = s.Heading(c, s.T("nonogram-editor.title"), detail)

	roomW, roomH := c.W-panelWidth-5, c.H-2
	v.scale = max(min(roomW/(2*d.Width()), roomH/d.Height(), largestScale), 1)
	v.rows, v.cols = min(d.Height(), roomH), min(d.Width(), roomW/2)
	v.first = game.Cell{Row: p.follow(v.first.Row, v.rows, d.Height(), p.cursor.Row), Col: p.follow(v.first.Col, v.cols, d.Width(), p.cursor.Col)}
	width, height := 2*v.scale*v.cols+2, v.scale*v.rows+2
	body := c.Centre(width+2+panelWidth, max(height, panelHeight))
	p.drawGrid(body.Sub(0, (body.H-height)/2, width, height))
	p.drawPanel(body.Sub(width+2, 0, panelWidth, body.H))
	if p.question != nil {
		p.drawQuestion(c.Centre(64, 6))
	}
}

// follow scrolls with a margin for the keys, but never from under the mouse,
// which scrolls by dragging out of the frame.
func (p *page) follow(first, size, total, cursor int) int {
	if p.view.pointed {
		return board.Reveal(first, size, total, cursor)
	}
	return board.Follow(first, size, total, cursor)
}

func (p *page) drawGrid(frame screen.Canvas) {
	d, v, t := p.drawing(), &p.view, p.s.Theme
	v.canvas = frame.Box(screen.Round, t.Faint)
	for _, edge := range []struct {
		hidden bool
		x, y   int
		arrow  rune
	}{
		{v.first.Row > 0, frame.W / 2, 0, '▲'},
		{v.first.Row+v.rows < d.Height(), frame.W / 2, frame.H - 1, '▼'},
		{v.first.Col > 0, 0, frame.H / 2, '◀'},
		{v.first.Col+v.cols < d.Width(), frame.W - 1, frame.H / 2, '▶'},
	} {
		if edge.hidden {
			frame.Set(edge.x, edge.y, edge.arrow, t.Accent)
		}
	}
	for y := range v.rows {
		for x := range v.cols {
			cell := game.Cell{Row: v.first.Row + y, Col: v.first.Col + x}
			p.drawCell(v.canvas.Sub(2*v.scale*x, v.scale*y, 2*v.scale, v.scale), cell, d.Filled(cell.Row, cell.Col))
		}
	}
}

func (p *page) drawCell(c screen.Canvas, cell game.Cell, filled bool) {
	t, ambiguous := p.s.Theme, p.check.ambiguous[cell]
	paper := theme.Style{}
	if (cell.Row/5+cell.Col/5)%2 == 1 {
		paper = t.Shade
	}
	x, y := c.W/2-1, (c.H-1)/2
	switch {
	case cell == p.cursor && filled:
		c.Fill(' ', t.Accent.Plus(theme.Reverse))
		c.Text(x, y, "[]", t.Accent.Plus(theme.Reverse|theme.Bold))
	case cell == p.cursor:
		c.Fill(' ', t.Line)
		c.Text(x, y, "[]", t.Title)
	case filled && ambiguous:
		c.Fill('▒', t.Warn.With(paper))
	case filled:
		c.Fill('█', t.Text)
	case ambiguous:
		c.Fill(' ', paper)
		c.Set(x+1, y, '?', t.Warn)
	default:
		c.Fill(' ', paper)
		c.Set(x+1, y, '·', t.Faint)
	}
}

func (p *page) drawPanel(c screen.Canvas) {
	s, t, d := p.s, p.s.Theme, p.drawing()
	headline, style, detail := p.opinion()
	y := c.Paragraph(c.Paragraph(1, headline, style), detail, t.Muted)
	if p.check.verdict == game.Multiple || p.check.verdict == game.Unknown {
		s.DrawKey(c, 0, y, s.Key("m", "m", "nonogram-editor.key.fix"))
	} else if level := (screen.Option{Area: area, Name: "level"}); p.check.level != "" && !d.isBlank() {
		c.Text(c.Text(0, y, level.Label(s.Lang), t.Muted)+1, y, level.Word(s.Lang, string(p.check.level)), t.Strong)
	}

	puzzle := d.Puzzle()
	y = p.drawClue(c, 7, "nonogram-editor.row", p.cursor.Row, puzzle.Row(p.cursor.Row))
	y = p.drawClue(c, y, "nonogram-editor.column", p.cursor.Col, puzzle.Column(p.cursor.Col))

	rest := c.Below(y + 1)
	text, style := p.notice.Text, t.Accent
	switch {
	case p.notice.Bad:
		text, style = "✕ "+text, t.Warn
	case p.task.Running():
		text = s.T("nonogram-editor.working")
	case p.stroke.pen:
		text = s.T("nonogram-editor.pen-down")
	}
	if text == "" {
		p.drawMiniature(rest)
	}
	drawAtMost(rest, text, style)
}

// opinion words the result of the check.
func (p *page) opinion() (headline string, style theme.Style, detail string) {
	s, t, r := p.s, p.s.Theme, p.check.result
	switch {
	case p.drawing().isBlank():
		return s.T("nonogram-editor.blank"), t.Strong, s.T("nonogram-editor.blank.detail")
	case r.lineSolvable:
		return "✓ " + s.T("nonogram-editor.unique"), t.Good, s.T("nonogram-editor.unique.lines")
	case r.verdict == game.Unique:
		return "✓ " + s.T("nonogram-editor.unique"), t.Good, s.T("nonogram-editor.unique.search")
	case r.verdict == game.Multiple && r.more:
		return "✕ " + s.T("nonogram-editor.multiple"), t.Warn, s.N("nonogram-editor.multiple.at-least", len(r.ambiguous))
	case r.verdict == game.Multiple:
		return "✕ " + s.T("nonogram-editor.multiple"), t.Warn, s.N("nonogram-editor.multiple.cells", len(r.ambiguous))
	case r.verdict == game.Unknown:
		return "? " + s.T("nonogram-editor.unknown"), t.Warn, s.T("nonogram-editor.unknown.detail")
	}
	return s.T("nonogram-editor.checking"), t.Muted, ""
}

func (p *page) drawClue(c screen.Canvas, y int, label string, index int, clue []int) int {
	const lines, indent = 2, 12
	c.Text(0, y, p.s.T(label, "number", strconv.Itoa(index+1)), p.s.Theme.Muted)
	drawAtMost(c.Sub(indent, y, c.W, lines), strings.Join(words.Numbers(clue), " "), p.s.Theme.Strong)
	return y + lines
}

// drawAtMost draws as much of a text, which may hold a path, as there is room for.
func drawAtMost(c screen.Canvas, text string, style theme.Style) {
	lines := screen.Wrap(text, c.W)
	for y, line := range lines[:min(len(lines), c.H)] {
		if y == c.H-1 {
			line = screen.Fit(strings.Join(lines[y:], " "), c.W)
		}
		c.Text(0, y, line, style)
	}
}

// drawMiniature shows the whole drawing, and where it is ambiguous.
func (p *page) drawMiniature(c screen.Canvas) {
	d, t := p.drawing(), p.s.Theme
	c = p.kit.Miniature(c, d.Picture, t.Muted.With(t.Shade))
	for cell := range p.check.ambiguous {
		c.Sub(cell.Col*c.W/d.Width(), cell.Row*c.H/d.Height(), 1, 1).Tint(t.Warn.With(t.Line))
	}
}

func (p *page) drawQuestion(c screen.Canvas) {
	s, q := p.s, p.question
	c.Fill(' ', theme.Style{})
	inside := c.Box(screen.Round, s.Theme.Accent)
	inside = inside.Sub(1, 0, inside.W-2, inside.H)
	drawAtMost(inside.Sub(0, 0, inside.W, 2), q.prompt, s.Theme.Text)
	if q.input != nil {
		q.input.Draw(s, inside.Below(2))
		return
	}
	x := s.Button(inside, 0, 3, s.Sentence(s.T("key.yes")), true, func() { p.answer(screen.Press("enter")) })
	s.Button(inside, x+2, 3, s.Sentence(s.T("key.no")), false, func() { p.answer(screen.Press("esc")) })
}
