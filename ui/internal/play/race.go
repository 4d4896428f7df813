package play

import (
	"cmp"
	"slices"
	"strconv"

	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
	"grille/ui/internal/theme"
)

// ranking returns a race's seats: those who have finished by their times, then
// the others by their progress, then those who gave up.
func (p *page) ranking() []int {
	seats := p.view.Table.Seats
	stage := map[match.Reason]int{match.Played: -1, match.Resigned: 1, match.Forfeited: 1}
	order := make([]int, len(seats))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(i, j int) int {
		a, b := seats[i], seats[j]
		return cmp.Or(stage[a.Ended]-stage[b.Ended], b.Done-a.Done, cmp.Compare(a.Elapsed, b.Elapsed))
	})
	return order
}

// standing words how a racer is doing, in a few cells.
func (p *page) standing(seat match.Presence) (string, theme.Style) {
	t := p.s.Theme
	switch {
	case seat.Ended == match.Played:
		return "✓ " + i18n.Clock(seat.Elapsed), t.Good
	case seat.Ended != "":
		return p.s.T("table.out"), t.Muted
	case seat.Away:
		return p.s.T("table.away-short"), t.Warn
	}
	return p.s.T("table.percent", "n", strconv.Itoa(100*seat.Done/max(seat.Total, 1))), t.Muted
}

func (p *page) standings() []string {
	var lines []string
	for place, seat := range p.ranking() {
		standing, _ := p.standing(p.view.Table.Seats[seat])
		rank := strconv.Itoa(place+1) + "."
		if ended := p.view.Table.Seats[seat].Ended; ended != "" && ended != match.Played {
			rank = " –"
		}
		lines = append(lines, rank+" "+screen.Fit(p.view.Players[seat].Name, 10)+" "+standing)
	}
	return lines
}

// drawRace draws a bar for each racer, the leaders first and the player's own
// always, and returns the row after them.
func (p *page) drawRace(c screen.Canvas) int {
	const narrowest, widest, gap, standingWidth = 21, 44, 2, 7
	v, t, order := p.view, p.s.Theme, p.ranking()
	if c.H < 1 {
		return 0
	}
	columns := max(min((len(order)+c.H-1)/c.H, (c.W+gap)/(narrowest+gap)), 1)
	if shown := columns * c.H; shown < len(order) {
		if mine := slices.IndexFunc(order, v.Holds); mine >= shown && shown > 1 {
			order[shown-1] = order[mine]
		}
		order = order[:shown]
	}
	rows, width := (len(order)+columns-1)/columns, min((c.W+gap)/columns-gap, widest)
	nameWidth := 0
	for _, seat := range order {
		nameWidth = min(max(nameWidth, screen.Width(v.Players[seat].Name)), (width-standingWidth)/2)
	}
	for i, seat := range order {
		row, presence := c.Sub(i/rows*(width+gap), i%rows, width, 1), v.Table.Seats[seat]
		name, bar := t.Text, t.Second
		if v.Holds(seat) {
			name, bar = t.Title, t.Accent
		}
		row.Text(0, 0, screen.Fit(v.Players[seat].Name, nameWidth), name)
		standing, style := p.standing(presence)
		x := min(row.Right(0, standing, style), width-standingWidth)
		row.Sub(nameWidth+1, 0, x-nameWidth-2, 1).Bar(presence.Done, presence.Total, bar, t.Faint)
	}
	return rows
}
