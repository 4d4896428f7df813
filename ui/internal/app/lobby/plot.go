package lobby

import (
	"slices"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"

	"grille/ui/internal/theme"
	"grille/ui/internal/widget"
)

// plot draws ratings as columns, the oldest at the left, with the scale's ends beside them.
func plot(t *theme.Theme, values []int, width, height int) string {
	const scale, step, widestColumn = 6, 50, 4
	if width <= scale || height < 2 {
		return ""
	}
	low, high := (slices.Min(values)-step/2)/step*step, (slices.Max(values)/step+1)*step
	columns := min(width-scale, len(values)*widestColumn)
	lines := make([]string, height)
	for row := range lines {
		var bars strings.Builder
		for column := range columns {
			value := values[((column+1)*len(values)-1)/columns]
			bars.WriteString(widget.Eighths((value-low)*height*8/(high-low) - (height-1-row)*8))
		}
		label, rule := map[int]int{0: high, height - 1: low}[row], " │"
		mark := ""
		if row == 0 || row == height-1 {
			mark, rule = strconv.Itoa(label), " ┤"
		}
		lines[row] = t.Muted.Render(lipgloss.PlaceHorizontal(scale-2, lipgloss.Right, mark)) + t.Faint.Render(rule) + t.Accent.Render(bars.String())
	}
	return strings.Join(lines, "\n")
}
