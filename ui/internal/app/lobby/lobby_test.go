package lobby_test

import (
	"context"
	"log/slog"
	"strconv"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/ui/internal/app/apptest"
	"grille/ui/internal/app/lobby"
	"grille/ui/internal/board"
	"grille/ui/internal/catalog"
	"grille/ui/internal/match"
	"grille/ui/internal/room"
	"grille/ui/internal/screen"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A tour is a hall, seen on one terminal. The other players have the longest names.
type tour struct {
	*apptest.Terminal
	t      *testing.T
	config room.Config
	hall   *room.Hall
	others int
}

func newTour(t *testing.T, term *apptest.Terminal) *tour {
	games := lobby.Games(catalog.Games(), func(ctx context.Context) (context.Context, func(), error) { return ctx, func() {}, nil })
	o := &tour{Terminal: term, t: t, config: room.Config{
		Games: games, Store: term.Store, Log: slog.New(slog.DiscardHandler), Now: term.Env().Now,
		Command: "ssh -t -p 2222 a-rather-long-name.example.org", Rooms: 100, Grace: time.Minute,
	}}
	o.hall = room.Open(o.config)
	t.Cleanup(func() { o.hall.Close() })
	return o
}

func (o *tour) enter(route lobby.Route) {
	o.Do(tea.Batch(screen.Home, lobby.Enter(o.Env(), must(o.hall.Enter(o.Player, "WWWWWWWWWWWWWWWW", room.Pass{})), o.Player, catalog.Games(), route)))
}

func (o *tour) other() *room.Visitor {
	o.others++
	return must(o.hall.Enter(o.Store.Player(strconv.Itoa(o.others)), strconv.Itoa(o.others)+strings.Repeat("M", room.MaxName), room.Pass{}))
}

// shows checks for the start of a message, which may be wrapped further on.
func (o *tour) shows(key string) {
	o.t.Helper()
	text := []rune(o.T(key))
	o.Expect(strings.TrimSpace(string(text[:min(len(text), 12)])))
}

func (o *tour) do(seat match.Seat, verb match.Verb, moves ...game.Move) {
	o.t.Helper()
	if err := seat.Do(match.Action{Verb: verb, Moves: moves}); err != nil {
		o.t.Fatal(err)
	}
	o.Press("ctrl+g") // an unused key, at which the page looks again
}

func TestTheLobbyFits(t *testing.T) {
	apptest.Everywhere(t, catalog.Games(), func(t *testing.T, term *apptest.Terminal) {
		o := newTour(t, term)
		morpion := catalog.Games().Find("morpion")
		first := morpion.Record(must(morpion.DealWith(t.Context(), lobby.TableForm(morpion, o.Lang, match.Options{"board": "15x15"}), 1)))
		for i := range 60 {
			must(o.other().Open(room.Setup{First: first, Code: strconv.Itoa(i % 45), Clock: time.Minute}))
		}
		o.enter(lobby.Route{Notice: o.T("serve.welcome", "command", o.hall.Command(), "fingerprint", "SHA256:x")})
		o.Press("end")
		o.Expect("SHA256:x")
		o.Press("enter ctrl+u # enter")
		o.shows("lobby.name.prompt")
		o.Press("ctrl+u a enter ? esc")
		o.Expect(o.N("lobby.here", 61))
		o.Press("end enter")
		o.shows("table.watching")
		o.Press("esc")
		o.Choose(o.T("lobby.open"))
		o.Press("down")
		for range catalog.Games() {
			o.shows("lobby.option.who")
			o.Press("right")
		}
		o.Press("down left down down down down esc")
		o.Choose(o.T("lobby.join"))
		o.Press("x enter")
		o.Expect("✕")
		o.Press("esc")
		o.Choose(o.T("lobby.alone"))
		o.shows("ui.menu.stats")
		o.Press("esc")
		o.Choose(o.T("lobby.quick"))
		o.Press("enter")
		o.shows("lobby.seeking")
	})
}

func TestEveryTableFits(t *testing.T) {
	for _, test := range []struct {
		game    string
		options match.Options
	}{
		{"morpion", match.Options{"board": "19x19", "clock": "60+5"}},
		{"boggle", match.Options{"size": "5"}},
		{"sudoku", match.Options{"size": "9"}},
		{"nonogram", match.Options{"size": "20x20"}},
	} {
		t.Run(test.game, func(t *testing.T) {
			apptest.Everywhere(t, catalog.Games(), func(t *testing.T, term *apptest.Terminal) {
				newTour(t, term).visitTable(catalog.Games().Find(test.game), test.options)
			})
		})
	}
}

// visitTable goes through all that can befall a full table.
func (o *tour) visitTable(g *board.Game, options match.Options) {
	route := lobby.Route{Game: g, Code: strings.Repeat("w", room.MaxCode), Options: options}
	o.enter(route)
	o.shows("table.invite")
	o.Press("c ? esc")
	seats := make([]match.Seat, room.MaxPlayers)
	join := func() {
		o.others = 0
		for i := range seats {
			seats[i] = must(o.other().Join(g.ID, route.Code))
		}
	}
	if join(); !g.Duel {
		o.Press("enter")
		for _, seat := range seats[:room.MaxPlayers-1] {
			o.do(seat, match.Rematch)
		}
		o.shows("play.ready")
		o.Skip(5 * time.Second)
	}
	seats[0].Leave()
	o.Press("ctrl+g")
	o.Expect("01:00")
	o.Press("! ctrl+z ? esc esc")
	o.shows("table.leave")
	o.Press("esc")

	o.hall.Close()
	o.hall = room.Open(o.config)
	o.enter(lobby.Route{})
	join()
	o.Press("esc")
	o.Choose(o.Sentence(o.T("table.key.resign")))
	o.Press("enter")
	for _, seat := range seats {
		if seat.View().Can(match.Resign) {
			o.do(seat, match.Resign)
		}
	}
	o.shows("key.rematch")
	o.do(seats[0], match.Rematch)
	o.Press("tab tab")
	for _, seat := range seats {
		seat.Leave()
	}
	o.Press("ctrl+g enter")
	o.shows("table.invite")
}
