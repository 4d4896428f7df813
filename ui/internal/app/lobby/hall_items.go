package lobby

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/app/menu"
	"grille/ui/internal/chat"
	"grille/ui/internal/club"
	"grille/ui/internal/daily"
	"grille/ui/internal/match"
	"grille/ui/internal/play"
	"grille/ui/internal/room"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// mostListed is how many tables of each kind are listed. Others are reached by quick match or by code.
const mostListed = 40

// playingID starts the id of a table in play.
const playingID = "playing "

// items are what waits for the player, the ways to play, and then the tables.
// Line mode has the ways to play first, so that their numbers never change.
func (p hall) items() (l listed) {
	if p.env.Plain {
		p.addPages(&l)
		p.addOwn(&l)
	} else {
		if p.addOwn(&l); len(l.items) > 0 {
			l.add("-", widget.Item{})
		}
		p.addPages(&l)
	}
	p.addTables(&l)
	return l
}

func (p hall) addPages(l *listed) {
	page := func(key string, open func() screen.Page) { l.add(p.item(key, screen.Open(open))) }
	page("lobby.quick", p.quickForm)
	page("lobby.open", p.tableForm)
	page("lobby.join", p.askCode)
	page("lobby.alone", p.soloMenu)
	page("lobby.people", p.peoplePage)
	page("lobby.tournaments", p.tournamentsPage)
	today := daily.DateOf(p.env.Now())
	l.add(p.item("lobby.top", fetch(func() (tea.Cmd, error) { return p.readTop(today) })))
	if !p.visitor.Guest() {
		page("lobby.account", p.accountPage)
	}
	if p.invitation != "" {
		l.add("invite", widget.Item{Label: p.env.T("lobby.invite"), About: p.visitor.Hall().Command(), Choose: p.showNotice("lobby.invite", p.invitation)})
	}
	if p.desk != nil {
		for _, item := range p.desk() {
			l.add(item.Label, item)
		}
	}
	l.add("language", widget.FieldItem(p.env, screen.LanguageSetting.Field(p.env)))
}

// addOwn lists the player's games and challenges, those that wait for them first.
func (p hall) addOwn(l *listed) {
	env, held := p.env, p.visitor.Held()
	theirs := slices.DeleteFunc(slices.Clone(held), func(h room.Held) bool { return h.Turn && h.Correspondence() })
	if mine := len(held) - len(theirs); mine > 0 {
		l.heading(env.N("lobby.your-turn", mine))
	}
	for _, h := range append(slices.DeleteFunc(held, func(h room.Held) bool { return !h.Turn || !h.Correspondence() }), theirs...) {
		item := p.tableItem(h.Entry, "lobby.return.about", p.join(h.Game, h.Code))
		if item.Label = env.T("lobby.return", "game", p.games.Find(h.Game).Name(env.Lang)); h.Correspondence() {
			item.Label, item.Value = env.T("lobby.against", "name", h.Rival), env.T("lobby.their-turn")
			if item.About = p.describe(h.Game, h.Options, h.Rated); env.Plain {
				item.Label += ", " + item.About
			}
			if h.Turn {
				item.Value = play.Span(env.Lang, h.Left)
			}
		}
		l.add("held "+h.Code, item)
	}
	for _, e := range p.visitor.Lost() {
		item := p.tableItem(e, "lobby.return.about", p.join(e.Game, e.Code))
		item.Label = env.T("lobby.lost")
		l.add("lost "+e.Code, item)
	}
	received, sent := p.visitor.Challenges()
	for _, c := range received {
		label := env.T("lobby.call.challenge", "name", chat.Name(c.From.Name, c.From.Bot))
		if env.Plain {
			label = env.T("lobby.say.challenge", "challenge", label, "game", p.terms(c.Terms))
		}
		l.add(c.ID, p.termsItem(c.Terms, label, screen.Tell(reading{c})))
	}
	for _, c := range sent {
		item := p.termsItem(c.Terms, p.sentLabel(c), p.decline(c))
		item.Action = "lobby.key.withdraw"
		l.add(c.ID, item)
	}
}

func (p hall) addTables(l *listed) {
	env, listing := p.env, p.listing
	seeks := slices.DeleteFunc(slices.Clone(listing.Seeks), func(c club.Challenge) bool {
		return c.From.ID == p.visitor.ID() || p.visitor.RegardOf(c.From.ID) == room.Blocked
	})
	tournaments := slices.DeleteFunc(slices.Clone(listing.Tournaments), func(t club.Tournament) bool { return t.Over })
	l.section(env.T("lobby.tables"), len(listing.Open)+len(seeks))
	for _, c := range seeks[:min(len(seeks), mostListed)] {
		entry := room.Entry{Game: c.Game, Options: c.Options, Rated: c.Rated, Names: []string{chat.Name(c.From.Name, c.From.Bot)}}
		item := p.tableItem(entry, "lobby.tables.about", p.accept(c))
		item.Preview = p.termsItem(c.Terms, "", nil).Preview
		l.add(c.ID, item)
	}
	for _, e := range listing.Open[:min(len(listing.Open), mostListed)] {
		l.add(e.Game+" "+e.Code, p.tableItem(e, "lobby.tables.about", p.join(e.Game, e.Code)))
	}
	l.section(env.T("tournament.current"), len(tournaments))
	for _, t := range tournaments {
		l.add(t.ID, p.tournamentItem(t))
	}
	l.section(env.T("lobby.matches"), len(listing.Playing))
	for _, e := range listing.Playing[:min(len(listing.Playing), mostListed)] {
		l.add(playingID+e.Game+" "+e.Code, p.tableItem(e, "lobby.matches.about", p.watch(e.Game, e.Code)))
	}
}

func (p hall) tableItem(e room.Entry, about string, choose tea.Cmd) widget.Item {
	what, who := p.describe(e.Game, e.Options, e.Rated), strings.Join(e.Names, ", ")
	item := widget.Item{
		Label: what, Loose: true, Value: who, Choose: choose,
		About: p.env.T(about, "game", what), Preview: p.tablePreview(e.Game, e.Code, e.Options),
	}
	if !p.env.Plain {
		item.Value = widget.Fit(who, min(p.panes().list.Width-28, 24))
	}
	return item
}

// tablePreview draws a table's board as it stands at each frame.
func (v visit) tablePreview(gameID, code string, options match.Options) func(width, height int) string {
	return func(width, height int) string {
		return menu.Preview(v.env, v.games.Find(gameID), options, v.visitor.Position(gameID, code))(width, height)
	}
}
