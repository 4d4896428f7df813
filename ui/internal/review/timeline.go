package review

import (
	"math"
	"slices"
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
func (m Model) timeLine(width, height int) string {
	t, positions := m.env.Theme, m.whole.Cursor+1
	width = min(width, max(3*positions, 12))
	inks := [kinds]theme.Style{Mistake: t.Bad, Hint: t.Title, Pause: t.Second}
	var above, below, line strings.Builder
	for x := range width {
		first := x * positions / width
		end := max((x+1)*positions/width, first+1)
		glyph, ink, place := "╌", t.Faint, first
		if first <= m.cursor {
			glyph, ink = "━", t.Accent
		}
		within := func(at Moment) bool { return at.Cursor >= first && at.Cursor < end }
		if i := slices.IndexFunc(m.moments, within); i >= 0 && (x+1)*positions/width > first {
			glyph, ink, place = marks[m.moments[i].Kind], inks[m.moments[i].Kind], m.moments[i].Cursor
		}
		if m.cursor >= first && m.cursor < (x+1)*positions/width {
			ink = ink.Plus(theme.Reverse)
		}
		line.WriteString(screen.Area(strconv.Itoa(place), ink.Cell(glyph)))
		if first < len(m.balance) {
			lead := int(math.Round(8 * m.balance[first]))
			above.WriteString(t.Accent.Cell(widget.Eighths(lead)))
			below.WriteString(t.Second.Cell([]string{" ", "▔", "▀", "█"}[min(max(2-lead, 0)/3, 3)]))
		}
	}
	if len(m.balance) == 0 || height < 3 {
		return line.String()
	}
	return above.String() + "\n" + below.String() + "\n" + line.String()
}
