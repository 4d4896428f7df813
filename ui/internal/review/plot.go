package review

import (
	"math"
	"strings"

	"grille/ui/internal/board"
	"grille/ui/internal/theme"
	"grille/ui/internal/widget"
)

// plot draws the first side's lead upwards and the second's downwards, each
// half with the name of its side.
func plot(t *theme.Theme, balance board.Balance, width, height int) string {
	rows := 1 // in each half
	if height >= 10 {
		rows = 3
	}
	lines := make([]string, 2*rows)
	for x := range width {
		eighths := int(math.Round(8 * float64(rows) * balance.Leads[x*len(balance.Leads)/width]))
		for row := range rows {
			lines[rows-1-row] += t.Accent.Cell(widget.Eighths(eighths - 8*row))
			lines[rows+row] += t.Second.Cell(hanging(-eighths - 8*row))
		}
	}
	lines[rows-1] += " " + t.Accent.Render(balance.Sides[0])
	lines[rows] += " " + t.Second.Render(balance.Sides[1])
	return strings.Join(lines, "\n")
}

// hanging returns the nearest bar that hangs from the top of a cell. Fonts have only three.
func hanging(eighths int) string {
	return []string{" ", "▔", "▀", "█"}[min(max(eighths+2, 0)/3, 3)]
}
