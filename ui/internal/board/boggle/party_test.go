package boggle_test

import (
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
			shows(t, term, "bbbb wins", "You keep 1 point", "1 word cancels")
		}
		term.Open(play.NewTable(term.Env(), round.Game, party(t), nil))
		pass(term, time.Minute)
		term.Press("w")
		shows(t, term, "1. bbbb", "2. aaaa", "2. cccc", "✕LINE", "MANE")
	})
}
