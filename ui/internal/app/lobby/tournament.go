package lobby

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/board"
	"grille/ui/internal/chat"
	"grille/ui/internal/club"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/option"
	"grille/ui/internal/play"
	"grille/ui/internal/room"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// The choices of a new tournament. Its times are in minutes.
var (
	formatSetting = option.Choice[club.Format]{Area: "tournament", Name: "format", Values: []club.Format{club.Arena, club.RoundRobin}}
	startSetting  = option.Choice[string]{Area: "tournament", Name: "start", Values: []string{"5", "15", "60", "1440", "1"}}
	lengthSetting = option.Choice[string]{Area: "tournament", Name: "length", Values: []string{"20", "45", "90", "5", "10"}}
	roundsSetting = option.Choice[string]{Area: "tournament", Name: "rounds", Values: []string{"3", "5", "8", "2"}}
)

func (v visit) tournamentForm() screen.Page {
	env := v.env
	number := func(setting option.Choice[string]) int {
		n, _ := strconv.Atoi(setting.In(env)) // each of its values is one
		return n
	}
	return v.newForm(form{
		title: "tournament.open", action: "tournament.open-it", timed: true,
		more: func(g *board.Game) []option.Setting {
			switch {
			case !g.Duel:
				return []option.Setting{roundsSetting, startSetting}
			case formatSetting.In(env) == club.Arena:
				return []option.Setting{formatSetting, lengthSetting, startSetting}
			}
			return []option.Setting{formatSetting, startSetting}
		},
		submit: func(g *board.Game, options match.Options, rated bool) tea.Cmd {
			plan := room.Plan{Format: formatSetting.In(env), StartsIn: time.Duration(number(startSetting)) * time.Minute}
			if !g.Duel {
				plan.Format, plan.Rounds = club.Series, number(roundsSetting)
			} else if plan.Format == club.Arena {
				plan.Length = time.Duration(number(lengthSetting)) * time.Minute
			}
			return screen.Push(v.dealing(g, options, room.Setup{Rated: rated}, func(setup room.Setup) (tea.Cmd, error) {
				plan.Setup = setup
				id, err := v.visitor.Organise(plan)
				return tea.Batch(screen.Home, v.openTournament(id)), err
			}))
		},
	})
}

func (v visit) tournamentsPage() screen.Page {
	return v.newLive("lobby.tournaments", "", func() (_ string, l listed) {
		if l.add(v.item("tournament.open", screen.Open(v.tournamentForm))); v.visitor.Guest() {
			l.items[0].Choose = widget.Refuse(v.env.T("lobby.needs-key"))
		}
		for _, section := range []struct {
			key  string
			over bool
		}{{"tournament.current", false}, {"tournament.past", true}} {
			all := slices.DeleteFunc(slices.Clone(v.visitor.Hall().Listing().Tournaments), func(t club.Tournament) bool { return t.Over != section.over })
			l.heading(v.env.T(section.key) + " · " + strconv.Itoa(len(all)))
			for _, t := range all[:min(len(all), mostListed)] {
				l.add(t.ID, v.tournamentItem(t))
			}
		}
		return "", l
	})
}

func (v visit) tournamentName(t club.Tournament) string {
	return cmp.Or(t.Name, v.env.T("tournament.name."+string(t.Format), "name", t.Owner.Name))
}

func (v visit) tournamentItem(t club.Tournament) widget.Item {
	item := v.termsItem(t.Terms, v.tournamentName(t), v.openTournament(t.ID))
	item.Value = v.env.N("tournament.players", len(t.Active()))
	return item
}

func (v visit) openTournament(id string) tea.Cmd {
	return screen.Open(func() screen.Page {
		p := v.newLive("tournament.title", id, func() (string, listed) {
			t, found := v.visitor.Hall().Tournament(id)
			if !found {
				return v.env.T("tournament.gone"), listed{}
			}
			name := v.tournamentName(t)
			if v.env.Plain {
				name += ", " + v.terms(t.Terms)
			}
			return name + "\n" + v.progress(t), v.standings(t)
		})
		p.waits, p.ticks = true, true
		return p
	})
}

