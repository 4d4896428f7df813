package lobby

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"

	"grille/ui/internal/theme"
)

// plot draws ratings as a line, the oldest at the left, with a scale beside it.
func plot(t *theme.Theme, values []int, width, height int) string {
	const scale, step, longestRun = 6, 50, 24
	if width <= scale+1 || height < 3 {
		return ""
	}
	height -= 1 - height%2 // so that a row is the scale's middle
	low, high := slices.Min(values)/step*step, (slices.Max(values)/step+1)*step
	columns := min(width-scale, max(len(values)-1, 1)*longestRun)
	rowOf := func(column int) int {
		place := float64(column*(len(values)-1)) / float64(columns-1)
		from, to := values[int(place)], values[int(math.Ceil(place))]
		value := float64(from) + float64(to-from)*(place-math.Floor(place))
		return int(math.Round((float64(high) - value) * float64(height-1) / float64(high-low)))
	}
	lines := make([]string, height)
	for row := range lines {
		var line strings.Builder
		for column := range columns {
			line.WriteString(stroke(row, rowOf(max(column-1, 0)), rowOf(column)))
		}
		mark, rule := "", " │"
		if 2*row%(height-1) == 0 {
			mark, rule = strconv.Itoa(high-(high-low)*row/(height-1)), " ┤"
		}
		lines[row] = t.Muted.Render(lipgloss.PlaceHorizontal(scale-2, lipgloss.Right, mark)) + t.Faint.Render(rule) + t.Accent.Render(line.String())
	}
	return strings.Join(lines, "\n")
}

// stroke returns a row's part of a line that enters its column at one row and leaves at another.
func stroke(row, from, to int) string {
	switch {
	case row < min(from, to) || row > max(from, to):
		return " "
	case from == to:
		return "─"
	case row == from && to < from:
		return "╯"
	case row == from:
		return "╮"
	case row == to && to < from:
		return "╭"
	case row == to:
		return "╰"
	}
	return "│"
}
