package review

import (
	"strconv"
	"strings"

	"grille/ui/internal/screen"
	"grille/ui/internal/theme"
	"grille/ui/internal/widget"
)

// marks stand for the kinds of moment.
var marks = [kinds]string{Mistake: "✕", Hint: "?", Pause: "○"}

// timeLine draws the game from left to right: the balance if there is one and
// room for it, the moments, and how far the replay is. A click goes to that place.
func (m Model) timeLine(room, height int) string {
	t, positions := m.env.Theme, m.whole.Cursor+1
	plotted := len(m.balance.Leads) > 0 && height >= 3
	width := min(room, max(3*positions, 12))
	if plotted {
		width = min(width, room-2) // the sides' names follow
	}
	inks := [kinds]theme.Style{Mistake: t.Bad, Hint: t.Title, Pause: t.Second}
	marked, here := m.markers(width)
	var line strings.Builder
	for x := range width {
		first := x * positions / width
		glyph, ink, place := "╌", t.Faint, first
		if first <= m.cursor {
			glyph, ink = "━", t.Accent
		}
		if marked[x] != nil {
			glyph, ink, place = marks[marked[x].Kind], inks[marked[x].Kind], marked[x].Cursor
		}
		if x == here && marked[x] == nil {
			glyph, ink = "●", t.Accent
		} else if x == here {
			ink = ink.Plus(theme.Reverse)
		}
		line.WriteString(screen.Area(strconv.Itoa(place), ink.Cell(glyph)))
	}
	whole := line.String()
	if plotted {
		whole = plot(t, m.balance, width, height) + "\n" + whole
	}
	// Away from a stop, the panel has the tally.
	if key := widget.Flow(m.tally(), 2, room); m.at >= 0 && key != "" && widget.Height(whole)+widget.Height(key) <= height {
		whole += "\n" + t.Muted.Render(key)
	}
	return whole
}

// markers gives each column of the time line the stop that it shows, and says
// which is the present one. Where there is room, stops at one position stand side by side.
func (m Model) markers(width int) (marked []*stop, here int) {
	positions := m.whole.Cursor + 1
	column := func(cursor int) int { return (cursor*width + positions - 1) / positions }
	marked, here = make([]*stop, width), min(column(m.cursor), width-1)
	for i := range m.stops {
		s := &m.stops[i]
		x := min(column(s.Cursor), width-1)
		for marked[x] != nil && x+1 < column(s.Cursor+1) {
			x++
		}
		if i == m.at {
			marked[x], here = s, x
		} else if marked[x] == nil || s.Kind < marked[x].Kind && (x != here || m.at < 0 || i < m.at) {
			marked[x] = s
		}
	}
	return marked, here
}
