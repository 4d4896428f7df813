// Package dailypage is the calendar of daily puzzles.
package dailypage

import (
	"context"
	"slices"
	"strconv"
	"time"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"grille/ui/internal/board"
	"grille/ui/internal/command"
	"grille/ui/internal/daily"
	"grille/ui/internal/i18n"
	"grille/ui/internal/play"
	"grille/ui/internal/screen"
	"grille/ui/internal/store"
	"grille/ui/internal/widget"
)

// Store is what the calendar reads of a player's, off the loop.
type Store interface {
	daily.Store
	Unfinished() []store.Save
}

// A standing is how the player is doing at one series of dailies.
type standing struct {
	log    daily.Log
	firsts map[daily.Date]store.Result
	// begun are the tags of its unfinished games.
	begun []string
}

type page struct {
	widget.Menu
	env       *screen.Env
	series    []daily.Series
	store     Store
	standings []standing
	// today is the date when the page last looked, and date the one on show.
	today, date daily.Date
}

type midnight struct{}

// New returns the calendar, open at a date.
func New(env *screen.Env, games board.Games, player Store, date daily.Date) screen.Page {
	p := page{Menu: widget.NewMenu(env), env: env, series: daily.SeriesOf(games), store: player, today: daily.DateOf(env.Now()), date: date}
	p.standings = make([]standing, len(p.series))
	return p
}

// Play starts or resumes a daily. Once finished, it is played again for no record.
func Play(l i18n.Lang, series daily.Series, date daily.Date) tea.Cmd {
	return board.Prepare(series.Game.ID, func(ctx context.Context) (board.Deal, error) {
		deal, err := series.Deal(ctx, date, l)
		deal.Next = screen.Pop
		return deal, err
	})
}

func (page) Init() tea.Cmd { return nil }

func (p page) Update(msg tea.Msg) (screen.Page, tea.Cmd) {
	var moved tea.Cmd
	cmd, _ := commands().Run(&p, msg)
	p.Menu, moved = p.Menu.Update(msg)
	switch msg := msg.(type) {
	case screen.Shown, midnight:
		cmd = tea.Batch(p.followToday(), p.load())
	case screen.Done[[]standing]:
		p.standings = msg.Value
	case screen.Done[string]:
		cmd = play.Share(p.env, "daily.shared", msg.Value)
	}
	p.fill()
	return p, tea.Batch(moved, cmd)
}

// followToday moves on with the date, and asks to be woken at the next.
func (p *page) followToday() tea.Cmd {
	now := p.env.Now()
	if p.date == p.today {
		p.date = daily.DateOf(now)
	}
	p.today = daily.DateOf(now)
	return screen.Job("midnight").After(time.Date(now.Year(), now.Month(), now.Day()+1, 0, 0, 0, 0, now.Location()).Sub(now), midnight{})
}

func (p *page) load() tea.Cmd {
	player, all := p.store, p.series
	return screen.Load("standings", func(context.Context) ([]standing, error) {
		results, _ := player.Results() // what cannot be read shows as not played
		saves, standings := player.Unfinished(), make([]standing, len(all))
		for i, series := range all {
			standings[i] = standing{log: series.Log(player), firsts: series.Firsts(results)}
			for _, save := range saves {
				if save.Game == series.Game.ID {
					standings[i].begun = append(standings[i].begun, save.Tag)
				}
			}
		}
		return standings, nil
	})
}

func (p *page) fill() {
	env := p.env
	var items []widget.Item
	for i, series := range p.series {
		mine, g := p.standings[i], series.Game
		streak, longest := mine.log.Streak(p.today)
		item := widget.Item{
			Label: series.Name(env.Lang), Value: env.T("daily.to-play"), Choose: Play(env.Lang, series, p.date), Action: "key.play",
			About: g.Describe(env.Lang, series.Options(p.date.Time(), env.Lang)) + "\n" + env.T("daily.streaks", "now", strconv.Itoa(streak), "best", strconv.Itoa(longest)),
		}
		if result, found := mine.firsts[p.date]; found {
			item.Value = "✓ " + daily.Figure(env.Lang, g, result)
			if result.Outcome == store.Lost || result.Outcome == store.Drawn {
				item.Value = env.T("store.outcome." + string(result.Outcome))
			}
		} else if slices.Contains(mine.begun, series.Tag(p.date)) {
			item.Value = env.T("daily.begun")
		}
		items = append(items, item)
	}
	p.List.Fill(items, p.listWidth(), env.Height)
}

