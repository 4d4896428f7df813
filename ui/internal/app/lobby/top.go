package lobby

import (
	"strconv"

	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/board"
	"grille/ui/internal/chat"
	"grille/ui/internal/club"
	"grille/ui/internal/daily"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/play"
	"grille/ui/internal/screen"
	"grille/ui/internal/store"
	"grille/ui/internal/widget"
)

// MostLeaders is the length of a leaderboard.
const MostLeaders = 20

// KindName words what a rating is for. The options are those of any game of the kind, whose clock is no part of it.
func KindName(l i18n.Lang, games board.Games, kind string, options match.Options) string {
	id, _ := club.SplitKind(kind)
	g := games.Find(id)
	if g == nil {
		return i18n.Plain(kind)
	}
	chosen := g.Read(g.Form(l, options)).Choices()
	delete(chosen, "clock")
	return describe(l, g, chosen)
}

func (v visit) topPage() screen.Page {
	return v.newLive("lobby.top", "", func() (_ string, l listed) {
		env := v.env
		l.heading(env.T("lobby.ratings"))
		for _, g := range v.games {
			l.add(g.ID, widget.Item{Label: g.Name(env.Lang), Choose: v.openRatings(g)})
		}
		l.heading(env.T("ui.menu.daily"))
		for _, series := range daily.SeriesOf(v.games) {
			l.add("daily "+series.ID(), widget.Item{Label: series.Name(env.Lang), Choose: v.openDaily(series, daily.DateOf(env.Now()))})
		}
		return "", l
	})
}

func (v visit) leader(l *listed, place int, who club.Who, figure string) {
	label := chat.Name(who.Name, who.Bot)
	if !v.env.Plain { // which numbers the items itself
		label = strconv.Itoa(place+1) + ". " + label
	}
	l.add(strconv.Itoa(len(l.ids)), widget.Item{Label: label, Value: figure, Choose: v.openProfile(who.Name)})
}

func (v visit) openRatings(g *board.Game) tea.Cmd {
	return fetch(func() (tea.Cmd, error) {
		boards, err := v.visitor.Hall().Top(g.ID, MostLeaders)
		return screen.Open(func() screen.Page {
			return v.newLive("lobby.top", g.Name(v.env.Lang), func() (header string, l listed) {
				for _, b := range boards {
					l.heading(KindName(v.env.Lang, v.games, b.Kind, b.Options))
					for place, leader := range b.Leaders {
						v.leader(&l, place, leader.Who, play.Rating(leader.Rating.Shown(), leader.Rating.Provisional()))
					}
				}
				if len(boards) == 0 {
					header = v.env.T("lobby.top.none")
				}
				return header, l
			})
		}), err
	})
}

func (v visit) openDaily(series daily.Series, date daily.Date) tea.Cmd {
	return fetch(func() (tea.Cmd, error) {
		boards, err := v.visitor.Hall().DailyTop(series.Game.ID, series.Tag(date), MostLeaders)
		return screen.Open(func() screen.Page {
			return v.newLive("lobby.top", series.Name(v.env.Lang)+" · "+date.String(), func() (string, listed) { return v.dailyTop(series, date, boards) })
		}), err
	})
}

func (v visit) dailyTop(series daily.Series, date daily.Date, boards []store.DailyBoard) (header string, l listed) {
	env, g := v.env, series.Game
	for _, b := range boards {
		l.heading(g.Describe(env.Lang, b.Options))
		for place, solver := range b.Solvers {
			v.leader(&l, place, solver.Who, daily.Figure(env.Lang, g, store.Result{Elapsed: solver.Elapsed, Score: solver.Score}))
		}
	}
	if len(boards) > 0 {
		l.add("-", widget.Item{})
	}
	l.add(v.item("lobby.top.day-before", v.openDaily(series, date-1)))
	return env.T("lobby.top.daily"), l
}
