package statspage

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"charm.land/lipgloss/v2"

	"grille/ui/internal/daily"
	"grille/ui/internal/widget"
)

// overview is the totals, a calendar of the days played, and each game's share.
func (p page) overview() string {
	return widget.Column(lipgloss.Left, 1, widget.Paragraph(p.env.Theme.Strong, p.totals(), p.width()), p.calendar(), p.legend(), p.shares())
}

func (p page) totals() string {
	env, sum := p.env, p.summary.Value
	played := env.T("stats.hours", "hours", strconv.Itoa(int(sum.Time/time.Hour)), "minutes", strconv.Itoa(int(sum.Time/time.Minute)%60))
	if sum.Time < time.Hour {
		played = env.T("stats.minutes", "minutes", strconv.Itoa(int((sum.Time+time.Minute-1)/time.Minute)))
	}
	return env.N("stats.games", sum.Games) + " · " + env.N("stats.days", len(sum.Days)) + " · " + played
}

// calendar gives each week a column, the present one last.
func (p page) calendar() string {
	const margin = 4
	env, today := p.env, daily.DateOf(p.env.Now())
	first := today.Monday() - daily.Date(7*((p.width()-margin)/2-1))
	months, rows := "", make([]string, 7)
	for date := first; date <= today; date++ {
		x, y, day := margin+2*(int(date-first)/7), int(date-first)%7, date.Time()
		if name := env.ShortMonth(day.Month()); y == 0 && day.Day() <= 7 && x+lipgloss.Width(name) <= p.width() {
			months += strings.Repeat(" ", max(x-lipgloss.Width(months), 1)) + name
		}
		if x == margin {
			if rows[y] = "    "; y%2 == 0 {
				rows[y] = env.Theme.Muted.Cell(string([]rune(env.Weekday(day.Weekday()))[:3]) + " ")
			}
		}
		rows[y] += p.heat(p.summary.Value.Days[date])
	}
	return env.Theme.Muted.Render(months) + "\n" + strings.Join(rows, "\n")
}

func (p page) legend() string {
	muted := p.env.Theme.Muted
	return widget.Flow([]string{
		p.heat(1) + muted.Cell("1"), p.heat(2) + muted.Cell("2-4"), p.heat(5) + muted.Cell("5+"), muted.Render(p.env.T("stats.a-day")),
	}, 2, p.width())
}

func (p page) heat(games int) string {
	switch t := p.env.Theme; {
	case games == 0:
		return t.Faint.Cell("· ")
	case games == 1:
		return t.Accent.Cell("□ ")
	case games < 5:
		return t.Accent.Cell("■ ")
	default:
		return t.Second.Cell("● ")
	}
}

func (p page) shares() string {
	env, t := p.env, p.env.Theme
	played, most := map[string]int{}, 0
	for _, mode := range p.summary.Value.Modes {
		played[mode.Game] += mode.Played
		most = max(most, played[mode.Game])
	}
	var rows []string
	for _, g := range p.games {
		pieces := []string{fmt.Sprintf("%-12s", g.Name(env.Lang)) + widget.Bar(t, t.Accent, played[g.ID], most, min(p.width()-19, 28)) + t.Strong.Render(fmt.Sprintf("%7d", played[g.ID]))}
		if now, best := p.summary.Value.Dailies[g.ID].Streak(daily.DateOf(env.Now())); best > 0 {
			pieces = append(pieces, t.Muted.Render(env.T("daily.streaks", "now", strconv.Itoa(now), "best", strconv.Itoa(best))))
		}
		rows = append(rows, widget.Flow(pieces, 2, p.width()))
	}
	return strings.Join(rows, "\n")
}
