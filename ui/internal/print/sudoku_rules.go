package print

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"codeberg.org/go-pdf/fpdf"

	"grille/game"
	"grille/game/sudoku"
)

// The inks that only variants use.
const (
	mercury grey = 212
	parity  grey = 200
	shade   grey = 228
	white   grey = 255
)

// ruleMarks draws a sudoku's rules. Its lengths are in cells.
type ruleMarks struct {
	*pen
	sudokuGrid
	at   box
	cell float64
	// feet counts the lines written so far along the bottom of each cell.
	feet map[game.Cell]int
}

type point = fpdf.PointType

// middle returns the centre of some cells.
func (m ruleMarks) middle(cells ...game.Cell) (p point) {
	for _, c := range cells {
		p.X += (m.at.x + (float64(c.Col)+0.5)*m.cell) / float64(len(cells))
		p.Y += (m.at.y + (float64(c.Row)+0.5)*m.cell) / float64(len(cells))
	}
	return p
}

func (m ruleMarks) moved(p point, right, down float64) point {
	return point{X: p.X + right*m.cell, Y: p.Y + down*m.cell}
}

// towards returns the point at some distance from one on the way to another.
func (m ruleMarks) towards(from, to point, distance float64) point {
	length := math.Max(math.Hypot(to.X-from.X, to.Y-from.Y), 1e-9)
	return m.moved(from, distance*(to.X-from.X)/length, distance*(to.Y-from.Y)/length)
}

func (m ruleMarks) path(width float64, ink grey, points ...point) {
	m.stroke(width*m.cell, ink)
	m.pdf.SetLineCapStyle("round")
	for i, p := range points {
		before := points[max(i-1, 0)]
		m.pdf.Line(before.X, before.Y, p.X, p.Y)
	}
	m.pdf.SetLineCapStyle("square")
}

func (m ruleMarks) centres(cells []game.Cell) (points []point) {
	for _, c := range cells {
		points = append(points, m.middle(c))
	}
	return points
}

// ring draws a circle, or a pill through several points.
func (m ruleMarks) ring(radius float64, inside, edge grey, points ...point) {
	m.path(2*radius, edge, points...)
	m.path(2*radius-0.05, inside, points...)
}

func (m ruleMarks) arrowhead(from, tip point, size float64) {
	back := m.towards(point{}, point{X: from.X - tip.X, Y: from.Y - tip.Y}, size*math.Sqrt2/2)
	m.path(0.035, soft, point{X: tip.X + back.X - back.Y, Y: tip.Y + back.Y + back.X}, tip, point{X: tip.X + back.X + back.Y, Y: tip.Y + back.Y - back.X})
}

func (m ruleMarks) text(p point, text string, size float64) {
	m.centre(box{p.X, p.Y, 0, 0}, text, face{size: size * m.cell})
}

// under draws what the grid's lines pass over: shading first, then the lines of the rules.
func (m ruleMarks) under() {
	for _, r := range m.rules {
		switch r.Kind {
		case sudoku.WindokuRule, sudoku.ExtraRegionRule, sudoku.CloneRule, sudoku.MinimumRule, sudoku.MaximumRule:
			for _, c := range slices.Concat(r.Cells, r.Others) {
				m.fill(m.at.cell(c.Row, c.Col, m.cell), shade)
			}
		}
	}
	for _, r := range m.rules {
		points := m.centres(r.Cells)
		switch r.Kind {
		case sudoku.OddRule:
			m.path(0.78, parity, points...)
		case sudoku.EvenRule:
			m.fill(m.at.cell(r.Cells[0].Row, r.Cells[0].Col, m.cell).inset(0.13*m.cell), parity)
		case sudoku.DiagonalRule:
			m.path(0.035, faint, m.towards(points[0], points[1], -0.7), m.towards(points[len(points)-1], points[0], -0.7))
		case sudoku.ThermoRule:
			m.path(0.28, mercury, points...)
			m.path(0.78, mercury, points[0])
		case sudoku.PalindromeRule, sudoku.RenbanRule, sudoku.WhispersRule, sudoku.DrawnLineRule:
			m.path(0.17, faint+20, points...)
		}
	}
	for _, r := range m.rules {
		switch points := m.centres(r.Cells); r.Kind {
		case sudoku.ArrowRule:
			end := len(points) - 1
			points[end] = m.towards(points[end], points[end-1], -0.15)
			m.path(0.035, soft, points...)
			m.arrowhead(points[end-1], points[end], 0.2)
			m.ring(0.41, white, soft, m.centres(r.Others)...)
		case sudoku.BetweenLineRule:
			m.path(0.08, faint, points...)
			m.ring(0.41, shade, faint, points[0])
			m.ring(0.41, shade, faint, points[len(points)-1])
		}
	}
}

