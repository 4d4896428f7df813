package boggle

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"grille/game"
	"grille/game/boggle"
	"grille/ui/internal/board"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/widget"
)

// tabs sorts the board's words. The first to show holds only common ones, and
// none holds an offensive word that no player entered.
func (r *round) tabs() []tab {
	var missed, rare []boggle.Word
	for _, w := range r.possible {
		switch {
		case r.state.Has(w.Letters):
		case w.Tier == boggle.Common:
			missed = append(missed, w)
		case w.Tier == boggle.Rare:
			rare = append(rare, w)
		}
	}
	tabs := []tab{r.byLength("missed", missed), r.byLength("found", r.found), r.byLength("rare", rare)}
	if players := r.party(); len(players) > 0 {
		tabs = slices.Insert(tabs, 0, r.reveal(players))
	}
	return tabs
}

func longestFirst(words []boggle.Word) []boggle.Word {
	return slices.SortedFunc(slices.Values(words), func(a, b boggle.Word) int {
		return cmp.Or(len(b.Letters)-len(a.Letters), strings.Compare(a.Letters, b.Letters))
	})
}

func (r *round) byLength(name string, words []boggle.Word) tab {
	t, length := tab{name: name, count: len(words)}, 0
	for _, w := range longestFirst(words) {
		if len(w.Letters) != length {
			length = len(w.Letters)
			t.groups = append(t.groups, group{title: r.env.N("boggle.letters", length), note: r.env.N("play.points", w.Points())})
		}
		last := &t.groups[len(t.groups)-1]
		last.items = append(last.items, item{Word: w})
	}
	return t
}

// A player is a seat of a party, once the lists are compared.
type player struct {
	boggle.Sheet
	seat int
	name string
}

// party returns the players of a finished party, the best first, or nothing for a round played alone.
func (r *round) party() []player {
	view := r.view
	if view.Table == nil || r.words == nil {
		return nil
	}
	var players []player
	var states []*boggle.State
	for seat, presence := range view.Table.Seats {
		if state, ok := presence.State.(*boggle.State); ok {
			players, states = append(players, player{seat: seat, name: i18n.Plain(view.Players[seat].Name)}), append(states, state)
		}
	}
	sheets, _ := boggle.ScoreParty(states)
	for i := range players {
		players[i].Sheet = sheets[i]
	}
	slices.SortStableFunc(players, func(a, b player) int { return b.Score - a.Score })
	return players
}

// reveal lists each player's words: those that count, then those that cancel.
func (r *round) reveal(players []player) tab {
	t := tab{name: "party"}
	for i, p := range players {
		rank := 1 + slices.IndexFunc(players[:i+1], func(other player) bool { return other.Score == p.Score })
		g := group{title: strconv.Itoa(rank) + ". " + widget.Fit(p.name, 16), note: r.env.N("play.points", p.Score)}
		for _, w := range longestFirst(r.spelt(p.Kept)) {
			g.items = append(g.items, item{Word: w})
		}
		for _, w := range longestFirst(r.spelt(p.Cancelled)) {
			g.items = append(g.items, item{w, true})
		}
		t.groups, t.count = append(t.groups, g), t.count+len(g.items)
	}
	return t
}

// Card scores the round against what was possible.
func (r round) Card() board.Card {
	s, view := r.env, r.view
	title := s.T("boggle-board.over")
	if view.End.Reason == match.TimeUp {
		title = s.T("play.time-up")
	}
	if r.cleared() && r.state.Score() > 0 {
		title = s.T("boggle-board.cleared")
	}
	card := board.Card{Title: title + " · " + s.N("play.points", r.state.Score())}
	if players := r.party(); len(players) > 0 {
		card = r.partyCard(players)
	}
	if r.words != nil && len(view.Mine) > 0 {
		foundCommon, foundAll := totals(r.found)
		common, all := totals(r.possible)
		card.Lines = append(card.Lines, r.against("common", foundCommon, common), r.against("all", foundAll, all))
	}
	return card
}

func (r *round) against(name string, found, possible total) string {
	return r.env.T("boggle-board.against."+name,
		"words", strconv.Itoa(found.words)+"/"+strconv.Itoa(possible.words),
		"points", strconv.Itoa(found.points)+"/"+strconv.Itoa(possible.points))
}

func (r *round) partyCard(players []player) board.Card {
	s, view := r.env, r.view
	card := board.Card{Title: s.T("play.drawn")}
	if winner := view.End.Winner; view.Holds(winner) {
		card.Title = s.T("play.won")
	} else if winner != game.NoSeat {
		card.Title = s.T("table.wins", "name", widget.Fit(i18n.Plain(view.Players[winner].Name), 16))
	}
	for _, p := range players {
		if view.Holds(p.seat) {
			card.Lines = append(card.Lines, s.N("boggle-board.kept", p.Score), s.N("boggle-board.cancelled", len(p.Cancelled)))
		}
	}
	return card
}
