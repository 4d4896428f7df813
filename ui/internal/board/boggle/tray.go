package boggle

import (
	"slices"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/game/boggle"
	"grille/ui/internal/screen"
	"grille/ui/internal/theme"
)

// A dieSize is a die's width and height in cells, and the distance from one to the next.
type dieSize struct{ w, h, stepX, stepY int }

var (
	largeDie = dieSize{11, 5, 12, 5}
	plainDie = dieSize{7, 3, 8, 3}
	flatDie  = dieSize{5, 1, 6, 2} // no border
)

// A tray is the board as the player has turned it.
type tray struct {
	board boggle.Board
	turns int // quarter turns, clockwise
	size  dieSize
	drawn screen.Canvas
}

// A light is a path to show on the dice.
type light struct {
	path []game.Cell
	ink  theme.Style
	// unnumbered is set when the order would tell nothing.
	unnumbered bool
}

func (t *tray) rotate() { t.turns = (t.turns + 1) % 4 }

// shown returns where a die of the board lies after the turns.
func (t *tray) shown(c game.Cell) game.Cell {
	rows, cols := t.board.Size()
	for range t.turns {
		c, rows, cols = game.Cell{Row: c.Col, Col: rows - 1 - c.Row}, cols, rows
	}
	return c
}

func (t *tray) extent() (w, h int) {
	rows, cols := t.board.Size()
	if t.turns%2 == 1 {
		rows, cols = cols, rows
	}
	return (cols-1)*t.size.stepX + t.size.w, (rows-1)*t.size.stepY + t.size.h
}

// fit picks the largest dice that fit an area however they are turned.
func (t *tray) fit(w, h int, ascii bool) {
	side := max(t.board.Size())
	for _, t.size = range []dieSize{largeDie, plainDie, flatDie} {
		if side*t.size.stepX-1 <= w && side*t.size.stepY <= h && (t.size != largeDie || !ascii) {
			return
		}
	}
}

func (t *tray) dice(yield func(game.Cell, screen.Canvas) bool) {
	rows, cols := t.board.Size()
	for i := range rows * cols {
		cell := game.Cell{Row: i / cols, Col: i % cols}
		at := t.shown(cell)
		if !yield(cell, t.drawn.Sub(at.Col*t.size.stepX, at.Row*t.size.stepY, t.size.w, t.size.h)) {
			return
		}
	}
}

// dieAt returns the die under the mouse. A drag counts only the inside of a
// die, so that going diagonally does not catch the corners of two others.
func (t *tray) dieAt(mouse tea.Mouse, dragging bool) (game.Cell, bool) {
	for cell, c := range t.dice {
		if dragging && t.size != flatDie {
			c = c.Sub(1, 1, c.W-2, c.H-2)
		}
		if _, _, inside := c.Locate(mouse); inside {
			return cell, true
		}
	}
	return game.Cell{}, false
}

func (t *tray) draw(th theme.Theme, c screen.Canvas, lit light) {
	t.drawn = c
	for cell, die := range t.dice {
		look := dieLook{face: t.board.Face(cell), border: screen.Round, edge: th.Faint, letter: th.Strong}
		if i := slices.Index(lit.path, cell); i >= 0 {
			ink := theme.Style{Fg: lit.ink.Fg, Attr: theme.Bold}
			look.border, look.edge, look.letter = screen.Heavy, ink, ink
			if !lit.unnumbered {
				look.order = strconv.Itoa(i + 1)
			}
			if i+1 < len(lit.path) && !th.ASCII {
				from, to := t.shown(cell), t.shown(lit.path[i+1])
				look.arrow = string([]rune("↖↑↗← →↙↓↘")[(to.Row-from.Row+1)*3+to.Col-from.Col+1])
			}
		}
		look.draw(die, t.size)
	}
}

type dieLook struct {
	face, order, arrow string
	border             screen.Border
	edge, letter       theme.Style
}

func (d dieLook) draw(c screen.Canvas, size dieSize) {
	if size == flatDie {
		if d.border == screen.Heavy {
			c.Tint(theme.Style{Attr: theme.Reverse}.With(d.edge))
		}
		c.Text(0, 0, d.order, d.edge)
		c.Right(0, d.arrow, d.edge)
		c.Text(2, 0, d.face, d.letter)
		return
	}
	inside := c.Box(d.border, d.edge)
	c.Text(1, 0, d.order, d.edge)
	if size == largeDie {
		c.Text(c.W-2, 0, d.arrow, d.edge)
		drawLarge(inside, d.face, theme.Style{Fg: d.letter.Fg})
		return
	}
	inside.Text(2, 0, d.face, d.letter)
	inside.Right(0, d.arrow, d.edge)
}
