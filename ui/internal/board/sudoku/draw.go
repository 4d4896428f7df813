package sudoku

import (
	"slices"
	"strconv"
	"strings"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/board/sudoku/picture"
	"grille/ui/internal/screen"
	"grille/ui/internal/theme"
)

// The rows that the controls leave for a short message, for a race's progress, and for a hint.
const messageRows, raceRows, hintRows = 4, 12, 16

func (b *sudokuBoard) Draw(c screen.Canvas, roomy bool) screen.Canvas {
	scene := picture.Of(b.state())
	scene.MarkClashes = b.s.Setting(mistakesSetting) != ignoreMistakes
	scene.Lights = b.hinted.Or(b.checked)
	if b.playing() {
		scene.Cursor, scene.Pencil, scene.Pinned = &b.cursor, b.mode != placing, b.pinned
		scene.Resting = scene.Lights.On() && b.cursor == b.rested
		scene.Glow = picture.Glow(b.s.Setting(glowSetting))
	}
	var side screen.Canvas
	b.layout, side = picture.Split(b.s.Theme, c, scene.Givens)
	b.layout.Draw(scene)
	side = side.Below(1)
	if !b.playing() {
		return side
	}
	if !b.layout.ShowsAllNotes() {
		side = drawCursorNotes(b.s, side, b.state(), b.cursor, scene.Lights.ShowCandidates())
	}
	side = drawLegend(b.s, side, scene.Lights)
	keep := messageRows
	switch {
	case roomy && side.H < hintRows+8:
		return side
	case roomy:
		keep = hintRows
	case b.host.View().Table != nil:
		keep = raceRows
	}
	// The controls come in order of need, for as long as there is room.
	for _, rows := range [][]screen.Row{{b.drawModes}, b.keypadRows(side.H-keep >= 16), b.toolRows(side.W), {b.drawProgress}} {
		if side.H-len(rows)-1 < keep {
			continue
		}
		for y, row := range rows {
			row(side.Sub(0, y, side.W, 1))
		}
		side = side.Below(len(rows) + 1)
	}
	return side
}

func (b *sudokuBoard) drawModes(c screen.Canvas) {
	x := 0
	for m, name := range [...]string{placing: "sudoku-board.mode.digit", noting: "sudoku-board.mode.note", striking: "sudoku-board.mode.strike"} {
		x = b.s.Button(c, x, 0, b.s.T(name), b.mode == mode(m), func() { b.mode = mode(m) })
	}
}

// keypadRows lays the digits out as a box is, each with how many are left to place.
func (b *sudokuBoard) keypadRows(spaced bool) (rows []screen.Row) {
	position := b.state().Position()
	left := slices.Repeat([]int{b.size}, b.size+1)
	for cell := range picture.Cells(b.size) {
		left[position.Digit(cell)]--
	}
	_, cols := position.Box()
	for first := 1; first <= b.size; first += cols {
		if spaced && first > 1 {
			rows = append(rows, func(screen.Canvas) {})
		}
		rows = append(rows, func(c screen.Canvas) {
			width := min((c.W+1)/cols, 9)
			for i := range cols {
				b.drawDigitKey(c.Sub(i*width, 0, width-1, 1), first+i, left[first+i])
			}
		})
	}
	return rows
}

func (b *sudokuBoard) drawDigitKey(c screen.Canvas, digit, left int) {
	t := b.s.Theme
	ink, count := t.Strong, "×"+strconv.Itoa(left)
	switch {
	case left <= 0:
		ink, count = t.Faint, "✓"
	case c.W < 6:
		count = strings.Map(func(r rune) rune { return r - '0' + '₀' }, strconv.Itoa(left))
	}
	c.Tint(t.Button)
	margin := max(c.W-5, 0) / 2
	switch symbol := picture.Symbol(digit); {
	case t.Washes:
		c.Text(margin, 0, symbol, ink)
		c.Text(c.W-margin-screen.Width(count), 0, count, t.Muted)
	case c.W < 6:
		c.Text(c.Text(0, 0, symbol, ink), 0, count, t.Muted)
	default: // with no background, brackets make the key, and keep it from reading as a product
		c.Text(c.Text(0, 0, "["+symbol+"]", ink), 0, count, t.Muted)
	}
	if digit == b.pinned {
		c.Tint(t.Selected)
	}
	c.OnClick(func() {
		// Nothing can be entered on a given, so there a key highlights its digit.
		if b.checked = (picture.Lights{}); b.state().Givens().Digit(b.cursor) != 0 {
			b.pin(digit)
		} else {
			b.typed(digit)
		}
	})
}

func (b *sudokuBoard) toolRows(width int) (rows []screen.Row) {
	tools := b.tools("key")
	half, first, second := (len(tools)+1)/2, 0, 0
	for i, tool := range tools {
		if i < half {
			first = max(first, screen.KeyWidth(tool)+2)
		} else {
			second = max(second, screen.KeyWidth(tool))
		}
	}
	if first+second > width {
		half = len(tools)
	}
	for i := range half {
		rows = append(rows, func(c screen.Canvas) {
			b.s.DrawKey(c, 0, 0, tools[i])
			if i+half < len(tools) {
				b.s.DrawKey(c, first, 0, tools[i+half])
			}
		})
	}
	return rows
}

func (b *sudokuBoard) drawProgress(c screen.Canvas) {
	t := b.s.Theme
	done, total := b.state().Progress()
	c = c.Sub(0, 0, 26, 1)
	x := c.Right(0, strconv.Itoa(done)+"/"+strconv.Itoa(total), t.Muted)
	c.Sub(0, 0, min(x, c.W-2*len(strconv.Itoa(total))-1)-1, 1).Bar(done, total, t.Accent, t.Faint)
}

// drawLegend explains a chain's two colours, if one is lit, on the last row of c. It returns the room above.
func drawLegend(s *screen.Session, c screen.Canvas, lights picture.Lights) screen.Canvas {
	if !lights.Chain() {
		return c
	}
	t := s.Theme
	x := c.Text(0, c.H-1, " "+s.T("sudoku-board.true")+" ", t.Strong.With(t.Proof))
	c.Text(x+1, c.H-1, " "+s.T("sudoku-board.false")+" ", t.Strong.With(t.Proof2))
	return c.Sub(0, 0, c.W, c.H-1)
}

// drawCursorNotes lists the notes of a cell that may be too small for them, or
// all its candidates, on the last row of c. It returns the room above.
func drawCursorNotes(s *screen.Session, c screen.Canvas, state *sudoku.State, cursor game.Cell, all bool) screen.Canvas {
	t, row := s.Theme, c.Below(c.H-1)
	notes, struck := state.Notes(cursor), state.Struck(cursor)
	if all {
		notes, struck = state.Candidates(cursor), nil
	}
	x := row.Text(0, 0, s.Cell(cursor), t.Muted)
	gap := min(max(row.W-x-1, 0)/max(2*(len(notes)+len(struck)), 1), 1)
	x = min(x+1, row.W-len(notes)-len(struck))
	for digit := 1; digit <= state.Givens().Size(); digit++ {
		switch {
		case slices.Contains(notes, digit):
			x = row.Text(x, 0, picture.Symbol(digit), t.Title) + gap
		case slices.Contains(struck, digit):
			x = row.Text(x, 0, picture.Symbol(digit), theme.Style{Fg: t.Bad.Fg, Attr: theme.Strike}) + gap
		}
	}
	return c.Sub(0, 0, c.W, c.H-1)
}
