package lobby

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/board"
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
			l.section(v.env.T(section.key), len(all))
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
			header := name + "\n" + v.progress(t)
			if t.Has(v.visitor.ID()) && !t.Over && !v.env.Narrow() {
				header += "\n" + v.env.T("tournament.stay")
			}
			return header, v.standings(t)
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
