package boggle

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"charm.land/lipgloss/v2"

	"grille/game"
	"grille/game/boggle"
	"grille/ui/internal/board"
	"grille/ui/internal/screen"
	"grille/ui/internal/theme"
)

// A dieSize is the width and height of a die's face, its edge, and the blank lines under it.
type dieSize struct{ w, h, edge, gap int }

// dieSizes go from the largest down. A face of several lines has large letters.
var dieSizes = []dieSize{{13, 5, 1, 0}, {9, 3, 1, 0}, {5, 1, 1, 0}, {5, 1, 0, 1}, {5, 1, 0, 0}}

func (d dieSize) step() (x, y int) { return d.w + 2*d.edge + 1, d.h + 2*d.edge + d.gap }

// touch reports whether nothing lies between two rows, which then take turns with two shades.
func (d dieSize) touch() bool { return d.edge+d.gap == 0 }

// extent returns the room that a square of dice takes.
func (d dieSize) extent(side int) board.Size {
	x, y := d.step()
	return board.Size{Width: side*x - 1, Height: side*y - d.gap}
}

// A tray is the board as the player has turned it.
type tray struct {
	board boggle.Board
	turns int // quarter turns, clockwise
	size  dieSize
	// counts, if set, are how many words still use each die.
	counts map[game.Cell]int
}

// A tone is why dice are lit.
type tone int

const (
	spelt tone = iota
	misspelt
	hinted
	gained
)

// A light is a path to show on the dice.
type light struct {
	path []game.Cell
	tone tone
	// unnumbered is set when the order would tell nothing.
	unnumbered bool
}

// fit picks the largest dice that fit a room however they are turned.
func (t *tray) fit(room board.Size, th *theme.Theme) {
	for _, t.size = range dieSizes {
		if t.extent().Within(room) && (t.size.h == 1 || !th.ASCII) {
			return
		}
	}
}

func (t tray) extent() board.Size { return t.size.extent(max(t.board.Size())) }

// shown returns where a die of the board lies after the turns.
func (t tray) shown(c game.Cell) game.Cell {
	rows, cols := t.board.Size()
	for range t.turns {
		c, rows, cols = game.Cell{Row: c.Col, Col: rows - 1 - c.Row}, cols, rows
	}
	return c
}

// rows returns the dice as they lie.
func (t tray) rows() [][]game.Cell {
	height, width := t.board.Size()
	rows := make([][]game.Cell, []int{height, width}[t.turns%2])
	for i := range rows {
		rows[i] = make([]game.Cell, height*width/len(rows))
	}
	for i := range height * width {
		die := game.Cell{Row: i / width, Col: i % width}
		rows[t.shown(die).Row][t.shown(die).Col] = die
	}
	return rows
}

const diceArea = "dice"

// dieAt returns the die under the mouse. A drag counts only the face of a
// die, so that going diagonally does not catch the corners of two others.
func (t tray) dieAt(p screen.Pointer) (die game.Cell, found bool) {
	stepX, stepY := t.size.step()
	rows, margin := t.rows(), 0
	if p.Area != diceArea || p.X < 0 || p.Y < 0 || p.Y/stepY >= len(rows) || p.X/stepX >= len(rows[0]) {
		return die, false
	}
	if p.Gesture == screen.Drag {
		margin = t.size.edge
	}
	x, y := p.X%stepX, p.Y%stepY
	return rows[p.Y/stepY][p.X/stepX], min(x, y) >= margin && x < stepX-1-margin && y < stepY-t.size.gap-margin
}

// view draws the dice in the middle of a width, or of their own if that is less.
func (t tray) view(th *theme.Theme, lit light, width int) string {
	rows := t.rows()
	step, _ := t.size.step()
	own := len(rows[0])*step - 1
	spare := max(width-own, 0)
	left, right := spaces(spare/2), spaces(spare-spare/2)
	var lines []string
	for i, row := range rows {
		if i > 0 && t.size.gap > 0 {
			lines = append(lines, left+screen.Area(diceArea, spaces(own))+right)
		}
		dice, pieces := make([][]string, len(row)), make([]string, len(row))
		for col, die := range row {
			dice[col] = t.die(th, die, lit)
		}
		for y := range dice[0] {
			for col := range dice {
				pieces[col] = dice[col][y]
			}
			lines = append(lines, left+screen.Area(diceArea, strings.Join(pieces, " "))+right)
		}
	}
	return strings.Join(lines, "\n")
}

