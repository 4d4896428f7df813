package statspage

import (
	"slices"
	"strconv"

	"charm.land/bubbles/v2/key"

	"grille/ui/internal/board"
	"grille/ui/internal/screen"
	"grille/ui/internal/stats"
	"grille/ui/internal/theme"
)

// modes is a game's tab: for each mode, its record and a chart.
type modes struct {
	*page
	game   *board.Game
	scroll screen.Scroll
}

const chartWidth, chartHeight = 40, 2

func (m *modes) title() string              { return m.game.Name(m.s.Lang) }
func (m *modes) update(msg screen.Msg) bool { return m.scroll.Update(msg) }
func (m *modes) keys() []key.Binding        { return m.scroll.Keys(m.s) }

func (m *modes) draw(c screen.Canvas) {
	var rows []screen.Row
	for _, mode := range m.summary.ModesOf(m.game) {
		rows = append(rows, m.rows(mode)...)
	}
	if len(rows) == 0 {
		m.drawNothing(c, m.s.T("stats.none"))
		return
	}
	m.scroll.Draw(m.s, c.Sub(1, 0, c.W-1, c.H), rows[:len(rows)-1])
}

func (m *modes) rows(mode *stats.Mode) []screen.Row {
	s, t := m.s, m.s.Theme
	rows := []screen.Row{func(c screen.Canvas) {
		count := s.N("stats.games", mode.Played)
		if mode.Assisted > 0 {
			count += ", " + s.N("stats.assisted", mode.Assisted)
		}
		x := c.Sub(0, 0, c.W-1, 1).Right(0, count, t.Muted)
		c.Text(0, 0, screen.Fit(mode.Name(s.Lang, m.game), x-2), t.Strong)
	}}
	if mode.Duels() > 0 {
		rows = append(rows, func(c screen.Canvas) {
			m.drawDuels(c.Sub(0, 0, chartWidth, 1), mode)
			c.Sub(0, 0, c.W-1, 1).Right(0, mode.Record(s.Lang, m.game), t.Text)
		})
	}
	if mode.Ranked(m.game) {
		rows = append(rows, m.chartRows(mode)...)
	}
	return append(rows, func(screen.Canvas) {})
}

func (m *modes) drawDuels(c screen.Canvas, mode *stats.Mode) {
	t := m.s.Theme
	for x := range c.W {
		switch game := (2*x + 1) * mode.Duels() / (2 * c.W); {
		case game < mode.Won:
			c.Set(x, 0, '█', t.Accent)
		case game < mode.Won+mode.Drawn:
			c.Set(x, 0, '▒', t.Muted)
		default:
			c.Set(x, 0, '░', t.Second)
		}
	}
}

// chartRows draws the latest games as columns, the best in another colour.
func (m *modes) chartRows(mode *stats.Mode) []screen.Row {
	s := m.s
	values, best := mode.Scores, slices.Max(mode.Scores)
	if m.game.Score == nil {
		values = make([]int, len(mode.Times))
		for i, elapsed := range mode.Times {
			values[i] = int(elapsed.Milliseconds())
		}
		best = slices.Min(values)
	}
	trend, trendStyle := m.trend(values)
	values = values[max(len(values)-chartWidth/2, 0):]
	top := max(slices.Max(values), 1)
	rows := make([]screen.Row, chartHeight)
	for y := range rows {
		rows[y] = func(c screen.Canvas) {
			for i, value := range values {
				style := s.Theme.Accent
				if value == best {
					style = s.Theme.Second
				}
				eighths := max(value*8*chartHeight/top, 1) - 8*(chartHeight-1-y)
				c.Set(2*i, 0, []rune(" ▁▂▃▄▅▆▇█")[max(min(eighths, 8), 0)], style)
			}
			if c = c.Sub(0, 0, c.W-1, 1); y == 0 {
				c.Right(0, mode.Record(s.Lang, m.game), s.Theme.Text)
			} else {
				c.Right(0, trend, trendStyle)
			}
		}
	}
	return rows
}

func (m *modes) trend(values []int) (string, theme.Style) {
	s, t := m.s, m.s.Theme
	percent, known := stats.Trend(values)
	size := strconv.Itoa(max(percent, -percent))
	switch scored := m.game.Score != nil; {
	case !known:
		return "", t.Muted
	case percent == 0:
		return s.T("stats.steady"), t.Muted
	case scored && percent > 0:
		return s.T("stats.higher", "percent", size), t.Good
	case scored:
		return s.T("stats.lower", "percent", size), t.Muted
	case percent < 0:
		return s.T("stats.faster", "percent", size), t.Good
	}
	return s.T("stats.slower", "percent", size), t.Muted
}
