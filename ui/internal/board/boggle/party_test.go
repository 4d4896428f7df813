package boggle_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"grille/game"
	"grille/game/boggle"
	"grille/levels"
	"grille/ui/internal/app/apptest"
	round "grille/ui/internal/board/boggle"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/play"
)

// finishedSeat is a seat at a party that has ended.
type finishedSeat struct{ view match.View }

func (s finishedSeat) View() match.View       { return s.view }
func (finishedSeat) Do(match.Action) error    { return &game.Error{Code: game.GameOver} }
func (finishedSeat) Changed() <-chan struct{} { return nil }
func (finishedSeat) Leave()                   {}

func party(t *testing.T, mine ...int) finishedSeat {
	deal := dealOn(t, round.Custom{}, "ligdrmanesietildsracsepes", nil)
	view := match.View{Record: round.Game.Record(deal), State: deal.State, Mine: mine, Table: &match.Table{}}
	view.Players, view.Elapsed, view.End = nil, 0, &match.End{Reason: match.TimeUp, Winner: 1}
	var states []game.State
	for seat, words := range []string{"line mane", "line linger", "rats"} {
		state := deal.State
		for word := range strings.FieldsSeq(words) {
			if move, err := state.(*boggle.State).Judge(word, levels.Words(boggle.English)); err == nil {
				state, _ = state.Apply(move)
			} else {
				t.Fatal(err)
			}
		}
		states = append(states, state)
		view.Players = append(view.Players, match.Player{Name: strings.Repeat(string(rune('a'+seat)), 16)})
	}
	for seat, score := range round.Game.Party(states) {
		view.Table.Seats = append(view.Table.Seats, match.Presence{State: states[seat], Score: score})
		if view.Holds(seat) {
			view.State = states[seat]
		}
	}
	view.History = []game.State{view.State}
	return finishedSeat{view}
}

func TestAPartyRevealsWhoFoundWhat(t *testing.T) {
	apptest.Everywhere(t, games, func(t *testing.T, term *apptest.Terminal) {
		term.Open(play.NewTable(term.Env(), round.Game, party(t, 0), nil))
		if term.Lang == i18n.English {
			shows(t, term, "bbbb wins", "You keep 1 point (2 of 3)", "1 word cancels")
		}
		term.Open(play.NewTable(term.Env(), round.Game, party(t), nil))
		pass(term, time.Minute)
		term.Press("w")
		shows(t, term, "1. bbbb", "2. aaaa", "2. cccc", "✕LINE", "MANE")
	})
}

func TestASpectatorHasNoScoreAndFortyListsAreRevealed(t *testing.T) {
	apptest.Everywhere(t, games, func(t *testing.T, term *apptest.Terminal) {
		seat := party(t)
		v := &seat.view
		for i := len(v.Players); i < 40; i++ {
			v.Players, v.Table.Seats = append(v.Players, match.Player{Name: fmt.Sprintf("p%d", i)}), append(v.Table.Seats, v.Table.Seats[0])
		}
		running := *v
		running.End, running.Table = nil, &match.Table{Running: true, Seats: make([]match.Presence, 40)}
		term.Open(play.NewTable(term.Env(), round.Game, finishedSeat{running}, nil))
		shows(t, term, "!point")
		term.Open(play.NewTable(term.Env(), round.Game, seat, nil))
		pass(term, time.Minute)
		term.Press("w end")
		shows(t, term, "3. p39", "✕MANE", "+3")
	})
}

func TestRivalsFindWordsInTimeAndCancelThePlayers(t *testing.T) {
	options := match.Options{"rivals": "expert"}
	deal := dealOn(t, round.Custom{}, sample, options)
	rival := round.Game.Fillers(deal.State, deal.Options)[0].(*boggle.State)
	term := started(t, sample, options)
	term.Expect("Expert bot 0")
	write(term, rival.Found()[0].Letters+" ")
	pass(term, 3*time.Minute-time.Millisecond)
	term.Expect(fmt.Sprintf("Expert bot %d", len(rival.Found())))
	pass(term, time.Second)
	shows(t, term, "Expert bot wins", "You keep 0 points (2 of 2)", "1 word cancels", fmt.Sprintf("%d points", rival.Score()-rival.Found()[0].Points()))
}
