// Package widget is what pages are built from: Bubbles in the player's
// language, theme and keys, and the few parts that Bubbles lacks.
package widget

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/progress"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"grille/ui/internal/theme"
)

// Fit shortens text to a width, with an ellipsis. It is for outside text, such
// as a name: grille's own wording is wrapped, or written to fit.
func Fit(text string, width int) string { return ansi.Truncate(text, max(width, 1), "…") }

// Alike reports whether two texts are the same, case and accents aside.
func Alike(a, b string) bool { return strings.EqualFold(theme.ToASCII(a), theme.ToASCII(b)) }

// Paragraph wraps text to a width.
func Paragraph(style theme.Style, text string, width int) string {
	return style.Render(lipgloss.Wrap(text, max(width, 2), ""))
}

// Centred is Paragraph with each line in the middle.
func Centred(style theme.Style, text string, width int) string {
	if text == "" {
		return ""
	}
	return style.Gloss().Width(width).Align(lipgloss.Center).Render(text)
}

// Middle indents a block, as a whole, to the middle of a width. [lipgloss.Place]
// would centre each of its lines, and measure a whole screen several times over.
func Middle(block string, width int) string {
	margin := strings.Repeat(" ", max(width-Width(block), 0)/2)
	return margin + strings.ReplaceAll(block, "\n", "\n"+margin)
}

// Spread puts two texts at the ends of a line.
func Spread(left, right string, width int) string {
	return left + strings.Repeat(" ", max(width-lipgloss.Width(left)-lipgloss.Width(right), 1)) + right
}

// Column joins blocks from the top down, with some blank lines between, and leaves out empty ones.
func Column(align lipgloss.Position, gap int, blocks ...string) string {
	var parts []string
	for _, block := range blocks {
		if block == "" {
			continue
		}
		if len(parts) > 0 {
			parts = append(parts, slices.Repeat([]string{""}, gap)...)
		}
		parts = append(parts, block)
	}
	return lipgloss.JoinVertical(align, parts...)
}

// Height is [lipgloss.Height], but 0 for an empty block.
func Height(block string) int {
	if block == "" {
		return 0
	}
	return lipgloss.Height(block)
}

// Fitting stacks those of some blocks that a height has room for, the first
// being the most needed. It spaces them out if they all fit that way.
func Fitting(height int, blocks ...string) string {
	if spaced := Column(lipgloss.Left, 1, blocks...); Height(spaced) <= height {
		return spaced
	}
	var kept []string
	for _, block := range blocks {
		if Height(block) <= height {
			kept, height = append(kept, block), height-Height(block)
		}
	}
	return Column(lipgloss.Left, 0, kept...)
}

// Flow runs pieces on, a gap apart, and breaks only one that is wider than a line.
func Flow(pieces []string, gap, width int) string {
	var lines []string
	for _, piece := range pieces {
		if last := len(lines) - 1; last >= 0 && lipgloss.Width(lines[last])+gap+lipgloss.Width(piece) <= width {
			lines[last] += strings.Repeat(" ", gap) + piece
		} else {
			lines = append(lines, piece)
		}
	}
	for i, line := range lines {
		if lipgloss.Width(line) > width {
			lines[i] = lipgloss.Wrap(line, width, "")
		}
	}
	return strings.Join(lines, "\n")
}

// BoxEdges is the width that a [Box] takes from its content.
const BoxEdges = 4

// Box returns the style of a rounded frame.
func Box(border theme.Style) lipgloss.Style {
	return lipgloss.NewStyle().Border(lipgloss.RoundedBorder()).BorderForeground(border.Fg.Color()).Padding(0, 1)
}

// Bar draws progress.
func Bar(t *theme.Theme, ink theme.Style, done, total, width int) string {
	bar := progress.New(progress.WithWidth(width), progress.WithoutPercentage(), progress.WithFillCharacters('━', '╌'))
	bar.FullColor, bar.EmptyColor = ink.Fg.Color(), t.Faint.Fg.Color()
	return bar.ViewAs(float64(done) / float64(max(total, 1)))
}

// Over lays a block on another, at a place in it.
func Over(under, block string, x, y int) string {
	return lipgloss.NewCompositor(lipgloss.NewLayer(under), lipgloss.NewLayer(block).X(x).Y(y).Z(1)).Render()
}

// Eighths returns the glyph of a chart's column that is so many eighths of a line tall.
func Eighths(height int) string {
	return string([]rune(" ▁▂▃▄▅▆▇█")[max(min(height, 8), 0)])
}
