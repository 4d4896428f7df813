package picture

import (
	"cmp"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/theme"
)

// shades tell apart the areas that a variant marks.
var shades = [...]tint{{17, 195}, {53, 225}, {22, 194}, {52, 230}}

// survey notes what the lattice and the backgrounds must know of the rules.
func (p *painter) survey() {
	p.cages, p.shades = map[game.Cell]int{}, map[game.Cell]theme.Style{}
	for i, r := range p.rules {
		_, isLine := pens[r.Kind]
		p.lined = p.lined || isLine
		for _, c := range slices.Concat(r.Cells, r.Others) {
			switch r.Kind {
			case sudoku.KillerRule, sudoku.DrawnAreaRule:
				p.cages[c] = i + 1
			case sudoku.WindokuRule, sudoku.DiagonalRule:
				p.shades[c] = shades[0].in(p.t)
			case sudoku.ExtraRegionRule, sudoku.CloneRule:
				p.shades[c] = shades[i%len(shades)].in(p.t)
			}
		}
	}
}

// drawRules draws a variant's lines, then its other clues over them. Most stand on the lattice, which leaves the cells to the player.
func (p *painter) drawRules() {
	for _, r := range p.rules {
		if pen, isLine := pens[r.Kind]; isLine {
			p.drawLine(r, pen)
		}
	}
	letter := 'a'
	for _, r := range p.rules {
		if len(r.Cells) == 0 {
			continue
		}
		if r.Kind != sudoku.ExtraRegionRule && r.Kind != sudoku.CloneRule {
			p.drawClue(r)
			continue
		}
		for _, c := range slices.Concat(r.Cells, r.Others) {
			p.keep(p.cell(c).Min.Add(image.Pt(p.w-1, 0)), string(letter), p.t.Muted)
		}
		letter = 'a' + (letter-'a'+1)%26
	}
}

func (p *painter) drawClue(r sudoku.Rule) {
	t, first, value := p.t, r.Cells[0], strconv.Itoa(r.Value)
	clue := t.Second.Plus(theme.Bold)
	switch r.Kind {
	case sudoku.KillerRule, sudoku.DrawnAreaRule:
		if r.Value == 0 {
			value = p.fit(r.Label)
		}
		first = slices.MinFunc(r.Cells, func(a, b game.Cell) int { return p.index(a) - p.index(b) })
		p.keep(p.cell(first).Min.Sub(image.Pt(0, 1)), value, clue)
	case sudoku.WindokuRule:
		for _, c := range r.Cells {
			for y := 0; y < p.h && !t.Washes; y++ {
				p.keep(p.cell(c).Min.Add(image.Pt(p.w-1, y)), "▒", t.Faint)
			}
		}
	case sudoku.WhiteDotRule, sudoku.BlackDotRule, sudoku.XVRule, sudoku.OddRule, sudoku.EvenRule:
		at := p.amid(r.Cells)
		if len(r.Cells) == 1 {
			at.X, clue = p.cell(first).Max.X-1, t.Muted
		}
		p.keep(at, Sign(t, r), clue)
	case sudoku.PencilMarksRule:
		p.keep(p.cell(first).Min.Sub(image.Pt(0, 1)), p.fit(symbols(r.Digits)), t.Second)
	case sudoku.QuadrupleRule:
		p.keepCentred(p.amid(r.Cells), "("+symbols(r.Digits)+")", clue)
	case sudoku.MinimumRule, sudoku.MaximumRule:
		p.drawExtreme(r, clue)
	case sudoku.LittleKillerRule:
		from := r.Others[0]
		corner := p.centre(from).Add(p.centre(first)).Div(2)
		p.keep(corner, string(pointer(t, first.Col-from.Col, first.Row-from.Row)), clue)
		fallthrough
	case sudoku.SandwichRule:
		p.keepCentred(p.amid(r.Others), value, clue)
	case sudoku.DrawnMarkRule:
		at := p.amid(r.Cells)
		if len(r.Cells) == 1 && p.holds(first) {
			at.Y = p.top(first.Row) - 1
		}
		p.keepCentred(at, cmp.Or(p.fit(r.Label), "◇"), t.Muted)
	}
}

// Sign returns the glyph of a rule that is a mark on a cell or between two, and otherwise "".
func Sign(t *theme.Theme, r sudoku.Rule) string {
	switch {
	case r.Kind == sudoku.XVRule && r.Value == 5:
		return "V"
	case r.Kind == sudoku.OddRule && t.ASCII:
		return "@"
	}
	return map[sudoku.RuleKind]string{sudoku.WhiteDotRule: "○", sudoku.BlackDotRule: "●", sudoku.XVRule: "X", sudoku.OddRule: "●", sudoku.EvenRule: "■"}[r.Kind]
}

// drawExtreme puts the sign of an inequality between a cell and each neighbour that has not the same mark.
func (p *painter) drawExtreme(r sudoku.Rule, ink theme.Style) {
	c := r.Cells[0]
	for i, step := range []game.Cell{{Row: -1}, {Row: 1}, {Col: -1}, {Col: 1}} {
		next := game.Cell{Row: c.Row + step.Row, Col: c.Col + step.Col}
		if !p.holds(next) || slices.ContainsFunc(p.rules, func(o sudoku.Rule) bool { return o.Kind == r.Kind && o.Cells[0] == next }) {
			continue
		}
		if r.Kind == sudoku.MinimumRule {
			i ^= 1
		}
		p.keep(p.amid([]game.Cell{c, next}), "^v<>"[i:i+1], ink)
	}
}

// amid returns the middle of some cells, or the nearest place to it in the room for outside clues.
func (p *painter) amid(cells []game.Cell) (at image.Point) {
	for _, c := range cells {
		at = at.Add(p.centre(c))
	}
	at = at.Div(len(cells))
	return image.Pt(min(max(at.X, p.left(0)-2), p.left(p.size)+1), min(max(at.Y, p.top(0)-2), p.top(p.size)))
}

func (p *painter) keepCentred(at image.Point, text string, ink theme.Style) {
	p.keep(at.Sub(image.Pt(ansi.StringWidth(text)/2, 0)), text, ink)
}

// fit cuts a setter's label to the width of a cell, in glyphs that take one column each.
func (p *painter) fit(label string) string {
	return ansi.Truncate(strings.Map(func(r rune) rune {
		if ansi.StringWidth(string(r)) != 1 {
			return '?'
		}
		return r
	}, label), p.w, "…")
}

func symbols(digits []int) (text string) {
	for _, digit := range digits {
		text += Symbol(digit)
	}
	return text
}
