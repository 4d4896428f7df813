package dailypage

import (
	"fmt"
	"strconv"
	"time"

	"charm.land/lipgloss/v2"

	"grille/ui/internal/command"
	"grille/ui/internal/daily"
	"grille/ui/internal/screen"
	"grille/ui/internal/theme"
	"grille/ui/internal/widget"
)

const dayWidth = 5

func firstOfMonth(date daily.Date, months int) daily.Date {
	year, month, _ := date.Time().Date()
	return daily.DateOf(time.Date(year, month+time.Month(months), 1, 0, 0, 0, 0, time.UTC))
}

// month draws the calendar within a height. With room, each day has a mark for each daily.
func (p page) month(height int) string {
	env, t := p.env, p.env.Theme
	first, next := firstOfMonth(p.date, 0), firstOfMonth(p.date, 1)
	weekHeight := max(min((height-4)/(int(next-first.Monday()+6)/7), 3), 1)
	turn := func(key, label string) string {
		return widget.Button(env, command.Msg{ID: "daily.month", Argument: key}, label, false)
	}
	name := t.Title.Render(env.Sentence(env.Month(p.date.Time().Month())) + " " + strconv.Itoa(p.date.Time().Year()))
	rows, weekdays := []string{turn("pgup", "‹") + lipgloss.PlaceHorizontal(7*dayWidth-6, lipgloss.Center, name) + turn("pgdown", "›")}, ""
	for i := range daily.Date(7) {
		weekdays += " " + string([]rune(env.Weekday((first.Monday() + i).Time().Weekday()))[:3]) + " "
	}
	rows = append(rows, t.Muted.Render(weekdays))
	for monday := first.Monday(); monday < next; monday += 7 {
		days := make([]string, 7)
		for i := range days {
			if date := monday + daily.Date(i); date >= first && date < next {
				days[i] = p.day(date, weekHeight > 1)
			}
			days[i] = lipgloss.Place(dayWidth, weekHeight, lipgloss.Left, lipgloss.Top, days[i])
		}
		rows = append(rows, lipgloss.JoinHorizontal(lipgloss.Top, days...))
	}
	if weekHeight > 1 {
		rows = append(rows, widget.Centred(t.Muted, env.T("daily.legend"), 7*dayWidth))
	}
	return lipgloss.JoinVertical(lipgloss.Center, rows...)
}

func (p page) day(date daily.Date, marked bool) string {
	t := p.env.Theme
	ink, wash := t.Text, theme.Style{}
	switch {
	case date > p.today:
		return t.Faint.Cell(fmt.Sprintf("%4d", date.Time().Day()))
	case date == p.today:
		ink = t.Title
	case !marked && p.standings[p.Index()].log.Has(date):
		ink = t.Good.Plus(theme.Underline)
	}
	if date == p.date {
		wash = t.Cursor
	}
	day := ink.With(wash).Cell(fmt.Sprintf("%4d ", date.Time().Day()))
	if marked {
		shown := p.standings[:min(len(p.standings), dayWidth)]
		day += "\n" + wash.Cell(fmt.Sprintf("%*s", max(dayWidth-1-len(shown), 0), ""))
		for _, mine := range shown {
			if ink = t.Faint; mine.log.Has(date) {
				ink = t.Good
			}
			day += ink.With(wash).Cell(string(mine.log.Mark(date)))
		}
		day += wash.Cell(fmt.Sprintf("%*s", min(dayWidth-len(shown), 1), ""))
	}
	return screen.Button(command.Msg{ID: "daily.date", Argument: date.String()}, day)
}
