package play

import (
	"strconv"

	"charm.land/bubbles/v2/key"

	"grille/ui/internal/screen"
)

// content is what the page has to say beside the board.
type content struct {
	title, subject, text string
	keys                 []key.Binding
	// framed draws it as a card, where there is room.
	framed bool
}

// A panel draws content in whatever area a board leaves, a page at a time.
type panel struct{ page, pages int }

func (v *panel) turn(forward bool) bool {
	if v.pages < 2 {
		return false
	}
	if forward {
		v.page = (v.page + 1) % v.pages
	} else {
		v.page = (v.page + v.pages - 1) % v.pages
	}
	return true
}

// draw returns the row after the content.
func (v *panel) draw(s *screen.Session, c screen.Canvas, what content) int {
	if inner := c.Sub(2, 1, min(c.W, 48)-4, c.H-2); what.framed && c.W >= 26 {
		if height := what.height(s, inner.W); height <= inner.H {
			c.Sub(0, 0, inner.W+4, height+2).Box(screen.Round, s.Theme.Accent)
			what.framed = false
			return v.draw(s, inner, what) + 2
		}
	}
	head, body, foot := what.rows(s, c.W)
	gap := 0
	if what.height(s, c.W) <= c.H {
		gap = 1
	}
	if len(head)+len(foot)+min(len(body), 3) > c.H {
		foot = nil // the last line and the help still give the keys
	}
	body = v.paged(s, body, c.H-len(head)-len(foot))
	y := 0
	for _, part := range [][]screen.Row{head, body, foot} {
		if y > 0 && len(part) > 0 {
			y += gap
		}
		for _, row := range part {
			row(c.Sub(0, y, c.W, 1))
			y++
		}
	}
	return y
}

// paged returns the rows of the current page, and the key that turns it.
func (v *panel) paged(s *screen.Session, rows []screen.Row, height int) []screen.Row {
	if len(rows) <= height {
		v.page, v.pages = 0, 1
		return rows
	}
	size := max(height-1, 1)
	v.pages = (len(rows) + size - 1) / size
	v.page = min(v.page, v.pages-1)
	turn := s.Key("tab", "tab", "key.read-on")
	turn.SetHelp(turn.Help().Key, turn.Help().Desc+" "+strconv.Itoa(v.page+1)+"/"+strconv.Itoa(v.pages))
	end := min((v.page+1)*size, len(rows))
	return append(rows[v.page*size:end:end], func(c screen.Canvas) { s.DrawKey(c, 0, 0, turn) })
}

func (what content) rows(s *screen.Session, width int) (head, body, foot []screen.Row) {
	head = screen.TextRows(what.title, width, s.Theme.Title)
	if both := what.title + " · " + what.subject; what.subject != "" && screen.Width(both) <= width {
		head[0] = func(c screen.Canvas) {
			c.Text(c.Text(c.Text(0, 0, what.title, s.Theme.Title), 0, " · ", s.Theme.Muted), 0, what.subject, s.Theme.Strong)
		}
	} else if what.subject != "" {
		head = append(head, screen.TextRows(what.subject, width, s.Theme.Strong)...)
	}
	if what.text != "" {
		body = screen.TextRows(what.text, width, s.Theme.Text)
	}
	return head, body, keyRows(s, what.keys, width)
}

func (what content) height(s *screen.Session, width int) int {
	head, body, foot := what.rows(s, width)
	return len(head) + len(body) + min(len(body), 1) + len(foot) + min(len(foot), 1)
}

// keyRows gives each key a row in a narrow panel, and runs them on in a wide one.
func keyRows(s *screen.Session, keys []key.Binding, width int) []screen.Row {
	const gap, wide = 3, 40
	var rows []screen.Row
	for len(keys) > 0 {
		count, used := 1, screen.KeyWidth(keys[0])
		for ; width >= wide && count < len(keys) && used+gap+screen.KeyWidth(keys[count]) <= width; count++ {
			used += gap + screen.KeyWidth(keys[count])
		}
		line := keys[:count]
		keys = keys[count:]
		rows = append(rows, func(c screen.Canvas) {
			x := 0
			for _, b := range line {
				x = s.DrawKey(c, x, 0, b) + gap
			}
		})
	}
	return rows
}
