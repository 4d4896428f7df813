package screen

// A Notice is a page's answer to what the player has just done. The zero value is silent.
type Notice struct {
	Text string
	Bad  bool
}

// Good returns the notice of a success.
func Good(text string) Notice { return Notice{Text: text} }

// Bad returns the notice of a refusal or a failure.
func Bad(text string) Notice { return Notice{text, true} }

// Rows wraps the notice to a width.
func (n Notice) Rows(s *Session, width int) []Row {
	switch {
	case n.Text == "":
		return nil
	case n.Bad:
		return TextRows("✕\u00a0"+n.Text, width, s.Theme.Warn)
	}
	return TextRows("✓\u00a0"+n.Text, width, s.Theme.Good)
}

// Draw draws the notice from row y, and returns the row after it.
func (n Notice) Draw(s *Session, c Canvas, y int) int {
	for _, row := range n.Rows(s, c.W) {
		row(c.Sub(0, y, c.W, 1))
		y++
	}
	return y
}
