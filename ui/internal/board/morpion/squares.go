package morpion

import (
	"strings"
	"unicode/utf8"

	"grille/game/morpion"
	"grille/ui/internal/theme"
	"grille/ui/internal/widget"
)

func markInk(t *theme.Theme, mark int) theme.Style {
	if mark == morpion.X {
		return t.Accent.Plus(theme.Bold)
	}
	return t.Second.Plus(theme.Bold)
}

// drawSquares draws noughts and crosses between rules.
func (p picture) drawSquares(g *widget.Grid) {
	s := p.scale
	rule := func(left, joint, right string) {
		inside := strings.Repeat("─", s.Width)
		g.Put(left+strings.Repeat(inside+joint, p.shown.Width-1)+inside+right, g.Faint)
		g.EndRow()
	}
	figures := [2][]string{figure(morpion.X, s.Height, g.ASCII), figure(morpion.O, s.Height, g.ASCII)}
	rule("╭", "┬", "╮")
	for y, row := range p.spots() {
		if y > 0 {
			rule("├", "┼", "┤")
		}
		for line := range s.Height {
			for _, at := range row {
				g.Put("│", g.Faint)
				p.drawSquare(g, at, line, figures)
			}
			g.Put("│", g.Faint)
			g.EndRow()
		}
	}
	rule("╰", "┴", "╯")
}

// drawSquare draws one line of a cell: its figure, between the signs of the cursor or of the last move.
func (p picture) drawSquare(g *widget.Grid, at spot, line int, figures [2][]string) {
	s, wash := p.scale, at.wash(g.Theme)
	text, ink := "", g.Strong
	if at.mark != morpion.Empty {
		text, ink = figures[at.mark][line], markInk(g.Theme, at.mark)
	} else if line == s.Height/2 {
		text = at.label
	}
	left, right, signInk := " ", " ", ink
	switch {
	case at.cursor && s.Height == 1:
		left, right, signInk, wash = "[", "]", g.Strong, g.Cursor.With(wash)
	case at.cursor && line == 0:
		left, right, signInk = "┏", "┓", markInk(g.Theme, p.state.Mark())
	case at.cursor && line == s.Height-1:
		left, right, signInk = "┗", "┛", markInk(g.Theme, p.state.Mark())
	case at.last && line == s.Height/2:
		left, right = "▸", "◂"
	}
	if at.cursor && s.Height > 1 && wash == (theme.Style{}) {
		wash = g.Line
	}
	g.Put(left, signInk.With(wash))
	spare := s.Width - 2 - utf8.RuneCountInString(text)
	g.Put(strings.Repeat(" ", spare/2)+text+strings.Repeat(" ", spare-spare/2), ink.With(wash))
	g.Put(right, signInk.With(wash))
}
