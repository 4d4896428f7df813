package boggle

import (
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/game/boggle"
	"grille/ui/internal/board"
	"grille/ui/internal/i18n"
	"grille/ui/internal/widget"
)

func partyScores(seats []game.State) []int {
	states := make([]*boggle.State, len(seats))
	for i, state := range seats {
		states[i] = state.(*boggle.State)
	}
	sheets, _ := boggle.ScoreParty(states)
	scores := make([]int, len(sheets))
	for i, sheet := range sheets {
		scores[i] = sheet.Score
	}
	return scores
}

// A player is a person or a rival in a party.
type player struct {
	name string
	mine bool
	// words is how many it has found so far.
	words int
	// state is nil for a person until the round is over for all. Sheet and rank are known once the lists are compared.
	state *boggle.State
	boggle.Sheet
	rank int
}

const longestName = 16

// players returns the people, then the rivals, or nothing for a round played alone.
func (r *round) players() (players []player) {
	v := r.view
	if v.Table != nil {
		for seat, presence := range v.Table.Seats {
			state, _ := presence.State.(*boggle.State)
			players = append(players, player{
				name: widget.Fit(i18n.Plain(v.Players[seat].Name), longestName), mine: v.Holds(seat),
				state: state,
			})
		}
	} else if len(r.rivals) > 0 {
		players = []player{{name: r.env.T("boggle-board.you"), mine: true, words: len(r.found), state: r.state}}
	}
	for _, rival := range r.rivals {
		players = append(players, player{name: r.env.T("boggle-board.rival." + rival.strength), words: rival.wordsBy(v.Elapsed), state: rival.final})
	}
	return players
}

// standings returns the rivals and a player who is alone with them, those with
// the most words first. The page of a table counts its people.
func (r *round) standings() []player {
	players := r.players()
	if r.view.Table != nil {
		players = players[len(r.view.Table.Seats):]
	}
	slices.SortStableFunc(players, func(a, b player) int { return b.words - a.words })
	return players
}

func (r *round) viewStandings(width int) string {
	t := r.env.Theme
	var cells []string
	for _, p := range r.standings() {
		ink := t.Second
		if p.mine {
			ink = t.Title
		}
		cells = append(cells, ink.Cell(p.name)+" "+t.Strong.Cell(strconv.Itoa(p.words)))
	}
	return widget.Flow(cells, 2, width)
}

func (r *round) sayStandings() tea.Cmd {
	var lines []string
	for _, p := range r.standings() {
		lines = append(lines, r.env.T("error.at", "place", p.name, "cause", r.env.N("boggle.words", p.words)))
	}
	return widget.Say(strings.Join(lines, "\n"))
}

// compare scores a party that is over for all, and returns its players, the best first.
func (r *round) compare() []player {
	players := r.players()
	states := make([]*boggle.State, len(players))
	for i, p := range players {
		if states[i] = p.state; p.state == nil {
			return nil
		}
	}
	sheets, _ := boggle.ScoreParty(states)
	for i := range players {
		players[i].Sheet = sheets[i]
	}
	slices.SortStableFunc(players, func(a, b player) int { return b.Score - a.Score })
	for i := range players {
		if players[i].rank = i + 1; i > 0 && players[i].Score == players[i-1].Score {
			players[i].rank = players[i-1].rank
		}
	}
	return players
}

func (p player) place() string { return strconv.Itoa(p.rank) + ". " + p.name }

// reveal lists each player's words: those that count, then those that cancel, with who found them.
func (r *round) reveal() tab {
	finders := map[string][]string{}
	for _, p := range r.party {
		for _, w := range p.Cancelled {
			finders[w.Letters] = append(finders[w.Letters], p.name)
		}
	}
	t := tab{name: "party"}
	for _, p := range r.party {
		g := group{title: p.place(), note: r.env.N("play.points", p.Score)}
		for _, w := range append(longestFirst(r.spelt(p.Kept)), longestFirst(r.spelt(p.Cancelled))...) {
			it := item{Word: w, masked: r.family && w.Tier == boggle.Offensive && !r.state.Has(w.Letters)}
			if names := finders[w.Letters]; len(names) > 0 {
				it.cancelled, it.note = true, "✕ "+some(names)
			}
			g.items = append(g.items, it)
		}
		t.groups, t.count = append(t.groups, g), t.count+len(g.items)
	}
	return t
}

// some gives the first few names, and counts the others.
func some(names []string) string {
	const few = 3
	if len(names) > few {
		return strings.Join(names[:few], ", ") + " +" + strconv.Itoa(len(names)-few)
	}
	return strings.Join(names, ", ")
}

func (r *round) partyCard() board.Card {
	env, best := r.env, r.party[0]
	card := board.Card{Title: env.T("table.wins", "name", best.name)}
	if len(r.party) > 1 && r.party[1].rank == 1 {
		card.Title = env.T("play.drawn")
	} else if best.mine {
		card.Title = env.T("play.won")
	}
	if env.Plain || stacked(r.room) { // the lists are not on show
		var podium []string
		for _, p := range r.party[:min(len(r.party), 3)] {
			podium = append(podium, env.T("error.at", "place", p.place(), "cause", strconv.Itoa(p.Score)))
		}
		card.Lines = []string{strings.Join(podium, " · ")}
	}
	for _, p := range r.party {
		if p.mine {
			card.Lines = append(card.Lines, env.N("boggle-board.kept", p.Score, "rank", strconv.Itoa(p.rank), "of", strconv.Itoa(len(r.party))),
				env.N("boggle-board.cancelled", len(p.Cancelled)))
		}
	}
	return card
}
