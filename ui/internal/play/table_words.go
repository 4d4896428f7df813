package play

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"grille/game"
	"grille/ui/internal/board"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
	"grille/ui/internal/store"
	"grille/ui/internal/widget"
)

// status words what the player most needs to know of the table.
func (m *Table) status() widget.Notice {
	switch t := m.view.Table; {
	case t.Displaced:
		return widget.Notice{Text: m.env.T("table.displaced"), Tone: widget.Bad}
	case t.Fault != nil && m.view.Can(match.Rematch):
		return widget.Fault(m.env, m.game.ID, t.Fault)
	case t.Waiting:
		return widget.Notice{}
	case m.offerNews() != "":
		return widget.Notice{Text: m.offerNews()}
	case !t.Running && t.Tournament != "":
		return widget.Notice{}
	case !t.Running:
		return widget.Notice{Text: nextGameNews(m.env, m.view)}
	}
	return widget.Notice{Text: m.gameNews()}
}

func (m *Table) gameNews() string {
	env, v := m.env, m.view
	if seat, key := away(v), "table.away"; seat >= 0 && !v.Clock.Correspondence() {
		switch {
		case v.Paused && v.Table.StartsIn > 0:
			return env.T("table.goes-on", "name", v.Players[seat].Name, "time", lastCall(env, v.Table.StartsIn))
		case v.Table.Seats[seat].Called:
			key = "table.called"
		case v.Paused:
			key = "table.halted"
		}
		return env.T(key, "name", v.Players[seat].Name, "time", countdown(env, v.Table.Seats[seat].Grace))
	}
	switch {
	case v.Table.CutOff > 0:
		return env.T("table.cut-off", "time", i18n.Clock(v.Table.CutOff))
	case len(v.Mine) == 0 && slices.ContainsFunc(v.Table.Company, func(c match.Companion) bool { return c.Me }):
		return env.T("table.next-game")
	case len(v.Mine) == 0:
		return env.T("table.watching")
	case !v.Can(match.Resign) && !v.Over():
		return env.T("table.others-play")
	case m.takenBack:
		return env.T("table.taken-back")
	case m.game.Duel && v.Cursor < 2:
		return cmp.Or(m.ratings(), m.headToHead())
	case v.Clock.Correspondence():
		return env.T("table.to-move", "name", v.Players[v.Turn()].Name, "time", Span(env.Lang, v.TimeLeft(v.Turn())))
	}
	return ""
}

// terms words the options of a table's game.
func terms(l i18n.Lang, g *board.Game, v match.View) string {
	form := g.Form(l, v.Options)
	form.AtTable = true
	return g.Read(form).Label()
}

// Span words a long time to the minute, the hour or the day, rounded up.
func Span(l i18n.Lang, d time.Duration) string {
	const day = 24 * time.Hour
	switch {
	case d > 2*day:
		return l.N("table.days", int((d+day-1)/day))
	case d > 2*time.Hour:
		return l.N("table.hours", int((d+time.Hour-1)/time.Hour))
	}
	return l.N("table.minutes", int((d+time.Minute-1)/time.Minute))
}

// Rating writes one, with a question mark if it is provisional.
func Rating(value int, provisional bool) string {
	if provisional {
		return strconv.Itoa(value) + "?"
	}
	return strconv.Itoa(value)
}

// ratings words those of a rated duel's players, or the player's own among more, and how they have moved.
func (m *Table) ratings() string {
	var lines []string
	for seat, p := range m.view.Table.Seats {
		if m.view.Table.Rated && (m.game.Duel || m.view.Holds(seat)) && p.Moved == m.view.Over() {
			line := m.view.Players[seat].Name + "\u00a0" + Rating(p.Rating, p.Provisional)
			if p.Moved {
				line += fmt.Sprintf("\u00a0(%+d)", p.Gain)
			}
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, ", ")
}

// countdown is rounded up in line mode, where each new wording is said aloud.
func countdown(env *screen.Env, left time.Duration) string {
	if env.Plain {
		left = (left + warning - 1).Truncate(warning)
	}
	return i18n.Countdown(left)
}

// lastCall words the short wait for those who are late. Line mode says it once.
func lastCall(env *screen.Env, left time.Duration) string {
	if env.Plain {
		return env.T("table.a-moment")
	}
	return i18n.Countdown(left)
}

func (m *Table) headToHead() string {
	t := m.tally
	if t == (store.Tally{}) {
		return ""
	}
	return m.env.T("table.head-to-head", "won", strconv.Itoa(t.Won), "drawn", strconv.Itoa(t.Drawn), "lost", strconv.Itoa(t.Lost))
}

func nextGameNews(env *screen.Env, v match.View) string {
	t := v.Table
	var keen, slow []string
	for _, c := range t.Company {
		switch {
		case c.Me:
		case c.Ready:
			keen = append(keen, c.Name)
		default:
			slow = append(slow, c.Name)
		}
	}
	gone := slices.IndexFunc(t.Seats, func(seat match.Presence) bool { return seat.Gone })
	switch {
	case t.StartsIn > 0:
		return env.T("table.starts-in", "time", lastCall(env, t.StartsIn))
	case len(t.Company) == 0:
		return env.T("table.empty")
	case ready(v) && len(slow) == 0:
		return env.T("play.dealing")
	case ready(v) && len(slow) > 1:
		return env.T("table.awaiting", "name", slow[0]+" +"+strconv.Itoa(len(slow)-1))
	case ready(v):
		return env.T("table.awaiting", "name", slow[0])
	case len(keen) > 0:
		return env.T("table.wants-rematch", "name", keen[0])
	case len(t.Company) == 1 && gone >= 0:
		return env.T("table.gone", "name", v.Players[gone].Name)
	}
	return ""
}

// verdict is the card's title where a game's own words do not cover a table.
func (m *Table) verdict() string {
	env, v := m.env, m.view
	switch winner := v.End.Winner; {
	case v.Holds(winner):
		return env.T("play.won")
	case winner != game.NoSeat:
		return env.T("table.wins", "name", v.Players[winner].Name)
	case v.End.Reason == match.Aborted:
		return env.T("table.aborted")
	case v.End.Reason == match.Played || v.End.Reason == match.Agreed || v.End.Reason == match.TimeUp:
		return env.T("play.drawn")
	}
	return env.T("table.no-winner")
}

// resultLines are the card's words on how the game ended, and on the players' history.
func (m *Table) resultLines() []string {
	v := m.view
	var lines []string
	switch {
	case m.race() && m.env.Plain && v.Table.Running: // each percent would be said
	case m.race():
		lines = race{m.env, v}.standings()
	case m.game.Duel && v.End.Reason != match.Played && v.End.Winner != game.NoSeat:
		lines = append(lines, m.env.T("table.lost-by."+string(v.End.Reason), "name", v.Players[1-v.End.Winner].Name))
	}
	if lines = append(lines, m.ratings()); m.game.Party == nil {
		lines = append(lines, m.headToHead())
	}
	return lines
}