// enrol shows a tournament, and enters the player if it takes them. One who was cut off goes back to their game.
func (v visit) enrol(id string) tea.Cmd {
	show := v.openTournament(id)
	for _, held := range v.visitor.Held() {
		if strings.EqualFold(held.Tournament, id) {
			return v.join(held.Game, held.Code)
		}
	}
	if t, found := v.visitor.Hall().Tournament(id); !found || t.Over {
		return show
	}
	return tea.Batch(show, v.try(func() error { return v.visitor.Enrol(id) }, nil))
}

// progress words where a tournament stands. Line mode, which says each change, has only the minutes.
func (v visit) progress(t club.Tournament) string {
	env, now := v.env, v.env.Now()
	until := func(then time.Time) string {
		if left := then.Sub(now); !env.Plain && left < time.Hour {
			return i18n.Countdown(left)
		}
		return play.Span(env.Lang, then.Sub(now))
	}
	switch standings := t.Standings(); {
	case t.Over && len(t.Games) > 0 && len(standings) > 1 && standings[1].Rank > 1:
		return env.T("tournament.won", "name", standings[0].Name)
	case t.Over:
		return env.T("tournament.over")
	case !t.Started(now):
		return env.T("tournament.starts", "time", until(t.Starts))
	case t.Format == club.Series:
		return env.T("tournament.round", "n", strconv.Itoa(max(t.Round(), 1)), "of", strconv.Itoa(t.Rounds))
	case t.Format == club.Arena && now.Before(t.Ends()):
		return env.T("tournament.ends", "time", until(t.Ends()))
	}
	return env.T("tournament.under-way")
}

func (v visit) standings(t club.Tournament) (l listed) {
	env, visitor := v.env, v.visitor
	action := func(key string, ask func(id string) error) {
		l.add("action "+key, v.termsItem(t.Terms, env.T(key), v.try(func() error { return ask(t.ID) }, screen.Tell(hallChanged{}))))
		l.items[len(l.items)-1].About += "\n" + env.T("tournament.about."+string(t.Format)) + "\n" + visitor.Hall().Command() + " tournament " + t.ID
	}
	if t.Owner.ID == visitor.ID() && !t.Over && !t.Started(env.Now()) {
		action("tournament.start", visitor.StartNow)
		action("tournament.cancel", visitor.Cancel)
	}
	switch {
	case t.Over:
	case t.Has(visitor.ID()):
		action("tournament.withdraw", visitor.Withdraw)
	default:
		action("tournament.join", visitor.Enrol)
	}
	l.heading(env.T("tournament.standings"))
	for _, s := range t.Standings() {
		item := widget.Item{
			Label: fmt.Sprintf("%2d. %s", s.Rank, chat.Name(s.Name, s.Bot)), Value: strconv.Itoa(s.Points), Choose: v.openProfile(s.Name),
			About: env.T("tournament.record", "won", strconv.Itoa(s.Won), "drawn", strconv.Itoa(s.Drawn), "lost", strconv.Itoa(s.Lost), "tie", strconv.Itoa(s.TieBreak)),
		}
		if env.Plain {
			item.Label, item.Value = chat.Name(s.Name, s.Bot), env.N("tournament.place", s.Points, "rank", strconv.Itoa(s.Rank))
		}
		playing := slices.IndexFunc(t.Games, func(g club.Game) bool { return g.Running() && slices.Contains(g.Players, t.Index(s.ID)) })
		switch {
		case playing >= 0 && s.ID == visitor.ID():
			item.Choose, item.Action = v.join(t.Game, t.Games[playing].Code), "key.play"
		case playing >= 0:
			item.Choose, item.Action = v.watch(t.Game, t.Games[playing].Code), "lobby.key.watch"
		}
		if playing >= 0 && !env.Plain {
			item.Value = "▶ " + item.Value
		} else if s.Left {
			item.Value = env.T("tournament.left") + " · " + item.Value
		}
		l.add(s.ID, item)
	}
	return l
}
