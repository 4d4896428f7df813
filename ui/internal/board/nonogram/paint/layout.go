// Package paint draws nonograms: a grid under its clues at any zoom, and a
// picture in pixels. Play, lessons, the editor, the gallery and previews all use it.
package paint

import (
	"strconv"

	"grille/game"
	"grille/game/nonogram"
	"grille/ui/internal/board"
)

// A Zoom is a size of cell. The zero value asks for the one that suits the room.
type Zoom int

// The zooms, from the nearest to the farthest, where a character holds two cells.
const (
	Automatic Zoom = iota
	Nearest
	large
	square
	wide
	narrow
	Farthest
)

// cell returns the characters that a cell takes, with the gap that sets it apart.
func (z Zoom) cell() (width, height int) {
	return [...]int{Nearest: 8, 6, 4, 3, 2, 1}[z], [...]int{Nearest: 4, 3, 2, 1, 1, 1}[z]
}

// Band is how many cells lie between two rules.
const Band = 5

// An Axis is the rows, or the columns, of which Shown are in view from First on.
type Axis struct{ Total, First, Shown int }

// End returns the first one past the view.
func (a Axis) End() int { return a.First + a.Shown }

// Clamp returns the nearest one that exists.
func (a Axis) Clamp(i int) int { return max(min(i, a.Total-1), 0) }

// Needs are the sizes of a grid and of its longest clues.
type Needs struct {
	board.Size
	// rowClue and columnClue are widths when written in a line, and depth counts a column's numbers.
	rowClue, columnClue, depth int
	// number is the width of the widest number over a column.
	number int
}

// Measure returns what a puzzle needs. With symbols, each number has its colour's letter.
func Measure(p *nonogram.Puzzle, symbols bool) Needs {
	n := Needs{Size: board.SizeOf(p), rowClue: 2, columnClue: 2, depth: 1}
	measure := func(clue []int) (total, widest int) {
		for _, length := range clue {
			width := len(strconv.Itoa(length))
			if symbols {
				width++
			}
			total, widest = total+width+1, max(widest, width)
		}
		return total, widest
	}
	for row := range p.Height() {
		total, _ := measure(p.Row(row))
		n.rowClue = max(n.rowClue, total)
	}
	for col := range p.Width() {
		total, widest := measure(p.Column(col))
		n.columnClue, n.depth, n.number = max(n.columnClue, total), max(n.depth, len(p.Column(col))), max(n.number, widest)
	}
	return n
}

// RowsOnly returns the needs of a grid whose columns have no clues.
func (n Needs) RowsOnly() Needs { return Needs{Size: n.Size, rowClue: n.rowClue} }

// ClueLines returns the lines that the longest row's and column's clues take, each after its name.
func (n Needs) ClueLines(width int) int {
	const name = len("x Colonne 10 :")
	lines := func(clue int) int {
		if name+clue <= width {
			return 1
		}
		return (name+clue)/max(width-2, 1) + 1
	}
	return lines(n.rowClue) + lines(n.columnClue)
}

// A Layout is how a grid fits a room.
type Layout struct {
	Needs
	Zoom       Zoom
	Rows, Cols Axis
	// clueWidth and clueDepth are the room for the clues, which may be less than they need.
	clueWidth, clueDepth int
}

// Cut reports whether some clue does not show whole.
func (l Layout) Cut() bool { return l.clueWidth < l.rowClue || l.clueDepth < l.depth }

// Scrolls reports whether some cells are out of view.
func (l Layout) Scrolls() bool { return l.Rows.Shown < l.Height || l.Cols.Shown < l.Width }

func (l Layout) whole() bool { return !l.Cut() && !l.Scrolls() }

// rulerWidth is that of the rows' numbers.
func (n Needs) rulerWidth() int { return len(strconv.Itoa(n.Height)) + 1 }

// Offers reports whether a zoom's columns are wide enough for their clues.
func (n Needs) Offers(z Zoom) bool {
	width, _ := z.cell()
	return z == Farthest || n.number <= width
}

