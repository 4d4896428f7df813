// Package lobby is where players of a server meet: its first page, and the
// pages that open, find and join tables.
package lobby

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/board"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/option"
	"grille/ui/internal/room"
	"grille/ui/internal/screen"
	"grille/ui/internal/store"
	"grille/ui/internal/widget"
)

// A Route is where a player asked to go on connecting. The zero value is the lobby.
type Route struct {
	Game *board.Game
	// Code names the table to join, or to open. Without one, the game is played alone.
	Code         string
	Watch, Rated bool
	// Tournament is the id of one to enter, and Link a code that ties this key to an account.
	Tournament, Link string
	// Options are for a new game, and Seed for one played alone.
	Options match.Options
	Seed    *uint64
	// Notice, for a host, is shown first and stays a line of the lobby.
	Notice string
	// Desk, if set, returns the host's lines of the lobby.
	Desk func() []widget.Item
}

// A visit is what every page of the lobby works with.
type visit struct {
	env     *screen.Env
	visitor *room.Visitor
	player  *store.Player
	games   board.Games
	desk    func() []widget.Item
}

// Enter returns the command that opens the lobby, and over it the route's game, or one that waits for the player.
func Enter(env *screen.Env, visitor *room.Visitor, player *store.Player, games board.Games, route Route) tea.Cmd {
	v := visit{env, visitor, player, games, route.Desk}
	return tea.Batch(screen.Push(v.newHall(route.Notice)), v.follow(route))
}

func (v visit) follow(route Route) tea.Cmd {
	held := v.visitor.Held()
	switch away := slices.IndexFunc(held, func(h room.Held) bool { return h.Away && !h.Correspondence() }); {
	case route.Tournament != "":
		return v.enrol(route.Tournament)
	case route.Link != "":
		q := question("lobby.linking", 4*room.MaxName, route.Link, v.link)
		q.Submitted = true
		return screen.Push(widget.NewPrompt(v.env, q))
	case route.Game == nil && away >= 0:
		return v.join(held[away].Game, held[away].Code)
	case route.Notice != "":
		return v.showNotice("lobby.invite", route.Notice)
	case route.Game == nil:
		return nil
	case route.Code == "":
		return screen.Tell(board.Launch{Game: route.Game.ID, Options: route.Options, Seed: route.Seed})
	case route.Watch:
		return v.watch(route.Game.ID, route.Code)
	}
	return v.joinOrOpen(route)
}

// Games returns games as a hall takes them. Their deals ask admit first, as a player's own do.
func Games(games board.Games, admit func(context.Context) (context.Context, func(), error)) []room.Game {
	var all []room.Game
	for _, g := range games {
		all = append(all, room.Game{Rules: g.Rules, Deal: func(ctx context.Context, options match.Options, lang string) (match.Record, error) {
			ctx, release, err := admit(ctx)
			if err != nil {
				return match.Record{}, err
			}
			defer release()
			return deal(ctx, g, g.Read(TableForm(g, i18n.Lang(lang), options)).Choices(), i18n.Lang(lang))
		}})
	}
	return all
}

// TableForm returns a game's form for a table, not read yet.
func TableForm(g *board.Game, lang i18n.Lang, given match.Options) *option.Form {
	form := g.Form(lang, given)
	form.AtTable = true
	return form
}

func deal(ctx context.Context, g *board.Game, options match.Options, lang i18n.Lang) (match.Record, error) {
	dealt, err := g.DealWith(ctx, TableForm(g, lang, options), rand.Uint64())
	if err != nil {
		return match.Record{}, err
	}
	return g.Record(dealt), nil
}

// remembered reads a table's options: those given, then those that the player last chose.
func (v visit) remembered(g *board.Game, given match.Options) *option.Form {
	form := TableForm(g, v.env.Lang, given)
	form.Remembered = v.env.Setting
	return g.Read(form)
}

// describe words a table's game in a few words.
func (v visit) describe(gameID string, options match.Options, rated bool) string {
	words := describe(v.env.Lang, v.games.Find(gameID), options)
	if rated {
		words += " · " + v.env.T("table.rated")
	}
	return words
}

func describe(l i18n.Lang, g *board.Game, options match.Options) string {
	return strings.TrimSuffix(g.Name(l)+" · "+g.Read(TableForm(g, l, options)).Label(), " · ")
}
