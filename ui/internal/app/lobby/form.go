package lobby

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/app/menu"
	"grille/ui/internal/board"
	"grille/ui/internal/club"
	"grille/ui/internal/match"
	"grille/ui/internal/option"
	"grille/ui/internal/room"
	"grille/ui/internal/screen"
	"grille/ui/internal/store"
	"grille/ui/internal/widget"
)

var (
	whoSetting   = option.Choice[string]{Area: "lobby", Name: "who", Values: []string{"public", "private"}}
	ratedSetting = option.Switch{Area: "lobby", Name: "rated"}
)

// gameSetting has the duels first, since those are made for company.
func (v visit) gameSetting() option.Choice[string] {
	var duels, others []string
	for _, g := range v.games {
		if g.Duel {
			duels = append(duels, g.ID)
		} else {
			others = append(others, g.ID)
		}
	}
	return option.Choice[string]{Area: "lobby", Name: "game", Values: slices.Concat(duels, others)}
}

// A form asks for a game and its options. Its choices are remembered, like those of a game played alone.
type form struct {
	// title and action are the keys of its heading and of its first line.
	title, action, detail string
	// more, if set, returns the settings that follow the game's own.
	more func(*board.Game) []option.Setting
	// submit is called when the player is done.
	submit func(g *board.Game, options match.Options, rated bool) tea.Cmd
	// casual is set when the game cannot be rated, and timed when a duel needs a clock.
	casual, timed bool
}

func (v visit) newForm(f form) screen.Page {
	env := v.env
	title := func() screen.Title { return screen.Title{Name: env.T(f.title), Detail: f.detail} }
	return widget.NewMenuPage(env, title, func() []widget.Item {
		g := v.games.Find(v.gameSetting().In(env))
		options, chosen := v.remembered(g, nil), widget.FieldItem(env, v.gameSetting().Field(env))
		if chosen.Value = g.Name(env.Lang); f.timed && options.Values()["clock"] == "none" {
			options = v.remembered(g, match.Options{"clock": "3+2"})
		}
		items := append([]widget.Item{{Label: env.T(f.action)}, {}, chosen}, menu.OptionItems(env, options)...)
		if f.more != nil {
			for _, setting := range f.more(g) {
				items = append(items, widget.FieldItem(env, setting.Field(env)))
			}
		}
		ratable := !f.casual && !v.visitor.Guest()
		if ratable {
			items = append(items, widget.FieldItem(env, ratedSetting.Field(env)))
		}
		submit := func() tea.Msg { return f.submit(g, options.Choices(), ratable && ratedSetting.In(env))() }
		for i := range items {
			if item := &items[i]; item.Label != "" {
				item.Choose, item.Action, item.Preview = submit, "lobby.key.confirm", menu.Sample(env, g, options)
				item.About = env.T(company(g))
			}
		}
		return items
	})
}

// company returns the key of the words on how a game is played together.
func company(g *board.Game) string {
	switch {
	case g.Duel:
		return "lobby.duel"
	case g.Party != nil:
		return "lobby.party"
	}
	return "lobby.race"
}

func (v visit) tableForm() screen.Page {
	return v.newForm(form{
		title: "lobby.open", action: "lobby.open-it",
		more: func(*board.Game) []option.Setting { return []option.Setting{whoSetting} },
		submit: func(g *board.Game, options match.Options, rated bool) tea.Cmd {
			return screen.Push(v.dealing(g, options, room.Setup{Private: whoSetting.In(v.env) == "private", Rated: rated}, v.openTable))
		},
	})
}

func (v visit) quickForm() screen.Page {
	return v.newForm(form{title: "lobby.quick", action: "lobby.quick.find", submit: func(g *board.Game, options match.Options, rated bool) tea.Cmd {
		return v.proposing(g, options, rated, v.visitor.Seek)
	}})
}

func (v visit) challengeForm(who club.Who) screen.Page {
	return v.newForm(form{
		title: "lobby.challenge", detail: who.Name, action: "lobby.challenge.send", casual: store.IsGuest(who.ID),
		submit: func(g *board.Game, options match.Options, rated bool) tea.Cmd {
			return v.proposing(g, options, rated, func(setup room.Setup) error { return v.visitor.Challenge(who.ID, setup) })
		},
	})
}
