// Package lobby is where players of a server meet: its first page, and the
// pages that open, find and join tables.
package lobby

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"grille/ui/internal/board"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/play"
	"grille/ui/internal/room"
	"grille/ui/internal/screen"
)

// A Route is where a player asked to go on connecting. The zero value is the lobby.
type Route struct {
	Game *board.Game
	// Code names the table to join, or to open. Without one, the game is played alone.
	Code  string
	Watch bool
	// Options and Clock are for a new game.
	Options match.Options
	Clock   time.Duration
	// Notice, for a host, is shown first and stays a line of the lobby.
	Notice string
}

// A visit is what every page of the lobby works with.
type visit struct {
	s       *screen.Session
	visitor *room.Visitor
	games   []*board.Game
}

// Enter opens the lobby, and over it the route's game, or one that waits for the player.
func Enter(s *screen.Session, visitor *room.Visitor, games []*board.Game, route Route) {
	v := visit{s, visitor, games}
	s.Push(&hallPage{visit: v, notice: route.Notice})
	held := visitor.Held()
	switch away := slices.IndexFunc(held, func(h room.Held) bool { return h.Away }); {
	case route.Game == nil && away >= 0:
		v.join(held[away].Game, held[away].Code)
	case route.Notice != "":
		s.Push(&noticePage{s: s, text: route.Notice})
	case route.Game == nil:
	case route.Code == "":
		play.NewLauncher(s, route.Game).Deal(route.Options)
	case route.Watch:
		v.sit(visitor.Watch(route.Game.ID, route.Code))
	default:
		v.joinOrOpen(route)
	}
}

// Games returns games as a hall takes them. Their deals ask admit first, as in [screen.Config].
func Games(games []*board.Game, admit func(context.Context) (context.Context, func(), error)) []room.Game {
	var all []room.Game
	for _, g := range games {
		all = append(all, room.Game{Rules: g.Rules, Deal: func(ctx context.Context, options match.Options, lang string) (match.Record, error) {
			ctx, release, err := admit(ctx)
			if err != nil {
				return match.Record{}, err
			}
			defer release()
			return deal(ctx, g, options, i18n.Lang(lang))
		}})
	}
	return all
}

func deal(ctx context.Context, g *board.Game, options match.Options, lang i18n.Lang) (match.Record, error) {
	dealt, err := g.Deal(ctx, board.Request{Options: tableOptions(g, options, nil), Seed: rand.Uint64(), Lang: lang})
	if err != nil {
		return match.Record{}, err
	}
	return g.Record(dealt), nil
}

// narrowed returns an option with only the values that suit a table.
func narrowed(g *board.Game, option screen.Option) screen.Option {
	if values, found := g.AtTable[option.Name]; found {
		option.Values = values
	}
	return option
}

// tableOptions completes options for a table, with a player's remembered ones if s is not nil.
func tableOptions(g *board.Game, chosen match.Options, s *screen.Session) match.Options {
	return g.Complete(chosen, func(option screen.Option) string {
		if option = narrowed(g, option); s != nil {
			return s.Setting(option)
		}
		return option.Or("")
	})
}

func (v visit) game(id string) *board.Game {
	return v.games[slices.IndexFunc(v.games, func(g *board.Game) bool { return g.ID == id })]
}