// within fits a size at one zoom. Clues give way to cells, down to a quarter of the room.
func (n Needs) within(room board.Size, z Zoom) Layout {
	width, height := z.cell()
	l, across, down := Layout{Needs: n, Zoom: z}, room.Width-1-n.rulerWidth(), room.Height-2
	if z == Farthest {
		down *= 2
	} else {
		l.clueWidth = min(n.rowClue, max(across-n.Width*width, across/4))
		l.clueDepth = min(n.depth, max(down-n.Height*height, down/4, 3))
	}
	l.Cols = Axis{Total: n.Width, Shown: max(min((across-l.clueWidth)/width, n.Width), 1)}
	l.Rows = Axis{Total: n.Height, Shown: max(min((down-l.clueDepth)/height, n.Height), 1)}
	return l
}

// Whole returns the nearest layout that shows all of a grid and its clues within a size, if any.
func (n Needs) Whole(room board.Size) (l Layout, found bool) {
	for z := square; z < Farthest; z++ {
		if l = n.within(room, z); n.Offers(z) && l.whole() {
			return l, true
		}
	}
	return l, false
}

// buttonsAndNotice are the lines kept under a grid whose clues all show.
const buttonsAndNotice = 3

// above fits a grid over its words, and over the cursor's clues if it cuts any.
func (n Needs) above(room board.Room, z Zoom) Layout {
	size := room.Above()
	if l := n.within(board.Size{Width: size.Width, Height: min(size.Height, room.Height-buttonsAndNotice)}, z); !l.Cut() {
		return l
	}
	size.Height -= min(n.ClueLines(room.Width-2), size.Height/2)
	return n.within(size, z)
}

// Fit lays a grid out beside its words if whole rows then show, and otherwise over them.
func (n Needs) Fit(room board.Room, z Zoom) Layout {
	if z == Automatic || !n.Offers(z) {
		z = n.suited(room)
	}
	beside, above := n.within(room.Beside(), z), n.above(room, z)
	const roomy = 48 // columns, beyond which a grid that scrolls anyway can spare the side
	switch wholeRows := func(l Layout) bool { return l.Cols.Shown == n.Width }; {
	case beside.whole():
		return beside
	case above.whole(), !wholeRows(beside) && wholeRows(above), room.Beside().Width < roomy:
		return above
	}
	return beside
}

// suited returns the nearest zoom that shows everything, or else the last that has clues.
// It does not depend on whether a hint is open.
func (n Needs) suited(room board.Room) (last Zoom) {
	for z := Nearest; z < Farthest && n.Offers(z); z++ {
		room.Panel, last = z < wide, z
		if n.within(room.Beside(), z).whole() || n.above(room, z).whole() {
			break
		}
	}
	return last
}

// Follow scrolls from where another layout was, just enough to keep a margin round a cell.
func (l *Layout) Follow(from Layout, cell game.Cell, margin int) {
	l.Rows.First = board.Follow(from.Rows.First, l.Rows.Shown, l.Height, cell.Row, margin)
	l.Cols.First = board.Follow(from.Cols.First, l.Cols.Shown, l.Width, cell.Col, margin)
}

// CellAt returns the cell at a place in the grid's block, or the next one beyond the view.
func (l Layout) CellAt(x, y int) (cell game.Cell, inside bool) {
	width, height := l.Zoom.cell()
	if x, y = x-l.clueWidth-1, y-l.clueDepth-1; l.Zoom == Farthest {
		y *= 2
	}
	col, row := min(max((x+width)/width-1, -1), l.Cols.Shown), min(max((y+height)/height-1, -1), l.Rows.Shown)
	inside = col >= 0 && row >= 0 && col < l.Cols.Shown && row < l.Rows.Shown
	return game.Cell{Row: l.Rows.Clamp(l.Rows.First + row), Col: l.Cols.Clamp(l.Cols.First + col)}, inside
}

// LineOf returns the line of the grid's block that a row is on.
func (l Layout) LineOf(row int) int {
	if _, height := l.Zoom.cell(); l.Zoom != Farthest {
		return l.clueDepth + 1 + (row-l.Rows.First)*height
	}
	return 1 + (row-l.Rows.First)/2
}

// BlockWidth returns the width of all that a scene draws.
func (l Layout) BlockWidth() int {
	width, _ := l.Zoom.cell()
	return l.clueWidth + 1 + l.Cols.Shown*width + l.rulerWidth()
}