// The bounds of the list's width beside the month.
const leastList, widestList = 30, 40

func (p page) listWidth() int {
	if p.env.Narrow() {
		return min(p.env.Width-2, widestList)
	}
	return min(p.env.Width-4-widget.BoxEdges-7*p.dayWidth(), widestList)
}

func (p *page) choose(date daily.Date) tea.Cmd {
	p.date = max(min(date, p.today), 0)
	return nil
}

func commands() command.Table[page] {
	return command.Table[page]{
		{ID: "daily.day", Keys: "left right h l", Family: "←→", Label: "daily.key.day", In: command.HelpLine,
			With: func(p *page, key string) tea.Cmd { return p.choose(p.date + daily.Date(widget.Direction(key))) }},
		{ID: "daily.month", Keys: "pgup pgdown", Family: "pages", Label: "daily.key.month", With: func(p *page, key string) tea.Cmd {
			months := widget.Direction(key)
			return p.choose(min(firstOfMonth(p.date, months)+p.date-firstOfMonth(p.date, 0), firstOfMonth(p.date, months+1)-1))
		}},
		{ID: "daily.today", Keys: "t home end", Label: "daily.key.today", Run: func(p *page) tea.Cmd { return p.choose(p.today) }},
		{ID: "daily.date", Label: "daily.key.date", In: command.LinesOnly, With: func(p *page, text string) tea.Cmd {
			if date, ok := daily.Parse(text); ok {
				return p.choose(date)
			}
			return widget.Refuse(p.env.T("daily.key.date"))
		}},
		{ID: "daily.share", Keys: "c", Label: "key.share", In: command.HelpLine, Run: (*page).share,
			When: func(p *page) bool { return p.standings[p.Index()].log.Has(p.date) }},
	}
}

func (p *page) share() tea.Cmd {
	lang, series, date, player := p.env.Lang, p.series[p.Index()], p.date, p.store
	return screen.Load("share", func(context.Context) (string, error) {
		text, _ := series.Shareable(lang, date, player) // it is offered only for a finished one
		return text, nil
	})
}

// Commands gives the calendar the keys that turn a list's pages.
func (p page) Commands() []command.Command {
	list := p.Menu.Commands()
	return slices.Concat(command.In(command.HelpLine, list), commands().Open(&p))
}

func (p page) longDate() string { return p.env.Sentence(p.env.LongDate(p.date.Time())) }

func (p page) View() string {
	env, indent := p.env, lipgloss.NewStyle().PaddingLeft(2)
	date, about := indent.Render(env.Theme.Strong.Render(p.longDate())), indent.Render(widget.Paragraph(env.Theme.Muted, p.Selected().About, p.listWidth()-2))
	if env.Narrow() {
		top := widget.Column(lipgloss.Left, 0, date, p.List.View())
		return widget.Fitting(env.Height, top, p.month(env.Height-lipgloss.Height(top)-lipgloss.Height(about)), about)
	}
	month := widget.Box(env.Theme.Faint).Render(p.month(min(env.Height-3, 22)))
	return lipgloss.JoinHorizontal(lipgloss.Top, "\n"+widget.Column(lipgloss.Left, 1, date, p.List.View(), about), "  ", month)
}

func (p page) Title() screen.Title {
	return screen.Title{Name: p.env.T("ui.menu.daily"), About: p.env.T("daily.about")}
}

func (p page) Speak() screen.Speech {
	speech := p.Menu.Speak()
	speech.Lines = append([]string{p.longDate()}, speech.Lines...)
	return speech
}
