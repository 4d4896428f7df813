package morpion

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"grille/game"
	"grille/game/morpion"
	"grille/ui/internal/board"
	"grille/ui/internal/i18n"
	"grille/ui/internal/screen"
	"grille/ui/internal/theme"
	"grille/ui/internal/widget"
)

// letters are the marks.
var letters = [2]string{morpion.X: "X", morpion.O: "O"}

// lettered reports whether a board is played with stones, and its cells named as in h8.
func lettered(r morpion.Rules) bool {
	return r.Width() > 9 || r.Align() >= 5 && min(r.Width(), r.Height()) >= 7
}

func cellName(l i18n.Lang, r morpion.Rules, c game.Cell) string {
	if lettered(r) {
		return morpion.CellName(c)
	}
	return l.Cell(c)
}

// A scale is how a board is drawn: marks in ruled squares, or stones on the crossings of lines.
type scale struct {
	// Size is the inside of a cell.
	board.Size
	ruled bool
}

func squares(width, height int) scale { return scale{board.Size{Width: width, Height: height}, true} }
func stones(width, height int) scale  { return scale{Size: board.Size{Width: width, Height: height}} }

// scales go from the largest down.
var scales = []scale{squares(20, 9), squares(16, 7), squares(12, 5), squares(7, 3), squares(3, 1), stones(5, 2), stones(3, 1), stones(2, 1)}

// rule is the width of the line between two cells.
func (s scale) rule() int {
	if s.ruled {
		return 1
	}
	return 0
}

// A role is why a cell is lit.
type role int

const (
	unlit role = iota
	looked
	proving
	gained
	lost
)

// A light singles out a cell. Its label shows if the cell is empty.
type light struct {
	role
	label string
}

// A picture is a position as it is drawn.
type picture struct {
	state *morpion.State
	scale scale
	// first is the corner of the part that shows, and shown its size in cells.
	first game.Cell
	shown board.Size
	// bare leaves out the coordinates.
	bare   bool
	cursor *game.Cell
	lights map[game.Cell]light
}

// fit chooses the largest scale that suits. Failing any, it shows as much as most holds.
func (p *picture) fit(t *theme.Theme, suits func(board.Size) bool, most board.Size) {
	rules := p.state.Rules()
	p.shown = board.SizeOf(rules)
	for _, p.scale = range scales {
		// Stones made of blocks need a colour each.
		if drawable := p.scale.ruled && !lettered(rules) || !p.scale.ruled && (p.scale.Height == 1 || t.Washes && !t.ASCII); drawable && suits(p.extent()) {
			p.first = game.Cell{}
			return
		}
	}
	left, top := p.margins()
	p.shown = board.Size{Width: min(p.shown.Width, (most.Width-left)/p.scale.Width), Height: min(p.shown.Height, most.Height-top)}
}

// follow scrolls a board that does not fit to a cell.
func (p *picture) follow(c game.Cell, margin int) {
	rules := p.state.Rules()
	p.first.Row = board.Follow(p.first.Row, p.shown.Height, rules.Height(), c.Row, margin)
	p.first.Col = board.Follow(p.first.Col, p.shown.Width, rules.Width(), c.Col, margin)
}

// margins returns the room left of the cells, and above them.
func (p picture) margins() (left, top int) {
	if p.bare {
		return 0, 0
	}
	return len(strconv.Itoa(p.state.Rules().Height())) + 1, 1
}

func (p picture) extent() board.Size {
	left, top := p.margins()
	s := p.scale
	return board.Size{Width: left + p.shown.Width*(s.Width+s.rule()) + s.rule(), Height: top + p.shown.Height*(s.Height+s.rule()) + s.rule()}
}

const cellsArea = "cells"

// locate returns the cell under the mouse. A rule between cells is none.
func (p picture) locate(pointer screen.Pointer) (game.Cell, bool) {
	s := p.scale
	x, y, across, down := pointer.X-s.rule(), pointer.Y-s.rule(), s.Width+s.rule(), s.Height+s.rule()
	c := game.Cell{Row: p.first.Row + y/down, Col: p.first.Col + x/across}
	return c, x >= 0 && y >= 0 && x%across < s.Width && y%down < s.Height && p.state.Rules().Contains(c)
}

// line returns the line of the picture that a cell is on.
func (p picture) line(c game.Cell) int {
	return 1 + (c.Row-p.first.Row)*(p.scale.Height+p.scale.rule())
}

// A spot is all that decides how a cell looks.
type spot struct {
	game.Cell
	light
	mark                  int
	last, winning, cursor bool
}

// spots yields the rows that show. Each takes the place of the last.
func (p picture) spots() iter.Seq2[int, []spot] {
	return func(yield func(int, []spot) bool) {
		last, moved := p.state.Last()
		winning, row := p.state.WinningLine(), make([]spot, p.shown.Width)
		for y := range p.shown.Height {
			for x := range row {
				c := game.Cell{Row: p.first.Row + y, Col: p.first.Col + x}
				row[x] = spot{c, p.lights[c], p.state.At(c), moved && c == last, slices.Contains(winning, c), p.cursor != nil && c == *p.cursor}
			}
			if !yield(y, row) {
				return
			}
		}
	}
}

func (s spot) wash(t *theme.Theme) theme.Style {
	switch {
	case s.role != unlit:
		return [...]theme.Style{looked: t.Look, proving: t.Proof, gained: t.Gain, lost: t.Loss}[s.role]
	case s.winning:
		return t.Gain
	}
	return theme.Style{}
}

func (p picture) view(t *theme.Theme) string {
	g := widget.NewGrid(t)
	if p.scale.ruled {
		p.drawSquares(g)
	} else {
		p.drawStones(g)
	}
	cells := screen.Area(cellsArea, g.String())
	if p.bare {
		return cells
	}
	lines := strings.Split(cells, "\n")
	for y := range lines {
		lines[y] = p.rowLabel(t, y) + lines[y]
	}
	return p.columnLabels(t) + "\n" + strings.Join(lines, "\n")
}

func labelInk(t *theme.Theme, lit bool) theme.Style {
	if lit {
		return t.Title
	}
	return t.Muted
}

func (p picture) columnLabels(t *theme.Theme) string {
	left, _ := p.margins()
	s := p.scale
	labels := fmt.Sprintf("%*s", left+s.rule(), "")
	for col := p.first.Col; col < p.first.Col+p.shown.Width; col++ {
		label := strconv.Itoa(col + 1)
		if lettered(p.state.Rules()) {
			label = morpion.CellName(game.Cell{Col: col})[:1]
		}
		before := (s.Width - 1) / 2
		labels += labelInk(t, p.cursor != nil && p.cursor.Col == col).Cell(fmt.Sprintf("%*s%-*s", before, "", s.Width+s.rule()-before, label))
	}
	return labels
}

// rowLabel returns what stands left of a line of the cells: its row's number, at the row's middle.
func (p picture) rowLabel(t *theme.Theme, line int) string {
	left, _ := p.margins()
	s := p.scale
	row := p.first.Row + line/(s.Height+s.rule())
	if line%(s.Height+s.rule()) != s.rule()+(s.Height-1)/2 {
		return strings.Repeat(" ", left)
	}
	return labelInk(t, p.cursor != nil && p.cursor.Row == row).Cell(fmt.Sprintf("%*d ", left-1, row+1))
}
