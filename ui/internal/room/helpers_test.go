package room_test

import (
	"context"
	"errors"
	"log/slog"
	"reflect"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"grille/game"
	"grille/game/boggle"
	"grille/game/morpion"
	"grille/game/sudoku"
	"grille/ui/internal/match"
	"grille/ui/internal/room"
	"grille/ui/internal/store"
)

const grace, countdown = time.Minute, 3 * time.Second

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func fixed(rules match.Rules, start game.State) room.Game {
	return room.Game{Rules: rules, Deal: func(context.Context, match.Options, string) (match.Record, error) {
		return match.NewRecord(rules, start), nil
	}}
}

var (
	dice  = must(boggle.ParseBoard("tear/sqin/loed/mate", boggle.English))
	duel  = fixed(match.Rules{ID: "duel", Open: morpion.Open, Undo: true}, morpion.NewState(must(morpion.NewRules(3, 3, 3))))
	race  = fixed(match.Rules{ID: "race", Open: sudoku.Open, Undo: true}, must(sudoku.NewState(must(sudoku.Parse("..34341221434321")))))
	party = fixed(match.Rules{
		ID: "party", Open: boggle.Open, Limit: func(game.State) time.Duration { return 3 * time.Minute },
		Party: func(states []game.State) (scores []int) {
			var rounds []*boggle.State
			for _, state := range states {
				rounds = append(rounds, state.(*boggle.State))
			}
			sheets, _ := boggle.ScoreParty(rounds)
			for _, sheet := range sheets {
				scores = append(scores, sheet.Score)
			}
			return scores
		},
	}, must(boggle.NewState(dice, boggle.ClassicRules(dice, boggle.English))))
)

// digit fills one of the race's two empty cells, whose answers are 1 and 2.
func digit(col, value int) game.Move {
	return sudoku.Candidate{Cell: game.Cell{Col: col}, Digit: value}.Place()
}

func word(letters string) game.Move {
	path, _ := dice.Trace(letters)
	return boggle.PathMove(path)
}

// A club is a hall and its store, on a clock that moves only while everything waits.
type club struct {
	*testing.T
	folder string
	db     *store.Store
	games  []room.Game
	// hall is the first of halls. With a book there are two, which players enter in turn.
	hall    *room.Hall
	halls   []*room.Hall
	book    *book
	servers []*server
	entered int
	orders  chan room.Order
}

// inClub runs a test on a lone server, and again on two that share a hall.
func inClub(t *testing.T, test func(*club)) {
	t.Run("alone", func(t *testing.T) { run(t, false, test) })
	t.Run("shared", func(t *testing.T) { run(t, true, test) })
}

func run(t *testing.T, shared bool, test func(*club)) {
	synctest.Test(t, func(t *testing.T) {
		c := &club{T: t, folder: t.TempDir(), games: []room.Game{duel, race, party}, orders: make(chan room.Order, 100)}
		if shared {
			c.book = newBook()
		}
		c.open()
		defer c.stop(false)
		test(c)
		c.agree()
	})
}

func (c *club) open() {
	c.db, c.halls, c.servers = store.Open(c.folder, time.Now), nil, nil
	config := room.Config{
		Games: c.games, Store: c.db, Log: slog.New(slog.DiscardHandler), Now: time.Now, Command: "ssh host", Rooms: 3, Grace: grace,
		Obey: func(order room.Order) { c.orders <- order },
	}
	if c.book == nil {
		c.halls = append(c.halls, room.Open(config))
	}
	for c.book != nil && len(c.halls) < 2 {
		c.book.with(func() { c.book.db = c.db })
		s := c.book.join()
		config.Ledger = ledger{s}
		c.servers, c.halls = append(c.servers, s), append(c.halls, room.Open(config))
	}
	c.hall = c.halls[0]
}

// stop closes the halls. Killed, they have no time to save anything.
func (c *club) stop(killed bool) {
	synctest.Wait()
	for _, s := range c.servers {
		s.with(func() { s.deaf, s.dead = true, s.dead || killed })
	}
	if killed {
		c.db.Close()
	}
	for _, hall := range c.halls {
		hall.Close()
	}
	for _, s := range c.servers {
		s.with(func() { s.dead = true })
	}
	c.db.Close()
}

// restart stops the servers for an hour.
func (c *club) restart(killed bool) {
	c.stop(killed)
	time.Sleep(time.Hour)
	c.open()
}

// kill stops the servers with no warning, and starts them again at once.
func (c *club) kill() {
	c.stop(true)
	c.open()
}

func (c *club) setup(g room.Game) room.Setup {
	return room.Setup{First: must(g.Deal(c.Context(), nil, ""))}
}

func (c *club) ok(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

// enter connects a player, who is a guest if the name says so.
func (c *club) enter(name string) *room.Visitor { return c.enterFrom("", name) }

func (c *club) enterFrom(source, name string) *room.Visitor {
	player, hall := c.db.Player(name), c.halls[c.entered%len(c.halls)]
	if c.entered++; strings.HasPrefix(name, "guest") {
		player = c.db.Guest()
	}
	return must(hall.Enter(player, name, room.Pass{Source: source}))
}

// table seats players at the table "t", and starts its game.
func (c *club) table(g room.Game, clock time.Duration, names ...string) []match.Seat {
	var seats []match.Seat
	for _, name := range names {
		seats = append(seats, must(c.enter(name).Open(room.Setup{First: must(g.Deal(c.Context(), nil, "")), Code: "t", Clock: clock})))
	}
	if g.ID != duel.ID {
		for _, seat := range seats {
			c.do(seat, match.Rematch)
		}
		time.Sleep(countdown)
	}
	return seats
}

func (c *club) join(name, code string) match.Seat { return must(c.enter(name).Join("", code)) }

func (c *club) do(seat match.Seat, verb match.Verb, moves ...game.Move) {
	c.Helper()
	if err := seat.Do(match.Action{Verb: verb, Moves: moves}); err != nil {
		c.Fatalf("%v %v: %v", verb, moves, err)
	}
	c.agree()
}

// alternate plays moves in turn, the first seat first.
func (c *club) alternate(seats []match.Seat, moves ...game.Move) {
	c.Helper()
	for i, move := range moves {
		c.do(seats[i%2], match.Play, move)
	}
}

func (c *club) refused(err error, code string) {
	c.Helper()
	if !errors.Is(err, &game.Error{Code: code}) {
		c.Errorf("got %v, want %s", err, code)
	}
}

func (c *club) ended(seat match.Seat, reason match.Reason, winner int) {
	c.Helper()
	if end := seat.View().End; end == nil || end.Reason != reason || end.Winner != winner {
		c.Errorf("ended as %+v, want %s for seat %d", end, reason, winner)
	}
}

func equal[T comparable](c *club, what string, got, want T) {
	c.Helper()
	if got != want {
		c.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// told reports whether a seat has been signalled since it was last asked.
func told(seat match.Seat) bool {
	synctest.Wait()
	select {
	case <-seat.Changed():
		return true
	default:
		return false
	}
}

func play(moves ...game.Move) match.Action { return match.Action{Verb: match.Play, Moves: moves} }

// same compares two positions, which on two servers are two values.
func same(c *club, what string, got, want game.State) {
	c.Helper()
	if !reflect.DeepEqual(got, want) {
		c.Errorf("%s: got %v, want %v", what, got, want)
	}
}
