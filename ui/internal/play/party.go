package play

import (
	"slices"
	"strconv"
	"strings"

	"grille/ui/internal/match"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// A party shows how many words each player has found, and none of the words.
type party struct {
	env  *screen.Env
	view match.View
}

// ranking returns the other seats, those with most words first.
func (p party) ranking() (order []int) {
	seats := p.view.Table.Seats
	for seat := range seats {
		if !p.view.Holds(seat) {
			order = append(order, seat)
		}
	}
	slices.SortStableFunc(order, func(i, j int) int { return seats[j].Words - seats[i].Words })
	return order
}

// counts draws as many rivals as there is room for.
func (p party) counts(width, height int) string {
	t := p.env.Theme
	var pieces []string
	for _, seat := range p.ranking() {
		presence, ink := p.view.Table.Seats[seat], t.Second
		if presence.Away || presence.Gone {
			ink = t.Muted
		}
		pieces = append(pieces, ink.Render(widget.Fit(p.view.Players[seat].Name, 10))+" "+t.Strong.Render(strconv.Itoa(presence.Words)))
	}
	lines := strings.Split(widget.Flow(pieces, 2, width), "\n")
	return strings.Join(lines[:min(len(lines), height)], "\n")
}

// tellRivals answers, in line mode, how the others stand.
func (m *Table) tellRivals() string {
	if m.race() {
		return joinLines(race{m.env, m.view}.standings())
	}
	var lines []string
	for _, seat := range (party{m.env, m.view}).ranking() {
		lines = append(lines, m.env.N("table.words", m.view.Table.Seats[seat].Words, "name", m.view.Players[seat].Name))
	}
	return joinLines(lines)
}