// regions draws the walls between boxes, or between a jigsaw's regions.
func (m ruleMarks) regions(width float64) {
	if rows, cols := m.givens.Box(); rows > 1 {
		m.lattice(m.at, m.cell, cols, rows, width, black)
		return
	}
	n := m.givens.Size()
	for i := range n * n {
		c, square := game.Cell{Row: i / n, Col: i % n}, m.at.cell(i/n, i%n, m.cell)
		if m.givens.Region(c) != m.givens.Region(game.Cell{Row: c.Row, Col: c.Col + 1}) {
			m.line(square.right(), square.y, square.right(), square.bottom(), width, black)
		}
		if m.givens.Region(c) != m.givens.Region(game.Cell{Row: c.Row + 1, Col: c.Col}) {
			m.line(square.x, square.bottom(), square.right(), square.bottom(), width, black)
		}
	}
}

// over draws what hides the grid's lines, and all that is written.
func (m ruleMarks) over() {
	clones := 0
	for _, r := range m.rules {
		at, value := m.middle(r.Cells...), strconv.Itoa(r.Value)
		switch r.Kind {
		case sudoku.KillerRule, sudoku.DrawnAreaRule:
			if m.outline(r.Cells); r.Value == 0 {
				value = r.Label
			}
			m.tag(r.Cells, value, 0.25)
		case sudoku.ExtraRegionRule:
			m.outline(r.Cells)
		case sudoku.CloneRule:
			clones++
			m.foot(r.Cells[0], m.name(string(r.Kind))+" "+strconv.Itoa(clones))
			m.foot(r.Others[0], m.name(string(r.Kind))+" "+strconv.Itoa(clones))
		case sudoku.PalindromeRule, sudoku.RenbanRule:
			m.foot(r.Cells[0], m.name(string(r.Kind)))
		case sudoku.MinimumRule:
			m.chevrons(at, 0.5, 0.36)
		case sudoku.MaximumRule:
			m.chevrons(at, 0, 0.44)
		case sudoku.WhispersRule:
			m.foot(r.Cells[0], "± "+value+"+")
		case sudoku.PencilMarksRule:
			m.foot(r.Cells[0], symbols(r.Digits, ""))
		case sudoku.WhiteDotRule, sudoku.BlackDotRule:
			m.dot(r, at)
		case sudoku.XVRule:
			m.path(0.3, white, at)
			m.text(at, map[int]string{5: "V", 10: "X"}[r.Value], 0.3)
		case sudoku.QuadrupleRule:
			m.ring(0.28, white, black, at)
			if half := (len(r.Digits) + 1) / 2; len(r.Digits) > 2 {
				m.text(m.moved(at, 0, -0.1), symbols(r.Digits[:half], " "), 0.2)
				m.text(m.moved(at, 0, 0.1), symbols(r.Digits[half:], " "), 0.2)
			} else {
				m.text(at, symbols(r.Digits, " "), 0.24)
			}
		case sudoku.SandwichRule:
			m.text(m.towards(m.middle(r.Others...), at, 0.1), value, 0.45)
		case sudoku.LittleKillerRule:
			clue, first := m.middle(r.Others...), m.middle(r.Cells[0])
			m.text(m.towards(clue, first, 0.05), value, 0.38)
			m.path(0.035, soft, m.towards(clue, first, 0.36), m.towards(clue, first, 0.64))
			m.arrowhead(clue, m.towards(clue, first, 0.64), 0.12)
		case sudoku.DrawnMarkRule:
			if m.text(at, r.Label, 0.35); r.Label == "" {
				m.ring(0.15, shade, faint, at)
			}
		}
	}
}