func spaces(n int) string { return strings.Repeat(" ", max(n, 0)) }

// A die is ivory, with dark letters, on any background.
var (
	ivory    = theme.Style{Fg: theme.Indexed(235), Bg: theme.Indexed(230)}
	spent    = theme.Style{Fg: theme.Indexed(239), Bg: theme.Indexed(246)}
	oldIvory = theme.Style{Fg: theme.Indexed(235), Bg: theme.Indexed(223)}
)

// die returns the lines of a die.
func (t tray) die(th *theme.Theme, die game.Cell, lit light) []string {
	var order, arrow string
	place := slices.Index(lit.path, die)
	if place >= 0 && !lit.unnumbered {
		order = strconv.Itoa(place + 1)
	}
	if order != "" && place+1 < len(lit.path) && !th.ASCII {
		from, to := t.shown(die), t.shown(lit.path[place+1])
		arrow = string([]rune("↖↑↗← →↙↓↘")[(to.Row-from.Row+1)*3+to.Col-from.Col+1])
	}
	counted := t.counts != nil && place < 0
	if counted && t.counts[die] > 0 {
		arrow = t.size.count(t.counts[die])
	}
	ink := theme.Style{Fg: []theme.Style{spelt: th.Accent, misspelt: th.Bad, hinted: th.Second, gained: th.Good}[lit.tone].Fg}
	face, border, edge := theme.Style{}, lipgloss.RoundedBorder(), th.Faint.Fg
	switch solid := th.Washes && !th.ASCII; {
	case solid:
		if face = ivory; place >= 0 {
			face = theme.Style{Fg: th.Selected.Fg, Bg: ink.Fg}
		} else if counted && arrow == "" {
			face = spent
		} else if onWhite := !th.Dark || th.Sheet() != th; onWhite != (t.size.touch() && t.shown(die).Row%2 == 1) {
			face = oldIvory
		}
		border, edge = lipgloss.InnerHalfBlockBorder(), face.Bg
	case place >= 0 && t.size.edge == 0:
		face = ink.Plus(theme.Reverse)
	case place >= 0:
		face, border, edge = ink, lipgloss.ThickBorder(), ink.Fg
	}
	if face == (theme.Style{}) && counted && arrow == "" {
		face = th.Faint
	}
	lines, rim := t.size.face(t.board.Face(die), order, arrow), theme.Style{Fg: edge}
	for i, line := range lines {
		if lines[i] = face.Plus(theme.Bold).Cell(line); t.size.edge > 0 {
			lines[i] = rim.Cell(border.Left) + lines[i] + rim.Cell(border.Right)
		}
	}
	if t.size.edge == 0 {
		return lines
	}
	top := border.TopLeft + strings.Repeat(border.Top, t.size.w) + border.TopRight
	bottom := border.BottomLeft + strings.Repeat(border.Bottom, t.size.w) + border.BottomRight
	return slices.Concat([]string{rim.Cell(top)}, lines, []string{rim.Cell(bottom)})
}

// count writes a number in two cells at most, and in small digits beside a small letter.
func (d dieSize) count(n int) string {
	digits := strconv.Itoa(min(n, 99))
	if d.h > 1 {
		return digits
	}
	return strings.Map(func(digit rune) rune { return '₀' + digit - '0' }, digits)
}

// face sets a die's letters between two marks, which go in its top corners.
func (d dieSize) face(letters, left, right string) []string {
	rows := make([]string, d.h)
	if rows[0] = letters; d.h > 1 {
		rows[0] = ""
		for i := range largeU {
			row := largeRow(letters[0], i)
			if letters == "Qu" && d.h > len(largeU) {
				row += largeU[i]
			} else if letters == "Qu" && i == 2 {
				row = " " + row + "u"
			}
			rows[(d.h-len(largeU))/2+i] = row
		}
	}
	width := utf8.RuneCountInString // every glyph of a face takes one cell
	for i, row := range rows {
		before := min((d.w-width(row)+1)/2, d.w-width(row+right))
		rows[i] = left + spaces(before-width(left)) + row + spaces(d.w-before-width(row+right)) + right
		left, right = "", ""
	}
	return rows
}
