package statspage

import (
	"strconv"
	"time"

	"charm.land/bubbles/v2/key"

	"grille/ui/internal/daily"
	"grille/ui/internal/screen"
	"grille/ui/internal/theme"
)

// overview is the totals, a calendar of the days played, and each game's share.
type overview struct{ *page }

func (o overview) title() string        { return o.s.T("stats.overview") }
func (overview) update(screen.Msg) bool { return false }
func (overview) keys() []key.Binding    { return nil }

func (o overview) draw(c screen.Canvas) {
	s, sum := o.s, o.summary
	played := s.T("stats.hours", "hours", strconv.Itoa(int(sum.Time/time.Hour)), "minutes", strconv.Itoa(int(sum.Time/time.Minute)%60))
	if sum.Time < time.Hour {
		played = s.T("stats.minutes", "minutes", strconv.Itoa(int((sum.Time+time.Minute-1)/time.Minute)))
	}
	c.Text(1, 0, s.N("stats.games", sum.Games)+" · "+s.N("stats.days", len(sum.Days))+" · "+played, s.Theme.Strong)
	o.drawCalendar(c.Sub(1, 2, c.W-1, 10))
	o.drawShares(c.Sub(1, 14, c.W-1, c.H-14))
}

// drawCalendar gives each week a column, the present one last.
func (o overview) drawCalendar(c screen.Canvas) {
	const margin = 4
	s, today := o.s, daily.DateOf(o.s.Now())
	weeks := (c.W - margin - 1) / 2
	first := today.Monday() - daily.Date(7*(weeks-1))
	for date := first; date <= today; date++ {
		x, y, day := margin+2*(int(date-first)/7), 1+int(date-first)%7, date.Time()
		if y == 1 && day.Day() <= 7 {
			month := s.ShortMonth(day.Month())
			c.Text(min(x, c.W-screen.Width(month)), 0, month, s.Theme.Muted)
		}
		if x == margin && y%2 == 1 {
			c.Text(0, y, string([]rune(s.Weekday(day.Weekday()))[:3]), s.Theme.Muted)
		}
		glyph, style := o.heat(o.summary.Days[date])
		c.Set(x, y, glyph, style)
	}
	x := margin
	for _, step := range []struct {
		games int
		label string
	}{{1, "1"}, {2, "2-4"}, {5, "5+"}} {
		glyph, style := o.heat(step.games)
		c.Set(x, 9, glyph, style)
		x = c.Text(x+2, 9, step.label, s.Theme.Muted) + 2
	}
	c.Text(x, 9, s.T("stats.a-day"), s.Theme.Muted)
}

func (o overview) heat(games int) (rune, theme.Style) {
	switch t := o.s.Theme; {
	case games == 0:
		return '·', t.Faint
	case games == 1:
		return '□', t.Accent
	case games < 5:
		return '■', t.Accent
	default:
		return '●', t.Second
	}
}

func (o overview) drawShares(c screen.Canvas) {
	s := o.s
	played, most := map[string]int{}, 0
	for _, mode := range o.summary.Modes {
		played[mode.Game] += mode.Played
		most = max(most, played[mode.Game])
	}
	for y, g := range o.games {
		c.Text(0, y, g.Name(s.Lang), s.Theme.Text)
		c.Sub(12, y, 28, 1).Bar(played[g.ID], most, s.Theme.Accent, s.Theme.Faint)
		c.Sub(40, y, 7, 1).Right(0, strconv.Itoa(played[g.ID]), s.Theme.Strong)
		if now, best := o.summary.Dailies[g.ID].Streak(daily.DateOf(s.Now())); best > 0 {
			c.Text(49, y, s.T("daily.streaks", "now", strconv.Itoa(now), "best", strconv.Itoa(best)), s.Theme.Muted)
		}
	}
}
