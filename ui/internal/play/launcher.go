package play

import (
	"context"
	"math/rand/v2"

	"grille/ui/internal/board"
	"grille/ui/internal/daily"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
	"grille/ui/internal/store"
)

// A Launcher is the [board.Launcher] of local matches.
type Launcher struct {
	s    *screen.Session
	game *board.Game
	// replaces is the page, if any, that gives way to the next.
	replaces screen.Page
}

// NewLauncher returns a launcher whose games open over the top page.
func NewLauncher(s *screen.Session, g *board.Game) Launcher { return Launcher{s: s, game: g} }

// Session returns the player's session.
func (l Launcher) Session() *screen.Session { return l.s }

// Deal starts a new game with a seed of its own.
func (l Launcher) Deal(options match.Options) {
	l.deal(board.Request{Options: l.Remembered(options), Seed: rand.Uint64(), Solved: l.s.Player.Solved(l.game.ID)})
}

// DealSeeded starts the game that a seed names. It is the same for everyone,
// so nothing that the player has chosen or solved before counts.
func (l Launcher) DealSeeded(options match.Options, seed uint64) {
	l.deal(board.Request{Options: l.game.Defaults(options), Seed: seed})
}

func (l Launcher) deal(request board.Request) {
	request.Lang = l.s.Lang
	l.Prepare(func(ctx context.Context) (board.Deal, error) { return l.game.Deal(ctx, request) })
}

// Remembered completes options with the ones that the player last chose.
func (l Launcher) Remembered(options match.Options) match.Options {
	return l.game.Complete(options, l.s.Setting)
}

// Prepare makes a deal in the background, then starts it.
func (l Launcher) Prepare(work func(context.Context) (board.Deal, error)) {
	l.push(&waitPage{launcher: l, work: work})
}

// Start opens a deal. A puzzle whose answer the player has seen sets no record.
func (l Launcher) Start(deal board.Deal) {
	if deal.Tag != "" {
		for _, save := range l.s.Player.Unfinished() {
			if save.Game == l.game.ID && save.Tag == deal.Tag {
				l.resume(save, deal.Next)
				return
			}
		}
		deal.Assisted = deal.Assisted || l.s.Player.Knows(l.game.ID, deal.Tag)
	}
	l.open(l.game.Record(deal), l.s.Player.NewSlot(), deal.Next)
}

// Resume opens a saved game.
func (l Launcher) Resume(save store.Save) { l.resume(save, nil) }

func (l Launcher) resume(save store.Save, next func(board.Launcher)) {
	record, slot, err := l.s.Player.Resume(save)
	if err != nil {
		l.push(&waitPage{launcher: l, err: err})
		return
	}
	l.open(record, slot, next)
}

func (l Launcher) open(record match.Record, slot *store.Slot, next func(board.Launcher)) {
	m, err := match.New(l.game.Rules, record, l.s.Now, slot.Save)
	if err != nil {
		l.push(&waitPage{launcher: l, err: err})
		return
	}
	var computers []int
	for seat, player := range record.Players {
		if player.Computer {
			computers = append(computers, seat)
		}
	}
	local := &localMatch{
		match: m, slot: slot, computer: m.Seat(computers...), next: next,
		best: l.s.Player.Best(record.Game, record.Mode),
	}
	l.push(newPage(l, m.Seat(record.People()...), local))
}

func (l Launcher) push(page screen.Page) {
	l.s.Uncover(l.replaces)
	l.s.Remove(l.replaces)
	l.s.Push(page)
}

// Describe words what kind of game a record holds.
func Describe(l i18n.Lang, g *board.Game, record match.Record) string {
	words := i18n.Plain(g.Describe(l, record.Options))
	if date, ok := daily.FromTag(record.Tag); ok {
		return date.String() + " · " + words
	}
	return words
}
