package lobby

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"

	"grille/ui/internal/chat"
	"grille/ui/internal/club"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// standings has the ways out last, so that an Enter too many after a game takes nobody out.
func (v visit) standings(t club.Tournament) (l listed) {
	env, visitor := v.env, v.visitor
	action := func(key string, ask func(id string) error) {
		id, item := v.item(key, v.try(func() error { return ask(t.ID) }, screen.Tell(hallChanged{})))
		item.About = cmp.Or(item.About, v.rules(t))
		l.add(id, item)
	}
	planning, entered := t.Owner.ID == visitor.ID() && !t.Over && !t.Started(env.Now()), t.Has(visitor.ID())
	if planning {
		action("tournament.start", visitor.StartNow)
	}
	if !t.Over && !entered {
		action("tournament.join", visitor.Enrol)
	}
	l.heading(env.T("tournament.standings"))
	for _, s := range t.Standings() {
		l.add(s.ID, v.standingItem(t, s))
	}
	if !t.Over && entered || planning {
		l.add("-", widget.Item{})
	}
	if !t.Over && entered {
		action("tournament.withdraw", visitor.Withdraw)
	}
	if planning {
		action("tournament.cancel", visitor.Cancel)
	}
	begun := slices.ContainsFunc(t.Games, func(g club.Game) bool { return !g.Running() })
	for i, id := range l.ids {
		switch item := &l.items[i]; {
		case item.Preview != nil:
		case begun:
			item.Preview = func(width, height int) string { return v.scoreSheet(t, id, width, height) }
		default:
			item.Preview = v.termsItem(t.Terms, "", nil).Preview
		}
	}
	return l
}

// rules words what a tournament plays, how it is scored, and how a friend enters it.
func (v visit) rules(t club.Tournament) string {
	return v.terms(t.Terms) + "\n" + v.env.T("tournament.about."+string(t.Format)) + "\n" + v.visitor.Hall().Command() + " tournament " + t.ID
}

// standingItem leads to the player's game if they have one under way, and otherwise to their profile.
func (v visit) standingItem(t club.Tournament, s club.Standing) widget.Item {
	env, entrant := v.env, t.Index(s.ID)
	item := widget.Item{Label: fmt.Sprintf("%2d. %s", s.Rank, v.nameOf(s.Who)), Loose: true, Value: strconv.Itoa(s.Points), Choose: v.openProfile(s.Name), About: v.rules(t)}
	if env.Plain {
		item.Label, item.Value = chat.Name(s.Name, s.Bot), env.N("tournament.place", s.Points, "rank", strconv.Itoa(s.Rank))
	}
	if s.Played > 0 {
		item.About = env.T("tournament.record", "won", strconv.Itoa(s.Won), "drawn", strconv.Itoa(s.Drawn), "lost", strconv.Itoa(s.Lost), "tie", strconv.Itoa(s.TieBreak))
	}
	playing := slices.IndexFunc(t.Games, func(g club.Game) bool { return g.Running() && slices.Contains(g.Players, entrant) })
	if playing < 0 {
		if s.Left {
			item.Value = env.T("tournament.left") + " · " + item.Value
		}
		return item
	}
	code := t.Games[playing].Code
	item.Preview = v.tablePreview(t.Game, code, t.Options)
	if item.Choose, item.Action = v.watch(t.Game, code), "lobby.key.watch"; s.ID == v.visitor.ID() {
		item.Choose, item.Action = v.join(t.Game, code), "key.play"
	}
	if !env.Plain {
		item.Value = "▶ " + item.Value
	}
	return item
}

// scoreSheet draws each player's latest games and their total, with the line of one player lit.
func (v visit) scoreSheet(t club.Tournament, lit string, width, height int) string {
	const cell, total = 3, 5
	theme, standings, names, games := v.env.Theme, t.Standings(), 0, 0
	if at := slices.IndexFunc(standings, func(s club.Standing) bool { return s.ID == lit }); at >= height {
		standings = standings[at+1-height:]
	}
	standings = standings[:min(len(standings), max(height, 0))]
	for _, s := range standings {
		names, games = max(names, lipgloss.Width(s.Name)), max(games, len(t.PointsOf(t.Index(s.ID))))
	}
	names = min(names, width/3)
	games = max(min(games, (width-names-1-total)/cell), 0)
	lines := make([]string, len(standings))
	for i, s := range standings {
		ink, points := theme.Text, t.PointsOf(t.Index(s.ID))
		if s.ID == lit {
			ink = theme.Title
		}
		line := ink.Gloss().Width(names + 1).Render(widget.Fit(s.Name, names))
		for _, gained := range points[max(len(points)-games, 0):] {
			if text := fmt.Sprintf("%*d", cell, gained); gained == 0 {
				line += theme.Muted.Render(text)
			} else {
				line += theme.Good.Render(text)
			}
		}
		lines[i] = widget.Spread(line, theme.Strong.Render(strconv.Itoa(s.Points)), names+1+games*cell+total)
	}
	return strings.Join(lines, "\n")
}
