// Package board is the seam between the play page and a game: what the catalog
// lists, what a board must do, and helpers for grids.
package board

import (
	"context"
	"maps"
	"time"

	"grille/game"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
	"grille/ui/internal/store"
)

// A Game is all that the interface knows of one. Every game has an ID, a
// Letter, Open, Options, Deal, Adopt, Describe, Preview and NewBoard; any other
// capability that it lacks is left nil. Its message area holds ID.name, ID.about
// and ID.rules.
type Game struct {
	match.Rules
	// Options returns the choices of a new game, which may depend on those
	// already made. They are remembered, and become flags of the command.
	Options func(chosen match.Options) []screen.Option
	// AtTable narrows options, by name, to the values that suit a remote table.
	// One left with a single value is not asked.
	AtTable map[string][]string
	// Duel is set for a game of two players who take turns.
	Duel bool
	// Settings are the assists, which can change in mid-game.
	Settings []screen.Option
	// Deal makes a new game. It runs off the loop.
	Deal func(context.Context, Request) (Deal, error)
	// Adopt makes a game of the puzzle in a share code. It runs off the loop.
	Adopt func(context.Context, game.State, i18n.Lang) (Deal, error)
	// Daily returns the options of a day's puzzle, harder from Monday to Sunday.
	Daily func(time.Weekday, i18n.Lang) match.Options
	// Describe words a game's options in a few words: "Medium · 9×9".
	Describe func(i18n.Lang, match.Options) string
	// Preview draws a small picture of the game, in at most 36×13 cells. It
	// runs on the menu's first frame, so it loads and computes nothing.
	Preview  func(*screen.Session, screen.Canvas)
	NewBoard func(Host) Board
	// Typed is set when letters are the game's input, so they cannot be commands.
	Typed bool
	// AutoSolve is set when the board's hints, played in turn, finish the game.
	AutoSolve bool
	// Pages are the game's other entries in the menu.
	Pages []Page
	// Technique names a technique of the coach, and Drill practises it, returning
	// nil when there is no drill for it.
	Technique func(l i18n.Lang, code string) string
	Drill     func(l Launcher, code string) screen.Page
}

// A Page is an entry of a game's menu.
type Page struct {
	// Label is a message's key.
	Label string
	// Local is set when the page reaches files, which hides it from remote players.
	Local bool
	Open  func(Launcher) screen.Page
}

// A Request asks for a new game. The same request gives the same puzzle on every machine.
type Request struct {
	// Options has a value for every option, not always one that the menu offers.
	Options match.Options
	Seed    uint64
	Lang    i18n.Lang
	// Solved holds the tags that the player has finished. It is nil for a
	// puzzle that several players share.
	Solved map[string]store.Solved
}

// A Deal is a game ready to start. Its fields are those of [match.Record].
type Deal struct {
	State     game.State
	Options   match.Options
	Mode, Tag string
	// Players is nil unless the computer holds a seat.
	Players []match.Player
	// Entries are already played, as when a file holds a game in progress.
	Entries  []match.Entry
	Assisted bool
	// Next, if set, is what "next game" does instead of dealing with the same options.
	Next func(Launcher)
}

// Record returns the record of a deal.
func (g *Game) Record(d Deal) match.Record {
	r := match.NewRecord(g.Rules, d.State, d.Players...)
	r.Options, r.Mode, r.Tag, r.Assisted = d.Options, d.Mode, d.Tag, d.Assisted
	r.Entries, r.Cursor = d.Entries, len(d.Entries)
	return r
}

// Name words the game's name.
func (g *Game) Name(l i18n.Lang) string { return l.T(g.ID + ".name") }

// Complete gives a value to each option that chosen lacks, taking it from
// fallback if that returns one on offer.
func (g *Game) Complete(chosen match.Options, fallback func(screen.Option) string) match.Options {
	options := match.Options{}
	maps.Copy(options, chosen)
	for i := 0; ; i++ {
		// Asked again each time: one choice may open or close later ones.
		offered := g.Options(options)
		if i >= len(offered) {
			return options
		}
		if option := offered[i]; options[option.Name] == "" {
			options[option.Name] = option.Or(fallback(option))
		}
	}
}

// Defaults is Complete with nothing remembered.
func (g *Game) Defaults(chosen match.Options) match.Options {
	return g.Complete(chosen, func(screen.Option) string { return "" })
}

// A Launcher starts matches of one game for one player.
type Launcher interface {
	Session() *screen.Session
	// Start opens the play page on a deal. An unfinished game with the same tag is resumed instead.
	Start(Deal)
	// Deal starts a new game. Options left out take the player's remembered values.
	Deal(match.Options)
	// Prepare is Start for a deal that takes work, behind a page that Esc cancels.
	Prepare(func(context.Context) (Deal, error))
}
