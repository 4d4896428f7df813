package statspage

import (
	"slices"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"

	"grille/ui/internal/board"
	"grille/ui/internal/stats"
	"grille/ui/internal/widget"
)

const chartHeight = 2

func (p page) chartWidth() int { return max(min(p.width()-36, 60), 36) }

// modes is a game's tab: for each mode, its record and a chart.
func (p page) modes(g *board.Game) string {
	env, t, width := p.env, p.env.Theme, p.width()
	var blocks []string
	for _, mode := range p.summary.Value.ModesOf(g) {
		chart, words := "", widget.Paragraph(t.Text, mode.Record(env.Lang, g), width)
		switch {
		case mode.Duels() > 0:
			chart = p.duels(mode)
		case mode.Ranked(g):
			values := measures(g, mode)
			chart, words = p.chart(g, values), widget.Column(lipgloss.Right, 0, words, p.trend(g, values))
		case mode.Assisted == mode.Played && !g.Duel:
			words = widget.Paragraph(t.Muted, env.T("stats.no-record"), width)
		}
		name := t.Strong.Render(widget.Fit(mode.Name(env.Lang, g), width))
		blocks = append(blocks, widget.Column(lipgloss.Left, 0, p.pair(name, t.Muted.Render(p.count(mode))), p.pair(chart, words)))
	}
	return widget.Column(lipgloss.Left, 1, blocks...)
}

// pair sets two blocks at the edges, or one under the other if they would touch.
func (p page) pair(left, right string) string {
	room := p.width() - lipgloss.Width(left)
	if room <= lipgloss.Width(right) || left == "" || right == "" {
		return widget.Column(lipgloss.Left, 0, left, right)
	}
	return lipgloss.JoinHorizontal(lipgloss.Top, left, lipgloss.PlaceHorizontal(room, lipgloss.Right, right))
}

func (p page) count(mode *stats.Mode) string {
	count := p.env.N("stats.games", mode.Played)
	if mode.Assisted > 0 {
		count += ", " + p.env.N("stats.assisted", mode.Assisted)
	}
	return count
}

func (p page) duels(mode *stats.Mode) string {
	t, width := p.env.Theme, p.chartWidth()
	won, drawn := mode.Won*width/mode.Duels(), (mode.Won+mode.Drawn)*width/mode.Duels()
	return t.Accent.Render(strings.Repeat("█", won)) + t.Muted.Render(strings.Repeat("▒", drawn-won)) + t.Second.Render(strings.Repeat("░", width-drawn))
}

// measures returns the scores of a game that has any, or else the times.
func measures(g *board.Game, mode *stats.Mode) []int {
	if g.Score != nil {
		return mode.Scores
	}
	values := make([]int, len(mode.Times))
	for i, elapsed := range mode.Times {
		values[i] = int(elapsed.Milliseconds())
	}
	return values
}

// chart draws the latest games as columns, the best in another colour.
func (p page) chart(g *board.Game, values []int) string {
	t, best := p.env.Theme, slices.Min(values)
	if g.Score != nil {
		best = slices.Max(values)
	}
	values = values[max(len(values)-p.chartWidth()/2, 0):]
	top, rows := max(slices.Max(values), 1), make([]string, chartHeight)
	for y := range rows {
		for _, value := range values {
			ink := t.Accent
			if value == best {
				ink = t.Second
			}
			rows[y] += ink.Cell(widget.Eighths(max(value*8*chartHeight/top, 1)-8*(chartHeight-1-y)) + " ")
		}
	}
	return strings.Join(rows, "\n")
}

func (p page) trend(g *board.Game, values []int) string {
	env, t := p.env, p.env.Theme
	percent, known := stats.Trend(values)
	size := strconv.Itoa(max(percent, -percent))
	switch scored := g.Score != nil; {
	case !known:
		return ""
	case percent == 0:
		return t.Muted.Render(env.T("stats.steady"))
	case scored && percent > 0:
		return t.Good.Render(env.T("stats.higher", "percent", size))
	case scored:
		return t.Muted.Render(env.T("stats.lower", "percent", size))
	case percent < 0:
		return t.Good.Render(env.T("stats.faster", "percent", size))
	}
	return t.Muted.Render(env.T("stats.slower", "percent", size))
}
