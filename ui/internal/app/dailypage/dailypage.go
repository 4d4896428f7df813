// Package dailypage is the calendar of daily puzzles.
package dailypage

import (
	"context"
	"slices"
	"strconv"
	"time"

	"charm.land/bubbles/v2/key"

	"grille/ui/internal/board"
	"grille/ui/internal/daily"
	"grille/ui/internal/play"
	"grille/ui/internal/screen"
	"grille/ui/internal/store"
	"grille/ui/internal/theme"
)

type page struct {
	s     *screen.Session
	games []*board.Game
	logs  []daily.Log
	// firsts are by game, like logs.
	firsts []map[daily.Date]store.Result
	saves  []store.Save
	date   daily.Date
	list   screen.List
}

// New returns the calendar, open at a date, for those games that have a daily.
func New(s *screen.Session, games []*board.Game, date daily.Date) screen.Page {
	games = slices.DeleteFunc(slices.Clone(games), func(g *board.Game) bool { return g.Daily == nil })
	return &page{s: s, games: games, date: date}
}

// Play starts or resumes a daily. Once finished, it is played again for no record.
func Play(s *screen.Session, g *board.Game, date daily.Date) {
	lang := s.Lang
	play.NewLauncher(s, g).Prepare(func(ctx context.Context) (board.Deal, error) {
		deal, err := daily.Deal(ctx, g, date, lang)
		deal.Next = func(l board.Launcher) { l.Session().Pop() }
		return deal, err
	})
}

func (p *page) today() daily.Date { return daily.DateOf(p.s.Now()) }

func (p *page) choose(date daily.Date) { p.date = max(min(date, p.today()), 0) }

func (p *page) items() []screen.Item {
	s := p.s
	var items []screen.Item
	for i, g := range p.games {
		item := screen.Item{Label: g.Name(s.Lang), Value: s.T("daily.to-play"), Choose: func() { Play(s, g, p.date) }}
		if result, found := p.firsts[i][p.date]; found {
			item.Value = "✓ " + daily.Figure(s.Lang, g, result)
		} else if p.begun(g) {
			item.Value = s.T("daily.begun")
		}
		streak, longest := p.logs[i].Streak(p.today())
		items = append(items, item,
			screen.Item{Label: screen.Fit(g.Describe(s.Lang, g.Defaults(g.Daily(p.date.Time().Weekday(), s.Lang))), 31)},
			screen.Item{Label: s.T("daily.streaks", "now", strconv.Itoa(streak), "best", strconv.Itoa(longest))},
			screen.Item{})
	}
	return items
}

func (p *page) begun(g *board.Game) bool {
	return slices.ContainsFunc(p.saves, func(save store.Save) bool { return save.Game == g.ID && save.Tag == p.date.Tag() })
}

const linesPerGame = 4

func (p *page) Update(msg screen.Msg) bool {
	if _, shown := msg.(screen.Shown); shown {
		results, _ := p.s.Player.Results() // what cannot be read shows as not played
		p.logs, p.firsts, p.saves = nil, nil, p.s.Player.Unfinished()
		for _, g := range p.games {
			p.logs = append(p.logs, daily.LogOf(p.s.Player, g.ID))
			p.firsts = append(p.firsts, daily.Firsts(results, g.ID))
		}
		return true
	}
	switch screen.KeyName(msg) {
	case "left", "h":
		p.choose(p.date - 1)
	case "right", "l":
		p.choose(p.date + 1)
	case "pgup":
		p.turnMonth(-1)
	case "pgdown":
		p.turnMonth(1)
	case "t", "home", "end":
		p.choose(p.today())
	case "c":
		p.share()
	default:
		return p.list.Update(msg, p.items())
	}
	return true
}

func (p *page) firstOfMonth(months int) daily.Date {
	year, month, _ := p.date.Time().Date()
	return daily.DateOf(time.Date(year, month+time.Month(months), 1, 0, 0, 0, 0, time.UTC))
}

func (p *page) turnMonth(months int) {
	p.choose(min(p.firstOfMonth(months)+p.date-p.firstOfMonth(0), p.firstOfMonth(months+1)-1))
}

func (p *page) share() {
	if i := p.list.Cursor / linesPerGame; p.logs[i].Has(p.date) {
		play.ShareDaily(p.s, p.games[i], p.date)
	}
}

func (p *page) Keys() screen.Keys {
	s := p.s
	main := []key.Binding{s.Key("enter", "enter", "key.play"), s.Key("down up", "↑↓", "daily.key.game"), s.Key("left right", "←→", "daily.key.day")}
	if p.logs[p.list.Cursor/linesPerGame].Has(p.date) {
		main = append(main, s.Key("c", "c", "key.share"))
	}
	return screen.Keys{
		Main: append(main, s.BackKey()),
		More: []key.Binding{s.Key("pgup pgdown", "pages", "daily.key.month"), s.Key("t", "t", "daily.key.today")},
	}
}

func (p *page) Explain() (title, text string) { return p.s.T("ui.menu.daily"), p.s.T("daily.about") }

func (p *page) Draw(c screen.Canvas) {
	s := p.s
	c = s.Heading(c, s.T("ui.menu.daily"), "").Centre(78, 21)
	c.Text(2, 2, s.Sentence(s.LongDate(p.date.Time())), s.Theme.Strong)
	p.list.Draw(s, c.Sub(0, 4, 35, c.H-4), p.items())
	p.drawMonth(c.Sub(36, 0, 42, c.H).Box(screen.Round, s.Theme.Faint))
}

func (p *page) drawMonth(c screen.Canvas) {
	const dayWidth = 5
	s, t := p.s, p.s.Theme
	c.Middle(0, s.Sentence(s.Month(p.date.Time().Month()))+" "+strconv.Itoa(p.date.Time().Year()), t.Title)
	s.Button(c, 1, 0, "‹", false, func() { p.turnMonth(-1) })
	s.Button(c, c.W-4, 0, "›", false, func() { p.turnMonth(1) })
	first, next := p.firstOfMonth(0), p.firstOfMonth(1)
	grid := c.Sub(3, 2, 7*dayWidth, c.H-2)
	for i := range daily.Date(7) {
		grid.Text(int(i)*dayWidth+1, 0, string([]rune(s.Weekday((first.Monday() + i).Time().Weekday()))[:3]), t.Muted)
	}
	weeks := int(next-first.Monday()+6) / 7
	weekHeight := min(15/weeks, 3)
	for date := first; date < next; date++ {
		place := int(date - first.Monday())
		p.drawDay(grid.Sub(place%7*dayWidth, 2+place/7*weekHeight, dayWidth, 2), date)
	}
	c.Middle(c.H-1, s.T("daily.legend"), t.Muted)
}

func (p *page) drawDay(c screen.Canvas, date daily.Date) {
	t := p.s.Theme
	style := t.Text
	switch today := p.today(); {
	case date > today:
		style = t.Faint
	case date == today:
		style = t.Title.Plus(theme.Underline)
	}
	c.Sub(0, 0, 4, 1).Right(0, strconv.Itoa(date.Time().Day()), style)
	if date > p.today() {
		return
	}
	for i, log := range p.logs[:min(len(p.logs), c.W-1)] {
		switch {
		case date == p.date && !t.Washes:
			style = t.Text // reversed, an ink would become a patch
		case log.Has(date):
			style = t.Good
		default:
			style = t.Faint
		}
		c.Set(1+i, 1, log.Mark(date), style)
	}
	if date == p.date {
		c.Tint(t.Cursor)
	}
	c.OnClick(func() { p.choose(date) })
}
