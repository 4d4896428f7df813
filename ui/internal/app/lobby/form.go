package lobby

import (
	"time"

	"grille/ui/internal/app"
	"grille/ui/internal/board"
	"grille/ui/internal/room"
	"grille/ui/internal/screen"
)

var (
	clockOption = screen.Option{Area: "lobby", Name: "clock", Values: []string{"none", "30s", "1m", "3m", "5m", "10m", "30m"}}
	whoOption   = screen.Option{Area: "lobby", Name: "who", Values: []string{"public", "private"}}
)

// together returns the games with the duels first, since those are made for company.
func (v visit) together() []*board.Game {
	var duels, others []*board.Game
	for _, g := range v.games {
		if g.Duel {
			duels = append(duels, g)
		} else {
			others = append(others, g)
		}
	}
	return append(duels, others...)
}

// formPage sets up a new table. Its choices are remembered, like those of a game played alone.
type formPage struct {
	visit
	list screen.List
}

func (p *formPage) gameOption() screen.Option {
	option := screen.Option{Area: "lobby", Name: "game"}
	for _, g := range p.together() {
		option.Values = append(option.Values, g.ID)
	}
	return option
}

func (p *formPage) chosen() *board.Game { return p.game(p.s.Setting(p.gameOption())) }

func (p *formPage) items() []screen.Item {
	s, g := p.s, p.chosen()
	options := tableOptions(g, nil, s)
	open := func() {
		clock, _ := time.ParseDuration(s.Setting(clockOption)) // "none" is 0
		p.open(g, options, room.Setup{Private: s.Setting(whoOption) == "private", Clock: clock})
	}
	items := []screen.Item{{Label: s.T("lobby.open-it"), Choose: open}, {}}
	add := func(option screen.Option) {
		item := s.SettingItem(option)
		item.Choose = open
		items = append(items, item)
	}
	add(p.gameOption())
	items[len(items)-1].Value = g.Name(s.Lang)
	for _, option := range g.Options(options) {
		if option = narrowed(g, option); len(option.Values) > 1 {
			add(option)
		}
	}
	if g.Duel {
		add(clockOption)
	}
	add(whoOption)
	return items
}

func (p *formPage) Update(msg screen.Msg) bool { return p.list.Update(msg, p.items()) }

func (p *formPage) Keys() screen.Keys {
	return p.list.FormKeys(p.s, p.items(), p.s.Key("enter", "enter", "lobby.key.open"))
}

func (p *formPage) Draw(c screen.Canvas) {
	p.drawChoice(c, "lobby.open", &p.list, p.items(), p.chosen())
}

// quickPage asks which game to find company for.
type quickPage struct {
	visit
	list screen.List
}

func (p *quickPage) items() []screen.Item {
	waiting := map[string]int{}
	for _, table := range p.visitor.Hall().Listing().Open {
		waiting[table.Game] += len(table.Names)
	}
	var items []screen.Item
	for _, g := range p.together() {
		item := screen.Item{Label: g.Name(p.s.Lang), Choose: func() { p.quick(g) }}
		if waiting[g.ID] > 0 {
			item.Value = p.s.N("lobby.waiting", waiting[g.ID])
		}
		items = append(items, item)
	}
	return items
}

func (p *quickPage) Update(msg screen.Msg) bool { return p.list.Update(msg, p.items()) }

func (p *quickPage) Keys() screen.Keys {
	return screen.Keys{Main: append(p.list.Keys(p.s, p.items()), p.s.BackKey())}
}

func (p *quickPage) Draw(c screen.Canvas) {
	p.drawChoice(c, "lobby.quick", &p.list, p.items(), p.together()[p.list.Cursor])
}

// drawChoice draws a list beside a game's picture, and how that game is played in company.
func (v visit) drawChoice(c screen.Canvas, title string, list *screen.List, items []screen.Item, g *board.Game) {
	s, about := v.s, "lobby.race"
	if g.Duel {
		about = "lobby.duel"
	} else if g.Party != nil {
		about = "lobby.party"
	}
	left, right := app.Columns(c)
	left.Text(2, 1, s.T(title), s.Theme.Title)
	list.Draw(s, left.Below(3), items)
	app.DrawPreview(s, right, g, s.T(about))
}
