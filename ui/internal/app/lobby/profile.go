package lobby

import (
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/ui/internal/app/menu"
	"grille/ui/internal/board"
	"grille/ui/internal/chat"
	"grille/ui/internal/club"
	"grille/ui/internal/daily"
	"grille/ui/internal/match"
	"grille/ui/internal/play"
	"grille/ui/internal/room"
	"grille/ui/internal/screen"
	"grille/ui/internal/store"
	"grille/ui/internal/widget"
)

// mostPast is how many games a profile lists. The player's own history has them all.
const mostPast = 100

// A pastGame is a line of a profile.
type pastGame struct {
	store.Result
	game *board.Game
	// position is a duel's last, or another game's first.
	position game.State
	// rival is who a duel was against, if that was a person at a table.
	rival string
}

func (v visit) openProfile(name string) tea.Cmd {
	return fetch(func() (tea.Cmd, error) { return v.readProfile(name) })
}

// readProfile runs off the loop. Someone who has claimed no name has a profile with nothing in it.
func (v visit) readProfile(name string) (tea.Cmd, error) {
	profile, err := v.visitor.Profile(name)
	if person, here := v.visitor.Hall().Person(name); here && (err != nil || profile.ID != person.ID) {
		profile, err = store.Profile{Who: club.Who{ID: person.ID, Name: person.Name, Bot: person.Bot}}, nil
	}
	games := v.readGames(profile)
	return screen.Open(func() screen.Page {
		return v.newLive("lobby.profile", chat.Name(profile.Name, profile.Bot), func() (string, listed) { return v.profile(profile, games) })
	}), err
}

// readGames runs off the loop. A game that cannot be read is listed all the same, and says why when it is chosen.
func (v visit) readGames(p store.Profile) (games []pastGame) {
	for _, result := range p.Games[:min(len(p.Games), mostPast)] {
		past := pastGame{Result: result, game: v.games.Find(result.Game)}
		if past.game == nil {
			continue
		}
		if past.game.Duel {
			record, _ := v.visitor.Replay(p.ID, result.ID)
			if view, err := match.Replay(past.game.Rules, record); err == nil {
				past.position = view.State
			}
			if len(record.Players) == 2 && result.Seat != game.NoSeat {
				past.rival = record.Players[1-result.Seat].Name
			}
		} else if result.Puzzle != nil {
			past.position, _ = past.game.Open(result.Puzzle)
		}
		games = append(games, past)
	}
	return games
}

func (v visit) profile(p store.Profile, games []pastGame) (header string, l listed) {
	env := v.env
	person, here := v.visitor.Hall().Person(p.Name)
	if p.ID != v.visitor.ID() {
		if here {
			l.add(v.item("lobby.challenge.do", screen.Open(func() screen.Page { return v.challengeForm(p.Who) })))
		}
		if here && person.Code != "" {
			l.add(v.item("lobby.watch", v.watch(person.Game, person.Code)))
		}
		l.add("regard", v.regardItem(p.ID))
	}
	if len(p.Ratings) > 0 {
		l.heading(env.T("lobby.ratings"))
	}
	for _, curve := range p.Ratings {
		l.add(curve.Kind, v.curveItem(curve))
	}
	// The latest rating's plot stands beside whatever has no picture.
	for i := range l.items {
		if l.items[i].Preview == nil && len(p.Ratings) > 0 {
			l.items[i].Preview = v.curveItem(p.Ratings[0]).Preview
		}
	}
	if len(games) > 0 {
		l.heading(env.T("lobby.past-games"))
	}
	for _, past := range games {
		l.add(strconv.FormatInt(past.ID, 10), v.pastItem(p.ID, past))
	}
	switch t := p.Against; {
	case t != store.Tally{}:
		header = env.T("table.head-to-head", "won", strconv.Itoa(t.Won), "drawn", strconv.Itoa(t.Drawn), "lost", strconv.Itoa(t.Lost))
	case store.IsGuest(p.ID):
		header = env.T("lobby.profile.guest")
	case len(p.Games) == 0:
		header = env.T("lobby.profile.new")
	}
	return header, l
}

func (v visit) regardItem(id string) widget.Item {
	regards, keys := []room.Regard{room.Heard, room.Muted, room.Blocked}, []string{"lobby.regard.heard", "lobby.regard.muted", "lobby.regard.blocked"}
	at := max(slices.Index(regards, v.visitor.RegardOf(id)), 0)
	return widget.Item{
		Label: v.env.T("lobby.regard"), Value: v.env.T(keys[at]), About: v.env.T("lobby.regard.about"),
		Change: func(steps int) tea.Cmd {
			next := regards[(at+steps+len(regards))%len(regards)]
			return v.try(func() error { return v.visitor.Regard(id, next) }, screen.Tell(hallChanged{}))
		},
	}
}

func (v visit) curveItem(curve store.Curve) widget.Item {
	env, kind, last := v.env, KindName(v.env.Lang, v.games, curve.Kind, curve.Options), curve.Points[len(curve.Points)-1]
	values := []int{club.Unrated().Shown()}
	for _, point := range curve.Points {
		values = append(values, point.Shown())
	}
	about := kind + "\n" + env.N("lobby.rating.games", last.Games, "low", strconv.Itoa(slices.Min(values)), "high", strconv.Itoa(slices.Max(values)))
	draw := func(width, height int) string { return plot(env.Theme, values, min(width, 72), min(height, 15)) }
	return widget.Item{
		Label: kind, Loose: true, Value: play.Rating(last.Shown(), last.Provisional()), About: about, Preview: draw,
		Choose: screen.Open(func() screen.Page {
			return widget.NewTextPage(env, screen.Title{Name: env.T("lobby.ratings")}, func(width int) string {
				if env.Plain {
					return about + "\n" + strings.Join(numerals(values[max(len(values)-20, 0):]), ", ")
				}
				return draw(width, env.Height-6) + "\n\n" + widget.Paragraph(env.Theme.Muted, about, width)
			})
		}),
	}
}

func numerals(values []int) (all []string) {
	for _, value := range values {
		all = append(all, strconv.Itoa(value))
	}
	return all
}

func (v visit) pastItem(owner string, past pastGame) widget.Item {
	env, g, figure := v.env, past.game, daily.Figure(v.env.Lang, past.game, past.Result)
	if past.Outcome != store.Finished {
		figure = env.T("store.outcome." + string(past.Outcome))
	}
	what := g.Name(env.Lang) + " · " + play.Describe(env.Lang, g, match.Record{Options: past.Options, Tag: past.Tag})
	label := what
	if past.rival != "" {
		what = describe(env.Lang, g, past.Options)
		label = env.T("lobby.against", "name", past.rival) + " · " + what
	}
	item := widget.Item{
		Label: label, Loose: true, Value: figure, Action: "key.review", About: what + "\n" + past.Day + " · " + figure,
		Choose: fetch(func() (tea.Cmd, error) {
			record, err := v.visitor.Replay(owner, past.ID)
			return screen.Tell(board.Review{Record: record}), err
		}),
	}
	if past.position != nil {
		item.Preview = menu.Preview(env, g, past.Options, past.position)
	}
	return item
}
