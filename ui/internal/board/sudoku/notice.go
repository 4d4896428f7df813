package sudoku

import "grille/ui/internal/screen"

// A notice is a page's answer to what the player has just done. The zero value is silent.
type notice struct {
	text string
	bad  bool
}

func good(text string) notice { return notice{text: text} }
func bad(text string) notice  { return notice{text, true} }

// draw returns the row after the notice.
func (n notice) draw(s *screen.Session, c screen.Canvas, y int) int {
	switch {
	case n.text == "":
		return y
	case n.bad:
		return c.Paragraph(y, "✕\u00a0"+n.text, s.Theme.Warn)
	}
	return c.Paragraph(y, "✓\u00a0"+n.text, s.Theme.Good)
}
