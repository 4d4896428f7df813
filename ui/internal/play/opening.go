package play

import (
	"context"
	"math/rand/v2"
	"time"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"grille/ui/internal/board"
	"grille/ui/internal/command"
	"grille/ui/internal/daily"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
	"grille/ui/internal/store"
	"grille/ui/internal/widget"
)

// Store is what local play needs of a player's. It is read off the loop.
type Store interface {
	daily.Store
	Unfinished() []store.Save
	Resume(store.Save) (match.Record, *store.Slot, error)
	NewSlot() *store.Slot
	Knows(gameID, tag string) bool
	KnowsPuzzle(gameID string, puzzle []byte) bool
	Best(gameID, mode string) store.Best
}

// A Gate is a [Store] that may refuse a new game, as a server's does.
type Gate interface{ MayStart() error }

// An opening stands in for a game while it is dealt or read, and says why if it cannot be.
type opening struct {
	env   *screen.Env
	game  *board.Game
	store Store
	start tea.Cmd
	wait  widget.Wait
	fault widget.Notice
}

// An opener does that work, off the loop.
type opener struct {
	ctx   context.Context
	game  *board.Game
	store Store
	now   func() time.Time
	// hurried leaves out a countdown, which would only hold up a pipe or a screen reader.
	hurried bool
}

// Open returns the page that starts a local game, and then gives way to it.
func Open(env *screen.Env, g *board.Game, saves Store, launch board.Launch) screen.Page {
	if launch.Save != nil {
		return newOpening(env, g, saves, func(o opener) (opened, error) { return o.resume(*launch.Save, nil) })
	}
	form, seed := g.Form(env.Lang, launch.Options), rand.Uint64()
	if launch.Seed != nil {
		seed = *launch.Seed
	} else {
		form.Remembered = env.Setting
	}
	request, refusal := g.Request(form, seed)
	return newOpening(env, g, saves, func(o opener) (_ opened, err error) {
		var deal board.Deal
		switch {
		case launch.Prepare != nil:
			deal, err = launch.Prepare(o.ctx)
		case refusal != nil:
			err = refusal
		default:
			if launch.Seed == nil {
				request.Solved = saves.Solved(g.ID)
			}
			deal, err = g.Answer(o.ctx, request)
		}
		if err != nil {
			return opened{}, err
		}
		return o.start(deal)
	})
}

func newOpening(env *screen.Env, g *board.Game, saves Store, work func(opener) (opened, error)) opening {
	p := opening{env: env, game: g, store: saves}
	now, hurried := env.Now, env.Plain
	p.start = tea.Batch(p.wait.Start(), screen.Prepare("open", func(ctx context.Context) (opened, error) {
		return work(opener{ctx, g, saves, now, hurried})
	}))
	return p
}

// start opens a deal. A puzzle whose answer the player has seen sets no record.
func (o opener) start(deal board.Deal) (opened, error) {
	if deal.Tag != "" {
		for _, save := range o.store.Unfinished() {
			if save.Game == o.game.ID && save.Tag == deal.Tag {
				return o.resume(save, deal.Next)
			}
		}
		deal.Assisted = deal.Assisted || o.store.Knows(o.game.ID, deal.Tag)
	}
	if gate, ok := o.store.(Gate); ok {
		if err := gate.MayStart(); err != nil {
			return opened{}, err
		}
	}
	record := o.game.Record(deal)
	record.Assisted = record.Assisted || !o.game.Duel && o.store.KnowsPuzzle(o.game.ID, record.Puzzle)
	return o.open(record, o.store.NewSlot(), deal.Next)
}

func (o opener) resume(save store.Save, next tea.Cmd) (opened, error) {
	record, slot, err := o.store.Resume(save)
	if err != nil {
		return opened{}, err
	}
	return o.open(record, slot, next)
}

func (o opener) open(record match.Record, slot *store.Slot, next tea.Cmd) (opened, error) {
	if o.hurried {
		record.Elapsed = max(record.Elapsed, 0)
	}
	m, err := match.New(o.game.Rules, record, o.now, slot.Save)
	return opened{m, slot, o.store.Best(record.Game, record.Mode), next}, err
}

func (p opening) Init() tea.Cmd { return p.start }

func (p opening) Update(msg tea.Msg) (_ screen.Page, cmd tea.Cmd) {
	done, ok := msg.(screen.Done[opened])
	switch {
	case !ok:
		p.wait, cmd = p.wait.Update(p.env, msg)
	case done.Err != nil:
		p.fault, cmd = widget.Fault(p.env, p.game.ID, done.Err), p.wait.Stop()
	default:
		cmd = screen.Replace(newLocal(p.env, p.game, p.store, done.Value))
	}
	return p, cmd
}

func (p opening) View() string {
	return p.fault.View(p.env, min(p.env.Width-2, 64)) +
		widget.Column(lipgloss.Center, 1, p.wait.View(p.env, "play.dealing"), p.wait.Bar(p.env, min(p.env.Width-4, 36)))
}

func (p opening) Title() screen.Title       { return screen.Title{Name: p.game.Name(p.env.Lang)} }
func (opening) Commands() []command.Command { return nil }
func (p opening) Speak() screen.Speech      { return screen.Speech{Lines: []string{p.fault.Text}} }

// IsGame reports whether a page is one of this package's games, of which a player has one at a time.
func IsGame(page screen.Page) bool {
	switch page.(type) {
	case opening, Local, Table:
		return true
	}
	return false
}