func symbols(digits []int, between string) string {
	var list []string
	for _, digit := range digits {
		list = append(list, strings.ToUpper(strconv.FormatInt(int64(digit), 17)))
	}
	return strings.Join(list, between)
}

// dot shows its value only if it is not the usual one.
func (m ruleMarks) dot(r sudoku.Rule, at point) {
	inside, ink, usual := white, black, 1
	if r.Kind == sudoku.BlackDotRule {
		inside, ink, usual = black, white, 2
	}
	if m.ring(0.14, inside, black, at); r.Value != usual {
		m.centre(box{at.X, at.Y, 0, 0}, strconv.Itoa(r.Value), face{size: 0.2 * m.cell, ink: ink})
	}
}

// chevrons point to or from the middle of a cell, with their tips at a distance from it.
func (m ruleMarks) chevrons(at point, from, tip float64) {
	for _, way := range [...]point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
		m.arrowhead(m.moved(at, from*way.X, from*way.Y), m.moved(at, tip*way.X, tip*way.Y), 0.11)
	}
}

// foot writes small along the bottom of a cell.
func (m ruleMarks) foot(c game.Cell, text string) {
	f := face{size: 0.17 * m.cell}
	f.size *= min(1, 0.9*m.cell/m.measure(text, f))
	at := m.moved(m.middle(c), 0, 0.44-0.17*float64(m.feet[c]))
	m.feet[c]++
	m.write(at.X, at.Y, text, f, middle)
}

// tag writes in the top left corner of a cage, over its outline.
func (m ruleMarks) tag(cells []game.Cell, text string, size float64) {
	first := slices.MinFunc(cells, func(a, b game.Cell) int { return 100*(a.Row-b.Row) + a.Col - b.Col })
	at, f := m.moved(m.middle(first), -0.45, -0.45), face{size: size * m.cell, bold: true}
	if text != "" {
		m.fill(box{at.X, at.Y, m.measure(text, f) + 0.04*m.cell, f.size}, white)
		m.write(at.X+0.01*m.cell, at.Y+0.82*f.size, text, f, left)
	}
}

// outline draws a dashed line just inside the edge of some cells.
func (m ruleMarks) outline(cells []game.Cell) {
	const inset = 0.09
	m.stroke(0.018*m.cell, black)
	m.pdf.SetLineCapStyle("butt")
	m.pdf.SetDashPattern([]float64{0.07 * m.cell, 0.05 * m.cell}, 0)
	for _, c := range cells {
		has := func(down, right int) bool {
			return slices.Contains(cells, game.Cell{Row: c.Row + down, Col: c.Col + right})
		}
		for _, side := range [...][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
			down, right := side[0], side[1]
			if has(down, right) {
				continue
			}
			// Each end stops short at an outer corner, and runs on at an inner one.
			var ends [2]point
			for i, way := range [2]int{-1, 1} {
				alongDown, alongRight, reach := way*right*right, way*down*down, 0.5
				if !has(alongDown, alongRight) {
					reach -= inset
				} else if has(alongDown+down, alongRight+right) {
					reach += inset
				}
				ends[i] = m.moved(m.middle(c), float64(right)*(0.5-inset)+float64(alongRight)*reach, float64(down)*(0.5-inset)+float64(alongDown)*reach)
			}
			m.pdf.Line(ends[0].X, ends[0].Y, ends[1].X, ends[1].Y)
		}
	}
	m.pdf.SetDashPattern(nil, 0)
	m.pdf.SetLineCapStyle("square")
}
