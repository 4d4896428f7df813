package print

import "grille/game/nonogram"

func (p *pen) paint(b box, c nonogram.Colour) {
	p.pdf.SetFillColor(int(c.R), int(c.G), int(c.B))
	p.pdf.Rect(b.x, b.y, b.w, b.h, "F")
}

// swatch paints the square of a clue's number, and returns an ink that shows
// on it. Its frame keeps a pale colour apart from the paper.
func (p *pen) swatch(square box, c nonogram.Colour) grey {
	const white, dark = grey(255), 140
	tile := square.inset(square.w * 0.05)
	p.paint(tile, c)
	p.frame(tile, 0, 0.06, soft)
	if 299*int(c.R)+587*int(c.G)+114*int(c.B) < dark*1000 {
		return white
	}
	return black
}

// inColour reports whether an entry is a colour nonogram, whose rule is its own.
func (e Entry) inColour() bool {
	g, ok := e.puzzle.(clueGrid)
	return ok && g.Palette() != nil
}
