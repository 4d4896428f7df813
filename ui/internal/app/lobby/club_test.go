package lobby_test

import (
	"strings"
	"testing"
	"time"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/app/apptest"
	"grille/ui/internal/app/lobby"
	"grille/ui/internal/catalog"
	"grille/ui/internal/club"
	"grille/ui/internal/match"
	"grille/ui/internal/room"
)

// member is another player, with a name for good.
func (o *tour) member() *room.Visitor {
	v := o.other()
	name, _ := v.Name()
	must(0, v.Claim(name))
	return v
}

func (o *tour) setup(gameID string, options match.Options) room.Setup {
	g := catalog.Games().Find(gameID)
	first := g.Record(must(g.DealWith(o.t.Context(), lobby.TableForm(g, o.Lang, options), 1)))
	return room.Setup{First: first, Rated: true, Clock: first.Clock.Base, Increment: first.Clock.Increment}
}

func (o *tour) choose(keys ...string) {
	o.t.Helper()
	for _, key := range keys {
		o.Choose(o.T(key))
	}
}

func TestTheClubFits(t *testing.T) {
	apptest.Everywhere(t, catalog.Games(), func(t *testing.T, term *apptest.Terminal) {
		o := newTour(t, term)
		rival := o.member()
		o.enter(lobby.Route{})
		o.Press("enter")
		must(0, rival.Say(strings.Repeat("漢字 long ", 20)))
		o.Expect("漢字")
		o.Press("/ down down up")
		o.Click(o.T("phrase.oops"))
		if chat := rival.Chat(); chat[len(chat)-1].Phrase != "oops" {
			t.Errorf("the chat is %v", chat)
		}

		// A challenge comes while the player is elsewhere.
		o.choose("lobby.alone")
		must(0, rival.Challenge(o.Player.ID(), o.setup("morpion", match.Options{"board": "15x15", "clock": "3+2"})))
		o.Click("@ ")
		if strings.Contains(o.Screen(), "@ ") {
			t.Errorf("the challenge calls from its own page:\n%s", o.Screen())
		}
		o.choose("lobby.accept")
		o.Expect("1MMM")
		call := rival.Calls()[0]
		seat := must(rival.Join(call.Game, call.Code))
		for _, cell := range []string{"r1c1", "r2c2", "r3c3", "r4c4"} {
			if seat.View().Can(match.Play) {
				o.do(seat, match.Play, game.Move(cell))
			} else {
				o.Press("ctrl+g")
				o.Type(cell)
				o.Press("enter")
			}
		}
		must(0, seat.Do(match.Action{Verb: match.Say, Text: strings.Repeat("w", club.MaxMessage)}))
		o.do(seat, match.Draw)
		o.shows("table.offer")
		o.Press("/ ? esc N")
		o.do(seat, match.Resign)
		o.Store.Flush()
		o.Expect("(+162)")
		o.Press("esc")

		o.choose("lobby.people")
		o.Choose("1MMM")
		o.Choose(o.T("lobby.regard"))
		o.shows("lobby.regard.muted")
		o.Choose("1338?")
		o.Expect("1300")
		o.Press("esc")
		o.Expect(o.T("lobby.against", "name", "WWW"))
		o.choose("lobby.challenge.do", "lobby.challenge.send")
		o.shows("lobby.waiting.cancel")
		o.Press("end enter")

		o.choose("lobby.top")
		o.Choose("Morpion")
		o.Expect("1662?")
		o.Press("esc end enter")
		o.choose("lobby.top.day-before")
		o.Press("esc esc esc")

		o.Skip(time.Minute)
		o.choose("lobby.tournaments", "tournament.open", "tournament.open-it")
		o.shows("tournament.standings")
		id := o.hall.Listing().Tournaments[0].ID
		must(0, rival.Enrol(id))
		o.Expect("1MMM")
		o.choose("tournament.start")
		o.Skip(time.Second)
		o.shows("chat.key.open")

		// No Enter too many takes a player out.
		call = rival.Calls()[0]
		o.do(must(rival.Join(call.Game, call.Code)), match.Resign)
		o.Press("enter")
		o.shows("tournament.withdraw")
		o.Press("enter enter")
		if now, _ := o.hall.Tournament(id); !now.Has(o.Player.ID()) {
			t.Error("the player has withdrawn")
		}
	})
}

