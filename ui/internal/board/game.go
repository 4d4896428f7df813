// Package board is the seam between the pages and a game: what the catalog
// lists, what a board must do, and helpers for grids.
package board

import (
	"context"
	"maps"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/ui/internal/command"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/option"
	"grille/ui/internal/screen"
	"grille/ui/internal/store"
)

// A Game is all that the interface knows of one. Every game has an ID, a
// Letter, Open, Options, Deal, Adopt, Preview, NewBoard and Commands; any other
// capability that it lacks is left nil. Its message area holds ID.name, ID.about
// and ID.rules, and ID.moves, which tells line mode how a move is typed.
type Game struct {
	match.Rules
	// Options asks a form for each choice of a new game.
	Options func(*option.Form)
	// Aliases are other names for it, on a command line.
	Aliases []Alias
	// Duel is set for a game of two players who take turns.
	Duel bool
	// Settings are the assists, which can change in mid-game.
	Settings []option.Setting
	// Deal makes a new game, for [Game.Answer]. It runs off the loop.
	Deal func(context.Context, Request) (Deal, error)
	// Adopt makes a game of the puzzle in a share code. It runs off the loop.
	Adopt   func(context.Context, game.State, i18n.Lang) (Deal, error)
	Dailies []Daily
	// Preview draws a position within a size. Without one, it draws a sample of
	// the form's options. It runs on the menu's first frame, so it computes nothing.
	Preview  func(env *screen.Env, options *option.Form, position game.State, room Size) string
	NewBoard func(*screen.Env, match.View) Board
	// Commands lists all that the board may offer, for rebinding.
	Commands func() []command.Command
	// Typed is set when letters are the game's input, so they cannot be commands.
	Typed bool
	// AutoSolve is set when the board's hints, played in turn, finish the game.
	AutoSolve bool
	// Pages are the game's other entries in the menu.
	Pages []Page
	// Technique names a technique of the coach.
	Technique func(l i18n.Lang, code string) string
	// Course is its lessons and drills.
	Course *Course
	// Analyse looks back on a finished game, for its review. It runs off the loop.
	Analyse func(context.Context, match.View, i18n.Lang) (Analysis, error)
	// PlayOn, if set, adjusts the deal that goes on from a reviewed position, as
	// a duel must, to give the computer the seat of someone who is not there.
	PlayOn func(Deal, match.View) Deal
}

// An Alias names a game with some of its options set. The message GAME.alias.NAME describes it.
type Alias struct {
	Name    string
	Options match.Options
}

// With returns the alias's options under those that were given.
func (a Alias) With(given match.Options) match.Options {
	options := maps.Clone(a.Options)
	maps.Copy(options, given)
	return options
}

// A Daily is a puzzle for each day.
type Daily struct {
	// Kind is empty for a game's main daily. Another is named by the message GAME.daily.KIND.
	Kind string
	// Options returns those of a day's puzzle, harder from Monday to Sunday.
	Options func(day time.Time, l i18n.Lang) match.Options
}

// An Analysis is what a game's engine makes of a finished game.
type Analysis struct {
	Mistakes []Remark
	Balance  Balance
}

// A Balance is how each position of a duel stood.
type Balance struct {
	// Sides are named by one letter each.
	Sides [2]string
	// Leads go from 1, won for the first side, to -1, won for the second.
	Leads []float64
}

// A Remark is a review's word on a moment of a game.
type Remark struct {
	// Cursor is how many entries stand on the board when it is shown.
	Cursor int
	// Hint has its title, its words as Why, and its lights. Technique is the one to
	// drill, if any. With Mistake set, playing on starts from Rewind.
	Hint
}

// Progress is what a game's own pages may read of the store, off the loop.
type Progress interface {
	Solved(gameID string) map[string]store.Solved
	Reread(prefix string) map[string]string
}

// A Page is an entry of a game's menu.
type Page struct {
	// Label is a message's key. Label.about, if there is one, is shown beside it.
	Label string
	// Local is set when the page reaches files, which hides it from remote players.
	Local bool
	Open  func(*screen.Env, Progress) screen.Page
}

// A Request asks for a new game. The same request gives the same puzzle on every machine.
type Request struct {
	// Form has a value for every option, not always one that the menu offers.
	*option.Form
	Seed uint64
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
	Clock   match.TimeControl
	// Entries are already played, as when a file holds a game in progress.
	Entries  []match.Entry
	Assisted bool
	// Next, if set, is what "next game" does instead of dealing with the same options.
	Next tea.Cmd
}

// Record returns the record of a deal.
func (g *Game) Record(d Deal) match.Record {
	r := match.NewRecord(g.Rules, d.State, d.Players...)
	r.Options, r.Mode, r.Tag, r.Assisted, r.Clock = d.Options, d.Mode, d.Tag, d.Assisted, d.Clock
	if r.Entries, r.Cursor = d.Entries, len(d.Entries); r.Cursor > 0 {
		r.Elapsed = d.Entries[r.Cursor-1].At
	}
	return r
}

// Name words the game's name.
func (g *Game) Name(l i18n.Lang) string { return l.T(g.ID + ".name") }

// Form returns a form of the game's options that has not been read yet.
func (g *Game) Form(l i18n.Lang, given match.Options) *option.Form {
	return &option.Form{Area: g.ID, Lang: l, Given: given}
}

// Read runs the game's options through a form. If what was given is refused
// beside what is remembered, it is tried alone.
func (g *Game) Read(form *option.Form) *option.Form {
	alone := *form
	if g.Options(form); form.Err == nil || form.Remembered == nil {
		return form
	}
	alone.Remembered = nil
	return g.Read(&alone)
}

// Request completes a form, and returns the request for a deal with its values.
func (g *Game) Request(form *option.Form, seed uint64) (Request, error) {
	read := g.Read(form)
	complete := g.Form(form.Lang, read.Values())
	complete.AtTable = form.AtTable
	return Request{Form: complete, Seed: seed}, read.Err
}

// DealWith completes a form, and deals with its values.
func (g *Game) DealWith(ctx context.Context, form *option.Form, seed uint64) (Deal, error) {
	request, err := g.Request(form, seed)
	if err != nil {
		return Deal{}, err
	}
	return g.Answer(ctx, request)
}

// Answer deals a request. It records the choices that the game's Deal does not,
// so that a new option is saved and labelled with no more than its declaration.
func (g *Game) Answer(ctx context.Context, request Request) (Deal, error) {
	deal, err := g.Deal(ctx, request)
	if err == nil {
		deal.Options = g.Read(g.Form(request.Lang, deal.Options)).With(request.Given)
	}
	return deal, err
}

// Describe words a game's options in a few words: "9×9 · Medium".
func (g *Game) Describe(l i18n.Lang, options match.Options) string {
	return g.Read(g.Form(l, options)).Label()
}

// Games are those of the catalog, in the order of the menu.
type Games []*Game

// Find returns the game that has an id, or nil.
func (games Games) Find(id string) *Game {
	if i := slices.IndexFunc(games, func(g *Game) bool { return g.ID == id }); i >= 0 {
		return games[i]
	}
	return nil
}
