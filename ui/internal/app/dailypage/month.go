package dailypage

import (
	"strconv"
	"strings"
	"time"

	"charm.land/lipgloss/v2"

	"grille/ui/internal/command"
	"grille/ui/internal/daily"
	"grille/ui/internal/screen"
	"grille/ui/internal/theme"
	"grille/ui/internal/widget"
)

// The bounds of a day's width.
const leastDay, widestDay = 5, 8

func (p page) dayWidth() int {
	return max(min((p.env.Width-4-widget.BoxEdges-leastList)/7, widestDay), leastDay)
}

// inDay sets a few glyphs in a day's width, ending where its number does.
func (p page) inDay(text string, wash theme.Style) string {
	after := max((p.dayWidth()-len(p.series))/2, 1)
	return wash.Cell(strings.Repeat(" ", max(p.dayWidth()-after-lipgloss.Width(text), 0))) + text + wash.Cell(strings.Repeat(" ", after))
}

func firstOfMonth(date daily.Date, months int) daily.Date {
	year, month, _ := date.Time().Date()
	return daily.DateOf(time.Date(year, month+time.Month(months), 1, 0, 0, 0, 0, time.UTC))
}

// month draws the calendar within a height. With room, each day has a mark for each daily.
func (p page) month(height int) string {
	env, t, dayWidth := p.env, p.env.Theme, p.dayWidth()
	first, next := firstOfMonth(p.date, 0), firstOfMonth(p.date, 1)
	weekHeight := max(min((height-4)/(int(next-first.Monday()+6)/7), 3), 1)
	if dayWidth <= len(p.series) { // the marks of two days would touch
		weekHeight = 1
	}
	turn := func(key, label string) string {
		return widget.Button(env, command.Msg{ID: "daily.month", Argument: key}, label, false)
	}
	name := t.Title.Render(env.Sentence(env.Month(p.date.Time().Month())) + " " + strconv.Itoa(p.date.Time().Year()))
	rows, weekdays := []string{turn("pgup", "‹") + lipgloss.PlaceHorizontal(7*dayWidth-6, lipgloss.Center, name) + turn("pgdown", "›")}, ""
	for i := range daily.Date(7) {
		weekdays += p.inDay(string([]rune(env.Weekday((first.Monday() + i).Time().Weekday()))[:3]), theme.Style{})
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
	number, ink, wash := strconv.Itoa(date.Time().Day()), t.Text, theme.Style{}
	switch {
	case date > p.today:
		return p.inDay(t.Faint.Cell(number), wash)
	case date == p.today:
		ink = t.Title
	case !marked && p.standings[p.Index()].log.Has(date):
		ink = t.Good.Plus(theme.Underline)
	}
	if date == p.date {
		ink, wash = t.Strong.Plus(ink.Attr), t.Cursor
	}
	day := p.inDay(ink.With(wash).Cell(number), wash)
	if marked {
		marks := ""
		for _, mine := range p.standings {
			if ink = t.Faint; mine.log.Has(date) {
				ink = t.Good
			}
			marks += ink.With(wash).Cell(string(mine.log.Mark(date)))
		}
		day += "\n" + p.inDay(marks, wash)
	}
	return screen.Button(command.Msg{ID: "daily.date", Argument: date.String()}, day)
}
