package screen

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/theme"
)

// A Row draws one line of scrolling content.
type Row func(Canvas)

// TextRows wraps text into rows.
func TextRows(text string, width int, style theme.Style) []Row {
	var rows []Row
	for _, line := range Wrap(text, width) {
		rows = append(rows, func(c Canvas) { c.Text(0, 0, line, style) })
	}
	return rows
}

// A Scroll is a window on more rows than fit. The zero value is at the top.
type Scroll struct{ top, height, total int }

// Step returns how far a key or the wheel moves through a list whose page is
// that many lines, or 0 for another event.
func Step(msg Msg, page int) int {
	const far = 1 << 30
	if wheel, ok := msg.(tea.MouseWheelMsg); ok {
		return map[tea.MouseButton]int{tea.MouseWheelUp: -1, tea.MouseWheelDown: 1}[wheel.Button]
	}
	switch KeyName(msg) {
	case "up", "k":
		return -1
	case "down", "j":
		return 1
	case "pgup":
		return -max(page, 1)
	case "pgdown":
		return max(page, 1)
	case "home":
		return -far
	case "end":
		return far
	}
	return 0
}

// Update scrolls by key or wheel.
func (v *Scroll) Update(msg Msg) bool {
	step := Step(msg, v.height-1)
	v.top = max(min(v.top+step, v.total-v.height), 0)
	return step != 0
}

// Keys returns the scrolling keys, if there is anything to scroll.
func (v *Scroll) Keys(s *Session) []key.Binding {
	if v.total <= v.height {
		return nil
	}
	return []key.Binding{s.Key("down up", "↑↓", "key.scroll")}
}

// Draw draws the rows in view. The last column is kept for the scroll marks.
func (v *Scroll) Draw(s *Session, c Canvas, rows []Row) {
	for y := range v.frame(s, c, len(rows)) {
		rows[v.top+y](c.Sub(0, y, c.W-1, 1))
	}
}

// frame marks what is out of view, and returns how many rows are in it.
func (v *Scroll) frame(s *Session, c Canvas, total int) int {
	v.height, v.total = c.H, total
	v.top = max(min(v.top, total-c.H), 0)
	if v.top > 0 {
		c.Set(c.W-1, 0, '▴', s.Theme.Accent)
	}
	if v.top+c.H < total {
		c.Set(c.W-1, c.H-1, '▾', s.Theme.Accent)
	}
	return min(c.H, total-v.top)
}
