package sudoku

import "grille/ui/internal/screen"

// A notice is a page's answer to what the player has just done. The zero value is silent.
type notice struct {
	text string
	bad  bool
}

func good(text string) notice { return notice{text: text} }
func bad(text string) notice  { return notice{text, true} }

func (n notice) rows(s *screen.Session, width int) []screen.Row {
	switch {
	case n.text == "":
		return nil
	case n.bad:
		return screen.TextRows("✕\u00a0"+n.text, width, s.Theme.Warn)
	}
	return screen.TextRows("✓\u00a0"+n.text, width, s.Theme.Good)
}

// draw draws the notice from row y, and returns the row after it.
func (n notice) draw(s *screen.Session, c screen.Canvas, y int) int {
	for _, row := range n.rows(s, c.W) {
		row(c.Sub(0, y, c.W, 1))
		y++
	}
	return y
}
