// Package room seats remote players at tables: who is here, who plays whom,
// who watches, and what happens when a connection drops. It also runs the club
// around them: chat, challenges, ratings and tournaments.
//
// A hall holds tables, and a table plays one round after another. A round is
// one shared match for a game of turns, a duel, or one match a seat for a race
// or a party. The package knows no engine, being handed its games, and no terminal.
//
// One lock guards a hall and all in it. Puzzles are dealt outside, and players
// are only signalled, to come and take a view when they can. Every change is an
// edit, which on a lone server queues its writes and never waits. Several servers
// each keep a copy of one hall, and take turns to edit it: see [Ledger].
package room

import (
	"context"
	"log/slog"
	"runtime/debug"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"grille/game"
	"grille/ui/internal/club"
	"grille/ui/internal/match"
	"grille/ui/internal/store"
)

// A Game is what a table needs to know of one.
type Game struct {
	match.Rules
	// Deal makes a new puzzle. It runs outside the hall's lock.
	Deal func(ctx context.Context, options match.Options, lang string) (match.Record, error)
}

// A Config is what a hall is made of.
type Config struct {
	Games []Game
	Store *store.Store
	// Ledger is set if other servers share the hall.
	Ledger Ledger
	Log    *slog.Logger
	Now    func() time.Time
	// Command is how a player reaches this hall, such as "ssh -t example.org".
	Command string
	// Rooms is the most tables that may be open at once.
	Rooms int
	// Grace is how long a seat is kept for a player who is cut off.
	Grace time.Duration
	// NameAllowed, if set, may refuse a player's or a tournament's name.
	NameAllowed func(name string) bool
	// Silenced, if set, reports whether a player may not chat. It runs under the hall's lock.
	Silenced func(Connection) bool
	// Obey is given each order, whichever server it came from.
	Obey func(Order)
}

// The codes of a hall's refusals.
const (
	BadName      = "bad-name"
	BadRoom      = "bad-room"
	NoSuchRoom   = "no-such-room"
	SeatLost     = "seat-lost"
	TooManyRooms = "too-many-rooms"
	Stopping     = "stopping"
	// Halted refuses a move while a game waits for its players after a restart.
	Halted = "halted"
	// Paused refuses any change while a shared hall cannot reach its ledger.
	Paused = "paused"

	EmptyMessage   = "empty-message"
	LongMessage    = "long-message"
	TooFast        = "too-fast"
	TooMany        = "too-many"
	Silenced       = "silenced"
	NameRefused    = "name-refused"
	NeedsKey       = "needs-key"
	RivalNeedsKey  = "rival-needs-key"
	NotHere        = "not-here"
	NoSuchPlayer   = "no-such-player"
	ChallengeGone  = "challenge-gone"
	BadLink        = "bad-link"
	BadFormat      = "bad-tournament-format"
	BadPlan        = "bad-tournament-plan"
	NeedsClock     = "needs-clock"
	TournamentOver = "tournament-over"
	NotOwner       = "not-owner"
)

// A Hall is every table of a server and everyone connected to it. It is safe for concurrent use.
type Hall struct {
	config Config
	ctx    context.Context
	stop   context.CancelFunc
	// server is this one's id, and shared is set, if there is a ledger.
	server string
	shared *sharing

	mu sync.Mutex
	// now is when the lock was taken, so that clocks started together agree exactly.
	now time.Time
	// reading is set while the holder of the lock may change nothing, not even by the passing of time.
	reading  bool
	tables   []*table // the oldest first
	visitors []*Visitor
	lobby    lobby
	draining bool

	challenges  []club.Challenge // the oldest first
	tournaments []*contest
	// serial is the last number given to a visitor, a table, a seat, a tournament, a message or an order.
	serial int
	// paces and links are by player.
	paces map[string]*rate.Limiter
	links map[string]link
}

// Open returns a hall, with the games that were under way when the last one closed.
func Open(config Config) *Hall {
	h := &Hall{config: config, paces: map[string]*rate.Limiter{}, links: map[string]link{}}
	h.ctx, h.stop = context.WithCancel(context.Background())
	if config.Ledger != nil {
		h.share()
		return h
	}
	rooms, err := config.Store.Rooms()
	if err != nil {
		config.Log.Error("tables not read", "error", err)
	}
	tournaments, err := config.Store.Tournaments()
	if err != nil {
		config.Log.Error("tournaments not read", "error", err)
	}
	defer h.lock()()
	h.restoreAll(rooms, tournaments)
	return h
}

// Close stops the clocks of this server's players, and saves their games for another hall to go on with.
func (h *Hall) Close() {
	if h.shared != nil {
		h.shared.close()
	}
	defer h.lock()()
	h.stop()
	for _, t := range h.tables {
		if t.round.running() && h.shared == nil {
			t.round.halt()
		}
		t.alarm.Stop()
	}
	for _, c := range h.tournaments {
		c.alarm.Stop()
	}
}

// Command returns how a player reaches the hall.
func (h *Hall) Command() string { return h.config.Command }

func (h *Hall) closed() bool { return h.ctx.Err() != nil }

// lock is for reading the hall.
func (h *Hall) lock() (unlock func()) {
	h.mu.Lock()
	if h.now = h.config.Now(); h.shared != nil {
		h.now, h.reading = h.shared.clubTime(h.now), true
	}
	return h.mu.Unlock
}

// edit makes a change under the lock. In a shared hall it waits for the commit, and if that fails the change is undone.
func (h *Hall) edit(change func() error) error {
	if h.shared != nil {
		return h.shared.ask(request{change: change})
	}
	defer h.lock()()
	return change()
}

// insist is edit for what cannot be refused. It is tried until it is committed, so it must bear being done twice.
func (h *Hall) insist(change func()) {
	if h.shared != nil {
		_ = h.shared.ask(insistence(change))
		return
	}
	defer h.lock()()
	change()
}

// after insists on a change once some time has passed.
func (h *Hall) after(wait time.Duration, change func()) *time.Timer {
	return time.AfterFunc(wait, func() {
		defer h.contain()
		h.insist(change)
	})
}

func (h *Hall) nextSerial() int {
	h.serial++
	return h.serial
}

// contain is deferred by the hall's own goroutines, where a panic would end the server.
func (h *Hall) contain() {
	if cause := recover(); cause != nil {
		h.config.Log.Error("panic", "cause", cause, "stack", string(debug.Stack()))
	}
}

func (h *Hall) game(id string) (Game, error) {
	for _, g := range h.config.Games {
		if g.ID == id {
			return g, nil
		}
	}
	return Game{}, &game.Error{Code: game.BadPuzzle}
}

// signal wakes whoever reads a mailbox, and never waits for them.
func signal(mailbox chan struct{}) {
	select {
	case mailbox <- struct{}{}:
	default:
	}
}

func refusal(code, detail, value string) error {
	return &game.Error{Code: code, Details: map[string]string{detail: value}}
}
