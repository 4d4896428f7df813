package lobby

import (
	"fmt"
	"slices"
	"strconv"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"grille/ui/internal/board"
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

// A ranking is a leaderboard in words.
type ranking struct {
	title  string
	places []place
}

type place struct {
	who    club.Who
	figure string
}

func (v visit) ofRatings(boards []store.Leaderboard) (all []ranking) {
	for _, b := range boards {
		r := ranking{title: KindName(v.env.Lang, v.games, b.Kind, b.Options)}
		for _, leader := range b.Leaders {
			r.places = append(r.places, place{leader.Who, play.Rating(leader.Shown(), leader.Provisional())})
		}
		all = append(all, r)
	}
	return all
}

func (v visit) ofDaily(g *board.Game, boards []store.DailyBoard) (all []ranking) {
	for _, b := range boards {
		r := ranking{title: g.Describe(v.env.Lang, b.Options)}
		for _, solver := range b.Solvers {
			r.places = append(r.places, place{solver.Who, daily.Figure(v.env.Lang, g, store.Result{Elapsed: solver.Elapsed, Score: solver.Score})})
		}
		all = append(all, r)
	}
	return all
}

// readTop runs off the loop. Its page shows who leads each board, and opens it whole.
func (v visit) readTop(today daily.Date) (tea.Cmd, error) {
	hall, series := v.visitor.Hall(), daily.SeriesOf(v.games)
	ratings, err := hall.Top("", MostLeaders)
	dailies := make([][]store.DailyBoard, len(series))
	for i := 0; i < len(series) && err == nil; i++ {
		dailies[i], err = hall.DailyTop(series[i].Game.ID, series[i].Tag(today), MostLeaders)
	}
	return screen.Open(func() screen.Page {
		return v.newLive("lobby.top", "", func() (_ string, l listed) {
			env := v.env
			l.heading(env.T("lobby.ratings"))
			for _, g := range v.games {
				own := v.ofRatings(slices.DeleteFunc(slices.Clone(ratings), func(b store.Leaderboard) bool {
					id, _ := club.SplitKind(b.Kind)
					return id != g.ID
				}))
				l.add(g.ID, v.topItem(g.Name(env.Lang), own, "lobby.top.none", v.openRatings(g, own)))
			}
			l.heading(env.T("ui.menu.daily"))
			for i, s := range series {
				l.add("daily "+s.ID(), v.topItem(s.Name(env.Lang), v.ofDaily(s.Game, dailies[i]), "lobby.top.nobody", v.openDaily(s, today)))
			}
			return "", l
		})
	}), err
}

// topItem takes the key of what to say when there is no ranking.
func (v visit) topItem(label string, rankings []ranking, none string, open tea.Cmd) widget.Item {
	if len(rankings) == 0 {
		return widget.Item{Label: label, About: v.env.T(none), Choose: open}
	}
	first := rankings[0].places[0]
	return widget.Item{Label: label, Value: first.who.Name + " " + first.figure, Choose: open, Preview: func(width, height int) string {
		return v.drawRankings(rankings, min(width, 44), height)
	}}
}

// drawRankings shares a height among as many as can show their first three.
func (v visit) drawRankings(rankings []ranking, width, height int) string {
	const frame, fewest = 2, 3 // a title and a gap
	t, shown := v.env.Theme, rankings[:min(len(rankings), max((height+1)/(frame+fewest), 1))]
	blocks := make([]string, len(shown))
	for i, r := range shown {
		blocks[i] = t.Title.Render(widget.Fit(r.title, width))
		for n, p := range r.places[:min(len(r.places), max((height+1)/len(shown)-frame, 0))] {
			ink := t.Text
			if p.who.ID == v.visitor.ID() {
				ink = t.Accent
			}
			name := widget.Fit(fmt.Sprintf("%2d. %s", n+1, v.nameOf(p.who)), width-lipgloss.Width(p.figure)-1)
			blocks[i] += "\n" + widget.Spread(ink.Render(name), t.Strong.Render(p.figure), width)
		}
	}
	return widget.Column(lipgloss.Left, 1, blocks...)
}

func (v visit) listRankings(rankings []ranking) (l listed) {
	for _, r := range rankings {
		l.heading(r.title)
		for n, p := range r.places {
			label := v.nameOf(p.who)
			if !v.env.Plain { // which numbers the items itself
				label = strconv.Itoa(n+1) + ". " + label
			}
			l.add(strconv.Itoa(len(l.ids)), widget.Item{Label: label, Value: p.figure, Choose: v.openProfile(p.who.Name)})
		}
	}
	return l
}

func (v visit) openRatings(g *board.Game, rankings []ranking) tea.Cmd {
	return screen.Open(func() screen.Page {
		return v.newLive("lobby.top", g.Name(v.env.Lang), func() (header string, _ listed) {
			if len(rankings) == 0 {
				header = v.env.T("lobby.top.none")
			}
			return header, v.listRankings(rankings)
		})
	})
}

func (v visit) openDaily(series daily.Series, date daily.Date) tea.Cmd {
	return fetch(func() (tea.Cmd, error) {
		boards, err := v.visitor.Hall().DailyTop(series.Game.ID, series.Tag(date), MostLeaders)
		return screen.Open(func() screen.Page {
			return v.newLive("lobby.top", series.Name(v.env.Lang)+" · "+date.String(), func() (string, listed) {
				l := v.listRankings(v.ofDaily(series.Game, boards))
				if len(boards) == 0 {
					l.heading(v.env.T("lobby.top.nobody"))
				}
				l.add("-", widget.Item{})
				l.add(v.item("lobby.top.day-before", v.openDaily(series, date-1)))
				return v.env.T("lobby.top.daily"), l
			})
		}), err
	})
}
