package play

import (
	"cmp"
	"slices"
	"strconv"

	"charm.land/lipgloss/v2"

	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
	"grille/ui/internal/theme"
	"grille/ui/internal/widget"
)

// A race shows how the players of one puzzle stand.
type race struct {
	env  *screen.Env
	view match.View
}

// ranking returns the seats: those who have finished by their times, then
// the others by their progress, then those who gave up.
func (r race) ranking() []int {
	seats := r.view.Table.Seats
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
func (r race) standing(seat match.Presence) (string, theme.Style) {
	t := r.env.Theme
	switch {
	case seat.Ended == match.Played:
		return "✓ " + i18n.Clock(seat.Elapsed), t.Good
	case seat.Ended != "" && seat.Ended != match.TimeUp:
		return r.env.T("table.out"), t.Muted
	case seat.Away:
		return r.env.T("table.away-short"), t.Warn
	}
	return r.env.T("table.percent", "n", strconv.Itoa(100*seat.Done/max(seat.Total, 1))), t.Muted
}

func (r race) standings() []string {
	var lines []string
	for place, seat := range r.ranking() {
		standing, _ := r.standing(r.view.Table.Seats[seat])
		rank := strconv.Itoa(place+1) + "."
		if ended := r.view.Table.Seats[seat].Ended; ended != "" && ended != match.Played {
			rank = " –"
		}
		lines = append(lines, rank+" "+widget.Fit(r.view.Players[seat].Name, 10)+" "+standing)
	}
	return lines
}

// finishers are the race in line mode, where each percent would be noise.
func (r race) finishers() []string {
	var lines []string
	for seat, presence := range r.view.Table.Seats {
		if presence.Ended == match.Played {
			lines = append(lines, r.env.T("plain.finished", "name", r.view.Players[seat].Name, "time", i18n.Clock(presence.Elapsed)))
		}
	}
	return lines
}

// bars draws one for each racer that there is room for, the leaders first and the player's own always.
func (r race) bars(width, height int) string {
	const narrowest, widest, gap, standingWidth = 19, 44, 2, 8
	v, t, order := r.view, r.env.Theme, r.ranking()
	columns := max(min((len(order)+height-1)/height, (width+gap)/(narrowest+gap)), 1)
	if shown := columns * height; shown < len(order) {
		if mine := slices.IndexFunc(order, v.Holds); mine >= shown && shown > 1 {
			order[shown-1] = order[mine]
		}
		order = order[:shown]
	}
	each, nameWidth := min((width+gap)/columns-gap, widest), 0
	for _, seat := range order {
		nameWidth = min(max(nameWidth, lipgloss.Width(v.Players[seat].Name)), (each-standingWidth)/2)
	}
	rows := make([]string, len(order))
	for i, seat := range order {
		presence, name, bar := v.Table.Seats[seat], t.Text, t.Second
		if v.Holds(seat) {
			name, bar = t.Title, t.Accent
		}
		standing, style := r.standing(presence)
		length := each - nameWidth - 2 - max(lipgloss.Width(standing), standingWidth-1)
		left := name.Gloss().Width(nameWidth+1).Render(widget.Fit(v.Players[seat].Name, nameWidth)) + widget.Bar(t, bar, presence.Done, presence.Total, length)
		rows[i] = widget.Spread(left, style.Render(standing), each)
	}
	return widget.Flow(rows, gap, columns*(each+gap)-gap)
}
