package morpion

import (
	"grille/game/morpion"
	"grille/ui/internal/theme"
	"grille/ui/internal/widget"
)

// A goban is the colours of a board of stones: wood where the terminal has enough, on any background.
type goban struct {
	wood, line, last theme.Style
	stone            [2]theme.Style
	glyph            [2]string
}

func gobanOf(t *theme.Theme) goban {
	ink := func(n uint8) theme.Style { return theme.Style{Fg: theme.Indexed(n)} }
	b := goban{line: t.Faint, last: t.Strong, stone: [2]theme.Style{markInk(t, morpion.X), markInk(t, morpion.O)}, glyph: [2]string{"●", "○"}}
	if t.Washes {
		b = goban{theme.Style{Bg: theme.Indexed(179)}, ink(94), ink(160), [2]theme.Style{ink(16), ink(231)}, [2]string{"●", "●"}}
	}
	if t.ASCII {
		b.glyph, b.stone = letters, [2]theme.Style{b.stone[0].Plus(theme.Bold), b.stone[1].Plus(theme.Bold)}
	}
	return b
}

// onWood are the lights of a wooden board, which both colours of stone must stand out from.
var onWood = [...]theme.Colour{looked: theme.Indexed(109), proving: theme.Indexed(74), gained: theme.Indexed(71), lost: theme.Indexed(167)}

func (b goban) ground(t *theme.Theme, at spot) theme.Style {
	switch {
	case !t.Washes && at.cursor:
		return at.wash(t).With(t.Cursor)
	case !t.Washes:
		return at.wash(t)
	case at.role != unlit:
		return theme.Style{Bg: onWood[at.role]}
	case at.winning:
		return theme.Style{Bg: onWood[gained]}
	case at.cursor:
		return theme.Style{Bg: theme.Indexed(69)}
	}
	return b.wood
}

// star reports whether a cell is one of those that are marked to guide the eye.
func star(r morpion.Rules, at spot) bool {
	inset := min(r.Width(), r.Height())/13 + 2
	onLine := func(place, length int) bool { return place == inset || place == length-1-inset }
	return min(r.Width(), r.Height()) >= 9 && (onLine(at.Row, r.Height()) && onLine(at.Col, r.Width()) || 2*at.Row+1 == r.Height() && 2*at.Col+1 == r.Width())
}

// edge is 0 on the first line of a board, 2 on the last, and 1 between.
func edge(place, length int) int { return min(place, 1) + place/(length-1) }

// drawStones draws stones on the crossings of lines.
func (p picture) drawStones(g *widget.Grid) {
	b := gobanOf(g.Theme)
	for _, row := range p.spots() {
		for line := range p.scale.Height {
			for _, at := range row {
				switch ground := b.ground(g.Theme, at); {
				case p.scale.Height == 1:
					p.drawSmallCrossing(g, b, at, ground)
				case at.mark == morpion.Empty:
					p.drawLargeCrossing(g, b, at, line, ground)
				default:
					p.drawLargeStone(g, b, at, line, ground)
				}
			}
			g.EndRow()
		}
	}
}

var crossings = [3][3]string{{"┌", "┬", "┐"}, {"├", "┼", "┤"}, {"└", "┴", "┘"}}

func (p picture) drawSmallCrossing(g *widget.Grid, b goban, at spot, ground theme.Style) {
	rules := p.state.Rules()
	across, down := edge(at.Col, rules.Width()), edge(at.Row, rules.Height())
	text, ink := crossings[down][across], b.line
	left, right, armInk := []string{" ", "─", "─"}[across], []string{"─", "─", " "}[across], b.line
	switch {
	case at.mark != morpion.Empty:
		text, ink, left, right = b.glyph[at.mark], b.stone[at.mark], " ", " "
	case at.label != "":
		text, ink = at.label, b.stone[morpion.X].Plus(theme.Bold)
	case star(rules, at):
		text = "╋"
	case g.ASCII:
		text = "."
	}
	if g.ASCII {
		left, right = " ", " "
	}
	if at.last {
		left, right, armInk = "▸", "◂", b.last
	}
	if p.scale.Width > 2 {
		g.Put(left, armInk.With(ground))
	}
	g.Put(text, ink.With(ground))
	g.Put(right, armInk.With(ground))
}

// drawLargeCrossing has its centre between two lines of text, where a stone's is, so it is crossed by an underline.
func (p picture) drawLargeCrossing(g *widget.Grid, b goban, at spot, line int, ground theme.Style) {
	rules := p.state.Rules()
	across, down := edge(at.Col, rules.Width()), edge(at.Row, rules.Height())
	middle, ink := "│", b.line.With(ground)
	switch {
	case at.label != "" && line == 0:
		middle, ink = at.label, b.stone[morpion.X].With(ground).Plus(theme.Bold)
	case star(rules, at):
		middle, ink = dot(line, b.line.Fg, ground.Bg)
	case down == 2*line:
		middle = " "
	}
	underlined := func(style theme.Style, off bool) theme.Style {
		if off || line > 0 {
			return style
		}
		return style.Plus(theme.Underline)
	}
	g.Put("  ", underlined(b.line.With(ground), across == 0))
	g.Put(middle, underlined(ink, false))
	g.Put("  ", underlined(b.line.With(ground), across == 2))
}

// dot returns the half of a small dot that is on a line. Blocks grow only from
// the bottom, so the lower half of a shape is the ground drawn over it.
func dot(line int, colour, ground theme.Colour) (string, theme.Style) {
	if line == 0 {
		return "▂", theme.Style{Fg: colour, Bg: ground}
	}
	return "▆", theme.Style{Fg: ground, Bg: colour}
}

// drawLargeStone draws half of a disc. The last stone has a dot at its heart.
func (p picture) drawLargeStone(g *widget.Grid, b goban, at spot, line int, ground theme.Style) {
	stone := b.stone[at.mark].Fg
	left, right, ink := "▗▇", "▇▖", theme.Style{Fg: stone, Bg: ground.Bg}
	if line > 0 {
		left, right, ink = "▙▁", "▁▟", theme.Style{Fg: ground.Bg, Bg: stone}
	}
	g.Put(left, ink)
	if at.last {
		g.Put(dot(line, b.last.Fg, stone))
	} else {
		g.Put(" ", theme.Style{Bg: stone})
	}
	g.Put(right, ink)
}
