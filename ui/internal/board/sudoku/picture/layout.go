// Package picture draws a sudoku grid of any size in whatever room there is:
// digits, notes, the cursor and the lights of a hint.
package picture

import (
	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/screen"
	"grille/ui/internal/theme"
)

// cellSizes are about square on screen, largest first. The last fits a 16×16 in 80×24.
var cellSizes = [...]struct{ w, h int }{{11, 5}, {7, 3}, {5, 2}, {3, 1}}

// The column of words beside a grid.
const (
	gutter                          = 2
	narrowSide, usualSide, wideSide = 22, 26, 38
	sideHeight                      = 22
)

// A Layout is where a grid is on the screen.
type Layout struct {
	t                      theme.Theme
	canvas                 screen.Canvas
	size, boxRows, boxCols int
	// w and h are the size of a cell, and margin the width of the row numbers.
	w, h, margin int
	// line is 1 when a thin line parts the cells of a box, and otherwise 0.
	line int
}

// Fit centres the largest grid that c has room for.
func Fit(t theme.Theme, c screen.Canvas, p sudoku.Puzzle) Layout {
	l := largest(t, p, c.W, c.H)
	l.canvas = c.Centre(l.width(), l.height())
	return l
}

// Split centres the largest grid that leaves room for a column of words at its right.
func Split(t theme.Theme, c screen.Canvas, p sudoku.Puzzle) (Layout, screen.Canvas) {
	l := largest(t, p, c.W-gutter-usualSide-1, c.H)
	side := max(min(c.W-l.width()-gutter-1, wideSide), narrowSide)
	c = c.Centre(l.width()+gutter+side, max(l.height(), sideHeight))
	l.canvas = c.Sub(0, 0, l.width(), c.H).Centre(l.width(), l.height())
	return l, c.Sub(l.width()+gutter, 0, side, c.H)
}

// largest parts cells by shading where the theme has it, and otherwise by
// lines. Only cells of one or two rows can do without either.
func largest(t theme.Theme, p sudoku.Puzzle, width, height int) Layout {
	l := Layout{t: t, size: p.Size(), margin: 1 + p.Size()/10}
	l.boxRows, l.boxCols = p.Box()
	for _, cell := range cellSizes {
		l.w, l.h = cell.w, cell.h
		for _, l.line = range []int{1, 0} {
			parted := l.chequered() || l.line == 1 || !l.keypad()
			twice := l.line == 1 && (l.chequered() || l.h == 1)
			if parted && !twice && l.width() <= width && l.height() <= height {
				return l
			}
		}
	}
	return l
}

func (l Layout) chequered() bool { return l.t.Shade != theme.Style{} }

func (l Layout) width() int  { return l.left(l.size) }
func (l Layout) height() int { return l.top(l.size) }

func (l Layout) left(col int) int { return l.margin + 1 + col*(l.w+l.line) + col/l.boxCols*(1-l.line) }
func (l Layout) top(row int) int  { return 1 + row*(l.h+l.line) + row/l.boxRows*(1-l.line) }

func (l Layout) cell(c game.Cell) screen.Canvas {
	return l.canvas.Sub(l.left(c.Col), l.top(c.Row), l.w, l.h)
}

// ShowsAllNotes reports whether a cell has room for every digit as a note.
func (l Layout) ShowsAllNotes() bool { return l.w*l.h >= l.size }

// keypad reports whether each note has a place of its own in a cell.
func (l Layout) keypad() bool { return l.h >= 3 }

// notePlace returns a note's own place in its cell.
func (l Layout) notePlace(digit int) (x, y int) {
	rows := min(l.boxRows, l.h)
	cols := (l.size + rows - 1) / rows
	stepX, stepY := max(min((l.w-3)/(cols-1), 4), 1), 1
	if rows == 2 {
		stepY = 2
	}
	x, y = (l.w-(cols-1)*stepX-1)/2, (l.h-(rows-1)*stepY-1)/2
	return x + (digit-1)%cols*stepX, y + (digit-1)/cols*stepY
}

// Locate returns the cell under the mouse. Its Digit is the note whose own
// place is there, or 0.
func (l Layout) Locate(mouse tea.Mouse) (at sudoku.Candidate, found bool) {
	for cell := range Cells(l.size) {
		x, y, inside := l.cell(cell).Locate(mouse)
		if !inside {
			continue
		}
		at.Cell = cell
		for digit := 1; digit <= l.size && l.keypad(); digit++ {
			if noteX, noteY := l.notePlace(digit); noteX == x && noteY == y {
				at.Digit = digit
			}
		}
		return at, true
	}
	return at, false
}