func TestTheAccountFits(t *testing.T) {
	apptest.Everywhere(t, catalog.Games(), func(t *testing.T, term *apptest.Terminal) {
		o := newTour(t, term)
		o.enter(lobby.Route{})
		o.Press("enter")
		o.choose("lobby.account")
		for _, key := range []string{"lobby.my-profile", "lobby.rename", "lobby.link", "lobby.linking", "lobby.keys"} {
			o.choose(key)
			o.Press("esc")
		}
		o.choose("lobby.delete")
		o.Press("enter")
		o.Expect("✕")
	})
}

func TestARacerWhoHasFinishedWatchesTheOthers(t *testing.T) {
	apptest.Everywhere(t, catalog.Games(), func(t *testing.T, term *apptest.Terminal) {
		o := newTour(t, term)
		setup := o.setup("sudoku", nil)
		setup.Code, setup.Rated = "t", false
		setup.First.Puzzle = must(sudoku.NewState(must(sudoku.Parse("..34341221434321")))).Puzzle()
		seat := must(o.other().Open(setup))
		o.enter(lobby.Route{Game: catalog.Games().Find("sudoku"), Code: "t"})
		o.Press("enter")
		o.do(seat, match.Rematch)
		o.Skip(5 * time.Second)
		o.Press("ctrl+g 1 right 2 v")
		o.shows("table.grid-of")
		before := o.Screen()
		if o.do(seat, match.Play, "r1c1=1"); o.Screen() == before {
			t.Errorf("the move does not show on:\n%s", before)
		}
		o.do(seat, match.Resign)
		o.shows("play.won")
	})
}

func TestASlipInATablesNameIsPointedOut(t *testing.T) {
	apptest.Everywhere(t, catalog.Games(), func(t *testing.T, term *apptest.Terminal) {
		o, morpion := newTour(t, term), catalog.Games().Find("morpion")
		setup := o.setup("morpion", nil)
		setup.Code, setup.Private, setup.Rated = "kitchen", true, false
		must(o.other().Open(setup))
		o.enter(lobby.Route{Game: morpion, Code: "kithcen"})
		o.Expect("kitchen")
		o.enter(lobby.Route{Game: morpion, Code: "kitchen", Options: match.Options{"board": "15x15"}})
		o.shows("lobby.other-terms")
	})
}

func TestAPartyWithComputerRivalsStartsAtAClick(t *testing.T) {
	apptest.Everywhere(t, catalog.Games(), func(t *testing.T, term *apptest.Terminal) {
		o := newTour(t, term)
		o.enter(lobby.Route{Game: catalog.Games().Find("boggle"), Code: "t", Options: match.Options{"rivals": "all"}})
		o.Click(o.Sentence(o.T("table.key.ready")))
		o.shows("play.ready")
	})
}

func TestTheLobbyOpensOnTheGamesThatWaitForAMove(t *testing.T) {
	apptest.Everywhere(t, catalog.Games(), func(t *testing.T, term *apptest.Terminal) {
		o := newTour(t, term)
		setup, rival := o.setup("morpion", match.Options{"clock": "3d"}), o.member()
		for _, setup.Code = range []string{"a", "b"} {
			setup.Private = true
			seat := must(rival.Open(setup))
			o.enter(lobby.Route{Game: catalog.Games().Find("morpion"), Code: setup.Code})
			o.do(seat, match.Play, "r1c1")
		}
		o.enter(lobby.Route{})
		o.Expect(o.N("lobby.your-turn", 2))
		o.Click(o.T("lobby.against", "name", "1MMM"))
		o.shows("morpion-board.your-turn")
	})
}
