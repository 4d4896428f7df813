package picture

import (
	"image"
	"slices"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/board"
	"grille/ui/internal/theme"
)

// A cut is a size of cell, and the lines that part cells within a box. With no lines, shading does.
type cut struct {
	w, h                 int
	ruledCols, ruledRows bool
}

// cuts are about square on screen, the largest first.
var cuts = [...]cut{
	{11, 5, true, true}, {7, 3, true, true}, {7, 3, false, false}, {5, 1, true, true}, {3, 1, true, true},
	{4, 1, false, false}, {3, 1, true, false}, {3, 1, false, false}, {2, 1, false, false},
}

// A Layout is the geometry of a grid.
type Layout struct {
	cut
	size, boxRows, boxCols int
	// margin is the room for the numbers of rows and columns. With none, they stand in the frame.
	margin image.Point
	// clues is the room on each side for a variant's outside clues.
	clues image.Rectangle
	// window is the part that shows, which may be less than the whole.
	window board.Size
}

// Within returns the largest layout that fits a size, or else a corner of the smallest.
func Within(t *theme.Theme, p sudoku.Puzzle, room board.Size) Layout {
	l, _ := largest(t, p, func(s board.Size) bool { return s.Within(room) })
	return l.cropped(room)
}

// controlLines are left under a grid that scrolls, and one more where its digits take two.
const controlLines = 3

// In returns the largest layout that leaves room for a hint. A grid that cannot is scrolled.
func In(t *theme.Theme, p sudoku.Puzzle, room board.Room) Layout {
	l, found := largest(t, p, board.Room{Width: room.Width, Height: room.Height, Panel: true}.Suits)
	if found {
		return l
	}
	most := room.Above()
	most.Height = min(most.Height, room.Height-controlLines-p.Size()/13)
	// The lowest layout, with a line for the numbers of its columns.
	l, _ = largest(t, p, func(s board.Size) bool { return s.Width <= most.Width && s.Height <= l.window.Height+1 })
	if l.window.Width <= room.Beside().Width {
		most = room.Beside()
	}
	return l.cropped(most)
}

func (l Layout) cropped(most board.Size) Layout {
	l.window = board.Size{Width: max(min(l.window.Width, most.Width), 1), Height: max(min(l.window.Height, most.Height), 1)}
	return l
}

func largest(t *theme.Theme, p sudoku.Puzzle, fits func(board.Size) bool) (l Layout, found bool) {
	l.size = p.Size()
	l.boxRows, l.boxCols = p.Box()
	drawn := l.boxRows == 1
	for _, r := range p.Rules() {
		drawn = drawn || len(r.Cells) > 0
		for _, c := range slices.Concat(r.Cells, r.Others) {
			l.makeRoomFor(c)
		}
	}
	for _, c := range cuts {
		if !c.ruledCols && c.w > 3 && !t.Washes || drawn && !c.ruledRows { // a variant is drawn on the lines
			continue
		}
		l.cut = c
		for _, l.margin = range []image.Point{{2 + l.size/10, 1}, {1 + l.size/10, 1}, {1 + l.size/10, 0}, {l.size / 10, 1}, {l.size / 10, 0}} {
			if l.window = l.whole(); fits(l.window) {
				return l, true
			}
		}
	}
	return l, false
}

// clueWidth is that of a number outside the grid.
const clueWidth = 2

func (l *Layout) makeRoomFor(c game.Cell) {
	if c.Col < 0 {
		l.clues.Min.X = clueWidth
	} else if c.Col >= l.size {
		l.clues.Max.X = clueWidth
	}
	if c.Row < 0 {
		l.clues.Min.Y = 1
	} else if c.Row >= l.size {
		l.clues.Max.Y = 1
	}
}

func (l Layout) whole() board.Size {
	return board.Size{Width: l.left(l.size) + l.clues.Max.X, Height: l.top(l.size) + l.clues.Max.Y}
}

// Size returns that of what is drawn.
func (l Layout) Size() board.Size { return l.window }

func (l Layout) left(col int) int {
	if l.ruledCols {
		return l.margin.X + l.clues.Min.X + 1 + col*(l.w+1)
	}
	return l.margin.X + 1 + col*l.w + col/l.boxCols
}

func (l Layout) top(row int) int {
	if l.ruledRows {
		return l.margin.Y + l.clues.Min.Y + 1 + row*(l.h+1)
	}
	return l.margin.Y + 1 + row*l.h + row/l.boxRows
}

func (l Layout) cell(c game.Cell) image.Rectangle {
	x, y := l.left(c.Col), l.top(c.Row)
	return image.Rect(x, y, x+l.w, y+l.h)
}

func (l Layout) centre(c game.Cell) image.Point { return l.cell(c).Min.Add(image.Pt(l.w/2, l.h/2)) }

// ShowsAllNotes reports whether a cell has room for every digit as a note.
func (l Layout) ShowsAllNotes() bool { return l.w*l.h >= l.size }

// keypad reports whether each note has a place of its own in a cell.
func (l Layout) keypad() bool { return l.h >= 3 }

// notePlace returns a note's own place in its cell.
func (l Layout) notePlace(digit int) image.Point {
	rows := min(2+l.size/7, l.h)
	cols := (l.size + rows - 1) / rows
	stepX, stepY := max(min((l.w-3)/(cols-1), 4), 1), 1
	if rows == 2 {
		stepY = 2
	}
	x, y := (l.w-(cols-1)*stepX-1)/2, (l.h-(rows-1)*stepY-1)/2
	return image.Pt(x+(digit-1)%cols*stepX, y+(digit-1)/cols*stepY)
}

// Follow returns how far to scroll, from how far it was, to show a cell and its neighbours.
func (l Layout) Follow(scroll image.Point, c game.Cell) image.Point {
	at, whole := l.centre(c), l.whole()
	return image.Pt(
		board.Follow(scroll.X, l.window.Width, whole.Width, at.X, 2*l.w+2),
		board.Follow(scroll.Y, l.window.Height, whole.Height, at.Y, l.h+2))
}

// Line returns the line of the window on which a cell is.
func (l Layout) Line(scroll image.Point, c game.Cell) int { return l.centre(c).Y - scroll.Y }

// Locate returns the cell at a place in the whole grid; a line counts for the
// cell before it. The Digit is the note whose own place is there, or 0.
func (l Layout) Locate(at image.Point) (c sudoku.Candidate, found bool) {
	if !at.In(image.Rect(l.left(0), l.top(0), l.left(l.size), l.top(l.size))) {
		return c, false
	}
	for c.Col+1 < l.size && l.left(c.Col+1) <= at.X {
		c.Col++
	}
	for c.Row+1 < l.size && l.top(c.Row+1) <= at.Y {
		c.Row++
	}
	for digit := 1; digit <= l.size && l.keypad(); digit++ {
		if l.cell(c.Cell).Min.Add(l.notePlace(digit)) == at {
			c.Digit = digit
		}
	}
	return c, true
}
